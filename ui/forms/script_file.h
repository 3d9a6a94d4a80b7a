#pragma once

#include "experiment/experiment.h"

#include <QString>

namespace paceline {

bool isPythonFile(const QString& path);
/// Runs the file in its folder, with the Python of a virtual environment beside it, or else that of the PATH.
/// Throws InputError if there is no such file.
Experiment experimentForScript(const QString& path);

} // namespace paceline
