#include "methods/federated_script/own_clients_job.h"

#include "base/sha256.h"
#include "experiment/options/sections.h"
#include "experiment/rate_changes.h"
#include "learning/optim/fixed_schedule.h"
#include "learning/search/search_journal.h"
#include "learning/search/search_records.h"
#include "methods/federated_script/own_rounds.h"

#include <cmath>

namespace paceline {
namespace {

class OwnClientsJob final : public Job {
public:
    explicit OwnClientsJob(const Experiment& experiment)
        : experiment_(experiment), budget_(scheduledSteps(experiment)), schedule_(experiment, budget_),
          interval_(experiment[keys::train::evaluateEvery]) {
        if (experiment[keys::schedule::kind] == ScheduleKind::File) {
            givenRates_ = readScheduleFile(experiment[keys::schedule::file]);
        }
    }

    /// The file reads its own data, so this only tells that the run has begun.
    [[nodiscard]] std::string fingerprint() const override { return "-"; }
    [[nodiscard]] bool hasCheckpoints() const override { return true; }
    [[nodiscard]] std::optional<ProcessUsage> usage() const override { return python_->usage(); }
    void setPaused(bool isPaused) override { python_->setPaused(isPaused); }

    void open(RunContext& context, bool isNew) override {
        rounds_.emplace(experiment_, python_.emplace(experiment_, context, isNew));
    }

    bool advance(RunContext& context) override {
        if (!python_->isStarted()) {
            return true;
        }
        const bool isComplete = search_ ? search_->ask().action == Action::Finish : state_.rounds == budget_;
        if (!state_.weights) {
            initialize(context);
        } else if (isComplete) {
            return !scoreLastModel(context);
        } else if (!inTrial_ && (state_.scored < 0 || state_.rounds / interval_ > state_.scored / interval_)) {
            scoreForCharts(context);
        } else if (search_) {
            followSearch(context);
        } else {
            followSchedule(context);
        }
        return true;
    }

    [[nodiscard]] Progress progress() const override {
        const auto done = static_cast<double>(total_);
        if (search_) {
            return {.fraction = done / std::max(done + static_cast<double>(search_->stepsLeft()), 1.0),
                    .activity = describeActivity(*search_)};
        }
        return {.fraction = done / static_cast<double>(budget_),
                .activity = Text::tr("step %1 of %2").arg(total_).arg(budget_)};
    }

    void persist(const Archive& archive) override {
        archive.field("state", state_);
        archive.field("total", total_);
        archive.field("bytes_up", bytesUp_);
        archive.field("bytes_down", bytesDown_);
        archive.field("validates", validates_);
        if (archive.isRestoring() && state_.weights) {
            beginSearch();
        }
        if (search_) {
            search_->persist(archive.scope("search"));
            journal_->persist(archive);
            archive.field("secured", secured_);
            archive.field("leader", leader_);
            archive.field("in_trial", inTrial_);
            archive.field("last_loss", lastLoss_);
        }
    }

    [[nodiscard]] Json resultsSoFar() const override {
        Json results = {{"steps", kept().rounds},
                        {"total_steps", total_},
                        {"rounds", kept().rounds},
                        {"bytes_up", bytesUp_},
                        {"bytes_down", bytesDown_}};
        results.update(Json::parse(kept().lastValues));
        return results;
    }

    Json finish(RunContext& context) override {
        stop(context);
        Sha256 hash;
        hash.addAll(*delivered().weights);
        scores_["weights_sha256"] = hash.hex();
        scores_.update(resultsSoFar());
        return scores_;
    }

    void stop(RunContext& context) override {
        python_->close();
        if (const SharedBytes& weights = delivered().weights) {
            const std::span<const char> content = valuesIn<char>(*weights);
            replaceFile(context.folder / "final.safetensors", std::string_view(content.data(), content.size()));
        }
    }

private:
    [[nodiscard]] const OwnState& kept() const { return inTrial_ ? secured_ : state_; }

    /// A search gives an earlier model if that was clearly better.
    [[nodiscard]] const OwnState& delivered() const {
        return search_ && search_->ask().action == Action::Finish && search_->ask().include ? secured_ : kept();
    }

    [[nodiscard]] Position position(const RunContext& context) const {
        return {state_.rounds, total_, context.clock.seconds(), bytesUp_ + bytesDown_};
    }

    void store(const std::vector<Measurement>& measurements, RunContext& context, int stage = none) const {
        for (const auto& [metric, value, client] : measurements) {
            context.events.add({metric, stage, none, client}, {position(context), value});
        }
    }

    void initialize(RunContext& context) {
        validates_ = python_->defines("validate");
        if (!validates_ && experiment_[keys::schedule::kind] == ScheduleKind::AutoLrs) {
            throw InputError(
                Text::tr("AutoLRS needs a validate() that returns a loss. Add one, or choose another schedule.kind."));
        }
        if (const auto logged = rounds_->initialize(state_, context.events)) {
            store(*logged, context);
            beginSearch();
        }
    }

    void beginSearch() {
        if (searchesRate(experiment_)) {
            search_ = makeRateSearch(experiment_, budget_, {.validates = validates_});
            journal_.emplace(*search_);
        }
    }

    void scoreForCharts(RunContext& context) {
        // The last model has its own turn.
        const bool withTest = !validates_ || experiment_[keys::train::monitorTest];
        const auto scores = state_.rounds == budget_ ? std::vector<Measurement>()
                                                     : rounds_->score(state_, withTest ? OwnRounds::Scores::WithTest
                                                                                       : OwnRounds::Scores::Validation);
        if (scores) {
            store(*scores, context);
            state_.scored = state_.rounds;
        }
    }

