#pragma once

#include "history/history.h"
#include "placement/choice.h"

namespace paceline {

/// Who is connecting to another machine.
struct Caller {
    Path home;
    /// Whether ssh asks its questions in the terminal. If not, it asks in the window, if one is open.
    bool hasTerminal = false;
    /// Called several times a second during any wait. It may throw, to give up.
    std::function<void()> whileWaiting = [] {};
    /// Says what a long task is at.
    std::function<void(const Text&)> report = [](const Text&) {};
};

/// Does a claimed run's own work, on the machine that it has reached, until the run has ended.
using RunWork = std::function<void(History&, const RunClaim&)>;

/// One way to put a run to work: on this machine, on a host, or as a cluster's job. registry.cpp lists them.
class Placement {
public:
    virtual ~Placement() = default;

    /// Whether the run is its own, given that it is of none before it in the registry.
    [[nodiscard]] virtual bool has(const RunRecord& run) const = 0;
    /// Throws InputError if `choice` may give it a run that it cannot take.
    virtual void check(const Experiment& /*run*/, const PlacementChoice& /*choice*/) const {}
    /// All that the run's process does: `here`, or else following the run where it is at work.
    virtual void work(History& history, const RunClaim& claim, const RunWork& here) const = 0;

    /// The run's status in words, with where it is if that is another machine.
    [[nodiscard]] virtual Text describe(const RunRecord& /*run*/, const Text& status) const { return status; }
    /// Whether another machine writes into the run's folder here, so that it must never be copied.
    [[nodiscard]] virtual bool sharesRunFolder() const { return false; }

    /// Lets the caller answer what a link cannot, such as a password. Throws InputError if the run is out of reach.
    virtual void signIn(const History& /*history*/, const RunRecord& /*run*/, const Caller& /*caller*/) const {}
    /// Copies the run's weights and checkpoint into its folder here, and returns their names.
    virtual std::vector<Path> fetch(History& history, const RunRecord& run, const Caller& caller) const;
    /// Cancels what still waits for a run that has been deleted for ever.
    virtual void withdraw(const RunRecord& /*purged*/) const {}
};

const std::vector<const Placement*>& placements();
const Placement& placementOf(const RunRecord& run);

/// What was chosen for the run, as for a duplicate.
PlacementChoice choiceOf(const RunRecord& run);
/// Whether the other side has the run, and the link has heard from there.
bool isHandedOver(const RunRecord& run);
/// Whether it was to go elsewhere, and has got neither a job nor its data there.
bool wasTurnedAway(const RunRecord& run);
/// Whether it is under way on a host that cannot be reached just now.
bool hasLostLink(const RunRecord& run);

} // namespace paceline
