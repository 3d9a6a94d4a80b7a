#include "data/formats/sheet/survey.h"

#include "data/table/labels.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>

namespace paceline::sheet {
namespace {

bool isUsed(Column::Kind kind) {
    return kind == Column::Kind::Numbers || kind == Column::Kind::Words;
}

/// `votes` are those of the files in which the column is not empty.
ColumnFormat commonFormat(const std::vector<const SurveyedColumn*>& votes) {
    constexpr std::size_t fewestToTell = 10;
    std::map<Column::Kind, std::size_t> rows;
    std::size_t all = 0;
    bool identifies = votes.front()->format.kind == Column::Kind::RowNumbers;
    ColumnFormat format = votes.front()->format;
    for (const SurveyedColumn* vote : votes) {
        const ColumnFormat& own = vote->format;
        rows[own.kind] += vote->rows;
        all += vote->rows;
        // Where the numbering goes on from file to file, only one of them starts at 1.
        identifies = identifies || (own.kind == Column::Kind::RowNumbers && vote->rows >= fewestToTell);
        format.origin = format.origin == 0 ? own.origin : format.origin;
        format.unit = format.unit.value_or("").empty() ? own.unit : format.unit;
        if (own.dateOrder == DateOrder::DayFirst || format.dateOrder == DateOrder::Detect) {
            format.dateOrder = own.dateOrder;
        }
    }
    if (2 * rows[Column::Kind::FreeText] > all || identifies) {
        return {format.name, identifies ? Column::Kind::RowNumbers : Column::Kind::FreeText};
    }
    if (rows[Column::Kind::Words] + rows[Column::Kind::FreeText] > 0) {
        return {format.name, Column::Kind::Words};
    }
    format.kind = Column::Kind::Numbers;
    return format;
}

} // namespace

std::vector<ColumnFormat> featuresOf(const std::vector<SurveyedColumn>& survey) {
    std::vector<ColumnFormat> features;
    for (const SurveyedColumn& column : survey) {
        if (isUsed(column.format.kind)) {
            features.push_back(column.format);
        }
    }
    return features;
}

void noteLeftOut(const Path& path, const std::vector<SurveyedColumn>& survey, std::vector<Text>& notes) {
    std::map<Column::Kind, std::vector<std::string>> names;
    for (const SurveyedColumn& column : survey) {
        names[column.format.kind].push_back(column.format.name);
    }
    noteNames(notes, Text::tr("Row numbers and identifiers are left out, unless they are in data.keep: %1."),
              names[Column::Kind::RowNumbers]);
    noteNames(
        notes,
        Text::tr("Text columns with very many different values are left out, unless they are in data.categorical: %1."),
        names[Column::Kind::FreeText]);
    if (names[Column::Kind::Numbers].empty() && names[Column::Kind::Words].empty()) {
        throw errorIn(path, Text::tr("No column is left to learn from.").then(notes.empty() ? Text() : notes.back()));
    }
}

Json surveyToJson(const std::vector<SurveyedColumn>& survey, std::size_t fewestRows) {
    Json list = Json::array();
    for (const auto& [format, rows, isChosen] : survey) {
        const bool isTold = rows >= fewestRows;
        const ColumnFormat bare{.name = format.name, .kind = format.kind, .holdsDates = format.holdsDates};
        list.push_back({columnToJson(isTold ? format : bare), format.kind, isTold || rows == 0 ? rows : 1, isChosen});
    }
    return list;
}

std::vector<SurveyedColumn> surveyFromJson(const Json& json) {
    std::vector<SurveyedColumn> survey;
    for (const Json& column : json) {
        survey.emplace_back(columnFromJson(column[0]), column[2].get<std::size_t>(), column[3].get<bool>())
            .format.kind = column[1].get<Column::Kind>();
    }
    return survey;
}

std::vector<SurveyedColumn> commonColumns(const std::vector<std::vector<SurveyedColumn>>& surveys,
                                          std::vector<std::string>& lacking) {
    std::map<std::string_view, std::vector<const SurveyedColumn*>> byName;
    for (const std::vector<SurveyedColumn>& survey : surveys) {
        for (const SurveyedColumn& column : survey) {
            byName[column.format.name].push_back(&column);
        }
    }
    std::vector<SurveyedColumn> common;
    for (SurveyedColumn column : surveys.front()) {
        std::vector<const SurveyedColumn*>& votes = byName[column.format.name];
        if (votes.size() < surveys.size()) {
            lacking.push_back(column.format.name);
            continue;
        }
        std::erase_if(votes, [](const SurveyedColumn* vote) { return vote->rows == 0; });
        column.format = votes.empty() ? column.format : commonFormat(votes);
        column.rows = 0;
        std::ranges::for_each(votes, [&column](const SurveyedColumn* vote) { column.rows += vote->rows; });
        common.push_back(std::move(column));
    }
    return common;
}

bool readAlike(const std::vector<ColumnFormat>& one, const std::vector<ColumnFormat>& other) {
    return std::ranges::equal(one, other, [](ColumnFormat own, const ColumnFormat& common) {
        own.unit = own.unit.value_or("").empty() ? common.unit : own.unit;
        own.dateOrder = own.dateOrder == DateOrder::Detect ? common.dateOrder : own.dateOrder;
        return own == common;
    });
}

} // namespace paceline::sheet