    bool scoreLastModel(RunContext& context) {
        const auto scores = rounds_->score(delivered(), OwnRounds::Scores::WithClients);
        if (!scores) {
            return false;
        }
        store(*scores, context);
        for (const auto& [metric, value, client] : *scores) {
            if (client == none) {
                scores_[metric] = value;
            }
        }
        if (const std::int64_t round = delivered().rounds; round != state_.rounds) {
            scores_["delivered_step"] = round;
            context.events.record("delivered", Json::object({{"step", round}}));
            context.events.log(LogLevel::Note,
                               Text::tr("The model was clearly better on the validation rows at step %1 than "
                                        "at the end, so the run delivers that one.")
                                   .arg(round));
        }
        return true;
    }

    /// Counts its cost, whether or not it is kept.
    std::optional<StepReport> takeRound(double rate, RunContext& context) {
        std::optional<StepReport> report = rounds_->takeRound(state_, rate);
        if (!report) {
            return report;
        }
        ++total_;
        bytesUp_ += report->bytesUp;
        bytesDown_ += report->bytesDown;
        for (const Text& note : report->notes) {
            context.events.log(LogLevel::Note, note);
        }
        if (report->hasTrainingLoss) {
            report->measurements.push_back({"train_loss", report->loss.value_or(std::nan(""))});
        } else if (search_) {
            throw Error(Text::tr("The rate search needs a “loss” among the metrics that %1 returns.").arg("fit()"));
        }
        report->measurements.push_back({"lr", rate});
        return report;
    }

    void followSchedule(RunContext& context) {
        const double rate = givenRates_.empty() ? schedule_.rate(state_.rounds) : rateAfter(givenRates_, state_.rounds);
        if (const auto report = takeRound(rate, context)) {
            store(report->measurements, context);
            if (!std::isfinite(report->loss.value_or(0))) {
                throw Error(Text::tr("The loss diverged at step %1. Lower %2, or set schedule.kind to search.")
                                .arg(state_.rounds)
                                .arg(givenRates_.empty() ? "optimizer.lr" : "schedule.file"));
            }
        }
    }

    void followSearch(RunContext& context) {
        // A retreat follows at once, so that outside trials the state is always a kept one.
        do {
            journal_->announce(context.events, 0);
            if (const auto result = carryOut(search_->ask(), context)) {
                search_->tell(*result);
            }
        } while (search_->ask().action == Action::Retreat);
    }

    /// What to tell the search, or nothing while Python is at work.
    std::optional<double> carryOut(const Order& order, RunContext& context) {
        switch (order.action) {
        case Action::Step:
        case Action::TrialStep: return searchedRound(order, context);
        case Action::Start:
        case Action::Check:
        case Action::Validate:
        // Arrays of the user's need not be of a kind that can be averaged, so a trial's last weights stand in.
        case Action::ValidateAverage: return validationLoss(order, context);
        case Action::BeginStage:
        case Action::Secure:
        case Action::BeginCooldown: secured_ = state_; break;
        case Action::EndTrial:
            leader_ = order.include ? state_ : leader_;
            inTrial_ = order.goesOn;
            state_ = order.goesOn ? state_ : secured_;
            break;
        case Action::Choose: state_ = search_->keepsWinner() ? std::exchange(leader_, {}) : state_; break;
        case Action::Retreat: state_ = secured_; break;
        default: break;
        }
        return 0;
    }

    std::optional<double> searchedRound(const Order& order, RunContext& context) {
        inTrial_ = order.action == Action::TrialStep;
        const auto report = takeRound(order.rate, context);
        if (!report) {
            return std::nullopt;
        }
        const double loss = report->loss.value_or(lastLoss_);
        lastLoss_ = std::isfinite(loss) ? loss : lastLoss_;
        if (inTrial_) {
            journal_->addTrialStep(position(context), loss, context.events);
            for (const Measurement& one : report->measurements) {
                journal_->hold(one.metric, one.value, one.client);
            }
        } else if (!search_->rejects(loss)) {
            store(report->measurements, context, journal_->stageNumber());
        }
        return loss;
    }

    std::optional<double> validationLoss(const Order& order, RunContext& context) {
        const auto scores = rounds_->score(state_, OwnRounds::Scores::Validation);
        if (!scores) {
            return std::nullopt;
        }
        const auto loss = std::ranges::find(*scores, "validation_loss", &Measurement::metric);
        if (loss == scores->end()) {
            throw Error(
                Text::tr("The rate search needs a “loss” among the metrics that %1 returns.").arg("validate()"));
        }
        if (order.action == Action::Validate) {
            journal_->addValidation(loss->value, context.events);
        }
        lastLoss_ = order.action == Action::Start ? loss->value : lastLoss_;
        return loss->value;
    }

    Experiment experiment_;
    std::int64_t budget_;
    FixedSchedule schedule_;
    RateChanges givenRates_;
    std::int64_t interval_;
    std::optional<StrategyProcess> python_;
    std::optional<OwnRounds> rounds_;

    OwnState state_;
    std::int64_t total_ = 0;
    std::int64_t bytesUp_ = 0;
    std::int64_t bytesDown_ = 0;
    bool validates_ = false;
    Json scores_ = Json::object();

    std::unique_ptr<RateSearch> search_;
    std::optional<SearchJournal> journal_;
    /// What trials start from and a retreat goes back to; and the end of the stage's best trial so far.
    OwnState secured_;
    OwnState leader_;
    bool inTrial_ = false;
    /// It stands in for the loss of a round in which nobody trained.
    double lastLoss_ = 0;
};

} // namespace

std::unique_ptr<Job> makeOwnClientsJob(const Experiment& experiment) {
    return std::make_unique<OwnClientsJob>(experiment);
}

} // namespace paceline
