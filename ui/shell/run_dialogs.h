#pragma once

#include "exchange/export_order.h"
#include "history/run_record.h"

#include <QWidget>

#include <functional>

// Each opens a dialog and returns at once. `use` is called if the user confirms.
namespace paceline {

struct Description {
    /// Both are set for a single run, and the name for a study.
    std::optional<std::string> name;
    std::optional<std::string> notes;
    std::vector<std::string> addedTags;
    std::vector<std::string> removedTags;
};

/// For several runs, only the tags that all of them have.
void askToDescribe(QWidget* parent, const std::vector<const RunRecord*>& runs, bool areStudy,
                   const std::function<void(const Description&)>& use);
void askForRate(QWidget* parent, std::optional<double> present, const std::function<void(double)>& use);
/// Whether the run is to read data on this machine that is not where it was.
bool hasMissingData(const RunRecord& run);
void askWhereDataIs(QWidget* parent, const RunRecord& run, const std::function<void(const std::string&)>& use);
void askForBranch(QWidget* parent, const RunRecord& run, const std::function<void(const Experiment&)>& use);

void askToExport(QWidget* parent, std::vector<RunId> selection, int allRuns, const QString& folder,
                 const std::function<void(const ExportOrder&)>& use);

} // namespace paceline
