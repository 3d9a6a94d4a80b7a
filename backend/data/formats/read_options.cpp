#include "data/formats/read_options.h"

#include "base/spelling.h"
#include "methods/federated/description/keys.h"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

namespace paceline {
namespace {

/// By DateOrder.
constexpr std::array<std::string_view, 3> dateOrders = {"auto", "day-first", "month-first"};

} // namespace

ReadOptions ReadOptions::of(const Experiment& experiment, ReadProgress progress) {
    const PartitionKind partition =
        experiment.applies(keys::federated::partition) ? experiment[keys::federated::partition] : PartitionKind::Iid;
    ReadOptions options{.format = experiment[keys::data::format] == "auto" ? "" : experiment[keys::data::format],
                        .encoding = experiment[keys::data::encoding],
                        .sheet = experiment[keys::data::sheet],
                        .task = experiment[keys::data::task],
                        .label = experiment[keys::data::label],
                        .client = experiment[keys::data::client],
                        .needsClient = partition == PartitionKind::Column,
                        .group = experiment[keys::data::group],
                        .ignored = experiment[keys::data::ignore],
                        .categorical = experiment[keys::data::categorical],
                        .kept = experiment[keys::data::keep],
                        .missing = experiment[keys::data::missing],
                        .notMissing = experiment[keys::data::notMissing],
                        .dateOrder = experiment[keys::data::dates],
                        .context = experiment[keys::data::context],
                        .firstRules = experiment[keys::data::rules] == 1,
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
        options.isFormatImplied = true;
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

bool TrainingFormat::hasHeader() const {
    std::size_t number = 0;
    return std::ranges::any_of(header, [&number](const std::string& name) { return name != std::to_string(++number); });
}

Json TrainingFormat::toJson() const {
    Json columns = Json::array();
    for (const ColumnFormat& feature : features) {
        columns.push_back(columnToJson(feature));
    }
    return {{"header", header},
            {"label", label},
            {"client", client},
            {"group", group},
            {"features", columns},
            {"separator", std::string(separator == 0 ? 0 : 1, separator)},
            {"decimal_comma", hasDecimalComma},
            {"class_na", hasClassNa},
            {"spelt_labels", spellsLabels},
            {"first_index", firstIndex},
            {"index_origins", indexOrigins},
            {"origins", origins},
            {"deep", isDeep},
            {"shape", shapeToJson(shape)}};
}

TrainingFormat TrainingFormat::fromJson(const Json& json) {
    TrainingFormat trainingFormat{.header = json.at("header"),
                                  .label = json.at("label"),
                                  .client = json.value("client", ""),
                                  .group = json.value("group", ""),
                                  .separator = json.value("separator", "")[0],
                                  .hasDecimalComma = json.at("decimal_comma"),
                                  .hasClassNa = json.value("class_na", false),
                                  .spellsLabels = json.value("spelt_labels", false),
                                  .firstIndex = json.at("first_index"),
                                  .indexOrigins = json.value("index_origins", std::map<std::uint32_t, double>()),
                                  .origins = json.value("origins", std::vector<double>()),
                                  .isDeep = json.value("deep", false),
                                  .shape = shapeFromJson(json.at("shape"))};
    std::ranges::transform(json.at("features"), std::back_inserter(trainingFormat.features), columnFromJson);
    return trainingFormat;
}

Json columnToJson(const ColumnFormat& column) {
    Json json = {{"name", column.name}, {"words", column.kind == Column::Kind::Words}};
    if (column.unit) {
        json["unit"] = *column.unit;
    }
    if (column.origin != 0) {
        json["origin"] = column.origin;
    }
    if (column.holdsDates) {
        json["dates"] = dateOrders.at(static_cast<std::size_t>(column.dateOrder));
    }
    return json;
}

ColumnFormat columnFromJson(const Json& json) {
    const auto* order = std::ranges::find(dateOrders, json.value("dates", "auto"));
    return {.name = json.at("name"),
            .kind = json.at("words") ? Column::Kind::Words : Column::Kind::Numbers,
            .unit = json.contains("unit") ? std::optional(json["unit"].get<std::string>()) : std::nullopt,
            .origin = json.value("origin", 0.0),
            .holdsDates = json.contains("dates"),
            .dateOrder = order == dateOrders.end() ? DateOrder::Detect : DateOrder(order - dateOrders.begin())};
}

} // namespace paceline
