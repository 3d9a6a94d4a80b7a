#include "learning/search/search_journal.h"
#include "learning/search/search_records.h"
#include "learning/steering/steering.h"

#include <cmath>
#include <utility>

namespace paceline {
namespace {

/// Carries out the orders of a RateSearch.
class SearchSteering final : public Steering {
public:
    SearchSteering(const Experiment& experiment, KeptSteps& path, std::int64_t start)
        : path_(path), start_(start),
          search_(makeRateSearch(experiment, path.budget() - start, {path.validates(), path.guessingLoss()})),
          average_(path.model().weights().zerosLike()) {}

    void advance(RunContext& context) override {
        // A retreat follows at once, so that outside trials the trainer is always on the kept path.
        do {
            journal_.announce(context.events, start_);
            if (const auto result = carryOut(search_->ask(), context)) {
                search_->tell(*result);
            }
        } while (search_->ask().action == Action::Retreat);
    }

    void persist(const Archive& archive) override {
        search_->persist(archive.scope("search"));
        stageStart_ = fetchedFromDevice(std::move(stageStart_));
        leader_ = fetchedFromDevice(std::move(leader_));
        archive.field("stage_start", stageStart_);
        archive.field("in_trial", inTrial_);
        archive.field("leader", leader_);
        journal_.persist(archive);
        archive.field("last_loss", lastLoss_);
        archive.field("averaged_steps", averagedSteps_);
        if (averagedSteps_ > 0) {
            average_.persist(archive, "average");
        }
    }

    [[nodiscard]] Progress progress() const override {
        const auto done = static_cast<double>(path_.totalSteps());
        return {.fraction = done / (done + static_cast<double>(search_->stepsLeft())),
                .activity = describeActivity(*search_)};
    }

private:
    /// What to tell the search, or nothing while a step needs more time.
    std::optional<double> carryOut(const Order& order, RunContext& context) {
        switch (order.action) {
        case Action::Start: return lastLoss_ = path_.validationLoss(path_.model().weights());
        case Action::Step: return keptStep(context);
        case Action::TrialStep: return trialStep(order, context);
        case Action::Validate: {
            const double loss = path_.validationLoss(path_.model().weights());
            journal_.addValidation(loss, context.events);
            return loss;
        }
        case Action::Check: return path_.validationLoss(path_.model().weights());
        case Action::ValidateAverage: return path_.validationLoss(average_);
        case Action::BeginStage:
        case Action::Secure:
        case Action::BeginCooldown: stageStart_ = path_.snapshot(); break;
        case Action::EndTrial: endTrial(order); break;
        case Action::Resume: endTrial({}); break;
        case Action::Choose: adoptLeader(context); break;
        case Action::Retreat: path_.rewindTo(stageStart_); break;
        default: break;
        }
        return 0;
    }

    /// The rest of the trial, or of the kept steps before the next decision.
    [[nodiscard]] StepPlan planFrom(std::int64_t next) const {
        return {next + search_->stepsInRow(), [this, next](std::int64_t step) {
                    return PlannedStep{search_->rateAhead(step - next), search_->looksAtWeights(step - next)};
                }};
    }

    std::optional<double> keptStep(RunContext& context) {
        const auto step = path_.takeStep(0, planFrom(path_.keptSteps()), context);
        if (!step) {
            return std::nullopt;
        }
        const double loss = lossOf(*step);
        // A step that the search is about to take back must not complete the run or stop it early.
        if (!search_->rejects(loss)) {
            path_.keep(*step, journal_.stageNumber(), context);
        }
        return loss;
    }

    std::optional<double> trialStep(const Order& order, RunContext& context) {
        inTrial_ = true;
        const std::int64_t ahead = search_->stepsIntoTrial();
        const auto step = path_.takeStep(ahead, planFrom(path_.keptSteps() + ahead), context);
        if (!step) {
            return std::nullopt;
        }
        const double loss = lossOf(*step);
        journal_.addTrialStep(step->at, loss, context.events);
        for (const auto& [metric, value, client] : step->measurements) {
            journal_.hold(metric, value, client);
        }
        if (order.include && ++averagedSteps_ == 1) {
            average_.assign(path_.model().weights());
        } else if (order.include) {
            average_.moveTowards(path_.model().weights(), 1.0 / static_cast<double>(averagedSteps_));
        }
        return loss;
    }

    double lossOf(const TakenStep& step) {
        const double loss = step.loss.value_or(lastLoss_);
        lastLoss_ = !std::isfinite(loss) || search_->rejects(loss) ? lastLoss_ : loss;
        return loss;
    }

    void endTrial(const Order& order) {
        if (order.include) {
            leader_ = path_.snapshot();
        }
        if (!order.goesOn) {
            averagedSteps_ = 0;
            inTrial_ = false;
            path_.rewindTo(stageStart_);
        }
    }

    void adoptLeader(RunContext& context) {
        if (search_->keepsWinner()) {
            path_.rewindTo(std::exchange(leader_, {}));
            path_.keepStored(search_->winnerSteps(), context);
        }
    }

    KeptSteps& path_;
    std::int64_t start_;
    std::unique_ptr<RateSearch> search_;
    Snapshot stageStart_;
    bool inTrial_ = false;
    SearchJournal journal_{*search_};
    /// The end state of the stage's best trial so far.
    Snapshot leader_;
    FlatVector average_;
    std::int64_t averagedSteps_ = 0;
    /// The last loss that had not diverged. It stands in for a step that has none.
    double lastLoss_ = 0;
};

} // namespace

std::unique_ptr<Steering> makeSearchSteering(const Experiment& experiment, KeptSteps& path, std::int64_t start) {
    return std::make_unique<SearchSteering>(experiment, path, start);
}

void leaveTrial(const Archive& archive, KeptSteps& path) {
    bool inTrial = false;
    archive.field("in_trial", inTrial);
    if (inTrial) {
        Snapshot stageStart;
        archive.field("stage_start", stageStart);
        path.rewindTo(stageStart);
    }
}

} // namespace paceline
