#pragma once

#include "history/history.h"

#include <QProcess>
#include <QRegularExpression>

#include <chrono>

// Starting other programs, Paceline's own command line among them.
namespace paceline {

/// The command line, also as seen from the window, a test or a benchmark.
Path commandLineProgram();
/// This process's variables, for a command line that is to work on `history`.
QProcessEnvironment variablesFor(const History& history);

/// Throws Error if it cannot start. The first word is the program.
void startProgram(QProcess& process, const std::vector<std::string>& words);

/// What a program that has ended has printed.
struct ProgramOutput {
    bool succeeded = false;
    std::string out;
    std::string errors;
};

/// Runs a program to its end. One that cannot start, or takes too long, has not succeeded.
ProgramOutput runProgram(
    const std::vector<std::string>& words, std::chrono::seconds patience,
    const std::function<void()>& whileWaiting = [] {}, const std::function<void(QProcess&)>& setUp = [](QProcess&) {});

/// The end of another program's output, fit for a message: a few lines on one, with no control characters.
std::string lastLines(std::string_view output, int lines = 3);

/// Starts the command line on the same history, in a process that outlives this one. Its standard error goes to
/// errors.txt in `folder`. It inherits `descriptor`, if there is one. Throws Error if it cannot start.
void spawnDetached(const History& history, std::vector<std::string> words, const Path& folder, int descriptor = -1);

/// Hands the claim to a new process, so there is no moment at which the run is live without a holder.
void spawnRun(History& history, const RunClaim& claim);

/// For checking a word before another program gets it.
QRegularExpressionMatch matchWhole(const char* pattern, const std::string& text);

} // namespace paceline
