#include "base/platform/process_tree.h"

#include "base/files.h"
#include "base/numbers.h"

#include <unistd.h>

#include <csignal>
#include <fstream>
#include <iterator>
#include <map>
#include <sstream>

namespace paceline {
namespace {

/// Of /proc/ID/stat.
struct ProcessState {
    char state = 'X';
    std::int64_t parent = 0;
    std::int64_t session = 0;
    /// Its own, and those of the children that it has waited for.
    std::int64_t ticks = 0;
};

Path processFile(std::int64_t id, const char* name) {
    return Path("/proc") / std::to_string(id) / name;
}

ProcessState stateOf(std::int64_t id) {
    std::string line;
    std::getline(std::ifstream(processFile(id, "stat")), line, '\0');
    // The name before may hold spaces and brackets.
    std::istringstream words(line.substr(line.rfind(')') + 1));
    const std::vector<std::string> fields(std::istream_iterator<std::string>(words), {});
    if (fields.size() < 15) {
        return {};
    }
    const auto number = [&fields](std::size_t index) { return parseInteger(fields[index]).value_or(0); };
    return {fields[0].front(), number(1), number(3), number(11) + number(12) + number(13) + number(14)};
}

std::map<std::int64_t, ProcessState> liveProcesses() {
    std::map<std::int64_t, ProcessState> processes;
    for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
        const auto id = parseInteger(entry.path().filename().string());
        if (const ProcessState state = id ? stateOf(*id) : ProcessState(); state.state != 'X' && state.state != 'Z') {
            processes[*id] = state;
        }
    }
    return processes;
}

bool hasMark(std::int64_t id, const std::string& mark) {
    std::ifstream environment(processFile(id, "environ"));
    for (std::string entry; std::getline(environment, entry, '\0');) {
        if (entry == mark) {
            return true;
        }
    }
    return false;
}

/// The kilobytes after `name` in a file of /proc, as bytes.
std::int64_t bytesAfter(const Path& file, std::string_view name) {
    std::ifstream words(file);
    std::string word;
    while (words >> word && word != name) {
    }
    std::int64_t kilobytes = 0;
    words >> kilobytes;
    return kilobytes * 1024;
}

} // namespace

const char* const sessionGuard = R"sh(
read -r _ && exit
tell() {
    kill -s "$1" -- "-$leader"; sent=$?
    for id in $(grep -lzxF -e "$mark" /proc/[0-9]*/environ | cut -d/ -f3); do kill -s "$1" "$id" && sent=0; done
    return $sent
}
leader=$1 mark=$2 left=$3
tell TERM; tell CONT
while [ "$left" -gt 0 ] && tell 0; do sleep 1; left=$((left - 1)); done
tell KILL
)sh";

ProcessIds processTree(std::int64_t root) {
    const auto processes = liveProcesses();
    ProcessIds tree(processes.contains(root) ? 1 : 0, root);
    for (std::size_t i = 0; i < tree.size(); ++i) {
        for (const auto& [id, state] : processes) {
            if (state.parent == tree[i] && id != ::getpid()) {
                tree.push_back(id);
            }
        }
    }
    return tree;
}

ProcessIds processesOfSession(std::int64_t leader, const std::string& mark) {
    ProcessIds found;
    for (const auto& [id, state] : liveProcesses()) {
        if (state.session == leader || hasMark(id, mark)) {
            found.push_back(id);
        }
    }
    return found;
}

void signalProcesses(const ProcessIds& processes, Signal signal) {
    static const std::map<Signal, int> numbers = {{Signal::Interrupt, SIGINT},
                                                  {Signal::End, SIGTERM},
                                                  {Signal::Kill, SIGKILL},
                                                  {Signal::Hold, SIGSTOP},
                                                  {Signal::GoOn, SIGCONT}};
    for (const std::int64_t id : processes) {
        if (id > 1) {
            ::kill(static_cast<pid_t>(id), numbers.at(signal));
        }
    }
}

ProcessUsage usageOf(const ProcessIds& processes) {
    ProcessUsage usage;
    for (const std::int64_t id : processes) {
        usage.cpuSeconds += static_cast<double>(stateOf(id).ticks) / static_cast<double>(::sysconf(_SC_CLK_TCK));
        const std::int64_t share = processes.size() > 1 ? bytesAfter(processFile(id, "smaps_rollup"), "Pss:") : 0;
        usage.memoryBytes += share > 0 ? share : bytesAfter(processFile(id, "status"), "VmRSS:");
    }
    usage.peakMemoryBytes = usage.memoryBytes;
    return usage;
}

} // namespace paceline
