// What looking for damage costs. It records and exports a run in PACELINE_HOME, and prints a JSON object.
#include "base/process_usage.h"
#include "base/random.h"
#include "history/csv_export.h"
#include "history/recorder.h"

#include <nlohmann/json.hpp>

#include <iostream>

using namespace paceline;

namespace {

double leastProcessorSeconds(const std::function<void()>& work) {
    double least = HUGE_VAL;
    for (int round = 0; round < 5; ++round) {
        const double before = ProcessUsage::now().cpuSeconds;
        work();
        least = std::min(least, ProcessUsage::now().cpuSeconds - before);
    }
    return least;
}

/// As fast as it can, so that nothing but recording is in the time.
RunId recordEvents(History& history, int events, int pointsInEvent) {
    const RunClaim claim = history.create({});
    Recorder recorder(history.home(), claim.id);
    Random random(1, "losses");
    for (int step = 1; step <= events * pointsInEvent; ++step) {
        recorder.add({"train_loss"}, {{step, step, step * 1e-3}, random.uniform()});
        if (step % pointsInEvent == 0) {
            recorder.mark();
        }
    }
    recorder.flush();
    return claim.id;
}

} // namespace

int main(int /*argc*/, char** argv) {
    History history;
    const Database& database = history.database();
    RunId id = 0;
    const double recording =
        leastProcessorSeconds([&] { id = recordEvents(history, std::stoi(argv[1]), std::stoi(argv[2])); });
    const double exporting =
        leastProcessorSeconds([&] { exportCsvFile(history, {id}, CsvLayout::Long, history.home() / "points.csv"); });

    std::vector<StoredEvent> events;
    for (Statement row = database.query(selectEvents + "WHERE run = ?", id); row.next();) {
        events.push_back(readEvent(database, row, id));
    }
    std::uint32_t all = 0;
    const double checksums = leastProcessorSeconds([&] {
        for (const StoredEvent& event : events) {
            all ^= checksumOf(event);
        }
    });
    const double indexes = leastProcessorSeconds([&] { checkEventIndexes(database, id, std::ssize(events)); });
    std::cout << toString({{"recording", checksums / (recording - checksums)},
                           {"export", (checksums + indexes) / (exporting - checksums - indexes)},
                           {"checksum", all}})
              << '\n';
}
