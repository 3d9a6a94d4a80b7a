#include "ui/views/study/result_model.h"

#include "history/study_scores.h"
#include "ui/theme/format.h"
#include "ui/theme/widgets.h"

#include <QApplication>

namespace paceline {

bool ResultModel::replace(ResultTable table, const Arrangement& arrangement) {
    QStringList headings;
    std::ranges::transform(TableText(table).headings(), std::back_inserter(headings), shown);
    if (std::ranges::count(arrangement.runs, Status::Finished, &RunRecord::status) < std::ssize(arrangement.runs)) {
        headings << tr("Finished");
    }
    const bool isOther = headings != headings_ || table.rows.size() != table_.rows.size();
    if (isOther) {
        beginResetModel();
    }
    table_ = std::move(table);
    text_.emplace(table_);
    showsCounts_ = !text_->sharedCount();
    headings_ = headings;
    inks_.clear();
    for (const ResultTable::Row& row : table_.rows) {
        const Ink ink = arrangement.inkOf(*row.group.runs.front());
        if (std::ranges::all_of(row.group.runs, [&](const RunRecord* run) { return arrangement.inkOf(*run) == ink; })) {
            inks_[row.group.runs.front()->id] = ink;
        }
    }
    sortRows();
    if (isOther) {
        endResetModel();
    } else if (!table_.rows.empty()) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
    }
    return isOther;
}

const ResultTable::Cell* ResultModel::cellAt(const ResultTable::Row& row, int column) const {
    const auto place = column - std::ssize(table_.down);
    return place >= 0 && place < std::ssize(row.cells) ? &row.cells[place] : nullptr;
}

QString ResultModel::textAt(const ResultTable::Row& row, int column) const {
    if (column < std::ssize(table_.down)) {
        return shown(table_.down[column].valueLabel(row.group.levels[column]));
    }
    if (const ResultTable::Cell* cell = cellAt(row, column)) {
        const QString numbers = QString::fromStdString(text_->numbers(row, column - table_.down.size()))
                                    .replace('.', QLocale().decimalPoint());
        return showsCounts_ && cell->count + cell->missed > 0
                   ? numbers + " (" + QString::fromStdString(TableText::count(*cell)) + ")"
                   : numbers;
    }
    const RunSet& runs = row.group.runs;
    const auto pruned = std::ranges::count_if(runs, [](const RunRecord* run) { return isPruned(*run); });
    const QString finished =
        tr("%1 of %2").arg(std::ranges::count(runs, Status::Finished, &RunRecord::status)).arg(runs.size());
    if (pruned == std::ssize(runs)) {
        return tr("pruned");
    }
    return pruned == 0 ? finished : tr("%1, %2 pruned").arg(finished).arg(pruned);
}

QVariant ResultModel::data(const QModelIndex& index, int role) const {
    const ResultTable::Row& row = table_.rows.at(index.row());
    const ResultTable::Cell* cell = cellAt(row, index.column());
    const bool isBest = cell != nullptr && cell->isBest;
    const auto ink = index.column() == 0 && !table_.down.empty() ? inks_.find(row.group.runs.front()->id) : inks_.end();
    switch (role) {
    case Qt::DisplayRole: return textAt(row, index.column());
    case Qt::DecorationRole: return ink != inks_.end() ? colourOf(ink->second) : QVariant();
    case Qt::FontRole: return isBest ? scaledFont(QApplication::font(), 1, QFont::Bold) : QVariant();
    case Qt::AccessibleDescriptionRole: return isBest ? tr("Best") : QVariant();
    case Qt::TextAlignmentRole: return headerData(index.column(), Qt::Horizontal, role);
    default: return {};
    }
}

QVariant ResultModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::TextAlignmentRole) {
        return QVariant::fromValue(Qt::AlignVCenter |
                                   (section < std::ssize(table_.down) ? Qt::AlignLeft : Qt::AlignRight));
    }
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? headings_.value(section) : QVariant();
}

void ResultModel::sort(int column, Qt::SortOrder order) {
    beginResetModel();
    sortedBy_ = column;
    order_ = order;
    sortRows();
    endResetModel();
}

void ResultModel::sortRows() {
    if (sortedBy_ < 0) {
        return;
    }
    const double sign = order_ == Qt::AscendingOrder ? 1 : -1;
    std::ranges::stable_sort(table_.rows, {}, [&](const ResultTable::Row& row) {
        if (sortedBy_ < std::ssize(table_.down)) {
            return sign * row.group.levels[sortedBy_];
        }
        const ResultTable::Cell* cell = cellAt(row, sortedBy_);
        return cell != nullptr && cell->value ? sign * cell->value->mean : HUGE_VAL;
    });
}

} // namespace paceline
