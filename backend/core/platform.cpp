#include "core/platform.h"

#include "core/process_usage.h"

#include <ctime>
#include <fstream>

#include "core/error.h"

#include <fcntl.h>
#include <malloc.h>
#include <sched.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <utility>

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

Path programFolder() {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

Path resourceFolder() {
    return programFolder().parent_path() / "share" / "paceline";
}

Path homeFolder() {
    if (const std::string home = environmentVariable("PACELINE_HOME"); !home.empty()) {
        return resolvePath(home, ".");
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

std::optional<FileLock> FileLock::tryAcquire(const Path& path) {
    FileLock lock(::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
    struct flock whole{.l_type = F_WRLCK, .l_whence = SEEK_SET};
    if (lock.descriptor_ >= 0 && ::fcntl(lock.descriptor_, F_OFD_SETLK, &whole) == 0) {
        return lock;
    }
    if (errno == EAGAIN) {
        return std::nullopt;
    }
    throw Error(fileFailure(path, {errno, std::generic_category()}));
}

FileLock FileLock::inherit(int descriptor) {
    ::fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    return FileLock(descriptor);
}

bool FileLock::isHeld(const Path& path) {
    const FileLock probe(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    struct flock whole{.l_type = F_WRLCK, .l_whence = SEEK_SET};
    return probe.descriptor_ >= 0 && ::fcntl(probe.descriptor_, F_OFD_GETLK, &whole) == 0 && whole.l_type != F_UNLCK;
}

FileLock::FileLock(FileLock&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}

FileLock& FileLock::operator=(FileLock&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
}

FileLock::~FileLock() {
    if (descriptor_ >= 0) {
        ::close(descriptor_);
    }
}

} // namespace paceline
