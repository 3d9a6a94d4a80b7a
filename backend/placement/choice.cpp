#include "placement/choice.h"

#include "base/spelling.h"
#include "placement/helper_program.h"

namespace paceline {

void PlacementChoice::validate() const {
    if (ranks.count < 1 || ranks.count > RankPlan::mostRanks) {
        throw InputError(Text::tr("--ranks must be a whole number from 1 to %1.").arg(RankPlan::mostRanks));
    }
    for (const std::string& host : ranks.hosts) {
        if (!matchWhole(R"(\w[\w.@-]{0,254})", host).hasMatch()) {
            throw InputError(Text::tr("--rank-hosts: “%1” is no machine's name.").arg(abbreviated(host)));
        }
    }
    if (!ranks.hosts.empty() && ranks.count < 2) {
        throw InputError(Text::tr("--rank-hosts needs --ranks of 2 or more."));
    }
    slurm.value_or(SlurmOptions()).validate();
}

std::string PlacementChoice::asArguments() const {
    std::string words;
    for (const std::string& host : hasRemoteHost() ? hosts : std::vector<std::string>()) {
        words += " --host " + quotedForShell(host);
    }
    for (const std::string& argument : slurm ? slurm->arguments : std::vector<std::string>()) {
        words += " --sbatch " + quotedForShell(argument);
    }
    words += ranks.count > 1 ? " --ranks " + std::to_string(ranks.count) : "";
    return words + (ranks.hosts.empty() ? "" : " --rank-hosts " + joined(ranks.hosts, ","));
}

} // namespace paceline
