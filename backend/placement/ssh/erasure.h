#pragma once

#include "placement/ssh/session.h"

// A run that is deleted for ever must go from its hosts too. Until it has, its purged row keeps `remote`.
namespace paceline {

class Connection;

/// The purged runs of which a host still has something.
struct DueErasure {
    Host host;
    std::vector<RunId> runs;

    /// Says so, and when that will end.
    [[nodiscard]] Text notice() const;
};

std::vector<DueErasure> dueErasures(const History& history);

/// Erases what is due on the connection's host. Returns why any of it is left there, or an empty text.
Text eraseWhatIsDue(History& history, Connection& connection);

/// Connects to the hosts of those purged runs, and returns a notice with the reason for each that has kept something.
/// It also withdraws every purged run, and erases it from the other machines with this home folder.
std::vector<Text> eraseOnHosts(History& history, const Caller& caller, const std::vector<RunId>& runs);

/// The purged runs for which eraseOnHosts() has something to do.
std::vector<RunId> runsToErase(const History& history);

/// Leaves on the host what it has. True if it has anything.
bool giveUpErasing(History& history, const std::string& hostName);

} // namespace paceline
