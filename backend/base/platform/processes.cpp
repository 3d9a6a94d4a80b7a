#include "base/platform/processes.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <fstream>
#include <string>

namespace paceline {

std::int64_t ownProcessId() {
    return ::getpid();
}

bool processIsGone(std::int64_t id) {
    return id > 0 && ::kill(static_cast<pid_t>(id), 0) != 0 && errno == ESRCH;
}

bool outputGoesToTerminal() {
    return ::isatty(STDOUT_FILENO) != 0;
}

bool errorsGoToTerminal() {
    return ::isatty(STDERR_FILENO) != 0;
}

void passOnDescriptor(int descriptor) {
    ::fcntl(descriptor, F_SETFD, 0);
}

void workIn(const char* folder, const char* errors) {
    if (::chdir(folder) == 0) {
        ::dup2(::open(errors, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666), STDERR_FILENO);
    }
}

void leaveTerminal() {
    ::setsid();
}

void endWithParent() {
    ::prctl(PR_SET_PDEATHSIG, SIGTERM);
}

void adoptOrphans() {
    ::prctl(PR_SET_CHILD_SUBREAPER, 1);
}

void killChildren() {
    const std::string children = "/proc/self/task/" + std::to_string(::getpid()) + "/children";
    for (pid_t child = 0; std::ifstream(children) >> child;) {
        ::kill(child, SIGKILL);
        ::waitpid(child, nullptr, 0);
    }
}

void endAfter(unsigned seconds) {
    ::alarm(seconds);
}

void surviveClosedPipes() {
    std::signal(SIGPIPE, SIG_IGN);
}

const std::atomic<bool>& catchTimeLimitWarning() {
    static std::atomic<bool> warned = false;
    std::signal(SIGUSR2, [](int) { warned = true; });
    return warned;
}

} // namespace paceline
