#include "placement/slurm/options.h"

#include "base/spelling.h"
#include "placement/helper_program.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace paceline {
namespace {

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

} // namespace paceline
