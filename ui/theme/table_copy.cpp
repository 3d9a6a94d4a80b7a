#include "ui/theme/table_copy.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QRegularExpression>

#include <map>
#include <set>

namespace paceline {
namespace {

/// A spreadsheet would take a user's text that begins with a sign for a formula.
QString pastedSafely(const QVariant& content) {
    static const QRegularExpression formula(R"(^(?!-\d[\d.,e ±%()/-]*$)[=+@"-])");
    const QString text = content.toString().simplified();
    return text.contains(formula) ? "'" + text : text;
}

class CopyKey final : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::KeyPress || !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Copy)) {
            return false;
        }
        const QItemSelectionModel* selection = static_cast<QAbstractItemView*>(watched)->selectionModel();
        if (selection != nullptr && selection->hasSelection()) {
            QGuiApplication::clipboard()->setText(cellsAsText(selection->selectedIndexes()));
        }
        return true;
    }
};

} // namespace

QString cellsAsText(const QModelIndexList& cells) {
    if (cells.size() <= 1) {
        return pastedSafely(cells.value(0).data());
    }
    std::set<int> columns;
    std::map<int, std::map<int, QString>> rows;
    for (const QModelIndex& cell : cells) {
        columns.insert(cell.column());
        rows[cell.row()][cell.column()] = pastedSafely(cell.data());
    }
    for (const int column : columns.size() > 1 ? columns : std::set<int>()) {
        rows[-1][column] = pastedSafely(cells.front().model()->headerData(column, Qt::Horizontal));
    }
    QString text;
    for (auto& [row, texts] : rows) {
        for (const int column : columns) {
            text += texts[column] + (column == *columns.rbegin() ? '\n' : '\t');
        }
    }
    return text;
}

void offerCopy(QAbstractItemView& view) {
    static auto* key = new CopyKey(QCoreApplication::instance());
    view.installEventFilter(key);
}

} // namespace paceline
