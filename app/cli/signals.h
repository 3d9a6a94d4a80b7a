#pragma once

#include <atomic>

namespace paceline::cli {

/// From now on Ctrl-C, a closed terminal and SIGTERM set the returned flag instead of ending the process.
/// Another Ctrl-C a second or more later still ends it.
const std::atomic<bool>& catchInterrupts();

} // namespace paceline::cli
