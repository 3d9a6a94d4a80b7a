#pragma once

#include "comparison/table_formats.h"
#include "ui/views/study/arrangement.h"

#include <QAbstractTableModel>

namespace paceline {

/// The cells of a ResultTable, and while some runs have not finished, a last column that counts those that have.
class ResultModel final : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Returns whether its rows or columns are others than before, which ends any selection.
    bool replace(ResultTable table, const Arrangement& arrangement);

    /// In the order that is shown.
    [[nodiscard]] const ResultTable& table() const { return table_; }
    [[nodiscard]] const TableText& text() const { return *text_; }

    [[nodiscard]] int rowCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(table_.rows.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(headings_.size());
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    void sortRows();
    [[nodiscard]] QString textAt(const ResultTable::Row& row, int column) const;
    [[nodiscard]] const ResultTable::Cell* cellAt(const ResultTable::Row& row, int column) const;

    ResultTable table_;
    std::optional<TableText> text_;
    bool showsCounts_ = false;
    QStringList headings_;
    /// By the first run of each row whose runs all have one colour.
    std::map<RunId, Ink> inks_;
    int sortedBy_ = -1;
    Qt::SortOrder order_ = Qt::AscendingOrder;
};

} // namespace paceline
