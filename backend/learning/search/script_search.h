#pragma once

#include "base/stopwatch.h"
#include "learning/search/search_journal.h"

namespace paceline {

/// A search whose steps are taken by another program, which reports their losses.
class ScriptSearch {
public:
    /// Both must outlive it.
    ScriptSearch(const Experiment& experiment, EventSink& events, const Stopwatch& clock);

    [[nodiscard]] const RateSearch& search() const { return search_; }
    /// The search's next order, with a rate that rounding has not taken out of its range.
    [[nodiscard]] Order order() const;
    /// Records the order as carried out, with the loss that it asked for, and goes on to the next.
    void carryOut(double loss = 0);
    /// Goes on to the next order that needs a loss, and words the way there for the Python package.
    Json nextRequest();

    /// Steps that a script takes although the search has not asked for them.
    void addKeptStep(double loss, double rate);
    void addTrialStep(double loss);
    /// At the last step. In a trial, it is stored only if that trial's steps are kept.
    void addMetric(const std::string& name, double value);

    [[nodiscard]] Progress progress() const;
    [[nodiscard]] Json counts() const;

private:
    [[nodiscard]] std::int64_t keptSteps() const { return search_.keptSteps() + spareSteps_; }
    [[nodiscard]] Position position(std::int64_t step) const { return {step, totalSteps_, clock_.seconds()}; }
    void keep(double loss, double rate, int stage);

    EventSink& events_;
    const Stopwatch& clock_;
    RateSearch search_;
    SearchJournal journal_{search_};
    std::int64_t totalSteps_ = 0;
    /// Kept steps that the search does not know of.
    std::int64_t spareSteps_ = 0;
};

} // namespace paceline
