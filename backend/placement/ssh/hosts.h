#pragma once

#include "placement/placement.h"

namespace paceline {

/// Throws InputError unless ssh can take `destination` as nothing but a machine to connect to.
void checkDestination(const std::string& destination);

/// A machine that runs can be sent to. How to sign in is for the user's ssh config to say.
struct Host {
    std::string name;
    /// Whatever ssh takes.
    std::string destination;
    /// Paceline's home folder there; empty for its default.
    std::string folder;
    std::optional<SlurmOptions> slurm;
    /// A line for bash that comes before each script there, as to activate an environment.
    std::string setup;

    /// Throws InputError.
    void validate() const;
    [[nodiscard]] Json toJson() const;
};

/// The hosts in hosts.json of a home folder. Throws InputError if it cannot be read.
std::vector<Host> savedHosts(const Path& home);
/// Replaces any of the same name.
void saveHost(const Path& home, const Host& host);
/// Also gives up following its runs, which end here as failed, and returns how many there were.
/// What is still to be erased there stays.
int removeHost(History& history, const std::string& name);

/// The saved host of that name, or else the name as an ssh destination. Throws InputError if it is neither.
Host findHost(const Path& home, const std::string& name);

/// PACELINE_SSH_CONFIG, which ssh then reads instead of the user's own; or else empty.
Path chosenSshConfig();
/// The names in the ssh config and the files that it includes, without patterns.
std::vector<std::string> sshConfigHosts();

} // namespace paceline
