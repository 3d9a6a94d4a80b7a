#pragma once

#include "learning/search/held_points.h"
#include "learning/search/rate_search.h"

namespace paceline {

/// What the history is told of a search, whoever takes its steps: the trials, and of their points the winner's.
class SearchJournal {
public:
    /// `search` must outlive it.
    explicit SearchJournal(const RateSearch& search) : search_(search) {}

    /// Comes just before the search's next order is carried out. `start` is the kept steps that it does not know of.
    void announce(EventSink& events, std::int64_t start);
    void addTrialStep(const Position& at, double loss, EventSink& events);
    void addValidation(double loss, EventSink& events) const;
    /// A point at the trial's last step, which is stored if the trial's steps are kept.
    void hold(const std::string& metric, double value, int client = none);
    void persist(const Archive& archive);

    /// `none` in the warm-up and the cool-down.
    [[nodiscard]] int stageNumber() const;
    [[nodiscard]] const Position& trialEnd() const { return trialEnd_; }
    [[nodiscard]] std::size_t heldPoints() const { return trialPoints_.size(); }

private:
    [[nodiscard]] Series trialSeries(const char* metric) const;

    const RateSearch& search_;
    /// The last event that a retreat leaves standing.
    EventNumber stageMark_ = 0;
    /// Of the stage's best trial so far, and of the one under way.
    HeldPoints leaderPoints_;
    HeldPoints trialPoints_;
    Position trialEnd_;
};

} // namespace paceline
