#pragma once

#include <atomic>
#include <cstdint>

namespace paceline {

std::int64_t ownProcessId();
/// True only if it is certain that this machine has no process of that number.
bool processIsGone(std::int64_t id);
bool outputGoesToTerminal();
bool errorsGoToTerminal();

// These four are also safe in a child process that has not started its program yet.

/// The program that this process starts next keeps the descriptor open.
void passOnDescriptor(int descriptor);
/// Makes `folder` the current one, and appends standard error to the file `errors` there.
void workIn(const char* folder, const char* errors);
/// From now on this process has no terminal, and hears no Ctrl-C.
void leaveTerminal();
void endWithParent();

/// From now on a descendant whose parent ends becomes a child of this process, for killChildren() to find.
void adoptOrphans();
void killChildren();
/// The exit status that a shell reports for a process that was killed outright.
constexpr int killedStatus = 128 + 9;

/// Ends this process after that time, whatever it is doing then.
void endAfter(unsigned seconds);
/// From now on writing to a closed pipe fails, instead of ending the process.
void surviveClosedPipes();
/// The flag is set by the signal that Slurm is asked to send before a job's time limit.
const std::atomic<bool>& catchTimeLimitWarning();

} // namespace paceline
