#pragma once

#include "base/files.h"

#include <QProcess>

// The window leaves work that needs LibTorch, or that could crash, to the command line.
namespace paceline {

/// Sets `process` up to run `paceline`, on the history in `home` if one is given.
void prepareCommand(QProcess& process, const QStringList& arguments, const Path& home = {});

/// The sentence with which `paceline` failed, out of all that it wrote to standard error.
QString failureIn(const QByteArray& errors);

} // namespace paceline
