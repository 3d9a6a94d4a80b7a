#include "app/cli/signals.h"

#include <csignal>
#include <ctime>

namespace paceline::cli {
namespace {

std::atomic<bool> interrupted = false;
std::atomic<std::time_t> firstInterrupt = 0;

void onInterrupt(int number) {
    const std::time_t now = std::time(nullptr);
    if (!interrupted.exchange(true)) {
        firstInterrupt = now;
    } else if (number == SIGINT && now - firstInterrupt > 1) {
        std::signal(SIGINT, SIG_DFL);
        std::raise(SIGINT);
    }
}

} // namespace

const std::atomic<bool>& catchInterrupts() {
    std::signal(SIGINT, onInterrupt);
    std::signal(SIGTERM, onInterrupt);
    if (std::signal(SIGHUP, onInterrupt) == SIG_IGN) {
        std::signal(SIGHUP, SIG_IGN); // Under nohup.
    }
    // A reader of the progress that goes away, or a limit on file sizes, must not kill the run.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    return interrupted;
}

const std::atomic<bool>& catchCtrlC() {
    std::signal(SIGINT, onInterrupt);
    return interrupted;
}

} // namespace paceline::cli
