#pragma once

#include "learning/job/job.h"
#include "learning/job/last_values.h"
#include "learning/search/script_search.h"
#include "service/connection.h"

namespace paceline::service {

/// The job of an outside script that the service steers. Each slice waits for its ranks' losses, and answers them.
/// The two protocols of docs/own-script.md derive from it. A fault of the script's throws Error.
class ServedJob : public Job {
public:
    /// The first of `ranks` leads.
    ServedJob(Experiment experiment, std::vector<Connection>& ranks)
        : ranks_(ranks), experiment_(std::move(experiment)), losses_(ranks.size()) {}

    void open(RunContext& context, bool isNew) override;
    bool advance(RunContext& context) final;
    [[nodiscard]] Progress progress() const final { return search_->progress(); }
    Json finish(RunContext& context) final;
    [[nodiscard]] Json resultsSoFar() const final;
    void stop(RunContext& context) final;

protected:
    /// Takes what a rank has sent. Returns its loss once it has sent one.
    virtual std::optional<double> takeLoss(std::size_t rank, Connection& connection) = 0;
    /// Gets the mean of the ranks' losses.
    virtual void answer(double loss) = 0;
    /// All ranks have left between two steps. Throws unless that finishes the run.
    virtual void hangUp() = 0;

    void reply(std::string_view text);
    /// Closes the connections of all ranks but the first.
    void dismissFollowers() { ranks_.erase(ranks_.begin() + 1, ranks_.end()); }
    ScriptSearch& search() { return *search_; }
    LastValues& events() { return *events_; }

    bool endsEarly_ = false;

private:
    std::vector<Connection>& ranks_;
    Experiment experiment_;
    std::unique_ptr<LastValues> events_;
    std::unique_ptr<ScriptSearch> search_;
    std::vector<std::optional<double>> losses_;
    std::optional<Stopwatch> sinceHangUp_;
};

std::unique_ptr<Job> makeClassicJob(const Experiment& experiment, std::vector<Connection>& ranks);
std::unique_ptr<Job> makePackageJob(const Experiment& experiment, std::vector<Connection>& ranks, std::int64_t run);

} // namespace paceline::service
