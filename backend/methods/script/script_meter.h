#pragma once

#include "base/platform/process_tree.h"
#include "base/stopwatch.h"

#include <QProcess>

namespace paceline::script {

/// Measures what a script's processes use, on NVIDIA's GPUs too.
class ScriptMeter {
public:
    /// Looks again unless it just has. It never waits for the driver, whose answer counts the next time.
    ProcessUsage measure(const std::function<ProcessIds()>& findProcesses);

private:
    void readGpus(const ProcessIds& processes);

    ProcessUsage usage_;
    std::optional<Stopwatch> sinceLast_;
    QProcess loads_;
    QProcess users_;
};

} // namespace paceline::script
