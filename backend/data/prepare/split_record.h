#pragma once

#include "data/prepare/dataset.h"

// A model that starts from earlier weights has seen the rows that those were trained on, so no such row may score it.
// Weights therefore record how their data was split, and how the data of the weights before them was.
namespace paceline {

/// The entry of a weights file's metadata that has the records.
constexpr const char* splitRecordsKey = "paceline_splits";

/// What one table's rows were used for.
struct SplitRecord {
    /// From the use that tells a model most of a row.
    enum class Use : std::uint8_t { Training, Validation, Test };

    /// Of the rows in their order. Either is enough to know them again, so corrected cells or labels do not hide them.
    /// That of the labels is 0 if they are sorted, as those of any other data could be.
    std::uint64_t featureDigest = 0;
    std::uint64_t labelDigest = 0;
    std::vector<Use> uses;
};

/// Holds out the rows that model.init has not been trained on, and records the split for this run's weights.
class InheritedSplit {
public:
    /// `data` has whole tables, which are not yet encoded. Throws InputError if the weights were trained on its test
    /// or validation file.
    InheritedSplit(const Experiment& experiment, const Dataset& data);

    /// Whether the weights know the first rows of the training table. Any after them are new.
    [[nodiscard]] bool applies() const { return !earlier_.empty(); }
    /// Moves the rows that had this use out of `from`, and of the new rows their share of `count`. Fewer validation
    /// rows are taken if fewer are wanted. Throws InputError if there is none, or they share a data.group with trained
    /// ones.
    Split take(Split& from, SplitRecord::Use use, std::size_t count) const;
    /// The text for the weights of a run with this split.
    [[nodiscard]] std::string describe(const Dataset& data) const;

private:
    /// Gives each new row the use of a known one in its group, if there is one.
    void followGroups(const Table& table, bool areNamed);

    Path weights_;
    /// Of other data.
    std::vector<SplitRecord> others_;
    SplitRecord own_;
    /// By row; nothing for a new one.
    std::vector<std::optional<SplitRecord::Use>> earlier_;
    bool splitsGroups_ = false;
    bool hasTestFile_;
};

/// Weights of version 0.1.0 have no record, but their scaling shows if they come from other rows of the same data.
/// Throws InputError then, if test rows were split off.
void refuseUnrecordedSplit(const Experiment& experiment, const Dataset& data);

} // namespace paceline
