#include "placement/slurm/commands.h"

#include "base/platform/processes.h"
#include "base/spelling.h"
#include "experiment/method.h"
#include "methods/federated/description/own_algorithm.h"
#include "methods/parameter_server/description/keys.h"
#include "methods/script/description/keys.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace paceline {
namespace {

constexpr std::chrono::seconds timeForSlurm(60);
constexpr std::array<std::string_view, 9> endedJobStates = {
    "COMPLETED", "CANCELLED", "FAILED", "TIMEOUT", "NODE_FAIL", "PREEMPTED", "BOOT_FAIL", "DEADLINE", "OUT_OF_MEMORY"};

/// Other variables of sbatch are a site's or the user's defaults, such as the account.
QProcessEnvironment slurmVariables(const SlurmOptions& options) {
    static const QRegularExpression harmful("^(SQUEUE_|SCANCEL_|SBATCH_(WAIT|ARRAY_INX)$)");
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const QString& name : variables.keys().filter(harmful)) {
        variables.remove(name);
    }
    // A job that goes to another cluster must be looked for there.
    static const QRegularExpression choice(R"((?:^| )(?:--clusters?[= ]|-M ?)(\S+))");
    QString clusters = variables.value("SBATCH_CLUSTERS");
    for (const auto& match : choice.globalMatch(QString::fromStdString(joined(options.arguments, " ")))) {
        clusters = match.captured(1);
    }
    if (!clusters.isEmpty()) {
        variables.insert("SLURM_CLUSTERS", clusters);
    }
    return variables;
}

/// Empty for a script, whose needs only the user knows.
std::string coresOfTask(const Experiment& experiment, int ranks) {
    if (methodOf(experiment).runsCommand || hasOwnClients(experiment)) {
        return "";
    }
    return std::to_string(experiment.applies(keys::threads) ? experiment[keys::threads]
                                                            : (experiment[keys::server::workers] + ranks - 1) / ranks);
}

/// How long before its time limit a job stops. A script gets its time to save, up to half of the limit.
std::int64_t secondsOfWarning(const Experiment& experiment, const SlurmOptions& options) {
    constexpr std::int64_t longestThatSlurmTakes = 65'535;
    constexpr std::int64_t timeToReport = 20;
    const auto limit = options.seconds();
    const std::int64_t usual = limit ? std::clamp<std::int64_t>(*limit / 10, 20, 300) : 60;
    if (!methodOf(experiment).runsCommand) {
        return usual;
    }
    const std::int64_t wanted = std::llround(experiment[keys::script::stopSeconds]) + timeToReport;
    return std::max(usual, std::min<std::int64_t>({wanted, limit ? *limit / 2 : wanted, longestThatSlurmTakes}));
}

} // namespace

bool SlurmJob::hasEnded() const {
    return std::ranges::count(endedJobStates, state) > 0;
}

ProgramOutput SlurmCommands::run(const std::vector<std::string>& words, int descriptor) const {
    return runProgram(
        words, timeForSlurm, [] {},
        [&](QProcess& process) {
            process.setProcessEnvironment(slurmVariables(options_));
            process.setChildProcessModifier([descriptor] { passOnDescriptor(descriptor); });
        });
}

ProgramOutput SlurmCommands::submit(const RunClaim& claim, const Experiment& experiment, int ranks, const Path& folder,
                                    const Path& script) const {
    std::vector<std::string> words = {"sbatch",
                                      "--parsable",
                                      "--no-requeue",
                                      "--job-name=paceline-" + std::to_string(claim.id),
                                      "--output=errors.txt",
                                      "--error=errors.txt",
                                      "--open-mode=append",
                                      "--ntasks=" + std::to_string(ranks),
                                      "--signal=B:USR2@" + std::to_string(secondsOfWarning(experiment, options_))};
    for (const auto& [flag, value] : {std::pair("--partition=", options_.partition),
                                      {"--cpus-per-task=", coresOfTask(experiment, ranks)},
                                      {"--account=", options_.account},
                                      {"--time=", options_.time},
                                      {"--nodes=", options_.nodes > 0 ? std::to_string(options_.nodes) : ""},
                                      {"--gres=gpu:", options_.gpus > 0 ? std::to_string(options_.gpus) : ""}}) {
        if (!value.empty()) {
            words.push_back(flag + value);
        }
    }
    // The last word on a matter counts, and a job is known by its folder.
    words.insert(words.end(), options_.arguments.begin(), options_.arguments.end());
    words.insert(words.end(), {"--no-requeue", "--chdir=" + folder.string(), script, commandLineProgram(), folder});
    return run(words, claim.lock.descriptor());
}

SlurmListing SlurmCommands::list(const std::string& choice) const {
    const ProgramOutput output =
        run({"squeue", "--noheader", "--all", "--states=all", choice, "--format=paceline-job|%A|%T|%r|%Z"});
    if (!output.succeeded && (output.errors + output.out).find("Invalid job id") == std::string::npos) {
        return {.errors = output.errors};
    }
    static const QRegularExpression line(R"(paceline-job\|(\d+)\|(\w+)\|([^|\n]*)\|([^\r\n]*))");
    std::vector<SlurmJob> jobs;
    for (const auto& match : line.globalMatch(QString::fromStdString(output.out))) {
        const auto part = [&match](int number) { return match.captured(number).toStdString(); };
        jobs.push_back({part(1), part(2), lastLines(part(3)), part(4)});
    }
    return {jobs};
}

SlurmListing SlurmCommands::jobsIn(const Path& folder) const {
    SlurmListing listing = list("--me");
    if (listing.jobs) {
        std::erase_if(*listing.jobs, [&folder](const SlurmJob& each) {
            std::error_code unreachable;
            const bool isOfRun = each.folder.parent_path().filename() == folder.parent_path().filename();
            return !isOfRun || !std::filesystem::equivalent(each.folder, folder, unreachable);
        });
    }
    return listing;
}

SlurmListing SlurmCommands::job(const std::string& id) const {
    SlurmListing listing = list("--jobs=" + id);
    if (listing.jobs) {
        std::erase_if(*listing.jobs, [&id](const SlurmJob& each) { return each.id != id; });
    }
    return listing;
}

bool SlurmCommands::cancel(const std::string& id) const {
    return run({"scancel", id}).succeeded;
}

} // namespace paceline
