#pragma once

#include "history/history.h"

// What a user may change about stored runs. Each throws InputError, and then changes nothing.
namespace paceline {

constexpr int daysInBin = 30;

void renameRun(History& history, RunId id, std::string_view typed);
void setNotes(History& history, RunId id, std::string_view notes);
/// The tags in a list such as "baseline, paper", sorted.
std::vector<std::string> parseTags(std::string_view list);
void changeTags(History& history, const std::vector<RunId>& ids, const std::vector<std::string>& added,
                const std::vector<std::string>& removed);
void setArchived(History& history, const std::vector<RunId>& ids, bool archived);

/// Moves runs that are not live to the bin, where nothing of them is lost.
void deleteRuns(History& history, const std::vector<RunId>& ids);
void restoreRuns(History& history, const std::vector<RunId>& ids);
std::vector<RunRecord> runsInBin(const History& history);

void requestRate(History& history, RunId id, double rate);

} // namespace paceline
