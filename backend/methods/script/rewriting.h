#pragma once

#include "learning/job/job.h"

// A script's metrics each count their own steps, so what it takes back is seldom all that follows some event.
namespace paceline::script {

/// What to take back. A test that is empty takes nothing. Both are asked in the order of the events.
struct Withdrawal {
    std::function<bool(const Series& series, const Point& point)> point;
    std::function<bool(const std::string& name, const std::string& content)> record;
};

/// Supersedes that in the run's events, and nothing else. Returns whether there was any.
bool withdraw(const RunContext& context, const Withdrawal& withdrawal);

} // namespace paceline::script
