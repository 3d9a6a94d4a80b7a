#include "base/spelling.h"
#include "service/messages.h"
#include "service/served_job.h"

#include <nlohmann/json.hpp>

#include <set>

namespace paceline::service {
namespace {

constexpr std::size_t mostMetrics = 200;

/// Speaks with the Python package. A script that leaves before its last step, without saying so, is a fault.
class PackageDialogue final : public ServedJob {
public:
    PackageDialogue(const Experiment& experiment, std::vector<Connection>& ranks, std::int64_t run)
        : ServedJob(experiment, ranks), run_(run) {}

    void open(RunContext& context, bool isNew) override {
        ServedJob::open(context, isNew);
        request();
    }

private:
    std::optional<double> takeLoss(std::size_t rank, Connection& connection) override {
        while (const auto report = takeReport(connection)) {
            if (report->loss) {
                return report->loss;
            }
            if (report->ending) {
                takeEnding(*report->ending);
            }
            for (const auto& [name, value] : rank == 0 ? report->metrics : decltype(report->metrics)()) {
                if (names_.insert(name).second && names_.size() > mostMetrics) {
                    throw Error(Text::tr("A script may log at most %1 different metrics.").arg(mostMetrics));
                }
                search().addMetric(name, value);
            }
        }
        return std::nullopt;
    }

    void answer(double loss) override {
        if (!isComplete()) {
            search().carryOut(loss);
            request();
        }
    }

    void takeEnding(const Report::Ending& ending) {
        if (ending.status == "failed") {
            const std::string traceback(trimmed(ending.traceback));
            events().log(LogLevel::Output, Text::plain(traceback));
            throw Error(Text::tr("The script failed: %1").arg(traceback.substr(traceback.rfind('\n') + 1)));
        }
        if (ending.status == "stopped") {
            throw JobStopped(Text::tr("The script was interrupted."));
        }
        endsEarly_ = !isComplete();
    }

    void hangUp() override {
        if (!isComplete() && !endsEarly_) {
            throw Error(Text::tr("The script hung up after %1 of its %2 steps.")
                            .arg(search().search().keptSteps())
                            .arg(search().search().budget()));
        }
    }

    void request() {
        Json order = search().nextRequest();
        order["run"] = run_;
        reply(toString(order) + "\n");
        if (isComplete()) {
            dismissFollowers(); // The leader may still log its final scores. The others have nothing more to say.
        }
    }

    bool isComplete() { return search().order().action == Action::Finish; }

    std::int64_t run_;
    std::set<std::string> names_ = {"train_loss", "lr"};
};

} // namespace

std::unique_ptr<Job> makePackageJob(const Experiment& experiment, std::vector<Connection>& ranks, std::int64_t run) {
    return std::make_unique<PackageDialogue>(experiment, ranks, run);
}

} // namespace paceline::service
