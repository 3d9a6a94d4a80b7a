#include "placement/placement.h"

#include "methods/script/description/command.h"
#include "placement/file_options.h"
#include "user_code/launch.h"

namespace paceline {
namespace {

/// A run on this machine: its own process does the work, or starts the ranks that do.
class LocalPlacement final : public Placement {
    [[nodiscard]] bool has(const RunRecord& run) const override { return run.isHere(); }
    void work(History& history, const RunClaim& claim, const RunWork& here) const override { here(history, claim); }

    void check(const Experiment& run, const PlacementChoice& choice) const override {
        if (choice.mayRunHere() && runsUserCode(run)) {
            requireCommandHere(run);
        }
        for (const std::string& key : fileKeys(run)) {
            if (choice.mayRunHere() && run.text(key).starts_with(onHostPrefix)) {
                throw InputError(Text::tr("%1 is a path on a host, so choose that host to run on.").arg(key));
            }
        }
    }
};

} // namespace

const Placement& localPlacement() {
    static const LocalPlacement placement;
    return placement;
}

} // namespace paceline
