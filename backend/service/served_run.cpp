#include "service/served_run.h"

#include "base/error.h"
#include "base/wording.h"
#include "engine/runner.h"
#include "service/served_job.h"

#include <nlohmann/json.hpp>

namespace paceline::service {
namespace {

/// The AutoLRS protocol has no last step.
constexpr std::int64_t endlessBudget = 10'000'000'000;

/// Sets the job's fault if its settings are refused.
Experiment experimentOf(Callers& job, const Experiment& common) {
    Experiment base = common.with({{"data.script", job.ranks.front().peer()}});
    Experiment experiment = base;
    try {
        for (const std::string& setting : job.greeting ? job.greeting->settings : std::vector<std::string>()) {
            experiment.assign(setting);
        }
        validateScriptSearch(experiment);
        return experiment;
    } catch (const InputError& error) {
        job.fault = error.text();
        return base;
    }
}

} // namespace

Experiment baseExperiment(const ServiceSettings& settings) {
    Experiment experiment = Experiment().with({{"name", std::string("autolrs script")},
                                               {"data.script", settings.host + ":"},
                                               {"schedule.kind", std::string("autolrs")},
                                               {"schedule.min_lr", settings.minRate},
                                               {"schedule.max_lr", settings.maxRate},
                                               {"train.steps", endlessBudget}});
    experiment.validate();
    return experiment;
}

void serveRun(Callers& job, const Experiment& base, const Path& home, const std::atomic<bool>& interrupted,
              const Reporter& tell) {
    std::ranges::for_each(job.ranks, &Connection::moveHere);
    const Experiment experiment = experimentOf(job, base);
    History history(home);
    const RunClaim claim = history.create(experiment);
    tell(Text::tr("Run %1 is the script at %2.").arg(claim.id).arg(job.ranks.front().peer()));
    RunOutcome outcome{.failure = job.fault};
    if (Ranks alone; job.fault.empty()) {
        outcome = executeRun(history, claim, alone,
                             job.greeting ? makePackageJob(experiment, job.ranks, claim.id)
                                          : makeClassicJob(experiment, job.ranks),
                             interrupted);
    } else {
        history.setStatus(claim.id, Status::Failed, job.fault);
    }
    if (const Text& reason = outcome.failure; outcome.status == Status::Finished) {
        tell(Text::tr("Run %1 has finished.").arg(claim.id));
    } else {
        sayFarewell(
            job,
            Text::tr("Run %1 has ended. %2").arg(claim.id).arg(reason.empty() ? Text::tr("It was stopped.") : reason),
            tell);
    }
}

void sayFarewell(Callers& job, const Text& reason, const Reporter& tell) {
    tell(reason);
    for (Connection& connection : job.ranks) {
        if (job.greeting) {
            connection.send(toString({{"error", inEnglish(reason)}}) + "\n");
        }
    }
}

} // namespace paceline::service
