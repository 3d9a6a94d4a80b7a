#include "ui/runs/run_status.h"

#include "base/numbers.h"
#include "base/spelling.h"
#include "base/wording.h"
#include "history/study_scores.h"
#include "placement/placement.h"
#include "ui/theme/format.h"
#include "ui/theme/icons.h"
#include "ui/views/headlines.h"
#include "ui/views/own_metrics.h"

#include <cmath>

namespace paceline {
namespace {

QColor Colours::* statusColour(Status status) {
    switch (status) {
    case Status::Running: return &Colours::accent;
    case Status::Paused: return &Colours::warning;
    case Status::Finished: return &Colours::good;
    case Status::Failed: return &Colours::danger;
    default: return &Colours::muted;
    }
}

/// Rounded down, so that 100% means done.
QString percentDone(const RunRecord& run) {
    return shownPercent(std::floor(run.progress.fraction * 100 + 1e-9) / 100, 0);
}

} // namespace

QIcon statusIcon(Status status) {
    return themedIcon(QString::fromStdString(nameOf(status)), statusColour(status));
}

bool knowsItsEnd(const RunRecord& run) {
    return run.id == 0 || !runsCommand(run) || run.progress.fraction > 0;
}

QString statusText(const RunRecord& run) {
    if (isPruned(run)) {
        return shown(Text::tr("pruned"));
    }
    if (run.request == Request::Stop) {
        return shown(Text::tr("stopping"));
    }
    return shown(run.request == Request::Pause && run.status == Status::Running ? Text::tr("pausing")
                                                                                : labelOf(run.status));
}

QString progressText(const RunRecord& run) {
    QStringList parts = {shown(placementOf(run).describe(run, Text::plain(statusText(run).toStdString())))};
    if ((run.status == Status::Running || run.id == 0 || run.waitsElsewhere || hasLostLink(run)) &&
        !run.progress.activity.empty()) {
        parts << shown(run.progress.activity);
    }
    if (run.status != Status::Finished && run.status != Status::Queued && knowsItsEnd(run)) {
        parts << percentDone(run);
    }
    parts.removeDuplicates();
    if (run.status == Status::Running && run.progress.secondsLeft) {
        parts << shown(Text::tr("%1 left").arg(formatDuration(*run.progress.secondsLeft)));
    }
    return parts.join("  ·  ");
}

QString remarksText(const RunRecord& run) {
    QStringList parts;
    if (run.deleted || run.archived) {
        parts << shown(run.deleted ? Text::tr("in the bin") : Text::tr("archived"));
    }
    if (run.repeats != 0 || run.branchOf != 0) {
        parts << shown(run.repeats != 0 ? Text::tr("repeat of #%1").arg(run.repeats)
                                        : Text::tr("branch of #%1").arg(run.branchOf));
    }
    if (const auto ranks = Headline{"ranks"}.valueIn(run)) {
        parts << shown(Plural::tr("%n rank(s)", nullptr, std::llround(*ranks)));
    }
    Strings tags = run.tags;
    if (isPruned(run)) {
        std::erase(tags, prunedTag); // Its status says so.
    }
    parts << QString::fromStdString(joined(tags, ", ")) << QString::fromStdString(run.notes).simplified();
    parts.removeAll(QString());
    return parts.join("  ·  ");
}

QString resultText(const RunRecord& run) {
    const Headline main = mainHeadlineOf(run);
    const auto value = main.valueIn(run);
    return value ? main.title + " " + main.format(*value) : QString();
}

QString summaryText(const RunRecord& run) {
    if (hasLostLink(run)) {
        return shown(Text::tr("link lost"));
    }
    if (isLive(run.status)) {
        return knowsItsEnd(run) ? percentDone(run) : statusText(run);
    }
    const Headline main = mainHeadlineOf(run);
    const auto value = run.status == Status::Finished ? main.valueIn(run) : std::nullopt;
    if (!value) {
        return statusText(run);
    }
    return main.unit == Unit::Percent ? shownPercent(*value, 1)
                                      : (main.key == "test_r2" ? "R² " : "") + main.format(*value);
}

RunRecord summaryOfStudy(const std::vector<const RunRecord*>& runs) {
    const RunRecord& first = *runs.front();
    RunRecord summary{
        .name = first.studyName, .method = first.method, .status = Status::Finished, .study = first.study};
    // Nothing is left to do for a pruned run.
    const auto pruned = std::ranges::count_if(runs, [](const RunRecord* run) { return isPruned(*run); });
    const auto count = [&](Status status) {
        return std::ranges::count(runs, status, &RunRecord::status) - (status == Status::Stopped ? pruned : 0);
    };
    // The last that any run has is the study's.
    for (const Status status : {Status::Stopped, Status::Failed, Status::Queued, Status::Paused, Status::Running}) {
        summary.status = count(status) > 0 ? status : summary.status;
    }
    if (summary.status == Status::Queued && count(Status::Queued) < std::ssize(runs)) {
        summary.status = Status::Running; // Between two of its runs.
    }
    if (summary.status == Status::Failed && count(Status::Finished) > 0) {
        // Some settings of a sweep or a tuner are bound to diverge.
        summary.status = count(Status::Stopped) > 0 ? Status::Stopped : Status::Finished;
    }
    for (const RunRecord* run : runs) {
        summary.progress.fraction += run->status == Status::Finished || isPruned(*run) ? 1 : run->progress.fraction;
        if (summary.status == Status::Failed && run->status == Status::Failed && summary.failure.empty()) {
            summary.failure = Text::tr("%1 of the runs failed. Run %2 says:")
                                  .arg(count(Status::Failed))
                                  .arg(run->id)
                                  .then(run->failure);
        }
    }
    summary.progress.fraction /= static_cast<double>(runs.size());
    summary.progress.activity = Plural::tr("%1 of %n run(s) done", nullptr, runs.size()).arg(count(Status::Finished));
    if (pruned > 0) {
        summary.progress.activity = Text::tr("%1, %2 pruned").arg(summary.progress.activity).arg(pruned);
    }
    if (count(Status::Failed) > 0) {
        summary.progress.activity = Text::tr("%1, %2 failed").arg(summary.progress.activity).arg(count(Status::Failed));
    }
    return summary;
}

bool canPause(const RunRecord& run) {
    return run.status == Status::Running && run.request == Request::None;
}

bool canResume(const RunRecord& run) {
    return isLive(run.status) ? run.request == Request::Pause
                              : !run.deleted && !run.isScripted() && !run.isDamaged &&
                                    (run.status == Status::Stopped || run.status == Status::Failed);
}

bool canStop(const RunRecord& run) {
    return !hasEnded(run.status) && run.request != Request::Stop;
}

} // namespace paceline
