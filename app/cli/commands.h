#pragma once

#include "app/cli/command_line.h"
#include "app/cli/placement_arguments.h"
#include "history/history.h"

#include <string>
#include <vector>

// One function a command. Each returns the exit status, or throws Error.
namespace paceline::cli {

enum ExitStatus { Done = 0, RunFailed = 1, Refused = 2 };

struct RunArguments {
    std::string experiment;
    /// What follows --.
    Strings command;
    std::vector<std::string> assignments;
    bool detach = false;
    bool json = false;
    /// A command on a run is meant for every run of its study.
    bool wholeStudy = false;
    PlacementArguments where;
};

int run(const RunArguments& arguments);
int resume(RunId id, const RunArguments& arguments);
/// The body of a detached run, which has inherited its claim.
int work(RunId id, int claimDescriptor);
/// Returns once the run has stopped or paused.
int interrupt(RunId id, Request request, const RunArguments& arguments);

int runStudy(const Experiment& study, const PlacementChoice& placement, const RunArguments& arguments);
int growStudyOf(RunId id, const RunArguments& arguments);
int resumeStudyOf(RunId id, const RunArguments& arguments);
int stopStudyOf(RunId id, bool json);
int queue();

/// Works on a repeat or a branch that was just made.
int workOnNewRun(History& history, RunClaim claim, const RunArguments& arguments);
/// Reads the file of a script that had no Paceline to talk to.
RunId importTracked(History& history, const Path& file);
std::vector<RunId> importEventFiles(History& history, const Path& folder);
/// The history, caught up, for a command on runs that are in it.
History openHistory();
/// Drops the runs that the filter does not accept. Throws InputError if it is mistyped.
void keepMatches(std::vector<RunRecord>& runs, const std::string& filter);

void addRunCommands(CommandLine& line);
void addHostCommands(CommandLine& line);
void addHistoryCommands(CommandLine& line);
void addTableCommand(CommandLine& line);
void addDeriveCommands(CommandLine& line);
void addEditCommands(CommandLine& line);
void addExchangeCommands(CommandLine& line);
void addScriptCommands(CommandLine& line);
void addDataCommands(CommandLine& line);
void addServiceCommands(CommandLine& line);
void addReferenceCommands(CommandLine& line);

} // namespace paceline::cli
