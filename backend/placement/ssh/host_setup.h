#pragma once

#include "placement/ssh/session.h"

namespace paceline {

/// What a test of a host has found.
struct HostReport {
    /// Why no run can be sent there; empty if one can.
    Text problem;
    /// Whether installHost() would mend that.
    bool needsInstall = false;

    std::string system;
    int cores = 0;
    std::int64_t memoryBytes = 0;
    std::vector<std::string> gpus;
    /// Whether its Paceline can use them.
    bool hasCuda = false;
    bool hasSlurm = false;

    /// Labels and values.
    [[nodiscard]] std::vector<std::pair<Text, Text>> facts() const;
    [[nodiscard]] Json toJson() const;
};

HostReport testHost(const Host& host, const Caller& caller);

/// Unpacks `archive`, by default one of this very program, in the host's folder. Throws Error.
void installHost(const Host& host, const Caller& caller, Path archive = {});

} // namespace paceline
