#include "exchange/backup.h"

#include "base/error.h"
#include "base/file_reading.h"
#include "base/safetensors.h"
#include "history/checkpoint_file.h"
#include "history/erasure.h"
#include "history/event_reader.h"
#include "history/home_folder.h"
#include "history/run_abilities.h"
#include "history/script_files.h"

#include <algorithm>

namespace paceline {
namespace {

namespace fs = std::filesystem;

void copyDurably(const Path& from, const Path& to, ExportMeter& meter) {
    if (fs::exists(from)) {
        fs::create_directories(to.parent_path());
        AtomicFile output(to);
        readInPieces(from, [&](std::string_view piece) {
            output.write(piece);
            meter.add(piece.size());
        });
        output.commit();
    }
}

/// If `from` is the same file as `other`, makes `to` a hard link to that one's copy.
bool linkIfShared(const Path& from, const Path& to, const Path& other, const Path& othersCopy) {
    std::error_code error;
    if (!fs::equivalent(from, other, error)) {
        return false;
    }
    fs::create_directories(to.parent_path());
    fs::create_hard_link(othersCopy, to, error);
    return !error;
}

/// Clears what a backup that was killed has left.
FileLock takeBackupFolder(const Path& folder, const Path& unfinished) {
    const auto isOwn = [&](const fs::directory_entry& entry) {
        return entry.path() == unfinished || (fs::exists(unfinished) && entry.path().filename() != historyFileName &&
                                              isNameInHome(entry.path().filename()));
    };
    const Text taken = Text::tr("“%1” is not empty. A backup goes into a new folder.").arg(folder.string());
    if (fs::exists(folder) &&
        !(fs::is_directory(folder) && std::ranges::all_of(fs::directory_iterator(folder), isOwn))) {
        throw InputError(taken);
    }
    fs::create_directories(unfinished);
    std::optional<FileLock> lock = FileLock::tryAcquire(unfinished / "backup.lock");
    if (!lock) {
        throw InputError(taken);
    }
    std::error_code ignored; // Some disks have no modes.
    fs::permissions(folder, fs::perms::group_all | fs::perms::others_all, fs::perm_options::remove, ignored);
    for (const Path& part : std::vector<Path>(fs::directory_iterator(folder), {})) {
        fs::remove_all(part == unfinished ? part / "home" : part);
    }
    return std::move(*lock);
}

std::int64_t copyHome(const History& history, const Path& folder, const WorkProgress& progress) {
    const std::vector<RunRecord> runs = history.changedRuns(-1);
    ExportMeter meter(diskBytesOf(runs), progress);
    // Checkpoints go before the events, and final weights after them, so that neither is ahead of nor behind a
    // run's state in the copy.
    for (const RunRecord& run : runs) {
        copyDurably(history.runFolder(run.id) / runFile::checkpoint,
                    folder / "runs" / std::to_string(run.id) / runFile::checkpoint, meter);
    }
    history.database().copyTo(folder / historyFileName);
    meter.add(fs::file_size(folder / historyFileName));
    History copy(folder);
    finishErasures(copy);
    RunId lastWithCode = 0;
    for (const RunRecord& run : copy.changedRuns(-1)) {
        if (run.purged) {
            continue;
        }
        for (const Path& file : filesWorthKeeping(history.runFolder(run.id))) {
            const Path from = history.runFolder(run.id) / file;
            const Path to = copy.runFolder(run.id) / file;
            if (file == runFile::code) {
                const RunId last = std::exchange(lastWithCode, run.id);
                if (linkIfShared(from, to, history.runFolder(last) / file, copy.runFolder(last) / file)) {
                    continue;
                }
            }
            if (file != runFile::checkpoint) {
                copyDurably(from, to, meter);
            }
        }
        if ((isLive(run.status) && run.isHere()) || run.status == Status::Queued) {
            copy.setStatus(run.id, Status::Stopped);
        }
    }
    for (const fs::directory_entry& entry : fs::directory_iterator(history.home())) {
        const Path name = entry.path().filename();
        if (isWorthKeeping(entry) && !name.string().starts_with(historyFileName) && !isBoundToDisk(name)) {
            copyDurably(entry.path(), folder / name, meter);
        }
    }
    return std::ssize(copy.runs());
}

} // namespace

std::vector<RunId> damagedRuns(const History& history, const WorkProgress& progress) {
    std::vector<RunId> damaged;
    for (const RunRecord& run : history.runs()) {
        if (progress) {
            progress(0); // It may cancel.
        }
        try {
            refuseIfDamaged(run);
            for (EventReader reader(run.id); reader.next(history).more;) {
            }
            for (const Path& name : filesWorthKeeping(history.runFolder(run.id))) {
                const Path file = history.runFolder(run.id) / name;
                if (name.extension() == ".safetensors" && !runFile::isScriptsOwn(name) &&
                    !runFile::isForLaunching(name)) {
                    readSafetensors(file);
                } else if (name == runFile::checkpoint) {
                    readCheckpoint(file);
                }
            }
        } catch (const Error&) {
            damaged.push_back(run.id);
        }
    }
    return damaged;
}

std::int64_t backUp(const History& history, const Path& folder, const WorkProgress& progress) {
    const Path target = fs::absolute(folder.has_filename() ? folder : folder.parent_path());
    if (!fs::is_directory(target.parent_path())) {
        throw InputError(missingFile(target.parent_path()));
    }
    const Path home = fs::weakly_canonical(history.home());
    if (std::ranges::mismatch(home, fs::weakly_canonical(target)).in1 == home.end()) {
        throw InputError(Text::tr("“%1” is among Paceline's own files. Write to another place.").arg(target.string()));
    }
    const Path unfinished = target / ".unfinished-backup";
    const FileLock lock = takeBackupFolder(target, unfinished);
    try {
        fs::create_directory(unfinished / "home");
        const std::int64_t runs = copyHome(history, unfinished / "home", progress);
        // The history moves last: a folder that has one is a whole backup.
        std::vector<Path> parts(fs::directory_iterator(unfinished / "home"), {});
        std::erase_if(parts, [](const Path& part) { return isBoundToDisk(part.filename()); });
        std::ranges::partition(parts, [](const Path& part) { return part.filename() != historyFileName; });
        for (const Path& part : parts) {
            fs::rename(part, target / part.filename());
        }
        std::error_code ignored; // A network disk keeps the open lock.
        fs::remove_all(unfinished, ignored);
        return runs;
    } catch (...) {
        std::error_code ignored;
        fs::remove_all(unfinished, ignored);
        throw;
    }
}

} // namespace paceline
