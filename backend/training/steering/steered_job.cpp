#include "training/steering/steered_job.h"

#include "core/options/sections.h"
#include "training/steering/steering.h"

#include <nlohmann/json.hpp>

namespace paceline {
namespace {

class SteeredJob final : public Job {
public:
    SteeredJob(const Experiment& experiment, std::shared_ptr<const Dataset> data, std::unique_ptr<Trainer> trainer)
        : path_(experiment, std::move(data), std::move(trainer)),
          steering_(searchesRate(experiment) ? makeSearchSteering(experiment, path_)
                                             : makeFixedSteering(experiment, path_)) {}

    bool advance(RunContext& context) override {
        if (!begun_) {
            begun_ = true;
            path_.begin(context);
        } else if (!path_.isComplete()) {
            steering_->advance(context);
        }
        return !path_.isComplete();
    }

    void persist(const Archive& archive) override {
        archive.field("begun", begun_);
        path_.persist(archive.scope("path"));
        steering_->persist(archive.scope("steering"));
    }

    [[nodiscard]] Progress progress() const override { return steering_->progress(); }
    Json finish(RunContext& context) override { return path_.finish(context); }
    [[nodiscard]] Json resultsSoFar() const override { return path_.counts(); }

private:
    KeptPath path_;
    std::unique_ptr<Steering> steering_;
    bool begun_ = false;
};

} // namespace

std::unique_ptr<Job> makeSteeredJob(const Experiment& experiment, std::shared_ptr<const Dataset> data,
                                    std::unique_ptr<Trainer> trainer) {
    return std::make_unique<SteeredJob>(experiment, std::move(data), std::move(trainer));
}

} // namespace paceline
