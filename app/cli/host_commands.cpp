#include "app/cli/host_commands.h"

#include "app/cli/progress_printer.h"
#include "app/cli/rank_commands.h"
#include "app/cli/signals.h"
#include "app/cli/terminal.h"
#include "base/spelling.h"
#include "learning/models/device.h"
#include "placement/run_queue.h"
#include "placement/slurm/job.h"
#include "placement/ssh/agent.h"
#include "placement/ssh/connection.h"
#include "placement/ssh/erasure.h"
#include "placement/ssh/host_setup.h"
#include "user_code/code_files.h"

#include <algorithm>
#include <fstream>

namespace paceline::cli {
namespace {

/// What “paceline hosts” is given.
struct HostArguments {
    std::vector<std::string> words;
    std::string folder;
    std::string archive;
    std::string setup;
    SlurmArguments slurm;
    bool json = false;
};

Caller terminalCaller(const Path& home, StatusLine& status) {
    return {.home = home,
            .hasTerminal = std::ifstream("/dev/tty").is_open(),
            .report = [&status](const Text& activity) { status.show(activity.str()); }};
}

int listHosts(const History& history, bool json) {
    const std::vector<Host> hosts = savedHosts(history.home());
    Json toErase = Json::array();
    for (const DueErasure& due : dueErasures(history)) {
        toErase.push_back({{"host", due.host.name}, {"runs", due.runs}});
        tell(due.notice());
    }
    std::vector<std::string> offered = sshConfigHosts();
    std::erase_if(offered,
                  [&hosts](const auto& name) { return std::ranges::count(hosts, name, &Host::destination) > 0; });
    if (json) {
        Json list = Json::array();
        std::ranges::transform(hosts, std::back_inserter(list), &Host::toJson);
        printJson({{"hosts", list}, {"ssh_config", offered}, {"to_erase", toErase}});
        return Done;
    }
    std::vector<std::vector<std::string>> rows = {
        {Text::tr("Name").str(), Text::tr("Destination").str(), Text::tr("Slurm").str()}};
    for (const Host& host : hosts) {
        const bool hasPartition = host.slurm && !host.slurm->partition.empty();
        rows.push_back({host.name, host.destination,
                        hasPartition ? host.slurm->partition : (host.slurm ? Text::tr("yes") : Text::tr("no")).str()});
    }
    hosts.empty() ? print(Text::tr("There are no hosts yet. “paceline hosts add NAME” adds one.").str() + "\n")
                  : printTable(rows);
    if (!offered.empty()) {
        print(Text::tr("Your ssh config also has: %1").arg(joined(offered, ", ")).str() + "\n");
    }
    return Done;
}

int reportOnHost(const Host& host, const Caller& caller, bool json) {
    const HostReport report = testHost(host, caller);
    if (json) {
        Json object = host.toJson();
        object.update(report.toJson());
        printJson(object);
    } else if (report.problem.empty()) {
        std::vector<std::vector<std::string>> rows;
        for (const auto& [label, value] : report.facts()) {
            rows.push_back({"  " + label.str(), value.str()});
        }
        print(Text::tr("%1 is ready.").arg(host.name).str() + "\n");
        printTable(rows);
    }
    if (!report.problem.empty()) {
        tell(report.problem.then(
            report.needsInstall
                ? Text::tr("“paceline hosts install %1” copies this one there.").arg(quotedForShell(host.name))
                : Text()));
    }
    return report.problem.empty() ? Done : RunFailed;
}

void forgetHost(History& history, const std::string& name) {
    const bool hasDeletedRuns =
        std::ranges::any_of(dueErasures(history), [&name](const DueErasure& due) { return due.host.name == name; });
    if (removeHost(history, name) > 0) {
        tell(Text::tr("Its runs are no longer followed from here."));
    }
    if (hasDeletedRuns) {
        tell(Text::tr("What it still has of deleted runs stays there."));
    }
}

/// False, after saying so, if a host has kept something.
bool eraseElsewhere(History& history, const std::vector<RunId>& runs) {
    StatusLine status;
    const std::vector<Text> notices = eraseOnHosts(history, terminalCaller(history.home(), status), runs);
    status.clear();
    std::ranges::for_each(notices, tell);
    return notices.empty();
}

int eraseAllThatIsDue(History& history, bool json) {
    const bool isErased = eraseElsewhere(history, runsToErase(history));
    if (json) {
        printJson({{"erased", isErased}});
    }
    return isErased ? Done : RunFailed;
}

int hosts(const HostArguments& given) {
    History history;
    const std::vector<std::string>& words = given.words;
    const std::string action = words.empty() ? "list" : words.front();
    const std::vector<std::string> actions = {"list", "add", "test", "install", "remove", "erase"};
    const bool takesName = action != "list" && action != "erase";
    if (std::ranges::count(actions, action) == 0 || takesName != (words.size() > 1) ||
        words.size() > (action == "add" ? 3 : 2)) {
        throw InputError(
            Text::tr("Use “paceline hosts”, or add to it one of: add NAME [DESTINATION], test NAME, install "
                     "NAME, remove NAME, erase."));
    }
    if (action == "add") {
        saveHost(history.home(), {words[1], words.back(), given.folder, given.slurm.parse(), given.setup});
        tell(Text::tr("“paceline hosts test %1” tries it.").arg(quotedForShell(words[1])));
    } else if (!given.folder.empty() || !given.setup.empty() || given.slurm.parse()) {
        throw InputError(Text::tr("--folder, --setup and Slurm's options go with “paceline hosts add”."));
    } else if (action == "remove") {
        forgetHost(history, words[1]);
    } else if (action == "erase") {
        return eraseAllThatIsDue(history, given.json);
    }
    if (action != "test" && action != "install") {
        return listHosts(history, given.json);
    }
    const Host host = findHost(history.home(), words[1]);
    StatusLine status;
    const Caller caller = terminalCaller(history.home(), status);
    action == "test" ? SshSession::forgetSignIn(host, history.home()) : installHost(host, caller, given.archive);
    status.clear();
    return reportOnHost(host, caller, given.json);
}

int fetch(RunId id, bool json) {
    History history;
    StatusLine status;
    const RunRecord run = history.run(id);
    Json files = Json::array();
    for (const Path& name : placementOf(run).fetch(history, run, terminalCaller(history.home(), status))) {
        files.push_back((history.runFolder(id) / name).string());
    }
    status.clear();
    if (json) {
        printJson(files);
    } else if (files.empty()) {
        tell(Text::tr("Run %1 has saved nothing yet.").arg(id));
    } else {
        print(joined(files.get<std::vector<std::string>>(), "\n") + "\n");
    }
    return Done;
}

} // namespace

void signIn(const PlacementChoice& choice, const Path& home) {
    StatusLine status;
    for (const std::string& name : choice.hosts) {
        if (name != localHost) {
            signInTo(findHost(home, name), terminalCaller(home, status));
        }
    }
}

void signIn(const History& history, const RunRecord& run) {
    StatusLine status;
    placementOf(run).signIn(history, run, terminalCaller(history.home(), status));
}

void tellWhatIsCopied(const Experiment& experiment) {
    if (const CodeFiles code = codeForHost(experiment); !code.files.empty()) {
        tell(code.summary().then(Text::tr("--list-files shows them.")));
    }
}

int listWhatIsCopied(const Experiment& experiment, bool json) {
    const CodeFiles code = codeForHost(experiment);
    Json files = Json::array();
    std::vector<std::vector<std::string>> rows = {{Text::tr("File").str(), Text::tr("Bytes").str()}};
    for (const CodeFile& file : code.files) {
        files.push_back({{"name", file.name.string()}, {"bytes", file.bytes}});
        rows.push_back({file.name.string(), std::to_string(file.bytes)});
    }
    const std::vector<std::string> leftOut(code.leftOut.begin(), code.leftOut.end());
    for (const std::string& name : leftOut) {
        rows.push_back({name, Text::tr("not copied").str()});
    }
    if (json) {
        printJson({{"root", code.root.string()}, {"bytes", code.bytes}, {"files", files}, {"left_out", leftOut}});
    } else if (code.root.empty()) {
        tell(Text::tr("A host gets no code of yours for this experiment."));
    } else {
        printTable(rows);
        tell(code.summary());
    }
    return Done;
}

void eraseEverywhere(History& history, const std::function<void()>& erase) {
    // A host that was away before would hold up every deletion.
    const std::vector<RunId> alreadyDue = runsToErase(history);
    erase();
    std::vector<RunId> due = runsToErase(history);
    std::erase_if(due, [&alreadyDue](RunId id) { return std::ranges::count(alreadyDue, id) > 0; });
    eraseElsewhere(history, due);
}

void addHostCommands(CommandLine& line) {
    auto& given = line.keep<HostArguments>();
    auto& id = line.keep<std::string>();
    given.slurm.addTo(
        line.add("hosts", Text::tr("List, add, test and set up the machines to run on"), [&] { return hosts(given); })
            .words("ACTION", given.words,
                   Text::tr("add NAME [DESTINATION], test NAME, install NAME, remove NAME or erase"))
            .json(given.json)
            .option("--folder", "PATH", given.folder, Text::tr("Paceline's folder on the host"))
            .option("--setup", "LINE", given.setup,
                    Text::tr("A line for bash that comes before each script on the host"))
            .option("--archive", "FILE", given.archive, Text::tr("The archive to install, instead of this program")));
    line.add("fetch", Text::tr("Copy a remote run's weights and checkpoint here"),
             [&] { return fetch(parseRunId(id), given.json); })
        .runId(id)
        .json(given.json);
    const RunWork onTasks = [](History& history, const RunClaim& claim) {
        train(history, claim, {}, catchInterrupts(), RankLauncher::Srun);
    };
    line.add("job", {},
             [&id, onTasks] {
                 catchInterrupts();
                 workAsSlurmJob(id, onTasks);
                 return Done;
             })
        .word("FOLDER", id, {});
    auto& lock = line.keep<std::string>();
    line.add("tend", {},
             [&] {
                 History history;
                 workThroughStudy(history, parseRunId(id), static_cast<int>(parseRunId(lock)));
                 return Done;
             })
        .word("STUDY", id, {})
        .option("--claim", "DESCRIPTOR", lock, {});
    line.add("agent", {}, [] {
        serveAsAgent(resolveDevice("auto") != "cpu");
        return Done;
    });
}

} // namespace paceline::cli
