#include "history/home_folder.h"

#include "base/error.h"
#include "base/platform.h"
#include "base/platform/disks.h"

#include <algorithm>
#include <array>
#include <fstream>

namespace paceline {
namespace {

namespace fs = std::filesystem;

/// A folder whose one entry names the machine that has the history at the top.
constexpr const char* ownerName = "owner";
/// In place of a machine's name, which may change without its disk being shared.
constexpr const char* ownerOnLocalDisk = "local disk";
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

bool releaseReserve(const Path& folder) {
    std::error_code ignored;
    return fs::remove(folder / reserveName, ignored);
}

} // namespace paceline
