#include "base/file_reading.h"
#include "exchange/bundle.h"
#include "exchange/bundle_format.h"
#include "exchange/zip_file.h"
#include "history/script_files.h"
#include "history/stored_event.h"
#include "history/studies.h"

#include <nlohmann/json.hpp>

namespace paceline {
namespace {

Json describeRun(const History& history, const RunRecord& run) {
    Json json = run.toJson();
    json["method"] = run.method;
    // The weights may depend on it. The machines of the ranks are not for a file to say.
    json["ranks"] = run.ranks.count;
    json["inputs"] = history.inputs(run.id);
    json.erase("remote");
    json["failure"] = run.failure.toJson();
    json["created"] = run.created;
    json["ended"] = run.ended ? Json(*run.ended) : Json();
    if (run.study != 0) {
        const StudyRecord study = readStudy(history, run.study);
        json["study"] = {{"id", run.study},
                         {"name", run.studyName},
                         {"parallel", study.parallel},
                         {"experiment", Json::parse(study.experimentJson)}};
    }
    return json;
}

void packEvents(const Database& database, RunId run, ZipWriter& zip, ExportMeter& meter) {
    const Transaction consistentView(database, Transaction::Mode::Read);
    checkEventIndexes(database, run);
    const auto sizeOf = [](const std::string& part) { return static_cast<std::uint32_t>(part.size()); };
    readEvents(database, run, 0, [&](const StoredEvent& event) {
        const auto& [number, kind, series, data] = event;
        const bundle::EventHeader header{number,       series.stage,          series.trial, series.client,
                                         sizeOf(kind), sizeOf(series.metric), sizeOf(data)};
        zip.write({reinterpret_cast<const char*>(&header), sizeof header});
        for (const std::string* part : {&kind, &series.metric, &data}) {
            zip.write(*part);
        }
        meter.add(header.dataSize);
        return true;
    });
}

void packFile(const Path& file, const std::string& name, ZipWriter& zip, ExportMeter& meter) {
    if (std::filesystem::exists(file)) {
        zip.begin(name);
        readInPieces(file, [&](std::string_view piece) {
            zip.write(piece);
            meter.add(piece.size());
        });
    }
}

} // namespace

std::int64_t exportBundle(const History& history, const std::vector<RunId>& ids, const Path& file,
                          const WorkProgress& progress) {
    const std::vector<RunRecord> runs = runsToExport(history, ids);
    ExportMeter meter(diskBytesOf(runs), progress);
    ZipWriter zip(file);
    zip.begin(bundle::manifest);
    zip.write(toString({{"format", bundle::version}, {"runs", runs.size()}}, 2));
    for (const RunRecord& run : runs) {
        const std::string folder = std::to_string(run.id) + "/";
        zip.begin(folder + "run.json");
        zip.write(toString(describeRun(history, run), 2));
        // The events of a live run go after its checkpoint, which must never be ahead of them.
        for (const Path& part : filesWorthKeeping(history.runFolder(run.id))) {
            if (!runFile::isForLaunching(part) && !part.string().starts_with('.')) {
                packFile(history.runFolder(run.id) / part, folder + "files/" + part.generic_string(), zip, meter);
            }
        }
        zip.begin(folder + "events");
        packEvents(history.database(), run.id, zip, meter);
    }
    zip.commit();
    return std::ssize(runs);
}

} // namespace paceline
