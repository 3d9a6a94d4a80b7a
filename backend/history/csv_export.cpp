#include "history/csv_export.h"

#include "base/spelling.h"
#include "history/point_cursor.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <ranges>
#include <set>

namespace paceline {
namespace {

using Runs = std::vector<RunRecord>;

template <typename Names>
void writeNames(CsvWriter& csv, const Names& names) {
    for (const auto& name : names) {
        csv.text(name);
    }
}

void writeContext(CsvWriter& csv, std::string_view nameCell, const PointCursor& cursor) {
    const Series& series = cursor.series();
    const Position& at = cursor.point().at;
    csv.index(series.stage).index(series.trial).index(series.client);
    csv.integer(at.totalSteps).number(at.seconds).integer(at.bytes).cell(nameCell);
}

constexpr std::array contextColumns = {"stage", "trial", "client", "total_steps", "seconds", "bytes", "name"};

std::int64_t writeLong(const Database& database, const Runs& runs, CsvWriter& csv, ExportMeter& meter) {
    writeNames(csv, std::array{"run", "step", "metric", "value"});
    writeNames(csv, contextColumns);
    csv.endRow();
    std::int64_t rows = 0;
    for (const RunRecord& run : runs) {
        const Superseded superseded(database, run.id);
        for (const auto& [track, metrics] : tracksOf(database, run.id)) {
            for (const auto& metric : metrics) {
                const std::string metricCell = CsvWriter::cellOf(metric.first);
                const std::string nameCell = CsvWriter::cellOf(run.name);
                for (PointCursor cursor(database, run.id, superseded, track, metric, meter); !cursor.atEnd();
                     cursor.advance()) {
                    csv.integer(run.id).integer(cursor.point().at.step).cell(metricCell).number(cursor.point().value);
                    writeContext(csv, nameCell, cursor);
                    csv.endRow();
                    ++rows;
                }
            }
        }
    }
    return rows;
}

/// A cursor for each metric column; empty where the track lacks the metric.
using Columns = std::vector<std::optional<PointCursor>>;

const PointCursor* earliest(const Columns& columns) {
    const PointCursor* first = nullptr;
    for (const auto& cursor : columns) {
        if (cursor && !cursor->atEnd() && (first == nullptr || cursor->point().at.step < first->point().at.step)) {
            first = &*cursor;
        }
    }
    return first;
}

std::int64_t writeMergedByStep(const RunRecord& run, Columns& columns, CsvWriter& csv) {
    const std::string nameCell = CsvWriter::cellOf(run.name);
    std::int64_t rows = 0;
    for (; const PointCursor* first = earliest(columns); ++rows) {
        const std::int64_t step = first->point().at.step;
        csv.integer(run.id).integer(step);
        writeContext(csv, nameCell, *first);
        for (auto& cursor : columns) {
            if (cursor && !cursor->atEnd() && cursor->point().at.step == step) {
                csv.number(cursor->point().value);
                cursor->advance();
            } else {
                csv.blank();
            }
        }
        csv.endRow();
    }
    return rows;
}

std::int64_t writeWide(const Database& database, const Runs& runs, CsvWriter& csv, ExportMeter& meter) {
    std::set<std::string> names;
    std::map<RunId, std::map<Track, Metrics>> tracks;
    ExportMeter unseen(1, {});
    for (const RunRecord& run : runs) {
        const Superseded superseded(database, run.id);
        for (auto& [track, metrics] : tracks[run.id] = tracksOf(database, run.id)) {
            // A metric whose points were all taken back gets no column.
            std::erase_if(metrics, [&](const auto& metric) {
                return superseded.lastRewind() != 0 &&
                       PointCursor(database, run.id, superseded, track, metric, unseen).atEnd();
            });
            std::ranges::copy(std::views::keys(metrics), std::inserter(names, names.end()));
        }
    }
    writeNames(csv, std::array{"run", "step"});
    writeNames(csv, contextColumns);
    for (std::string name : names) {
        // A script may call a metric as one of the columns above.
        const bool isTaken = name == "run" || name == "step" || std::ranges::count(contextColumns, name) > 0;
        while (isTaken && names.contains(name)) {
            name.insert(0, "metric.");
        }
        csv.text(name);
    }
    csv.endRow();
    std::int64_t rows = 0;
    for (const RunRecord& run : runs) {
        const Superseded superseded(database, run.id);
        for (const auto& [track, metrics] : tracks[run.id]) {
            Columns columns(names.size());
            for (const auto& metric : metrics) {
                columns[std::distance(names.begin(), names.find(metric.first))].emplace(database, run.id, superseded,
                                                                                        track, metric, meter);
            }
            rows += writeMergedByStep(run, columns, csv);
        }
    }
    return rows;
}

/// Nested objects become dotted names.
void flatten(const Json& object, const std::string& prefix, Json& cells) {
    for (const auto& [key, value] : object.items()) {
        if (value.is_object()) {
            flatten(value, prefix + key + ".", cells);
        } else if (!cells.contains(prefix + key)) {
            cells[prefix + key] = value;
        }
    }
}

Json cellsOf(const RunRecord& run) {
    Json all = run.toJson();
    Json cells;
    cells["run"] = run.id;
    cells["name"] = run.name;
    cells["status"] = all["status"];
    for (const auto& [name, value] : all["results"].items()) {
        // A script may call a result as one of the other columns.
        const bool isTaken = name == "run" || name == "data_fingerprint" || name == "method" ||
                             (all.contains(name) && name != "progress");
        flatten({{isTaken ? "results." + name : name, value}}, "", cells);
    }
    flatten(all["experiment"], "", cells);
    for (const char* key : {"study", "variant", "data_fingerprint", "version", "host", "created", "ended", "error"}) {
        cells[key] = all[key].is_null() ? Json("") : all[key];
    }
    cells["tags"] = joined(run.tags, ", ");
    cells["notes"] = run.notes;
    return cells;
}

std::int64_t writeRuns(const Runs& runs, CsvWriter& csv, const WorkProgress& progress) {
    ExportMeter meter(2 * std::ssize(runs), progress);
    std::vector<std::string> names = {"run", "name", "status"};
    for (const RunRecord& run : runs) {
        // A new column goes after its predecessor, which keeps results and tables together.
        meter.add(1);
        auto place = names.begin();
        const Json cells = cellsOf(run);
        for (const auto& cell : cells.items()) {
            const auto found = std::ranges::find(names, cell.key());
            place = (found != names.end() ? found : names.insert(place, cell.key())) + 1;
        }
    }
    writeNames(csv, names);
    csv.endRow();
    for (const RunRecord& run : runs) {
        meter.add(1);
        const Json cells = cellsOf(run);
        for (const std::string& name : names) {
            const Json cell = cells.value(name, Json(""));
            if (cell.is_number_integer()) {
                csv.integer(cell.get<std::int64_t>());
            } else if (cell.is_number() || cell.is_null()) {
                csv.number(numberOrNan(cell));
            } else {
                csv.text(cell.is_string() ? cell.get<std::string>() : toString(cell));
            }
        }
        csv.endRow();
    }
    return std::ssize(runs);
}

} // namespace

std::int64_t exportCsv(const History& history, const std::vector<RunId>& ids, CsvForm form,
                       const CsvWriter::Output& output, const WorkProgress& progress) {
    const Transaction consistentView(history.database(), Transaction::Mode::Read);
    const Runs runs = runsToExport(history, ids);
    ExportMeter meter(history, runs, progress);
    CsvWriter csv(output, form.decimalComma);
    std::int64_t rows = 0;
    switch (form.layout) {
    case CsvLayout::Long: rows = writeLong(history.database(), runs, csv, meter); break;
    case CsvLayout::Wide: rows = writeWide(history.database(), runs, csv, meter); break;
    case CsvLayout::Runs: rows = writeRuns(runs, csv, progress); break;
    }
    csv.flush();
    return rows;
}

std::int64_t exportCsvFile(const History& history, const std::vector<RunId>& ids, CsvForm form, const Path& file,
                           const WorkProgress& progress) {
    AtomicFile output(file);
    const std::int64_t rows =
        exportCsv(history, ids, form, [&output](std::string_view text) { output.write(text); }, progress);
    output.commit();
    return rows;
}

} // namespace paceline
