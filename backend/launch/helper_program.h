#pragma once

#include "base/files.h"

#include <chrono>
#include <functional>
#include <string>
#include <vector>

class QProcess;

namespace paceline {

/// The command line, also as seen from the window, a test or a benchmark.
Path commandLineProgram();

/// Throws Error if it cannot start. The first word is the program.
void startProgram(QProcess& process, const std::vector<std::string>& words);

struct ProgramOutput {
    bool succeeded = false;
    std::string out;
    std::string errors;
};

/// Runs a program to its end. One that cannot start, or takes too long, has not succeeded.
ProgramOutput runProgram(const std::vector<std::string>& words, std::chrono::seconds patience,
                         const std::function<void()>& whileWaiting = {});
/// The same with a process that has been set up.
ProgramOutput runProgram(QProcess& process, const std::vector<std::string>& words, std::chrono::seconds patience,
                         const std::function<void()>& whileWaiting = {});

/// The end of another program's output, fit for a message: a few lines on one, with no control characters.
std::string lastLines(std::string_view output, int lines = 3);

} // namespace paceline
