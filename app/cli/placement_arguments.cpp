#include "app/cli/placement_arguments.h"

#include "base/error.h"
#include "base/numbers.h"
#include "base/spelling.h"

#include <algorithm>
#include <ranges>

namespace paceline::cli {
namespace {

int parseCount(const char* flag, const std::string& text, int fallback) {
    const auto count = text.empty() ? fallback : parseInteger(text).value_or(-1);
    if (count < 0) {
        throw InputError(Text::tr("%1 must be a whole number, not “%2”.").arg(flag).arg(abbreviated(text)));
    }
    return static_cast<int>(std::min<std::int64_t>(count, 1'000'000));
}

} // namespace

void SlurmArguments::addTo(const Syntax& syntax) {
    syntax.flag("--slurm", wanted, Text::tr("Submit with sbatch; the next six imply it"))
        .option("--partition", "NAME", partition, Text::tr("Slurm's partition"))
        .option("--account", "NAME", account, Text::tr("The Slurm account to charge"))
        .option("--nodes", "N", nodes, Text::tr("Slurm nodes, with a rank or more on each"))
        .option("--gpus", "N", gpus, Text::tr("GPUs on each Slurm node"))
        .option("--time", "LIMIT", time, Text::tr("Slurm's time limit, as in 90 (minutes) or 4:00:00"))
        .repeated("--sbatch", "ARGUMENT", further,
                  Text::tr("Passed to sbatch as it is, as in --mem=16G; may be repeated"));
}

std::optional<SlurmOptions> SlurmArguments::parse() const {
    if (!wanted && (partition + account + time + nodes + gpus).empty() && further.empty()) {
        return std::nullopt;
    }
    SlurmOptions options{partition, account, time, parseCount("--nodes", nodes, 0), parseCount("--gpus", gpus, 0),
                         further};
    options.dropsGpus = !gpus.empty() && options.gpus == 0;
    options.validate();
    return options;
}

void PlacementArguments::addTo(const Syntax& syntax) {
    syntax.repeated("--host", "NAME", hosts,
                    Text::tr("Run on a host or any ssh destination; a study spreads over several, “local” among them"));
    syntax.flag("--list-files", listsFiles, Text::tr("List the files of a script that a host gets, and run nothing"));
    addRanksTo(syntax);
    slurm.addTo(syntax);
}

void PlacementArguments::addRanksTo(const Syntax& syntax) {
    syntax.option("--ranks", "N", ranks, Text::tr("Run as that many MPI processes"))
        .option("--rank-hosts", "A,B", rankHosts, Text::tr("Further machines for the ranks"));
}

PlacementChoice PlacementArguments::parse() const {
    PlacementChoice placement{.ranks = {parseCount("--ranks", ranks, 1)}, .slurm = slurm.parse()};
    for (const std::string& host : hosts) {
        if (std::ranges::count(placement.hosts, host) == 0) {
            placement.hosts.push_back(host);
        }
    }
    for (const auto host : std::views::split(rankHosts, ',')) {
        placement.ranks.hosts.emplace_back(trimmed({host.begin(), host.end()}));
    }
    placement.validate();
    return placement;
}

} // namespace paceline::cli
