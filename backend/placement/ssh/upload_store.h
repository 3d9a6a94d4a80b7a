#pragma once

#include "history/history.h"
#include "history/home_folder.h"

namespace paceline {

/// A host's uploads, and which runs have asked for each. Machines with one home folder share them.
/// A run is named by its key, which it has before the host has the run.
class UploadStore {
public:
    explicit UploadStore(Path home) : home_(std::move(home)) {}

    [[nodiscard]] Path folder() const { return home_ / "uploads"; }
    /// What the names in folder() begin with, of the files that are not kept yet, or any more.
    static std::string partialPrefix(const std::string& key);

    /// Keeps the upload for the run, also if it is yet to come. True if it is there.
    [[nodiscard]] bool claim(const std::string& key, const std::string& hash) const;
    /// Does so for those that the run's settings name.
    void claimThoseOf(const std::string& key, const RunRecord& run) const;
    /// Removes the run's uploads, unless another has claimed them or one in `history` names them.
    void release(const std::string& key, const History& history) const;

private:
    [[nodiscard]] Path claims() const { return home_ / "upload-claims"; }
    [[nodiscard]] FileLock lock() const { return awaitLock(home_ / "uploads.lock"); }
    [[nodiscard]] bool isNeeded(const std::string& hash, const std::string& key, const History& history) const;

    Path home_;
};

} // namespace paceline
