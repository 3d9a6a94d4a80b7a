#include "learning/search/search_journal.h"

#include "learning/search/search_records.h"

namespace paceline {

void SearchJournal::announce(EventSink& events, std::int64_t start) {
    const Order order = search_.ask();
    if (order.action == Action::Retreat) {
        events.rewind(stageMark_);
    }
    recordOrder(search_, trialEnd_, events, start);
    switch (order.action) {
    case Action::EndTrial:
        if (order.include) {
            leaderPoints_ = trialPoints_;
        }
        if (!order.goesOn) {
            trialPoints_ = {};
        }
        break;
    case Action::Choose:
        stageMark_ = events.mark(); // A retreat keeps the trials on record.
        if (search_.keepsWinner()) {
            leaderPoints_.store(stageNumber(), events);
        }
        leaderPoints_ = {};
        break;
    case Action::Resume: trialPoints_ = leaderPoints_ = {}; [[fallthrough]];
    case Action::BeginStage:
    case Action::BeginCooldown:
    case Action::Secure:
    case Action::Retreat: stageMark_ = events.mark(); break;
    default: break;
    }
}

void SearchJournal::addTrialStep(const Position& at, double loss, EventSink& events) {
    trialEnd_ = at;
    events.add(trialSeries("trial_loss"), {at, loss});
}

void SearchJournal::addValidation(double loss, EventSink& events) const {
    events.add(trialSeries("trial_validation_loss"), {trialEnd_, loss});
}

void SearchJournal::hold(const std::string& metric, double value, int client) {
    if (search_.keepsWinner()) {
        trialPoints_.add(metric, client, {trialEnd_, value});
    }
}

void SearchJournal::persist(const Archive& archive) {
    archive.field("stage_mark", stageMark_);
    archive.field("leader_points", leaderPoints_);
    archive.field("trial_points", trialPoints_);
    persistPosition(archive.scope("trial_end"), trialEnd_);
}

int SearchJournal::stageNumber() const {
    return search_.stage().number > 0 && !search_.isCooling() ? static_cast<int>(search_.stage().number) : none;
}

Series SearchJournal::trialSeries(const char* metric) const {
    // A trial that diverged has its score already, though a script may go on with it.
    const bool isScored = search_.ask().action == Action::EndTrial;
    return {metric, stageNumber(), static_cast<int>(search_.trials().size()) + (isScored ? 0 : 1)};
}

} // namespace paceline
