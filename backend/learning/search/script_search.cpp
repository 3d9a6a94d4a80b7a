#include "learning/search/script_search.h"

#include "base/error.h"
#include "base/spelling.h"
#include "experiment/options/sections.h"
#include "learning/search/search_records.h"

#include <nlohmann/json.hpp>

#include <set>

namespace paceline {
namespace {

constexpr std::size_t mostHeldPoints = 10'000'000;

/// What the script is to do for an order that needs no loss.
void addDeeds(const Order& order, bool keepsWinner, Json& deeds) {
    switch (order.action) {
    case Action::BeginStage:
    case Action::Secure:
    case Action::BeginCooldown: deeds.push_back("snapshot"); break;
    case Action::EndTrial:
        if (order.include) {
            deeds.push_back("hold");
        }
        if (order.goesOn) {
            break;
        }
        [[fallthrough]];
    case Action::Resume:
    case Action::Retreat: deeds.push_back("restore"); break;
    case Action::Choose:
        if (keepsWinner) {
            deeds.push_back("adopt");
        }
        break;
    default: break;
    }
}

/// Null for an order that needs no loss.
const char* requestFor(Action action) {
    switch (action) {
    case Action::Start: return "start";
    case Action::Step: return "step";
    case Action::TrialStep: return "trial_step";
    case Action::Check:
    case Action::Validate: return "validate";
    case Action::ValidateAverage: return "validate_average";
    case Action::Finish: return "finish";
    default: return nullptr;
    }
}

} // namespace

void checkScriptKey(const std::string& key) {
    const std::set<std::string_view> others = {
        "name", "seed", "train.steps", "optimizer.kind", "optimizer.lr", "optimizer.momentum", "data.validation"};
    if (!key.starts_with("schedule.") && !others.contains(key)) {
        throw InputError(Text::tr("A script cannot set “%1”.").arg(abbreviated(key)));
    }
}

void validateScriptSearch(const Experiment& experiment) {
    experiment.validate();
    if (!searchesRate(experiment)) {
        throw InputError(Text::tr("A script's schedule.kind must be search or autolrs."));
    }
}

ScriptSearch::ScriptSearch(const Experiment& experiment, EventSink& events, const Stopwatch& clock)
    : events_(events), clock_(clock), search_(makeRateSearch(experiment, experiment[keys::train::steps],
                                                             {.validates = experiment[keys::data::validation] > 0})) {}

bool ScriptSearch::needsLoss(Action action) {
    return requestFor(action) != nullptr;
}

Order ScriptSearch::order() const {
    Order order = search_->ask();
    order.rate = search_->withinRange(order.rate);
    return order;
}

void ScriptSearch::carryOut(double loss) {
    const Order next = order();
    journal_.announce(events_, spareSteps_);
    if (next.action == Action::Step) {
        ++totalSteps_;
        if (!search_->rejects(loss)) {
            keep(loss, next.rate, journal_.stageNumber());
        }
    } else if (next.action == Action::TrialStep) {
        addTrialStep(loss);
        journal_.hold("train_loss", loss);
        journal_.hold("lr", next.rate);
    } else if (next.action == Action::Validate) {
        journal_.addValidation(loss, events_);
    }
    search_->tell(loss);
}

Json ScriptSearch::nextRequest() {
    Json deeds = Json::array();
    bool isBest = false;
    for (; requestFor(order().action) == nullptr; carryOut()) {
        addDeeds(order(), search_->keepsWinner(), deeds);
        isBest = isBest || order().action == Action::Secure;
    }
    const Order next = order();
    const bool isLast = next.action == Action::Finish;
    return {{"do", deeds},       {"next", requestFor(next.action)},
            {"rate", next.rate}, {"average", next.include && !isLast},
            {"best", isBest},    {"deliver_best", next.include && isLast}};
}

void ScriptSearch::keep(double loss, double rate, int stage) {
    events_.add({"train_loss", stage}, {position(keptSteps() + 1), loss});
    events_.add({"lr", stage}, {position(keptSteps() + 1), rate});
}

void ScriptSearch::addKeptStep(double loss, double rate) {
    ++totalSteps_;
    keep(loss, rate, none);
    ++spareSteps_;
}

void ScriptSearch::addTrialStep(double loss) {
    ++totalSteps_;
    const bool isFirst = search_->ask().action == Action::TrialStep && search_->stepsIntoTrial() == 0;
    journal_.addTrialStep(position((isFirst ? keptSteps() : journal_.trialEnd().step) + 1), loss, events_);
}

void ScriptSearch::addMetric(const std::string& name, double value) {
    if (!search_->isTrying() || (search_->trials().empty() && search_->stepsIntoTrial() == 0)) {
        events_.add({name}, {position(keptSteps()), value});
    } else if (journal_.heldPoints() > 0 && journal_.heldPoints() < mostHeldPoints) {
        journal_.hold(name, value);
    }
}

Progress ScriptSearch::progress() const {
    const auto done = static_cast<double>(totalSteps_);
    return {.fraction = done / std::max(done + static_cast<double>(search_->stepsLeft()), 1.0),
            .activity = describeActivity(*search_)};
}

void ScriptSearch::persist(const Archive& archive) {
    archive.field("search", *search_);
    archive.field("journal", journal_);
    archive.field("total_steps", totalSteps_);
}

Json ScriptSearch::counts() const {
    return {{"steps", keptSteps()}, {"total_steps", totalSteps_}};
}

} // namespace paceline
