#include "base/numbers.h"
#include "service/messages.h"
#include "service/served_job.h"

#include <cmath>

namespace paceline::service {
namespace {

/// Answers in the order of the published AutoLRS server, on which existing clients may count. That server takes two
/// steps more than a stage has, asks for a validation loss one step ahead, and lets a trial that diverged run on.
class ClassicDialogue final : public ServedJob {
public:
    ClassicDialogue(const Experiment& experiment, std::vector<Connection>& ranks)
        : ServedJob(experiment, ranks), rate_(experiment[keys::schedule::minLr]),
          evaluations_(experiment[keys::schedule::trialEvaluations]) {}

private:
    void answer(double loss) override { reply(answerTo(loss)); }

    void hangUp() override {
        if (!hasChosen_) {
            throw JobStopped(Text::tr("The script closed its connection before the first rate was chosen."));
        }
        events().log(LogLevel::Info, Text::tr("The script closed its connection, which ends the run."));
    }

    std::optional<double> takeLoss(std::size_t rank, Connection& connection) override {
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

    Action action() { return search().order().action; }

    /// Goes on to the next order that asks for a step.
    std::string command(const std::string& word) {
        while (action() != Action::Step && action() != Action::TrialStep && action() != Action::Finish) {
            hasChosen_ = hasChosen_ || action() == Action::Choose;
            search().carryOut();
        }
        rate_ = search().order().rate;
        isInTrial_ = action() == Action::TrialStep;
        intoTrial_ = 0;
        return word + "," + formatExact(rate_);
    }

    std::string answerTo(double loss) {
        const std::optional<double> validationLoss = takeValidationLoss();
        if (action() == Action::Start) {
            // Divergence is measured against the first loss, and a zero there only holds the place of one.
            search().carryOut(loss == 0 ? HUGE_VAL : loss);
            return command("ckpt");
        }
        if (isInTrial_) {
            return answerInTrial(loss, validationLoss);
        }
        if (validationLoss) {
            search().addMetric("validation_loss", *validationLoss);
        }
        if (action() == Action::Step) {
            search().carryOut(loss);
            return action() == Action::Retreat ? command("restore") : formatExact(rate_);
        }
        search().addKeptStep(loss, rate_);
        hasSaved_ = !hasSaved_;
        return hasSaved_ ? "save" : command("ckpt");
    }

    std::string answerInTrial(double loss, std::optional<double> validationLoss) {
        action() == Action::TrialStep ? search().carryOut(loss) : search().addTrialStep(loss);
        if (action() == Action::Validate) {
            search().carryOut(validationLoss.value_or(loss));
        }
        const Stage& stage = search().search().stage();
        if (++intoTrial_ == stage.trialSteps) {
            return command("restore");
        }
        const std::int64_t interval = std::max<std::int64_t>(stage.trialSteps / evaluations_, 1);
        const bool validates = stage.scoring == Scoring::ValidationForecast && (intoTrial_ + 1) % interval == 0;
        return validates ? "evaluate" : formatExact(rate_);
    }

    double rate_;
    std::int64_t evaluations_;
    bool isInTrial_ = false;
    std::int64_t intoTrial_ = 0;
    bool hasSaved_ = false;
    bool hasChosen_ = false;
    std::map<std::size_t, double> validationLosses_;
};

} // namespace

std::unique_ptr<Job> makeClassicJob(const Experiment& experiment, std::vector<Connection>& ranks) {
    return std::make_unique<ClassicDialogue>(experiment, ranks);
}

} // namespace paceline::service
