#pragma once

#include "base/process_usage.h"

#include <string>
#include <vector>

// A user's program with all that it has started.
namespace paceline {

using ProcessIds = std::vector<std::int64_t>;

enum class Signal { Interrupt, End, Kill, Hold, GoOn };

/// `root` and its descendants, but for this process and its own.
ProcessIds processTree(std::int64_t root);
/// The live processes of the session that `leader` began, and those that have left it but have the environment's
/// entry `mark`.
ProcessIds processesOfSession(std::int64_t leader, const std::string& mark);
void signalProcesses(const ProcessIds& processes, Signal signal);
/// Memory that they share counts once.
ProcessUsage usageOf(const ProcessIds& processes);

/// A program for sh, with the arguments of processesOfSession() and a number of seconds. When its input ends without
/// a line, it ends those processes, and after that time kills them.
extern const char* const sessionGuard;

} // namespace paceline
