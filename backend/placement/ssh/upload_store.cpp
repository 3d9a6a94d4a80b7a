#include "placement/ssh/upload_store.h"

#include "history/run_queries.h"
#include "placement/frame.h"
#include "placement/helper_program.h"

#include <algorithm>

namespace paceline {
namespace {

const std::string& checkedName(const std::string& name) {
    return matchWhole(R"([\w-]{1,100})", name).hasMatch() ? name : throw ProtocolError("name " + name);
}

/// None, if the folder is missing.
std::vector<Path> entriesOf(const Path& folder) {
    return std::filesystem::exists(folder) ? std::vector<Path>(std::filesystem::directory_iterator(folder), {})
                                           : std::vector<Path>();
}

} // namespace

std::string UploadStore::partialPrefix(const std::string& key) {
    return ".partial-" + checkedName(key) + "-";
}

bool UploadStore::claim(const std::string& key, const std::string& hash) const {
    const FileLock turn = lock();
    std::filesystem::create_directories(claims() / checkedName(key) / checkedName(hash));
    return std::filesystem::exists(folder() / hash);
}

void UploadStore::claimThoseOf(const std::string& key, const RunRecord& run) const {
    for (const Path& upload : entriesOf(folder())) {
        if (run.experimentJson.find("/uploads/" + upload.filename().string() + "/") != std::string::npos) {
            std::filesystem::create_directories(claims() / checkedName(key) / upload.filename());
        }
    }
}

bool UploadStore::isNeeded(const std::string& hash, const std::string& key, const History& history) const {
    const auto hasClaimed = [&](const Path& run) {
        return run.filename() != key && std::filesystem::exists(run / hash);
    };
    return std::ranges::any_of(entriesOf(claims()), hasClaimed) || anySettingsMention(history, "/uploads/" + hash);
}

void UploadStore::release(const std::string& key, const History& history) const {
    const std::string prefix = partialPrefix(key);
    {
        // Moved aside first: removing takes long, and half an upload must never pass for a whole one.
        const FileLock turn = lock();
        for (const Path& claimed : entriesOf(claims() / key)) {
            const std::string hash = claimed.filename();
            if (std::filesystem::exists(folder() / hash) && !isNeeded(hash, key, history)) {
                std::filesystem::rename(folder() / hash, folder() / (prefix + hash));
            }
        }
        std::filesystem::remove_all(claims() / key);
    }
    for (const Path& entry : entriesOf(folder())) {
        if (entry.filename().string().starts_with(prefix)) {
            std::filesystem::remove_all(entry);
        }
    }
}

} // namespace paceline
