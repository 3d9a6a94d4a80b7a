#pragma once

#include "base/files.h"

#include <QProcessEnvironment>

#include <optional>

namespace paceline {

/// The full path of a command's program, as a shell in `folder` would find it. Empty if there is none.
std::string lookUpProgram(const std::string& name, const Path& folder,
                          const QProcessEnvironment& variables = QProcessEnvironment::systemEnvironment());
/// The same, but it throws InputError, naming the option `key`, if there is none.
std::string findProgram(std::string_view key, const std::string& name, const Path& folder,
                        const QProcessEnvironment& variables = QProcessEnvironment::systemEnvironment());

/// What a program prints. Nothing if it is missing, fails or hangs.
std::optional<std::string> outputOf(const std::string& name, const QStringList& arguments, const Path& folder,
                                    const QProcessEnvironment& variables = QProcessEnvironment::systemEnvironment());

} // namespace paceline
