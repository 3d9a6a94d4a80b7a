#include "base/platform/allowance.h"

#include "base/numbers.h"
#include "base/platform/machine.h"

#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <sstream>

namespace paceline {
namespace {

constexpr double unlimited = std::numeric_limits<double>::infinity();

/// Unlimited if the file is missing or says "max".
double limitInFile(const std::filesystem::path& file) {
    std::string word;
    std::ifstream(file) >> word;
    return parseReal(word).value_or(unlimited);
}

double softLimit(decltype(RLIMIT_AS) resource) {
    rlimit limit{};
    return ::getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY ? unlimited
                                                                                 : static_cast<double>(limit.rlim_cur);
}

/// The lowest limit of this process's control group and of those above it, in either version of the hierarchy.
double controlGroupLimit(const std::filesystem::path& root, const std::string& controller, const char* unifiedFile,
                         const char* ownFile) {
    double lowest = unlimited;
    std::ifstream groups(root / "proc/self/cgroup");
    for (std::string number, controllers, group;
         std::getline(groups, number, ':') && std::getline(groups, controllers, ':') && std::getline(groups, group);) {
        if (!controllers.empty() && controllers != controller) {
            continue;
        }
        const char* file = controllers.empty() ? unifiedFile : ownFile;
        std::filesystem::path folder = root / "sys/fs/cgroup" / controllers;
        lowest = std::min(lowest, limitInFile(folder / file));
        for (const std::filesystem::path& part : std::filesystem::path(group).relative_path()) {
            folder /= part;
            lowest = std::min(lowest, limitInFile(folder / file));
        }
    }
    return lowest;
}

double defaultStackBytes() {
    pthread_attr_t attributes;
    std::size_t bytes = 0;
    ::pthread_attr_init(&attributes);
    ::pthread_attr_getstacksize(&attributes, &bytes);
    ::pthread_attr_destroy(&attributes);
    return static_cast<double>(bytes);
}

} // namespace

Allowance Allowance::now(const std::filesystem::path& root) {
    std::map<std::string, double> used;
    std::ifstream status(root / "proc/self/status");
    for (std::string line; std::getline(status, line);) {
        std::string name;
        std::string value;
        std::istringstream(line) >> name >> value;
        used[name] = parseReal(value).value_or(0);
    }
    const double memory = std::min(static_cast<double>(installedMemoryBytes()),
                                   controlGroupLimit(root, "memory", "memory.max", "memory.limit_in_bytes"));
    const double threads = std::min({::geteuid() == 0 ? unlimited : softLimit(RLIMIT_NPROC),
                                     controlGroupLimit(root, "pids", "pids.max", "pids.max"),
                                     limitInFile(root / "proc/sys/kernel/threads-max")});
    return {.memoryBytes = memory - 1024 * used["RssAnon:"],
            .addressBytes = std::min(softLimit(RLIMIT_AS) - 1024 * used["VmSize:"],
                                     softLimit(RLIMIT_DATA) - 1024 * used["VmData:"]),
            .threads = threads - used["Threads:"],
            .stackBytes = defaultStackBytes()};
}

} // namespace paceline
