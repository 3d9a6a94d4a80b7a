#include "base/error.h"
#include "base/numbers.h"
#include "base/platform.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <functional>
#include <utility>

namespace paceline {
namespace {

/// Marks a file as being written, until it is closed. False if another has it.
bool lockPartial(int descriptor) {
    struct flock whole{.l_type = F_WRLCK, .l_whence = SEEK_SET};
    return ::fcntl(descriptor, F_OFD_SETLK, &whole) == 0;
}

bool isNameOf(const Path& name, int descriptor) {
    struct stat named{};
    struct stat open{};
    return ::lstat(name.c_str(), &named) == 0 && ::fstat(descriptor, &open) == 0 && named.st_ino == open.st_ino;
}

/// Whoever opened such a file, as a shell does for >>, has more to write there.
std::optional<std::int64_t> descriptorNamed(const Path& path) {
    if (path == "/dev/stdout" || path == "/dev/stderr") {
        return path == "/dev/stdout" ? STDOUT_FILENO : STDERR_FILENO;
    }
    return path.parent_path() == "/dev/fd" || path.parent_path() == "/proc/self/fd"
               ? parseInteger(path.filename().string())
               : std::nullopt;
}

bool removeIfAbandoned(const Path& name) {
    const int descriptor = ::open(name.c_str(), O_WRONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK);
    const bool removed = lockPartial(descriptor) && isNameOf(name, descriptor) && ::unlink(name.c_str()) == 0;
    ::close(descriptor);
    return removed;
}

/// The first temporary name in `folder` that `create` does not find taken; empty if it fails otherwise. The names are
/// always the same few, so what a killed writer has left goes with the next write there.
Path takeTemporaryName(const Path& folder, const std::function<bool(const Path&)>& create) {
    for (int slot = 0;; ++slot) {
        // A lock may hold on one machine only.
        Path name = folder / (".paceline-" + hostName() + "-" + std::to_string(slot) + ".partial");
        removeIfAbandoned(name);
        if (create(name)) {
            return name;
        }
        if (errno != EEXIST) {
            return {};
        }
    }
}

bool linkAs(const char* file, const char* name) {
    return ::linkat(AT_FDCWD, file, AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0;
}

/// 0, or errno.
int linkAndRename(const char* file, const char* temporary, const char* target) {
    if (!linkAs(file, temporary)) {
        return errno;
    }
    const int failure = ::rename(temporary, target) == 0 ? 0 : errno;
    if (failure != 0) {
        ::unlink(temporary);
    }
    return failure;
}

/// A link cannot replace a file, so that takes two steps. A child takes them, as a kill between them would leave the
/// temporary name behind.
bool replaceByWayOf(const char* file, const char* temporary, const char* target) {
    volatile int failure = ECANCELED;
    const pid_t child = ::vfork(); // NOLINT(bugprone-unsafe-functions): fork() would copy a run's page tables.
    if (child <= 0) {
        failure = linkAndRename(file, temporary, target);
    }
    if (child == 0) {
        ::_exit(0);
    }
    if (child > 0) {
        ::waitpid(child, nullptr, 0);
    }
    errno = failure;
    return failure == 0;
}

} // namespace

AtomicFile::AtomicFile(const Path& path) : path_(path) {
    struct stat old{};
    const bool replaces = ::stat(path.c_str(), &old) == 0;
    if (const std::optional<std::int64_t> open = descriptorNamed(path)) {
        descriptor_ = ::fcntl(static_cast<int>(*open), F_DUPFD_CLOEXEC, 0);
    } else if (replaces && !S_ISREG(old.st_mode)) {
        descriptor_ = ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
    } else if (!replaces || ::access(path.c_str(), W_OK) == 0) {
        // Renaming onto a link would replace the link, not the file.
        path_ = replaces ? std::filesystem::canonical(path) : std::filesystem::absolute(path);
        const mode_t mode = replaces ? 0600 : 0666;
        // A file without a name vanishes with its process. Network disks have no such files.
        descriptor_ = ::open(path_.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, mode);
        if (descriptor_ < 0) {
            temporary_ = takeTemporaryName(path_.parent_path(), [&](const Path& name) {
                descriptor_ = ::open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
                // Until it is locked, another writer may take it for abandoned.
                if (descriptor_ >= 0 && (lockPartial(descriptor_) ? !isNameOf(name, descriptor_) : errno == EAGAIN)) {
                    ::close(std::exchange(descriptor_, -1));
                    errno = EEXIST;
                }
                return descriptor_ >= 0;
            });
        }
        if (descriptor_ >= 0 && replaces) {
            // What another group was allowed is not handed to this user's own.
            const bool keepsGroup = ::fchown(descriptor_, old.st_uid, old.st_gid) == 0 ||
                                    ::fchown(descriptor_, static_cast<uid_t>(-1), old.st_gid) == 0;
            ::fchmod(descriptor_, old.st_mode & (keepsGroup ? 0777U : 0707U));
        }
    }
    if (descriptor_ < 0) {
        fail();
    }
}

AtomicFile::~AtomicFile() {
    if (!temporary_.empty()) {
        ::unlink(temporary_.c_str());
    }
    ::close(descriptor_);
}

void AtomicFile::write(std::span<const std::byte> bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
        if (written >= 0) {
            bytes = bytes.subspan(static_cast<std::size_t>(written));
        } else if (errno != EINTR) {
            fail();
        }
    }
}

void AtomicFile::commit() {
    if (struct stat own{}; descriptorNamed(path_) || (::fstat(descriptor_, &own) == 0 && !S_ISREG(own.st_mode))) {
        return;
    }
    if (::fsync(descriptor_) != 0) {
        fail();
    }
    if (temporary_.empty()) {
        const std::string unnamed = "/proc/self/fd/" + std::to_string(descriptor_);
        const auto replace = [&](const Path& name) {
            return replaceByWayOf(unnamed.c_str(), name.c_str(), path_.c_str());
        };
        lockPartial(descriptor_);
        if (!linkAs(unnamed.c_str(), path_.c_str()) && takeTemporaryName(path_.parent_path(), replace).empty()) {
            fail();
        }
    } else if (::rename(temporary_.c_str(), path_.c_str()) != 0) {
        fail();
    }
    temporary_.clear();
    // The new name survives a power cut only once its folder is synced.
    const int folder = ::open(path_.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        ::fsync(folder);
        ::close(folder);
    }
}

void AtomicFile::fail() const {
    throw Error(lastFileFailure(path_));
}

} // namespace paceline
