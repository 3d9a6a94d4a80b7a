#pragma once

#include "methods/script/script_meter.h"
#include "methods/script/tracker.h"

namespace paceline::script {

/// What the runs of scripts share, whoever has started them.
class ScriptJob : public Job {
public:
    /// A script reads its own data, so this only tells that the run has begun.
    [[nodiscard]] std::string fingerprint() const final { return "-"; }
    [[nodiscard]] Progress progress() const final { return tracker_->progress(); }
    [[nodiscard]] std::optional<ProcessUsage> usage() const override {
        return meter_.measure([this] { return processes(); });
    }
    Json finish(RunContext& /*context*/) final { return tracker_->results(); }
    [[nodiscard]] Json resultsSoFar() const final { return tracker_->results(); }
    void setPaused(bool isPaused) final { signalProcesses(processes(), isPaused ? Signal::Hold : Signal::GoOn); }

protected:
    [[nodiscard]] virtual ProcessIds processes() const = 0;

    /// Throws unless the script has said that it finished.
    static void conclude(const Ending& ending) {
        if (ending.status == Status::Stopped) {
            throw JobStopped();
        }
        if (ending.status == Status::Failed) {
            throw Error(Text::tr("The script failed.").then(Text::plain(ending.reason)));
        }
    }

    std::unique_ptr<Tracker> tracker_;

private:
    mutable ScriptMeter meter_;
};

} // namespace paceline::script
