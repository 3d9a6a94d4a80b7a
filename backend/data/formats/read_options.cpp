#include "data/formats/read_options.h"

#include "base/spelling.h"
#include "methods/federated/description/keys.h"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

namespace paceline {

ReadOptions ReadOptions::of(const Experiment& experiment, ReadProgress progress) {
    const PartitionKind partition =
        experiment.applies(keys::federated::partition) ? experiment[keys::federated::partition] : PartitionKind::Iid;
    ReadOptions options{.format = experiment[keys::data::format] == "auto" ? "" : experiment[keys::data::format],
                        .encoding = experiment[keys::data::encoding],
                        .task = experiment[keys::data::task],
                        .label = experiment[keys::data::label],
                        .client = experiment[keys::data::client],
                        .needsClient = partition == PartitionKind::Column,
                        .ignored = experiment[keys::data::ignore],
                        .categorical = experiment[keys::data::categorical],
                        .kept = experiment[keys::data::keep],
                        .missing = experiment[keys::data::missing],
                        .context = experiment[keys::data::context],
                        .byClient = partition == PartitionKind::Files,
                        .progress = std::move(progress)};
    if (const Separator separator = experiment[keys::data::separator]; separator != Separator::Detect) {
        options.separator = static_cast<char>(separator);
    }
    if (const DecimalMark mark = experiment[keys::data::decimal]; mark != DecimalMark::Detect) {
        options.decimalComma = mark == DecimalMark::Comma;
    }
    if (const HeaderRow header = experiment[keys::data::header]; header != HeaderRow::Detect) {
        options.hasHeader = header == HeaderRow::Present;
    }
    if (experiment.has(keys::data::imageSize)) {
        options.imageSize = experiment[keys::data::imageSize];
    }
    if (options.format.empty() && experiment[keys::model::kind] == ModelKind::Lstm) {
        options.format = "text";
    }
    const bool needsClasses =
        experiment.has(keys::data::positiveClasses) || experiment.has(keys::data::negativeClasses);
    if (needsClasses) {
        options.task = Task::Classification;
    }
    return options;
}

std::vector<std::string> namesIn(std::string_view list) {
    list = trimmed(list);
    if (list.starts_with('[') && list.ends_with(']')) {
        list = list.substr(1, list.size() - 2);
    }
    std::vector<std::string> names;
    while (!(list = trimmed(list)).empty()) {
        const bool opensQuote = list.front() == '"' || list.front() == '\'';
        const std::size_t closing = opensQuote ? list.find(list.front(), 1) : std::string_view::npos;
        const bool isQuoted = closing != std::string_view::npos;
        const std::size_t end = std::min(list.find(',', isQuoted ? closing : 0), list.size());
        if (const std::string_view name = isQuoted ? list.substr(1, closing - 1) : trimmed(list.substr(0, end));
            !name.empty()) {
            names.emplace_back(name);
        }
        list.remove_prefix(std::min(end + 1, list.size()));
    }
    return names;
}

Json shapeToJson(const Shape& shape) {
    return std::array{shape.height, shape.width, shape.channels};
}

Shape shapeFromJson(const Json& json) {
    return {json.at(0), json.at(1), json.at(2)};
}

Json TrainingFormat::toJson() const {
    Json features = Json::array();
    for (const auto& [name, kind] : kinds) {
        features.push_back({{"name", name}, {"words", kind == Column::Kind::Words}});
    }
    return {{"header", header},          {"label", label},
            {"features", features},      {"decimal_comma", hasDecimalComma},
            {"first_index", firstIndex}, {"shape", shapeToJson(shape)}};
}

TrainingFormat TrainingFormat::fromJson(const Json& json) {
    TrainingFormat trainingFormat{.header = json.at("header"),
                                  .label = json.at("label"),
                                  .hasDecimalComma = json.at("decimal_comma"),
                                  .firstIndex = json.at("first_index"),
                                  .shape = shapeFromJson(json.at("shape"))};
    for (const Json& feature : json.at("features")) {
        trainingFormat.kinds.emplace_back(feature.at("name"),
                                          feature.at("words") ? Column::Kind::Words : Column::Kind::Numbers);
    }
    return trainingFormat;
}

} // namespace paceline
