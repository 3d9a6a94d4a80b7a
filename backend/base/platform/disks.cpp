#include "base/platform/disks.h"

#include "base/error.h"
#include "base/platform.h"

#include <fcntl.h>
#include <glob.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

namespace paceline {

namespace fs = std::filesystem;

Path makeUniqueFolder(const Path& parent, const std::string& prefix) {
    std::string name = parent / (prefix + "XXXXXX");
    if (::mkdtemp(name.data()) == nullptr) {
        throw Error(lastFileFailure(parent));
    }
    return name;
}

std::vector<Path> filesMatching(const Path& pattern) {
    glob_t found{};
    ::glob(pattern.c_str(), 0, nullptr, &found);
    std::vector<Path> files(found.gl_pathv, found.gl_pathv + found.gl_pathc);
    ::globfree(&found);
    return files;
}

bool isOnNetworkDisk(const Path& folder) {
    // NFS, CIFS, SMB2, Lustre, GPFS, Ceph, BeeGFS, both kinds of AFS, PanFS, FUSE, 9P, GFS2 and OCFS2.
    constexpr std::array<std::uint32_t, 14> kinds = {0x6969,     0xFF534D42, 0xFE534D42, 0x0BD00BD0, 0x47504653,
                                                     0x00C36400, 0x19830326, 0x5346414F, 0x6B414653, 0xAAD7AAEA,
                                                     0x65735546, 0x01021997, 0x01161970, 0x7461636F};
    struct statfs disk{};
    return ::statfs(folder.c_str(), &disk) == 0 &&
           std::ranges::count(kinds, static_cast<std::uint32_t>(disk.f_type)) > 0;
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
    throw Error(lastFileFailure(path));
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

Path privateFolder() {
    // Not XDG_RUNTIME_DIR, which goes at logout.
    Path folder = "/tmp/paceline-" + std::to_string(::getuid());
    ::mkdir(folder.c_str(), 0700);
    struct stat found{};
    if (::lstat(folder.c_str(), &found) != 0 || !S_ISDIR(found.st_mode) || found.st_uid != ::getuid() ||
        (found.st_mode & 077U) != 0) {
        throw Error(Text::tr("“%1” must be a folder that only you can open.").arg(folder.string()));
    }
    return folder;
}

} // namespace paceline
