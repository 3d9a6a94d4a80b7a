#pragma once

#include "engine/methods.h"
#include "learning/job/dataset_job.h"
#include "tests/support/idx_files.h"
#include "tests/support/memory_sink.h"
#include "tests/support/tapped_ranks.h"

#include <nlohmann/json.hpp>

namespace paceline::test {

/// Runs an experiment in this process, on the band images unless it names other data.
class JobDriver {
public:
    explicit JobDriver(std::vector<std::string> settings) {
        settings.insert(settings.begin(), "data.source=" + writeBandImages(folder).string());
        experiment = experimentWith(settings);
        prepare();
    }

    /// After every `slices` slices, the job is replaced by a new one restored from its snapshot.
    Json finish(int slices = 0) {
        for (int slice = 1; advance(); ++slice) {
            if (slices > 0 && slice % slices == 0) {
                const Snapshot snapshot = snapshotOf(*run.job);
                prepare();
                restore(*run.job, snapshot);
            }
        }
        return run.job->finish(context_);
    }

    bool advance() { return run.job->advance(context_); }

    Scratch folder;
    MemorySink events;
    Experiment experiment;
    TappedRanks ranks;
    struct {
        std::shared_ptr<const Dataset> data;
        std::unique_ptr<Job> job;
    } run;

private:
    void prepare() {
        run.job = prepareRun(experiment, ranks);
        run.data = dynamic_cast<DatasetJob&>(*run.job).data();
    }

    Stopwatch clock_;
    RunContext context_{events, clock_, folder.path()};
};

inline std::vector<std::string> operator+(std::vector<std::string> settings, const std::vector<std::string>& more) {
    settings.insert(settings.end(), more.begin(), more.end());
    return settings;
}

} // namespace paceline::test
