#include "base/numbers.h"
#include "service/dialogues.h"
#include "service/messages.h"

#include <cmath>

namespace paceline::service {
namespace {

/// Answers in the order of the published AutoLRS server, on which existing clients may count. That server takes two
/// steps more than a stage has, asks for a validation loss one step ahead, and lets a trial that diverged run on.
class ClassicDialogue {
public:
    explicit ClassicDialogue(ScriptRun& run) : run_(run) {}

    bool talk() {
        const auto take = [this](std::size_t rank, Connection& connection) { return takeLoss(rank, connection); };
        while (const auto loss = run_.gatherLoss(take)) {
            run_.reply(answer(*loss));
        }
        return hasChosen_;
    }

private:
    std::optional<double> takeLoss(std::size_t rank, Connection& connection) {
        const auto message = peekClassic(connection);
        if (!message) {
            return std::nullopt;
        }
        connection.received.clear();
        if (!message->isValidation) {
            return message->loss;
        }
        // Not every rank need validate, so none waits for the others.
        validationLosses_[rank] = message->loss;
        connection.send(formatExact(rate_));
        return std::nullopt;
    }

    std::optional<double> takeValidationLoss() {
        double sum = 0;
        for (const auto& [rank, loss] : validationLosses_) {
            sum += loss;
        }
        const auto count = static_cast<double>(std::exchange(validationLosses_, {}).size());
        return count > 0 ? std::optional(sum / count) : std::nullopt;
    }

    [[nodiscard]] Action action() const { return run_.order().action; }

    /// Goes on to the next order that asks for a step.
    std::string command(const std::string& word) {
        while (action() != Action::Step && action() != Action::TrialStep && action() != Action::Finish) {
            hasChosen_ = hasChosen_ || action() == Action::Choose;
            run_.carryOut();
        }
        rate_ = run_.order().rate;
        isInTrial_ = action() == Action::TrialStep;
        intoTrial_ = 0;
        return word + "," + formatExact(rate_);
    }

    std::string answer(double loss) {
        const std::optional<double> validationLoss = takeValidationLoss();
        if (action() == Action::Start) {
            // Divergence is measured against the first loss, and a zero there only holds the place of one.
            run_.carryOut(loss == 0 ? HUGE_VAL : loss);
            return command("ckpt");
        }
        if (isInTrial_) {
            return answerInTrial(loss, validationLoss);
        }
        if (validationLoss) {
            run_.addMetric("validation_loss", *validationLoss);
        }
        if (action() == Action::Step) {
            run_.carryOut(loss);
            return action() == Action::Retreat ? command("restore") : formatExact(rate_);
        }
        run_.addKeptStep(loss, rate_);
        hasSaved_ = !hasSaved_;
        return hasSaved_ ? "save" : command("ckpt");
    }

    std::string answerInTrial(double loss, std::optional<double> validationLoss) {
        action() == Action::TrialStep ? run_.carryOut(loss) : run_.addTrialStep(loss);
        if (action() == Action::Validate) {
            run_.carryOut(validationLoss.value_or(loss));
        }
        const Stage& stage = run_.search().stage();
        if (++intoTrial_ == stage.trialSteps) {
            return command("restore");
        }
        const std::int64_t interval =
            std::max<std::int64_t>(stage.trialSteps / run_.search().settings().trialEvaluations, 1);
        const bool validates = stage.scoring == Scoring::ValidationForecast && (intoTrial_ + 1) % interval == 0;
        return validates ? "evaluate" : formatExact(rate_);
    }

    ScriptRun& run_;
    double rate_ = run_.search().settings().minRate;
    bool isInTrial_ = false;
    std::int64_t intoTrial_ = 0;
    bool hasSaved_ = false;
    bool hasChosen_ = false;
    std::map<std::size_t, double> validationLosses_;
};

} // namespace

bool talkClassic(ScriptRun& run) {
    return ClassicDialogue(run).talk();
}

} // namespace paceline::service
