#pragma once

#include "base/files.h"

#include <optional>
#include <string>

// What differs between operating systems.
namespace paceline {

std::string programVersion();
std::string hostName();
/// The cores that this process may use.
int coreCount();

/// The folder of the running program.
Path programFolder();
/// The folder of the presets, the built-in data and the translations.
Path resourceFolder();
/// The folder of the history and the runs' files: PACELINE_HOME, or else the user's data folder.
Path homeFolder();

/// Keeps freed memory in the process. Without it every training step pays for a thousand page faults.
void keepFreedMemory();

/// An exclusive lock that the system releases when its last holder ends, however that happens.
/// A child process that inherits the descriptor holds the lock too.
class FileLock {
public:
    static std::optional<FileLock> tryAcquire(const Path& path);
    static FileLock inherit(int descriptor);
    /// Looks without taking the lock, so it never gets in the way of tryAcquire().
    static bool isHeld(const Path& path);

    FileLock(FileLock&& other) noexcept;
    FileLock& operator=(FileLock&& other) noexcept;
    ~FileLock();

    [[nodiscard]] int descriptor() const { return descriptor_; }

private:
    explicit FileLock(int descriptor) : descriptor_(descriptor) {}

    int descriptor_;
};

} // namespace paceline
