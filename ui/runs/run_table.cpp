#include "ui/runs/run_table.h"

#include "ui/runs/run_status.h"
#include "ui/theme/format.h"
#include "ui/theme/theme.h"
#include "ui/theme/widgets.h"
#include "ui/views/field_text.h"

#include <QHeaderView>
#include <QScrollBar>

namespace paceline {

class RunTableModel final : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void replace(std::vector<const RunRecord*> newRuns, std::vector<std::string> newColumns) {
        beginResetModel();
        runs = std::move(newRuns);
        columns = std::move(newColumns);
        titles_ = fieldTitles(columns);
        numeric_.clear();
        for (const std::string& name : columns) {
            const FieldReader read(name);
            const auto first =
                std::ranges::find_if(runs, [&](const RunRecord* run) { return read(*run).index() != 0; });
            numeric_.push_back(first != runs.end() && read(**first).index() == 1);
        }
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(runs.size()); }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(columns.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const RunRecord& run = *runs.at(index.row());
        const std::string& name = columns.at(index.column());
        const auto text = [&](bool briefly = false) {
            if (name == "name" || name == "variant") {
                return name == "name" ? shownName(run, briefly) : variantText(run, briefly);
            }
            return name == "status" ? statusText(run) : fieldText(name, FieldReader(name)(run), run);
        };
        switch (role) {
        case Qt::DisplayRole: return text();
        case FlatTable::briefRole: return text(true);
        case Qt::ToolTipRole: return text().size() > 24 ? plainToolTip(text()) : QVariant();
        case Qt::DecorationRole: return name == "status" ? statusIcon(run.status) : QVariant();
        case Qt::TextAlignmentRole: return alignmentOf(index.column());
        default: return {};
        }
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation == Qt::Vertical || section >= std::ssize(columns)) {
            return {};
        }
        if (role == Qt::TextAlignmentRole) {
            return alignmentOf(section);
        }
        if (role == Qt::ToolTipRole) {
            return plainToolTip(QString::fromStdString(columns[section]));
        }
        return role == Qt::DisplayRole ? titles_[section] : QVariant();
    }

    std::vector<const RunRecord*> runs;
    std::vector<std::string> columns;

private:
    [[nodiscard]] QVariant alignmentOf(int column) const {
        return QVariant::fromValue(Qt::AlignVCenter | (numeric_.at(column) ? Qt::AlignRight : Qt::AlignLeft));
    }

    QStringList titles_;
    std::vector<bool> numeric_;
};

namespace {

/// Runs that lack the field come last, whichever the order.
void sortRuns(std::vector<const RunRecord*>& runs, const std::string& field, Qt::SortOrder order) {
    const FieldReader read(field);
    std::vector<std::pair<FieldValue, const RunRecord*>> keyed;
    keyed.reserve(runs.size());
    for (const RunRecord* run : runs) {
        keyed.emplace_back(field == "created" ? FieldValue(run->created) : read(*run), run);
    }
    std::ranges::sort(keyed, [order](const auto& left, const auto& right) {
        const bool before = comesBefore(left.first, right.first);
        if (!before && !comesBefore(right.first, left.first)) {
            return left.second->id > right.second->id;
        }
        return before == (order == Qt::AscendingOrder || isMissing(left.first) || isMissing(right.first));
    });
    std::ranges::transform(keyed, runs.begin(), [](const auto& entry) { return entry.second; });
}

} // namespace

RunTable::RunTable(const char* name, const QString& accessibleName)
    : FlatTable(name, accessibleName), model_(new RunTableModel(this)) {
    QTableView::setModel(model_);
    setSelectionBehavior(SelectRows);
    connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, [this](int column, Qt::SortOrder order) {
        sortedBy_ = columns().at(column);
        order_ = order;
        setRuns(runs());
    });
    connect(this, &QTableView::activated, this,
            [this](const QModelIndex& index) { Q_EMIT opened(runs().at(index.row())->id); });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &RunTable::selectionSettled);
}

const std::vector<std::string>& RunTable::columns() const {
    return model_->columns;
}

const std::vector<const RunRecord*>& RunTable::runs() const {
    return model_->runs;
}

void RunTable::setRuns(std::vector<const RunRecord*> runs) {
    sortRuns(runs, sortedBy_, order_);
    if (runs == model_->runs) {
        viewport()->update();
        return;
    }
    const std::vector<RunId> selected = selection();
    const RunRecord* current = currentIndex().isValid() ? model_->runs.at(currentIndex().row()) : nullptr;
    const bool wasEmpty = model_->runs.empty();
    const int scrolled = verticalScrollBar()->value();
    model_->replace(std::move(runs), columns());
    QItemSelection rows;
    for (int row = 0; const RunRecord* run : model_->runs) {
        const QModelIndex last = model_->index(row, static_cast<int>(columns().size()) - 1);
        if (std::ranges::binary_search(selected, run->id)) {
            const bool continues = !rows.isEmpty() && rows.back().bottom() == row - 1;
            const QModelIndex first = continues ? QModelIndex(rows.takeLast().topLeft()) : model_->index(row, 0);
            rows.append({first, last});
        }
        if (run == current) {
            selectionModel()->setCurrentIndex(model_->index(row, 0), QItemSelectionModel::NoUpdate);
        }
        ++row;
    }
    selectionModel()->select(rows, QItemSelectionModel::Select);
    verticalScrollBar()->setValue(scrolled);
    if (wasEmpty) {
        fitColumns();
    }
    Q_EMIT selectionSettled();
}

void RunTable::setColumns(const std::vector<std::string>& names) {
    if (names == columns()) {
        return;
    }
    model_->replace(runs(), names);
    const auto sorted = std::ranges::find(names, sortedBy_);
    const QSignalBlocker quiet(horizontalHeader());
    horizontalHeader()->setSortIndicator(sorted == names.end() ? -1 : static_cast<int>(sorted - names.begin()), order_);
    fitColumns();
    Q_EMIT selectionSettled();
}

std::vector<RunId> RunTable::selection() const {
    std::vector<RunId> ids;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            ids.push_back(runs().at(row)->id);
        }
    }
    std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
    return ids;
}

} // namespace paceline
