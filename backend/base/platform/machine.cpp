#include "base/platform/machine.h"

#include "base/platform.h"
#include "base/process_usage.h"
#include "base/safe_text.h"

#include <malloc.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <memory>

namespace paceline {
namespace {

std::string environmentVariable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

} // namespace

std::string programVersion() {
    return PACELINE_VERSION;
}

std::string hostName() {
    std::array<char, 256> name{};
    ::gethostname(name.data(), name.size() - 1);
    return name.data();
}

int coreCount() {
    cpu_set_t cores;
    return ::sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

std::string systemName() {
    utsname own{};
    ::uname(&own);
    return std::string(own.sysname) + " " + own.machine;
}

std::int64_t installedMemoryBytes() {
    return ::sysconf(_SC_PHYS_PAGES) * ::sysconf(_SC_PAGESIZE);
}

Path programFolder() {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

Path resourceFolder() {
    return programFolder().parent_path() / "share" / "paceline";
}

Path homeFolder() {
    if (const std::string home = environmentVariable("PACELINE_HOME"); !home.empty()) {
        return resolvePath(storedPath(home), ".");
    }
    const std::string data = environmentVariable("XDG_DATA_HOME");
    return resolvePath(data.empty() ? "~/.local/share" : data, ".") / "paceline";
}

ProcessUsage ProcessUsage::now() {
    ProcessUsage usage{.cpuSeconds = static_cast<double>(std::clock()) / CLOCKS_PER_SEC};
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word;) {
        if (std::int64_t kilobytes = 0; (word == "VmRSS:" || word == "VmHWM:") && status >> kilobytes) {
            (word == "VmRSS:" ? usage.memoryBytes : usage.peakMemoryBytes) = kilobytes * 1024;
        }
    }
    return usage;
}

void keepFreedMemory() {
    ::mallopt(M_MMAP_THRESHOLD, 32 << 20);
    ::mallopt(M_TRIM_THRESHOLD, 1 << 30);
}

void preferHugePages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    constexpr std::size_t hugePage = std::size_t{2} << 20U;
    if (std::align(hugePage, hugePage, start, bytes) != nullptr) {
        madvise(start, bytes / hugePage * hugePage, MADV_HUGEPAGE);
    }
#endif
}

void releasePages(void* start, std::size_t bytes) {
    constexpr std::size_t largestPage = std::size_t{1} << 16U;
    if (std::align(largestPage, largestPage, start, bytes) != nullptr) {
        madvise(start, bytes / largestPage * largestPage, MADV_DONTNEED);
    }
}

} // namespace paceline
