#include "ui/runs/run_list_model.h"

#include "ui/runs/run_status.h"
#include "ui/theme/format.h"

#include <QDateTime>
#include <QLocale>

namespace paceline {
namespace {

QString detailsText(const RunRecord& run) {
    const QDateTime created = QDateTime::fromSecsSinceEpoch(static_cast<qint64>(run.created));
    const QString when = created.date() == QDate::currentDate()
                             ? QLocale().toString(created.time(), "HH:mm")
                             : QLocale().toString(created.date(), QLocale::ShortFormat);
    return QString("#%1  ·  %2  ·  %3").arg(QString::number(run.id), QString::fromStdString(run.method), when);
}

} // namespace

int RunListModel::placeOf(RunId id) const {
    return static_cast<int>(std::ranges::lower_bound(runs_, id, {}, &RunRecord::id) - runs_.begin());
}

void RunListModel::merge(const std::vector<RunRecord>& runs) {
    if (runs_.empty()) {
        beginResetModel();
        runs_ = runs;
        endResetModel();
        return;
    }
    for (const RunRecord& run : runs) {
        const int place = placeOf(run.id);
        if (find(run.id) == nullptr) {
            beginInsertRows({}, rowCount() - place, rowCount() - place);
            runs_.insert(runs_.begin() + place, run);
            endInsertRows();
        } else if (run.revision > runs_[place].revision) {
            runs_[place] = run;
            Q_EMIT dataChanged(indexOf(run.id), indexOf(run.id));
        }
    }
}

const RunRecord* RunListModel::find(RunId id) const {
    const int place = placeOf(id);
    return place < rowCount() && runs_[place].id == id ? &runs_[place] : nullptr;
}

QModelIndex RunListModel::indexOf(RunId id) const {
    return find(id) == nullptr ? QModelIndex() : index(rowCount() - 1 - placeOf(id));
}

int RunListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(runs_.size());
}

QVariant RunListModel::data(const QModelIndex& index, int role) const {
    const RunRecord& run = runs_.at(runs_.size() - 1 - index.row());
    const QString name = QString::fromStdString(run.name);
    switch (role) {
    case Qt::DisplayRole: return name;
    case Qt::ToolTipRole:
        return plainToolTip(name + "\n" + (run.failure.empty() ? progressText(run) : shown(run.failure)));
    case Qt::AccessibleDescriptionRole: return progressText(run);
    case IdRole: return static_cast<qlonglong>(run.id);
    case StatusRole: return static_cast<int>(run.status);
    case SummaryRole: return summaryText(run);
    case DetailsRole: return detailsText(run);
    case SearchRole:
        return QString("%1 #%2 %3 %4")
            .arg(name, QString::number(run.id), QString::fromStdString(run.method), statusText(run));
    default: return {};
    }
}

} // namespace paceline
