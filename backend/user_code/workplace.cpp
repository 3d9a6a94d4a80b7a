#include "user_code/workplace.h"

#include "base/safe_text.h"
#include "history/script_files.h"
#include "methods/script/description/command.h"
#include "user_code/code_pack.h"
#include "user_code/code_record.h"

#include <map>
#include <set>

namespace paceline {
namespace {

namespace fs = std::filesystem;

/// The files that were laid out, by their names in the run's folder, each with what tells its content.
using LaidOut = std::map<std::string, std::string>;

LaidOut laidOutIn(const Path& runFolder) {
    const Path list = runFolder / runFile::workingCopyList;
    return fs::exists(list) ? Json::parse(readTextFile(list, 256 << 20)).get<LaidOut>() : LaidOut();
}

/// Brings the copy in a run's folder up to the run's pack. It begins two levels above the root, so that ../data is
/// found too.
class WorkingCopy {
public:
    WorkingCopy(const CodePack& pack, const Path& runFolder, bool hasOriginal)
        : pack_(pack), runFolder_(runFolder), copy_(runFolder / runFile::workingCopy),
          top_(pack.root.parent_path().parent_path()), hasOriginal_(hasOriginal) {}

    /// Returns the copy's root.
    Path layOut() {
        fs::create_directories(copy_);
        removeLinksAndCaches();
        chooseFolders();
        for (const Path& folder : folders_) {
            if (!isRealFolder(placeOf(folder))) {
                fs::remove(placeOf(folder));
                fs::create_directory(placeOf(folder));
            }
        }
        writeFiles();
        if (hasOriginal_) {
            linkTheRest();
        }
        return placeOf(pack_.root);
    }

private:
    static bool isRealFolder(const Path& path) { return fs::is_directory(fs::symlink_status(path)); }

    [[nodiscard]] Path placeOf(const Path& original) const {
        return original == top_ ? copy_ : copy_ / original.lexically_relative(top_);
    }

    /// First of all, so that nothing is ever written through a link into the user's own folder.
    void removeLinksAndCaches() const {
        std::vector<Path> paths;
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(copy_)) {
            if (entry.is_symlink() ? fs::read_symlink(entry) == top_ / entry.path().lexically_relative(copy_)
                                   : entry.path().filename() == "__pycache__") {
                paths.push_back(entry);
            }
        }
        for (const Path& path : paths) {
            fs::remove_all(path);
        }
    }

    void addFolder(Path folder) {
        while (folders_.insert(folder).second && folder != top_) {
            folder = folder.parent_path();
        }
    }

    /// A folder of data, of which git tracks only a note, becomes one link instead of one for each of its files.
    void chooseFolders() {
        addFolder(liesWithin(pack_.folder, pack_.root) ? pack_.folder : pack_.root);
        for (const CodePack::Entry& entry : pack_.entries) {
            const Path folder = (pack_.root / entry.name).parent_path();
            if (!folders_.contains(folder) && (!hasOriginal_ || isSourceFile(entry.name) || entry.isExecutable ||
                                               isRealFolder(placeOf(folder)) || !pack_.isUnchanged(entry))) {
                addFolder(folder);
            }
        }
    }

    /// A file that the script has changed since it was laid out stays so, unless the pack has a new one.
    void writeFiles() const {
        LaidOut before = laidOutIn(runFolder_);
        LaidOut now;
        for (const CodePack::Entry& entry : pack_.entries) {
            const Path original = pack_.root / entry.name;
            const bool leadsOutside = hasOriginal_ && !entry.link.empty() &&
                                      !liesWithin((original.parent_path() / entry.link).lexically_normal(), pack_.root);
            if (!folders_.contains(original.parent_path()) || leadsOutside) {
                continue;
            }
            const Path place = placeOf(original);
            const std::string name = storablePath(place.lexically_relative(runFolder_));
            now[name] = entry.digest + storablePath(entry.link);
            if (const auto known = before.extract(name);
                !known || known.mapped() != now[name] || !fs::exists(fs::symlink_status(place))) {
                fs::remove_all(place);
                pack_.extract(entry, place);
            }
        }
        for (const auto& [name, content] : before) {
            const Path stale = runFolder_ / storedPath(name);
            if (!isRealFolder(stale) && fs::weakly_canonical(stale.parent_path()) == stale.parent_path()) {
                fs::remove(stale);
            }
        }
        replaceFile(runFolder_ / runFile::workingCopyList, toString(Json(now)));
    }

    void linkTheRest() const {
        for (const Path& folder : folders_) {
            std::error_code unreadable;
            for (const fs::directory_entry& entry : fs::directory_iterator(folder, unreadable)) {
                // Python would take the compiled form of the new code for that of the old.
                if (entry.path().filename() != "__pycache__" && !fs::exists(fs::symlink_status(placeOf(entry)))) {
                    fs::create_symlink(entry, placeOf(entry));
                }
            }
        }
    }

    const CodePack& pack_;
    Path runFolder_;
    Path copy_;
    Path top_;
    bool hasOriginal_;
    /// The originals of the copy's real folders. A parent comes before its children.
    std::set<Path> folders_;
};

} // namespace

Path Workplace::inCopy(const Path& original) const {
    if (root.empty() || !liesWithin(original, root)) {
        return original;
    }
    return original == root ? copiedRoot : copiedRoot / original.lexically_relative(root);
}

Workplace prepareWorkplace(const Strings& command, const Path& folder, const Path& runFolder, bool isOnHost) {
    if (!fs::exists(runFolder / runFile::code)) {
        return {command, folder, sourceRecord(command, folder)};
    }
    const CodePack pack(runFolder / runFile::code);
    if (!isOnHost && !fs::exists(runFolder / runFile::workingCopy) &&
        std::ranges::all_of(pack.entries, [&pack](const auto& entry) { return pack.isUnchanged(entry); })) {
        return {command, folder, pack.record};
    }
    Workplace place{command, {}, pack.record, pack.root, WorkingCopy(pack, runFolder, !isOnHost).layOut()};
    const bool runsOutside = !liesWithin(pack.folder, pack.root);
    place.folder = runsOutside && isOnHost ? place.copiedRoot : place.inCopy(pack.folder);
    // A full path would lead to the original.
    std::set<Path> kept;
    for (const CodePack::Entry& entry : pack.entries) {
        kept.insert(pack.root / entry.name);
    }
    const std::optional<std::string> script = scriptIn(command);
    for (std::string& word : place.command) {
        const std::size_t start = word.find("=/") == std::string::npos ? 0 : word.find("=/") + 1;
        if (word == script && !pack.script.empty() && (runsOutside || Path(word).is_absolute())) {
            word = place.copiedRoot / pack.script;
        } else if (const Path path = word.substr(start); kept.contains(path)) {
            word = word.substr(0, start) + place.inCopy(path).string();
        }
    }
    return place;
}

std::vector<Path> outputsInCopy(const Path& runFolder) {
    const LaidOut code = laidOutIn(runFolder);
    std::vector<Path> names;
    std::error_code missing;
    for (fs::recursive_directory_iterator entry(runFolder / runFile::workingCopy, missing), end; entry != end;
         ++entry) {
        const Path name = entry->path().lexically_relative(runFolder);
        // The first two levels are the root and its parent, whatever they are called.
        if (entry.depth() > 1 && entry->is_directory() && holdsNoWork(*entry)) {
            entry.disable_recursion_pending();
        } else if (!entry->is_symlink() && entry->is_regular_file() && !code.contains(storablePath(name))) {
            names.push_back(name);
        }
    }
    return names;
}

} // namespace paceline
