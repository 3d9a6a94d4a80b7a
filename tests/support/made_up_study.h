#pragma once

#include "experiment/study.h"
#include "history/recorder.h"
#include "history/studies.h"
#include "tests/support/scratch.h"

#include <nlohmann/json.hpp>

namespace paceline::test {

/// Three algorithms, two values of α and two seeds.
inline Experiment smallGrid() {
    return experimentWith({"name=grid", "method=federated",
                           "study.grid.federated.algorithm=[fedavg, fedprox, scaffold]",
                           "study.grid.federated.alpha=[0.1, 1]", "study.seeds=[0, 1]"});
}

/// Stores the smallGrid() as if it had run. Run N reaches an accuracy of 0.5 + N / 50, in a straight line over ten
/// rounds of 1,000 bytes. So a variant's seeds are the runs N and N + 6.
inline StudyId storeSmallGrid(History& history) {
    const StudyId study = createStudy(history, smallGrid());
    for (const RunRecord& run : history.runsOfStudy(study)) {
        const RunClaim claim = history.claim(run.id);
        const double accuracy = 0.5 + static_cast<double>(run.id) / 50;
        Recorder recorder(history.home(), run.id);
        for (std::int64_t round = 1; round <= 10; ++round) {
            const Position at{round, round, static_cast<double>(round), 1000 * round};
            recorder.add({"validation_accuracy"}, {at, accuracy * at.seconds / 10});
            recorder.add({"validation_loss"}, {at, 2 - accuracy * at.seconds / 10});
            recorder.add({"lr"}, {at, 0.1});
        }
        recorder.flush();
        history.setResults(
            run.id,
            {{"test_accuracy", accuracy}, {"train_seconds", 10}, {"bytes_up", 10'000}, {"peak_memory_bytes", 1e6}});
        history.setStatus(run.id, Status::Finished);
    }
    return study;
}

} // namespace paceline::test
