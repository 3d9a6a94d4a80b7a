#pragma once

#include <QTableView>

namespace paceline {

/// A table with hairlines between its rows, whose columns show a sort indicator when clicked.
class FlatTable : public QTableView {
public:
    /// A shorter text for a cell that has no room for its own.
    static constexpr int briefRole = Qt::UserRole;

    FlatTable(const char* name, const QString& accessibleName);

    /// To the headings and the first rows.
    void fitColumns();
};

} // namespace paceline
