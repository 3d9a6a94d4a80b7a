#pragma once

#include "ui/runs/run_list_model.h"
#include "ui/runs/run_table.h"

class QLabel;
class QLineEdit;
class QSettings;
class QTabBar;

namespace paceline {

/// The whole history as a table, with a filter, a choice of columns, the archive and the bin.
class TablePage final : public QWidget {
    Q_OBJECT

public:
    /// The columns are remembered in `settings`.
    TablePage(const RunListModel& model, QSettings& settings);

    /// Call it when the model has changed.
    void display();
    [[nodiscard]] RunTable& table() const { return *table_; }
    void focusFilter();

private:
    enum Shelf { Current, Archive, Bin };

    void refill();
    [[nodiscard]] std::vector<std::string> usualColumns() const;
    void summarise();
    void chooseColumns(QWidget& button);
    void setColumns(const std::vector<std::string>& names);

    const RunListModel& model_;
    QSettings& settings_;
    std::int64_t edition_ = -1;
    QTabBar* shelves_;
    QLineEdit* filter_;
    RunTable* table_;
    QLabel* empty_;
    QLabel* summary_;
};

} // namespace paceline
