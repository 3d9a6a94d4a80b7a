#pragma once

#include "methods/script/channel.h"
#include "methods/script/script_process.h"
#include "user_code/gpus.h"

namespace paceline::script {

/// As a shell reports a process that was asked to end.
constexpr int endedStatus = 128 + 15;

class Doorway;

/// A run's command, started with the code, the Python and the variables that are meant for it. The run gets a record of
/// that code.
class LaunchedCommand {
public:
    /// Throws InputError if it cannot start. The context's folder must have no links in it.
    LaunchedCommand(const Experiment& experiment, RunContext& context, bool isNew);
    ~LaunchedCommand();

    [[nodiscard]] ScriptProcess& process() { return *process_; }
    [[nodiscard]] ProcessIds processes() const { return process_->processes(); }
    /// The next connection of the Python package. Null if nobody is waiting.
    std::unique_ptr<Channel> nextChannel();

private:
    [[nodiscard]] QProcessEnvironment environment(const Experiment& experiment, const RunContext& context) const;
    void takeGpus(const Experiment& experiment, RunContext& context, QProcessEnvironment& variables);

    std::unique_ptr<Doorway> doorway_;
    std::optional<GpuLease> gpus_;
    /// What the set-up line has left running ends with the run.
    std::unique_ptr<ScriptProcess> setup_;
    std::unique_ptr<ScriptProcess> process_;
};

} // namespace paceline::script
