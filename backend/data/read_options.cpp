#include "data/read_options.h"

#include "base/spelling.h"
#include "methods/federated/description/keys.h"

#include <algorithm>
#include <map>

namespace paceline {

ReadOptions ReadOptions::of(const Experiment& experiment, ReadProgress progress) {
    const auto given = [&experiment](std::string_view key) {
        const std::string text = experiment.text(key);
        return text == "auto" ? "" : text;
    };
    const std::string partition = experiment.applies(keys::federated::partition) ? given("federated.partition") : "";
    ReadOptions options{.format = given("data.format"),
                        .task = given("data.task"),
                        .label = experiment[keys::data::label],
                        .client = experiment[keys::data::client],
                        .needsClient = partition == "column",
                        .ignored = experiment[keys::data::ignore],
                        .categorical = experiment[keys::data::categorical],
                        .kept = experiment[keys::data::keep],
                        .missing = experiment[keys::data::missing],
                        .context = experiment[keys::data::context],
                        .byClient = partition == "files",
                        .progress = std::move(progress)};
    static const std::map<std::string, char> separators = {
        {"comma", ','}, {"semicolon", ';'}, {"tab", '\t'}, {"bar", '|'}, {"space", ' '}};
    if (const auto found = separators.find(given("data.separator")); found != separators.end()) {
        options.separator = found->second;
    }
    if (!given("data.decimal").empty()) {
        options.decimalComma = given("data.decimal") == "comma";
    }
    if (!given("data.header").empty()) {
        options.hasHeader = given("data.header") == "present";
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
        options.task = "classification";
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

} // namespace paceline
