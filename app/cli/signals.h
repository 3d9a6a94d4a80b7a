#pragma once

#include <atomic>

namespace paceline::cli {

/// From now on Ctrl-C, a closed terminal and SIGTERM set the returned flag instead of ending the process.
/// Another Ctrl-C a second or more later still ends it.
const std::atomic<bool>& catchInterrupts();

/// The same for Ctrl-C alone, for a process that only watches a run on another machine.
const std::atomic<bool>& catchCtrlC();

} // namespace paceline::cli
