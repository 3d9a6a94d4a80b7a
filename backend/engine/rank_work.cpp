#include "engine/rank_work.h"

#include "base/error.h"
#include "base/platform.h"
#include "learning/models/device.h"
#include "transport/mpi_ranks.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace paceline {
namespace {

std::vector<std::string> gatherTexts(Ranks& ranks, std::string own) {
    Snapshot part;
    Archive::saving(part).field("text", own);
    std::vector<std::string> texts;
    for (const Snapshot& other : ranks.gather(part)) {
        Archive::restoring(other).field("text", texts.emplace_back());
    }
    return texts;
}

/// The first rank whose text is not rank 0's; 0 if all agree.
int firstToDiffer(const std::vector<std::string>& texts) {
    const auto other = std::ranges::adjacent_find(texts, std::not_equal_to());
    return other == texts.end() ? 0 : static_cast<int>(other - texts.begin()) + 1;
}

/// The ranks of one machine take its GPUs in turn.
void takeOwnGpu(Experiment& experiment, const Ranks& ranks) {
    if (!experiment.isOneOf(keys::device, {"auto", "cuda"}) || resolveDevice("auto") == "cpu") {
        return;
    }
    int gpu = 0;
    for (int rank = 0; rank < ranks.rank(); ++rank) {
        if (ranks.hostOf(rank) == ranks.hostOf(ranks.rank())) {
            try {
                resolveDevice("cuda:" + std::to_string(++gpu));
            } catch (const InputError&) {
                gpu = 0;
            }
        }
    }
    experiment.set(keys::device, "cuda:" + std::to_string(gpu));
}

} // namespace

Peers ranksAsPeers(Ranks& ranks) {
    return {ranks.rank(), ranks.size(), [&ranks](std::string own) { return gatherTexts(ranks, std::move(own)); }};
}

void announceToRanks(const Experiment& experiment, Ranks& ranks) {
    if (ranks.size() == 1 || ranks.rank() != 0) {
        return;
    }
    const std::vector<std::string> versions = gatherTexts(ranks, programVersion());
    if (const int rank = firstToDiffer(versions); rank != 0) {
        throw InputError(Text::tr("Rank %1 on %2 has Paceline %3, but rank 0 has %4.")
                             .arg(rank)
                             .arg(ranks.hostOf(rank))
                             .arg(versions[rank])
                             .arg(versions[0]));
    }
    gatherTexts(ranks, toString(experiment.toJson()));
}

void followRankZero(Ranks& ranks) {
    PreparedRun run;
    try {
        gatherTexts(ranks, programVersion());
        Experiment experiment = Experiment::fromJson(Json::parse(gatherTexts(ranks, "").front()));
        takeOwnGpu(experiment, ranks);
        run = prepareRun(experiment, ranks, {}, Start::Again); // Rank 0 refuses what a new run may not do.
    } catch (const std::exception& exception) {
        ranks.fail(explain(exception));
    }
    awaitEndOfRun();
}

void requireSameData(const Dataset& data, Ranks& ranks) {
    const int rank = firstToDiffer(gatherTexts(ranks, data.fingerprint));
    if (rank != 0 && ranks.rank() == 0) {
        throw InputError(Text::tr("Rank %1 on %2 has read other data than rank 0. Every machine needs the same files.")
                             .arg(rank)
                             .arg(ranks.hostOf(rank)));
    }
}

} // namespace paceline
