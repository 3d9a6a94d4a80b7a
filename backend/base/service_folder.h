#pragma once

#include "base/platform.h"

namespace paceline {

/// Where the window meets the AutoLRS service on a port, which may be older than the window and outlive it.
struct ServiceFolder {
    /// `machine` is the folder of this machine's history.
    ServiceFolder(const Path& machine, int port) : path(machine / "services" / std::to_string(port)) {}

    /// Held by the service while it listens.
    [[nodiscard]] Path lock() const { return path / "lock"; }
    /// The service ends when this file appears.
    [[nodiscard]] Path stopRequest() const { return path / "stop"; }

    Path path;
};

} // namespace paceline
