#pragma once

#include "tests/end_to_end/servers.h"

#include <sched.h>
#include <sys/mount.h>

namespace paceline::test {

/// One machine's view of a network disk, with locks and caches of its own: it remembers for `seconds` that a file is
/// missing, and how long one is. Only the processes that are started from now on have it.
class SlowDisk {
public:
    SlowDisk(const Path& server, const Path& view, int seconds = 600) {
        if (::unshare(CLONE_NEWNS) != 0 || ::mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) != 0) {
            throw std::runtime_error("no mount namespace");
        }
        ::umount2(view.c_str(), MNT_DETACH); // Another machine's.
        tieToTest(process_);
        process_.start(systemProgram("bindfs"),
                       {"-f", "-o", QString("negative_timeout=%1,entry_timeout=%1,attr_timeout=%1").arg(seconds),
                        QString::fromStdString(server), QString::fromStdString(view)});
        await([&] { return std::filesystem::exists(view / "mounted"); }, "bindfs");
    }
    ~SlowDisk() {
        process_.terminate();
        process_.waitForFinished();
    }

private:
    QProcess process_;
};

/// The machines `one` and `two`, which have the folder `server` of `disk` as its folder `view`.
class TwoMachines {
public:
    explicit TwoMachines(const Scratch& disk) : disk_(disk.path()) {
        disk.write("server/mounted", "");
        for (const char* name : {"view", "one", "two"}) {
            std::filesystem::create_directory(disk / name);
        }
        one_.emplace(disk / "server", disk / "one", 1);
        two_.emplace(disk / "server", disk / "two", 1);
        writeScript(disk, "enter",
                    R"sh(cd "${0%/*}" && hostname "$1" && mount --bind "$1" view && shift && exec "$@")sh");
    }

    /// The words of unshare that run a command on a machine, whose name comes next.
    [[nodiscard]] QStringList entry() const { return {"--uts", "--mount", QString::fromStdString(disk_ / "enter")}; }

private:
    Path disk_;
    std::optional<SlowDisk> one_;
    std::optional<SlowDisk> two_;
};

} // namespace paceline::test
