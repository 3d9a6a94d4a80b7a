#pragma once

#include "history/run_record.h"

#include <variant>

namespace paceline {

/// Empty where a run has no such field. Lists and flags are text.
using FieldValue = std::variant<std::monostate, double, std::string>;

/// A dotted name. There is one address for each, so that fields are compared by address.
using FieldName = const std::string*;
FieldName fieldNamed(std::string_view name);

/// A run's results and settings as one flat list, for tables and filters over many runs.
class RunFields {
public:
    using Entries = std::vector<std::pair<FieldName, FieldValue>>;

    explicit RunFields(const RunRecord& run);

    [[nodiscard]] const Entries& results() const { return results_; }
    [[nodiscard]] const Entries& settings() const { return settings_; }
    /// Null if there is none.
    [[nodiscard]] const FieldValue* find(FieldName name) const;

private:
    Entries results_;
    Entries settings_;
};

/// The names that every run has besides its results and settings: id, name, status, tags and so on.
const std::vector<std::string>& generalFieldNames();
/// Those, and the names of every result and setting that has been seen.
std::vector<std::string> knownFieldNames();

/// Reads one field of any run.
class FieldReader {
public:
    explicit FieldReader(std::string_view name);

    FieldValue operator()(const RunRecord& run) const;

private:
    FieldName name_;
    FieldValue (*general_)(const RunRecord&) = nullptr;
};

} // namespace paceline
