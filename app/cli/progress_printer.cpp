#include "app/cli/progress_printer.h"

#include "app/cli/terminal.h"
#include "base/error.h"
#include "base/numbers.h"
#include "base/platform/processes.h"
#include "base/safe_text.h"
#include "history/event_reader.h"
#include "placement/placement.h"

#include <cmath>
#include <condition_variable>
#include <cstdio>

namespace paceline::cli {
namespace {

constexpr const char* eraseLine = "\r\033[K";

std::string progressLine(const RunRecord& run) {
    const Progress& progress = run.progress;
    std::string line = knowsEnd(run) ? formatFixed(100 * progress.fraction, 0) + "% · " : "";
    const bool isHeldUp = hasLostLink(run) || (run.status == Status::Queued && run.isUnderWay());
    line += (run.status == Status::Running || isHeldUp ? progress.activity : labelOf(run.status)).str();
    if (progress.secondsLeft && run.status == Status::Running) {
        line += " · " + Text::tr("%1 left").arg(formatDuration(*progress.secondsLeft)).str();
    }
    return line;
}

void follow(const std::stop_token& stop, const Path& home, RunId run, EventNumber last) {
    const History history(home);
    StatusLine status;
    std::mutex mutex;
    std::condition_variable_any stopped;
    std::unique_lock lock(mutex);
    for (bool ending = false; !ending;) {
        ending =
            stopped.wait_for(lock, stop, std::chrono::milliseconds(200), [&stop] { return stop.stop_requested(); });
        for (const LogLine& line : readLog(history, run, last)) {
            if (line.level != LogLevel::Failure) { // The command reports that last.
                status.clear();
                tell(line.text);
            }
        }
        if (!ending) {
            status.show(progressLine(history.run(run)));
        }
    }
}

} // namespace

void StatusLine::show(const std::string& line) {
    if (errorsGoToTerminal()) {
        std::fputs((eraseLine + printable(line)).c_str(), stderr);
        shown_ = true;
    } else if (sinceLogged_.seconds() >= 5) {
        tell(Text::plain(line));
        sinceLogged_.runFrom(0);
    }
}

void StatusLine::clear() {
    if (shown_) {
        std::fputs(eraseLine, stderr);
        shown_ = false;
    }
}

ReadProgress readingShownOn(StatusLine& status) {
    return [&status](double fraction) {
        status.show(Text::tr("reading the data, %1%").arg(std::lround(100 * fraction)).str());
    };
}

ProgressPrinter::ProgressPrinter(const Path& home, RunId run, EventNumber after)
    : thread_([home, run, after](const std::stop_token& stop) {
          try {
              follow(stop, home, run, after);
          } catch (const std::exception& exception) {
              tell(explain(exception)); // The run itself goes on.
          }
      }) {}

} // namespace paceline::cli
