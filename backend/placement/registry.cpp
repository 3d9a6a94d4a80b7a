#include "placement/placement.h"

#include <algorithm>

namespace paceline {

const Placement& localPlacement();
const Placement& slurmPlacement();
const Placement& sshPlacement();

const std::vector<const Placement*>& placements() {
    static const std::vector all = {&localPlacement(), &slurmPlacement(), &sshPlacement()};
    return all;
}

const Placement& placementOf(const RunRecord& run) {
    return **std::ranges::find_if(placements(), [&run](const Placement* each) { return each->has(run); });
}

std::vector<Path> Placement::fetch(History& /*history*/, const RunRecord& run, const Caller& /*caller*/) const {
    throw InputError(Text::tr("Run %1 is not on a host.").arg(run.id));
}

} // namespace paceline
