#include "launch/placement.h"

#include "base/error.h"
#include "base/numbers.h"
#include "base/spelling.h"
#include "history/run_folder.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace paceline {
namespace {

QRegularExpressionMatch matchWhole(const char* pattern, const std::string& text) {
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(QString::fromStdString(text));
}

void checkSbatchArguments(const std::vector<std::string>& arguments) {
    if (joined(arguments, " ").size() > 10'000 || std::ranges::any_of(arguments, hasControlCharacter)) {
        throw InputError(Text::tr("--sbatch: the arguments must be on one line, of up to 10,000 characters in all."));
    }
    // sbatch would take any other word for the script to run.
    bool mayBeValue = false;
    for (const std::string& argument : arguments) {
        if (argument == "--" || (!argument.starts_with('-') && !mayBeValue)) {
            throw InputError(
                Text::tr("--sbatch: “%1” is no option of sbatch, such as --mem=16G.").arg(abbreviated(argument)));
        }
        if (matchWhole("-a.*|--ar(r|ra|ray)?(=.*)?", argument).hasMatch()) {
            throw InputError(Text::tr("--sbatch: a run is one job, not an array. A study makes many."));
        }
        mayBeValue = matchWhole(R"(-\w|--[\w-]+)", argument).hasMatch();
    }
}

} // namespace

void checkDestination(const std::string& destination) {
    // A ProxyCommand hands the name to a shell.
    if (!matchWhole(R"([\w\[][\w.@:%/+=\[\]-]{0,254})", destination).hasMatch()) {
        throw InputError(Text::tr("“%1” is no ssh destination. Give a name from your ssh config, user@machine or "
                                  "ssh://user@machine:port.")
                             .arg(abbreviated(destination)));
    }
}

void RankPlan::validate() const {
    if (ranks < 1 || ranks > mostRanks) {
        throw InputError(Text::tr("--ranks must be a whole number from 1 to %1.").arg(mostRanks));
    }
    for (const std::string& host : hosts) {
        if (!matchWhole(R"(\w[\w.@-]{0,254})", host).hasMatch()) {
            throw InputError(Text::tr("--rank-hosts: “%1” is no machine's name.").arg(abbreviated(host)));
        }
    }
    if (!hosts.empty() && ranks < 2) {
        throw InputError(Text::tr("--rank-hosts needs --ranks of 2 or more."));
    }
}

Json RankPlan::toJson() const {
    return {{"ranks", ranks}, {"hosts", hosts}};
}

RankPlan RankPlan::fromJson(const Json& json) {
    return json.is_object() ? RankPlan{json.value("ranks", 1), json.value("hosts", std::vector<std::string>())}
                            : RankPlan();
}

void RankPlan::saveIn(const Path& runFolder) const {
    if (ranks == 1) {
        std::filesystem::remove(runFolder / runFile::ranks);
        return;
    }
    std::filesystem::create_directories(runFolder);
    replaceFile(runFolder / runFile::ranks, toString(toJson()));
}

RankPlan RankPlan::savedIn(const Path& runFolder) {
    const Path file = runFolder / runFile::ranks;
    return std::filesystem::exists(file) ? fromJson(Json::parse(readTextFile(file, 1 << 20), nullptr, false))
                                         : RankPlan();
}

void SlurmOptions::validate() const {
    for (const std::string& name : {partition, account}) {
        if (!matchWhole(R"([\w.,@+-]{0,255})", name).hasMatch()) {
            throw InputError(Text::tr("“%1” is no name of a Slurm partition or account.").arg(abbreviated(name)));
        }
    }
    if (!time.empty() && seconds().value_or(0) <= 0) {
        throw InputError(Text::tr("The time limit “%1” is in none of Slurm's forms, such as 90 (minutes), 4:00:00 or "
                                  "2-12 (days and hours).")
                             .arg(abbreviated(time)));
    }
    if (nodes < 0 || nodes > RankPlan::mostRanks || gpus < 0 || gpus > 64) {
        throw InputError(Text::tr("A job can have up to %1 nodes, with up to 64 GPUs each.").arg(RankPlan::mostRanks));
    }
    checkSbatchArguments(arguments);
}

std::optional<std::int64_t> SlurmOptions::seconds() const {
    const auto parts = matchWhole(R"((?:(\d{1,5})-)?(\d{1,7})(?::(\d{1,7}))?(?::(\d{1,7}))?)", time);
    if (!parts.hasMatch()) {
        return std::nullopt;
    }
    const auto part = [&parts](int number) { return parts.captured(number).toLongLong(); };
    const bool startsWithHours = parts.hasCaptured(1) || parts.hasCaptured(4);
    return startsWithHours ? 86400 * part(1) + 3600 * part(2) + 60 * part(3) + part(4) : 60 * part(2) + part(3);
}

SlurmOptions SlurmOptions::overriddenBy(const SlurmOptions& changes) const {
    const auto either = []<typename T>(const T& changed, const T& own) { return changed == T() ? own : changed; };
    SlurmOptions result{either(changes.partition, partition),
                        either(changes.account, account),
                        either(changes.time, time),
                        either(changes.nodes, nodes),
                        changes.dropsGpus ? 0 : either(changes.gpus, gpus),
                        arguments};
    result.arguments.insert(result.arguments.end(), changes.arguments.begin(), changes.arguments.end());
    return result;
}

Json slurmToJson(const std::optional<SlurmOptions>& options) {
    if (!options) {
        return {};
    }
    Json json = {{"partition", options->partition}, {"account", options->account}, {"time", options->time},
                 {"nodes", options->nodes},         {"gpus", options->gpus},       {"sbatch", options->arguments}};
    if (options->dropsGpus) {
        json["drops_gpus"] = true;
    }
    return json;
}

std::optional<SlurmOptions> slurmFromJson(const Json& json) {
    if (!json.is_object()) {
        return std::nullopt;
    }
    return SlurmOptions{json.value("partition", ""),    json.value("account", ""),
                        json.value("time", ""),         json.value("nodes", 0),
                        json.value("gpus", 0),          json.value("sbatch", std::vector<std::string>()),
                        json.value("drops_gpus", false)};
}

bool Placement::hasRemoteHost() const {
    return std::ranges::any_of(hosts, [](const std::string& host) { return host != localHost; });
}

std::string Placement::asArguments() const {
    std::string words;
    for (const std::string& host : hasRemoteHost() ? hosts : std::vector<std::string>()) {
        words += " --host " + quotedForShell(host);
    }
    for (const std::string& argument : slurm ? slurm->arguments : std::vector<std::string>()) {
        words += " --sbatch " + quotedForShell(argument);
    }
    words += ranks.ranks > 1 ? " --ranks " + std::to_string(ranks.ranks) : "";
    return words + (ranks.hosts.empty() ? "" : " --rank-hosts " + joined(ranks.hosts, ","));
}

} // namespace paceline
