#include "ui/runs/run_list_model.h"

#include "ui/runs/run_status.h"
#include "ui/theme/format.h"
#include "ui/views/field_text.h"
#include "ui/views/own_metrics.h"

#include <QDateTime>
#include <QLocale>

#include <set>

namespace paceline {
namespace {

/// The runs of a study need the whole line for their variants.
bool hasFigureBesideName(const RunRecord& run) {
    return run.id == 0 ? run.status != Status::Finished : run.study == 0;
}

QString detailsText(const RunRecord& run) {
    if (run.id == 0) {
        return shown(run.progress.activity);
    }
    if (run.study != 0 && runsCommand(run) && isMissing(FieldReader("params.seed")(run))) {
        return QString("#%1 · %2").arg(QString::number(run.id), summaryText(run));
    }
    if (run.study != 0) {
        return QString("#%1 · %2 · %3")
            .arg(QString::number(run.id), shown(Text::tr("seed %1").arg(run.seed)), summaryText(run));
    }
    const QDateTime created = QDateTime::fromSecsSinceEpoch(static_cast<qint64>(run.created));
    const QString when = created.date() == QDate::currentDate()
                             ? QLocale().toString(created.time(), "HH:mm")
                             : QLocale().toString(created.date(), QLocale::ShortFormat);
    return QString("#%1 · %2 · %3").arg(QString::number(run.id), when, fieldText("method", run.method));
}

} // namespace

std::pair<RunId, RunId> RunListModel::rankOf(const RunRecord* record) const {
    return {-(record->study == 0 ? record->id : studies_.at(record->study).firstRun), record->id};
}

int RunListModel::rowOf(const RunRecord& record) const {
    const auto rank = [this](const RunRecord* row) { return rankOf(row); };
    return static_cast<int>(std::ranges::lower_bound(rows_, rankOf(&record), {}, rank) - rows_.begin());
}

void RunListModel::updateStudy(const RunRecord& member) {
    std::vector<const RunRecord*>& runs = studies_[member.study].runs;
    const auto place = std::ranges::lower_bound(runs, member.id, {}, &RunRecord::id);
    const bool isListed = place != runs.end() && *place == &member;
    if (isListed && member.deleted) {
        runs.erase(place);
    } else if (!isListed && !member.deleted) {
        runs.insert(place, &member);
    }
}

std::vector<const RunRecord*> RunListModel::store(const RunRecord& run) {
    const auto [entry, isNew] = runs_.try_emplace(run.id, run);
    RunRecord& stored = entry->second;
    // Damage is found by reading, which makes no revision.
    if (!isNew && run.revision <= stored.revision && (!run.isDamaged || stored.isDamaged)) {
        return {};
    }
    const auto substance = [](const RunRecord& r) {
        return std::tie(r.status, r.experimentJson, r.resultsJson, r.tags, r.notes, r.archived, r.deleted, r.purged);
    };
    edition_ += isNew || substance(stored) != substance(run) ? 1 : 0;
    if (!isNew) {
        stored = run;
    }
    const bool startsStudy = run.study != 0 && !studies_.contains(run.study);
    if (run.study != 0) {
        updateStudy(stored);
    }
    if (!isNew) {
        Q_EMIT dataChanged(indexOf(run.id), indexOf(run.id));
        return {};
    }
    if (!startsStudy) {
        return {&stored};
    }
    Study& study = studies_[run.study];
    study.firstRun = run.id;
    study.summary = summaryOfStudy({&stored});
    return {&study.summary, &stored};
}

void RunListModel::merge(const std::vector<RunRecord>& runs) {
    const bool isFirst = rows_.empty();
    if (isFirst) {
        beginResetModel();
    }
    std::set<StudyId> changed;
    for (const RunRecord& run : runs) {
        for (const RunRecord* record : store(run)) {
            const int row = rowOf(*record);
            if (!isFirst) {
                beginInsertRows({}, row, row);
            }
            rows_.insert(rows_.begin() + row, record);
            if (!isFirst) {
                endInsertRows();
            }
        }
        changed.insert(run.study);
    }
    if (isFirst) {
        endResetModel();
    }
    changed.erase(0);
    for (const StudyId study : changed) {
        if (!runsOf(study).empty()) {
            studies_.at(study).summary = summaryOfStudy(runsOf(study));
        }
        Q_EMIT dataChanged(indexOfStudy(study), indexOfStudy(study));
    }
}

const RunRecord* RunListModel::find(RunId id) const {
    const auto found = runs_.find(id);
    return found == runs_.end() ? nullptr : &found->second;
}

QModelIndex RunListModel::indexOf(RunId id) const {
    const RunRecord* run = find(id);
    return run == nullptr ? QModelIndex() : index(rowOf(*run));
}

QModelIndex RunListModel::indexOfStudy(StudyId study) const {
    return index(rowOf(studies_.at(study).summary));
}

int RunListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int RunListModel::runCount() const {
    return static_cast<int>(std::ranges::count_if(runs_, [](const auto& entry) { return !entry.second.deleted; }));
}

QVariant RunListModel::data(const QModelIndex& index, int role) const {
    const RunRecord& run = *rows_.at(index.row());
    switch (role) {
    case Qt::DisplayRole:
    case BriefRole:
        return hasStudysName(run) && !run.variant.empty() ? variantText(run, role == BriefRole) : shownName(run, true);
    case Qt::ToolTipRole:
        return plainToolTip(shownName(run) + "\n" + (run.failure.empty() ? progressText(run) : shown(run.failure)));
    case Qt::AccessibleDescriptionRole: return progressText(run);
    case IdRole: return static_cast<qlonglong>(run.id);
    case StudyRole: return static_cast<qlonglong>(run.study);
    case StatusRole: return static_cast<int>(run.status);
    case SummaryRole: return hasFigureBesideName(run) ? summaryText(run) : QString();
    case DetailsRole: return detailsText(run);
    default: return {};
    }
}

} // namespace paceline
