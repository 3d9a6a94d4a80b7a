#pragma once

#include "base/stopwatch.h"
#include "learning/search/search_journal.h"

namespace paceline {

/// Other keys name files, or mean nothing without Paceline's own data and model. Throws InputError for those.
void checkScriptKey(const std::string& key);
/// Throws InputError unless the settings are valid, and ask for a search.
void validateScriptSearch(const Experiment& experiment);

/// A search whose steps are taken by another program, which reports their losses.
class ScriptSearch {
public:
    /// Both must outlive it.
    ScriptSearch(const Experiment& experiment, EventSink& events, const Stopwatch& clock);

    [[nodiscard]] const RateSearch& search() const { return *search_; }
    [[nodiscard]] static bool needsLoss(Action action);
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
    [[nodiscard]] std::int64_t totalSteps() const { return totalSteps_; }
    /// Counts a step that the script took before it heard of a retreat.
    void addLostStep() { ++totalSteps_; }
    void persist(const Archive& archive);

private:
    [[nodiscard]] std::int64_t keptSteps() const { return search_->keptSteps() + spareSteps_; }
    [[nodiscard]] Position position(std::int64_t step) const { return {step, totalSteps_, clock_.seconds()}; }
    void keep(double loss, double rate, int stage);

    EventSink& events_;
    const Stopwatch& clock_;
    std::unique_ptr<RateSearch> search_;
    SearchJournal journal_{*search_};
    std::int64_t totalSteps_ = 0;
    /// Kept steps that the search does not know of.
    std::int64_t spareSteps_ = 0;
};

} // namespace paceline
