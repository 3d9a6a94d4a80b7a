#include "history/home_folder.h"

#include "base/error.h"
#include "base/platform/disks.h"

#include <algorithm>
#include <array>
#include <fstream>
#include <thread>

namespace paceline {
namespace {

namespace fs = std::filesystem;

/// A folder whose one entry names the machine that has the history at the top.
constexpr const char* ownerName = "owner";
/// In place of a machine's name, which may change without its disk being shared.
constexpr const char* ownerOnLocalDisk = "local disk";
constexpr const char* replacementPrefix = ".replacement-";
/// SQLite's log is there for as long as any process has the history open.
const std::string logName = std::string(historyFileName) + "-wal";
constexpr const char* reserveName = "reserve";
constexpr std::size_t homeReserveBytes = std::size_t{512} << 10U;

/// The first machine wins: a folder cannot be renamed onto one that has an entry, on any file system.
void claimHistory(const Path& home, const std::string& owner) {
    std::error_code ignored;
    try {
        const Path claim = makeUniqueFolder(home, ".owner-");
        std::ofstream(claim / owner).close();
        if (fs::exists(claim / owner, ignored)) {
            fs::rename(claim, home / ownerName, ignored);
        }
        fs::remove_all(claim, ignored);
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): a folder that cannot be written stays unclaimed.
    }
}

void closeToOthers(const Path& path) {
    std::error_code ignored; // It may be read-only, or another user's.
    fs::permissions(path, fs::perms::group_all | fs::perms::others_all, fs::perm_options::remove, ignored);
}

void makePrivate(const Path& home) {
    std::error_code error;
    if ((fs::status(home, error).permissions() & (fs::perms::group_all | fs::perms::others_all)) == fs::perms::none) {
        return;
    }
    const std::vector<Path> entries(fs::directory_iterator(home, error), {});
    if (std::ranges::all_of(entries, isNameInHome, &Path::filename)) {
        closeToOthers(home);
        return;
    }
    // A folder that also serves something else, such as a project's, keeps its mode. SQLite's log takes the file's.
    for (const char* name : {"runs", "machines", "services", "uploads"}) {
        fs::create_directory(home / name, error);
    }
    if (!fs::exists(home / historyFileName, error)) {
        std::ofstream(home / historyFileName, std::ios::app).close();
    }
    for (const fs::directory_entry& entry : fs::directory_iterator(home, error)) {
        if (isNameInHome(entry.path().filename())) {
            closeToOthers(entry.path());
        }
    }
}

/// A network disk remembers which files it has seen or missed, but a listing is fresh.
std::vector<Path> entriesStartingWith(const Path& folder, const std::string& prefix) {
    std::error_code ignored;
    std::vector<Path> entries(fs::directory_iterator(folder, ignored), {});
    std::erase_if(entries, [&prefix](const Path& entry) { return !entry.filename().string().starts_with(prefix); });
    return entries;
}

void cancelReplacements(const Path& folder) {
    std::error_code ignored;
    for (const Path& replacement : entriesStartingWith(folder, replacementPrefix)) {
        fs::remove_all(replacement, ignored);
    }
}

} // namespace

Path machineFolder(const Path& home) {
    std::error_code ignored;
    const bool isShared = isOnNetworkDisk(home);
    if (!fs::exists(home / ownerName, ignored)) {
        makePrivate(home);
        claimHistory(home, isShared ? hostName() : ownerOnLocalDisk);
    }
    Path own = home / "machines" / hostName();
    if (isShared && fs::exists(own / historyFileName, ignored)) {
        return own;
    }
    const bool isOwnOnLocalDisk = !isShared && (fs::exists(home / ownerName / ownerOnLocalDisk, ignored) ||
                                                !fs::exists(home / ownerName, ignored));
    return isOwnOnLocalDisk || fs::exists(home / ownerName / hostName(), ignored) ? home : own;
}

std::vector<Path> otherMachineFolders(const Path& home) {
    std::error_code ignored;
    std::vector<Path> folders(fs::directory_iterator(home / "machines", ignored), {});
    std::ranges::sort(folders);
    folders.insert(folders.begin(), home);
    std::erase_if(folders, [&, own = machineFolder(home)](const Path& folder) {
        return folder == own || !fs::exists(folder / historyFileName, ignored);
    });
    return folders;
}

// No lock reaches both machines. So each first shows that it is there, and then looks for the other.
void replaceIdleHistory(const Path& folder, const std::function<void(const Path&)>& change) {
    const auto isIdle = [&folder] { return entriesStartingWith(folder, logName).empty(); };
    cancelReplacements(folder);
    const Path replacement = makeUniqueFolder(folder, replacementPrefix);
    const std::shared_ptr<void> atEnd(nullptr, [&folder](void*) { cancelReplacements(folder); });
    if (!isIdle()) {
        return;
    }
    change(replacement);
    std::error_code cancelled;
    fs::permissions(replacement / historyFileName, fs::status(folder / historyFileName).permissions(), cancelled);
    if (isIdle()) {
        fs::rename(replacement / historyFileName, folder / historyFileName, cancelled);
    }
}

void keepFromOtherMachines(const Path& home, const Path& folder) {
    std::error_code ignored;
    if (fs::exists(folder / historyFileName, ignored) &&
        (isOnNetworkDisk(home) || fs::exists(home / "machines", ignored))) {
        std::ofstream(folder / logName, std::ios::app).close();
        cancelReplacements(folder);
    }
}

FileLock awaitLock(const Path& file, const std::function<void()>& whileWaiting) {
    for (;; whileWaiting(), std::this_thread::sleep_for(std::chrono::milliseconds(20))) {
        if (std::optional<FileLock> lock = FileLock::tryAcquire(file)) {
            return std::move(*lock);
        }
    }
}

bool isNameInHome(const Path& name) {
    constexpr std::array names = {"runs",        "machines",   "services",        "uploads",     "programs",
                                  "archives",    "gathered",   "hosts.json",      "errors.txt",  "watched",
                                  "window.ini",  "queue.lock", "queue-next.lock", "import.lock", "upload-claims",
                                  "uploads.lock"};
    return name.string().starts_with(historyFileName) || isBoundToDisk(name) || std::ranges::count(names, name) > 0;
}

bool isBoundToDisk(const Path& name) {
    return name == ownerName || name == reserveName || name.string().starts_with(".owner-");
}

void holdReserve(const Path& folder) {
    std::error_code ignored;
    if (!fs::exists(folder / reserveName, ignored) && fs::space(folder, ignored).available > 2 * homeReserveBytes) {
        std::ofstream(folder / reserveName) << std::string(homeReserveBytes, '.');
    }
}

void releaseReserve(const Path& folder) {
    std::error_code ignored;
    fs::remove(folder / reserveName, ignored);
}

} // namespace paceline
