#pragma once

#include "base/files.h"
#include "experiment/experiment.h"

#include <QTemporaryDir>

#include <string>
#include <vector>

namespace paceline::test {

/// A folder that is removed with its contents at the end of a test.
class Scratch {
public:
    [[nodiscard]] Path path() const { return folder_.path().toStdString(); }
    [[nodiscard]] Path operator/(const Path& name) const { return path() / name; }
    /// Returns the file's path.
    Path write(const Path& name, std::string_view content) const;

private:
    QTemporaryDir folder_;
};

std::string readFile(const Path& path);

/// A file of expected values in tests/cases.
Path caseFile(const std::string& name);

/// An experiment from KEY=VALUE texts.
Experiment experimentWith(const std::vector<std::string>& assignments);

} // namespace paceline::test
