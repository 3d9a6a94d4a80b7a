#include "data/formats/sheet/roles.h"

#include "base/numbers.h"
#include "base/spelling.h"

#include <algorithm>
#include <map>
#include <set>

namespace paceline::sheet {
namespace {

std::size_t columnFor(const Path& file, const Header& header, std::string_view key, const std::string& name) {
    if (const auto column = header.find(name)) {
        return *column;
    }
    const std::int64_t width = std::ssize(header.names);
    if (const auto number = parseInteger(name); number && *number != 0 && *number <= width && *number >= -width) {
        return *number > 0 ? *number - 1 : width + *number;
    }
    const Text suggestion = didYouMean(name, header.names);
    throw errorIn(file, Text::tr("%1 names the column “%2”, but the columns are %3.")
                            .arg(key)
                            .arg(abbreviated(name))
                            .arg(abbreviated(joined(header.names, ", ")))
                            .then(suggestion));
}

std::vector<bool> columnsFor(const Path& file, const Header& header, std::string_view key, const std::string& list) {
    std::vector<bool> isNamed(header.names.size());
    for (const std::string& name : !list.empty() && header.find(list) ? std::vector{list} : namesIn(list)) {
        isNamed[columnFor(file, header, key, name)] = true;
    }
    return isNamed;
}

std::optional<std::size_t> firstCalled(const Header& header, std::initializer_list<std::string_view> names,
                                       const std::vector<bool>& isTaken) {
    for (const std::string_view name : names) {
        if (const auto column = header.find(name); column && !isTaken[*column]) {
            return column;
        }
    }
    return std::nullopt;
}

std::size_t guessLabel(const Path& file, const Header& header, const std::vector<bool>& isTaken, bool firstRules) {
    // Beside one of these, "class" is more likely a ticket's or a cabin's.
    if (const auto column =
            firstCalled(header, {"label", "labels", "target", "diagnosis", "outcome", "survived"}, isTaken);
        column && !firstRules) {
        return *column;
    }
    if (const auto column = firstCalled(
            header, {"label", "labels", "target", "class", "species", "diagnosis", "outcome", "survived"}, isTaken)) {
        return *column;
    }
    if (header.find("y") == 0U && !isTaken[0]) {
        return 0;
    }
    // The last column that varies, or else the last that is filled. A sorted file's first rows may share their label.
    for (const bool mustVary : {header.hasAllRows, false}) {
        for (std::size_t column = header.names.size(); column-- > 0;) {
            std::set<std::string_view> values;
            for (const Record& row : header.rows) {
                values.insert(column < row.cells.size() ? std::string_view(row.cells[column]) : "");
            }
            if (values.erase(""); !isTaken[column] && values.size() > (mustVary ? 1 : 0)) {
                return column;
            }
        }
    }
    throw errorIn(file, Text::tr("No column is left to be the label."));
}

/// The same columns as in the training file, wherever they stand here.
Roles rolesAfter(const TrainingFormat& trainingFormat, const Path& file, const Header& header,
                 const ReadOptions& options) {
    std::map<std::string, std::size_t, std::less<>> byName;
    for (std::size_t i = 0; i < header.names.size(); ++i) {
        byName.emplace(header.names[i], i);
    }
    const auto find = [&](const std::string& name) {
        const auto found = byName.find(name);
        return found != byName.end() ? std::optional(found->second) : (name.empty() ? std::nullopt : header.find(name));
    };
    const auto lacking = [&](const std::string& name) {
        return errorIn(file, Text::tr("It has no column “%1”, which the training rows have. Its columns are %2.")
                                 .arg(name)
                                 .arg(abbreviated(joined(header.names, ", "))));
    };
    Roles roles{.isCategorical = std::vector<bool>(header.names.size()),
                .isKept = std::vector<bool>(header.names.size(), true)};
    for (const ColumnFormat& feature : trainingFormat.features) {
        const std::optional<std::size_t> column = find(feature.name);
        if (!column && !options.isSurvey) {
            throw lacking(feature.name);
        }
        if (column) {
            roles.features.push_back(*column);
            roles.trained.push_back(feature);
            roles.isKept[*column] = !options.isSurvey || options.chosen.contains(feature.name);
            roles.isCategorical[*column] = feature.kind == Column::Kind::Words;
        }
    }
    if (options.withoutLabels) {
        roles.truth = options.wantsTruths ? find(trainingFormat.label) : std::nullopt;
        return roles;
    }
    roles.label = find(trainingFormat.label);
    roles.client = find(trainingFormat.client);
    roles.group = find(trainingFormat.group);
    if (!roles.label) {
        throw MissingLabels(lacking(trainingFormat.label));
    }
    if (!roles.client && !trainingFormat.client.empty()) {
        throw lacking(trainingFormat.client);
    }
    if (!roles.group && !trainingFormat.group.empty() && options.isPart) {
        throw lacking(trainingFormat.group);
    }
    return roles;
}

std::optional<std::size_t> clientColumn(const Sheet& sheet, const Header& header, const ReadOptions& options) {
    if (!options.client.empty() || !sheet.client.empty()) {
        return columnFor(sheet.file, header, "data.client", options.client.empty() ? sheet.client : options.client);
    }
    if (!options.needsClient) {
        return std::nullopt;
    }
    const auto column =
        firstCalled(header, {"client", "client_id", "site", "user", "user_id"}, std::vector<bool>(header.names.size()));
    if (!column) {
        throw errorIn(sheet.file, Text::tr("federated.partition is column, so data.client must name one of %1.")
                                      .arg(abbreviated(joined(header.names, ", "))));
    }
    return column;
}

} // namespace

Roles Roles::of(const Sheet& sheet, const Header& header, const ReadOptions& options) {
    const Path& file = sheet.file;
    if (options.trainingFormat) {
        return rolesAfter(*options.trainingFormat, file, header, options);
    }
    Roles roles{.isCategorical = columnsFor(file, header, "data.categorical", options.categorical),
                .isKept = columnsFor(file, header, "data.keep", options.kept)};
    std::vector<bool> isTaken = columnsFor(file, header, "data.ignore", options.ignored);
    std::transform(roles.isKept.begin(), roles.isKept.end(), roles.isCategorical.begin(), roles.isKept.begin(),
                   std::logical_or());
    const std::set<std::string> declared(sheet.categorical.begin(), sheet.categorical.end());
    for (std::size_t column = 0; column < sheet.names.size(); ++column) {
        roles.isCategorical[column] = roles.isCategorical[column] || declared.contains(sheet.names[column]);
    }
    if (!options.group.empty()) {
        roles.group = columnFor(file, header, "data.group", options.group);
        isTaken[*roles.group] = true;
    }
    roles.client = clientColumn(sheet, header, options);
    if (roles.client) {
        isTaken[*roles.client] = true;
        roles.notes.push_back(Text::tr("The column “%1” names the clients.").arg(header.names[*roles.client]));
    }
    if (options.label.empty()) {
        const auto declaredLabel = firstCalled(header, {sheet.label}, isTaken);
        roles.isLabelGuessed = sheet.label.empty() || !declaredLabel;
        roles.label = roles.isLabelGuessed ? guessLabel(file, header, isTaken, options.firstRules) : declaredLabel;
        roles.notes.push_back(Text::tr("The label is taken to be the column “%1”. data.label chooses another.")
                                  .arg(header.names[*roles.label]));
    } else if (roles.label = columnFor(file, header, "data.label", options.label); isTaken[*roles.label]) {
        throw errorIn(
            file, Text::tr("The column “%1” is the label, so it cannot be in data.ignore, data.client or data.group.")
                      .arg(header.names[*roles.label]));
    }
    for (std::size_t column = 0; column < isTaken.size(); ++column) {
        if (!isTaken[column] && column != roles.label) {
            roles.features.push_back(column);
        }
    }
    if (roles.features.empty()) {
        throw errorIn(file, header.names.size() > 1 || sheet.separator == 0
                                ? Text::tr("No column is left to learn from.")
                                : Text::tr("It has only one column. If there are more, set data.separator."));
    }
    return roles;
}

} // namespace paceline::sheet
