#pragma once

#include "history/run_fields.h"

namespace paceline {

/// Picks runs by words and conditions, as in `lenet test_accuracy > 0.88 -tag:old`; see docs/history.md.
class RunFilter {
public:
    /// Makes text comparable whatever its case. The backend alone knows only ASCII.
    using CaseFolder = std::string (*)(std::string_view);

    RunFilter() = default;
    /// Any text makes a filter: what is no condition is looked for as words.
    /// Results are known by name only once the runs' fields() have been read.
    RunFilter(std::string_view text, CaseFolder fold);

    [[nodiscard]] bool empty() const { return alternatives_.empty(); }
    [[nodiscard]] bool accepts(const RunRecord& run) const;
    /// Why something that looked like a condition is none; empty if all is well.
    [[nodiscard]] const Text& doubt() const { return doubt_; }

private:
    struct Term {
        /// The first that a run has counts. Empty for plain words.
        std::vector<FieldReader> fields;
        bool isTag = false;
        std::string relation;
        /// Folded.
        std::string text;
        std::optional<double> number;
        bool negated = false;
    };

    std::optional<Term> takeCondition(std::string_view& rest);
    [[nodiscard]] bool holds(const Term& term, const RunRecord& run) const;

    CaseFolder fold_ = nullptr;
    /// A run must satisfy every term of one of them.
    std::vector<std::vector<Term>> alternatives_;
    Text doubt_;
};

} // namespace paceline
