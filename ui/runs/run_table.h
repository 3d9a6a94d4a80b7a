#pragma once

#include "history/run_fields.h"
#include "ui/theme/flat_table.h"

namespace paceline {

class RunTableModel;

/// Runs as rows and any of their fields as columns, sorted by a click on a column.
class RunTable final : public FlatTable {
    Q_OBJECT

public:
    RunTable(const char* name, const QString& accessibleName);

    /// Keeps the order, the selection and the place. The runs must outlive the table.
    void setRuns(std::vector<const RunRecord*> runs);
    void setColumns(const std::vector<std::string>& names);
    [[nodiscard]] const std::vector<std::string>& columns() const;
    /// As they are sorted.
    [[nodiscard]] const std::vector<const RunRecord*>& runs() const;
    /// Oldest first.
    [[nodiscard]] std::vector<RunId> selection() const;

Q_SIGNALS:
    void opened(paceline::RunId id);
    void selectionSettled();

private:
    RunTableModel* model_;
    std::string sortedBy_ = "id";
    Qt::SortOrder order_ = Qt::DescendingOrder;
};

} // namespace paceline
