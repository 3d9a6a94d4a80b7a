#include "comparison/result_table.h"

#include <set>

namespace paceline {
namespace {

ResultTable::Cell cellOf(const RunSet& runs, const Measure& measure) {
    ResultTable::Cell cell;
    std::vector<double> values;
    for (const RunRecord* run : runs) {
        if (const auto value = run->status == Status::Finished ? measure.read(*run) : std::nullopt) {
            values.push_back(*value);
        } else if (run->status == Status::Finished || run->status == Status::Failed) {
            ++cell.missed;
        }
    }
    cell.count = values.size();
    cell.value = values.empty() ? std::nullopt : std::optional(MeanAndSpread::of(values));
    return cell;
}

/// An exact repeat is no further sample, and would shrink the deviation.
std::size_t dropDuplicates(RunSet& runs) {
    static const FieldReader weights("weights_sha256");
    std::set<std::pair<std::int64_t, FieldValue>> seen;
    return std::erase_if(runs, [&seen](const RunRecord* run) {
        const FieldValue digest = run->status == Status::Finished ? weights(*run) : FieldValue();
        return digest != FieldValue() && !seen.emplace(run->seed, digest).second;
    });
}

void markBest(std::vector<ResultTable::Row>& rows, std::size_t column, Goal goal) {
    std::vector<ResultTable::Cell*> rivals;
    std::set<double> means;
    for (ResultTable::Row& row : rows) {
        if (ResultTable::Cell& cell = row.cells[column]; cell.value && cell.missed == 0) {
            rivals.push_back(&cell);
            means.insert(cell.value->mean);
        }
    }
    const bool allTie = means.size() == 1 && rivals.size() == rows.size();
    if (goal == Goal::None || allTie) {
        return;
    }
    for (ResultTable::Cell* cell : rivals) {
        cell->isBest = cell->value->mean == (goal == Goal::Min ? *means.begin() : *means.rbegin());
    }
}

} // namespace

ResultTable::ResultTable(const RunSet& runs, Factors byRow, std::optional<Factor> byColumn,
                         std::vector<Measure> results, const Factors& factors)
    : down(std::move(byRow)), across(std::move(byColumn)), measures(std::move(results)) {
    const Factors columnFactors = across ? Factors{*across} : Factors();
    Factors asked = down;
    asked.insert(asked.end(), columnFactors.begin(), columnFactors.end());
    std::ranges::move(factorsBeyond(asked, factors, runs), std::back_inserter(down));

    const std::vector<RunGroup> columnGroups = groupBy(columnFactors, runs);
    for (std::size_t measure = 0; measure < measures.size(); ++measure) {
        for (const RunGroup& group : columnGroups) {
            columns.push_back({measure, across ? group.levels.front() : 0});
        }
    }
    for (RunGroup& group : groupBy(down, runs)) {
        std::map<int, RunSet> byLevel;
        for (RunGroup& part : groupBy(columnFactors, group.runs)) {
            duplicates += dropDuplicates(part.runs);
            byLevel[across ? part.levels.front() : 0] = std::move(part.runs);
        }
        Row& row = rows.emplace_back(std::move(group));
        for (const Column& column : columns) {
            row.cells.push_back(cellOf(byLevel[column.level], measures[column.measure]));
        }
    }
    for (std::size_t column = 0; column < columns.size(); ++column) {
        markBest(rows, column, measures[columns[column].measure].quantity.goal);
    }
}

} // namespace paceline
