#include "engine/rank_work.h"

#include "core/error.h"
#include "core/platform.h"
#include "learning/models/device.h"
#include "transport/mpi_ranks.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace paceline {
namespace {

std::vector<std::string> gatherTexts(std::string own) {
    Snapshot part;
    Archive::saving(part).field("text", own);
    std::vector<std::string> texts;
    for (const Snapshot& other : Ranks::current().gather(part)) {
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
void takeOwnGpu(Experiment& experiment) {
    if (!experiment.isOneOf("device", {"auto", "cuda"}) || resolveDevice("auto") == "cpu") {
        return;
    }
    const Ranks& ranks = Ranks::current();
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
    experiment.set("device", "cuda:" + std::to_string(gpu));
}

} // namespace

Peers ranksAsPeers() {
    return {Ranks::current().rank(), Ranks::current().size(), gatherTexts};
}

void announceToRanks(const Experiment& experiment) {
    if (Ranks::current().size() == 1 || Ranks::current().rank() != 0) {
        return;
    }
    const std::vector<std::string> versions = gatherTexts(programVersion());
    if (const int rank = firstToDiffer(versions); rank != 0) {
        throw InputError(Text::tr("Rank %1 on %2 has Paceline %3, but rank 0 has %4.")
                             .arg(rank)
                             .arg(Ranks::current().hostOf(rank))
                             .arg(versions[rank])
                             .arg(versions[0]));
    }
    gatherTexts(toString(experiment.toJson()));
}

void followRankZero() {
    PreparedRun run;
    try {
        gatherTexts(programVersion());
        Experiment experiment = Experiment::fromJson(Json::parse(gatherTexts("").front()));
        takeOwnGpu(experiment);
        run = prepareRun(experiment, {}, Start::Again); // Rank 0 refuses what a new run may not do.
    } catch (const std::exception& exception) {
        Ranks::current().fail(explain(exception));
    }
    awaitEndOfRun();
}

void requireSameData(const Dataset& data) {
    const int rank = firstToDiffer(gatherTexts(data.fingerprint));
    if (rank != 0 && Ranks::current().rank() == 0) {
        throw InputError(Text::tr("Rank %1 on %2 has read other data than rank 0. Every machine needs the same files.")
                             .arg(rank)
                             .arg(Ranks::current().hostOf(rank)));
    }
}

} // namespace paceline
