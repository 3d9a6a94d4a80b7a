#include "ui/runs/run_status.h"

#include "core/numbers.h"
#include "ui/theme/format.h"
#include "ui/theme/icons.h"
#include "ui/views/headlines.h"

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

QString statusText(const RunRecord& run) {
    if (run.request == Request::Stop) {
        return shown(Text::tr("stopping"));
    }
    return shown(run.request == Request::Pause && run.status == Status::Running ? Text::tr("pausing")
                                                                                : labelOf(run.status));
}

QString progressText(const RunRecord& run) {
    QStringList parts = {statusText(run)};
    if (run.status == Status::Running && !run.progress.activity.empty()) {
        parts << shown(run.progress.activity);
    }
    if (run.status != Status::Finished && run.status != Status::Queued) {
        parts << percentDone(run);
    }
    if (run.status == Status::Running && run.progress.secondsLeft) {
        parts << shown(Text::tr("%1 left").arg(formatDuration(*run.progress.secondsLeft)));
    }
    return parts.join("  ·  ");
}

QString summaryText(const RunRecord& run) {
    if (isLive(run.status)) {
        return percentDone(run);
    }
    const Headline main = headlinesOf(run.method).front();
    const auto value = run.status == Status::Finished ? main.valueIn(run) : std::nullopt;
    if (!value) {
        return statusText(run);
    }
    return main.unit == Unit::Percent ? shownPercent(*value, 1) : main.format(*value);
}

bool canPause(const RunRecord& run) {
    return run.status == Status::Running && run.request == Request::None;
}

bool canResume(const RunRecord& run) {
    return isLive(run.status) ? run.request == Request::Pause
                              : run.status == Status::Stopped || run.status == Status::Failed;
}

bool canStop(const RunRecord& run) {
    return isLive(run.status) && run.request != Request::Stop;
}

} // namespace paceline
