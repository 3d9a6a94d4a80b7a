#include "service/script_job.h"

#include "base/error.h"
#include "experiment/options/sections.h"
#include "service/dialogues.h"

namespace paceline::service {
namespace {

/// The AutoLRS protocol has no last step.
constexpr std::int64_t endlessBudget = 10'000'000'000;

/// Sets the job's fault if its settings are refused.
Experiment experimentOf(ScriptJob& job, const Experiment& common) {
    Experiment base = common.with({{"data.script", job.ranks.front().peer()}});
    Experiment experiment = base;
    try {
        for (const std::string& setting : job.greeting ? job.greeting->settings : std::vector<std::string>()) {
            experiment.assign(setting);
        }
        experiment.validate();
        if (!searchesRate(experiment)) {
            throw InputError(Text::tr("A script's schedule.kind must be search or autolrs."));
        }
        return experiment;
    } catch (const InputError& error) {
        job.fault = error.text();
        return base;
    }
}

std::pair<Status, Text> talk(ScriptRun& run, bool isPackage) {
    try {
        if (isPackage) {
            talkToPackage(run);
        } else if (talkClassic(run)) {
            run.log(Text::tr("The script closed its connection, which ends the run."));
        } else {
            return {Status::Stopped, Text::tr("The script closed its connection before the first rate was chosen.")};
        }
        return {Status::Finished, {}};
    } catch (const StopRequested&) {
        run.log(Text::tr("Stopped. The connection to the script is closed."));
        return {run.order().action == Action::Finish ? Status::Finished : Status::Stopped, {}};
    } catch (const std::exception& exception) {
        return {Status::Failed, explain(exception)};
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

void serveJob(ScriptJob& job, const Experiment& base, const Path& home, const std::atomic<bool>& interrupted,
              const Reporter& tell) {
    const Experiment experiment = experimentOf(job, base);
    History history(home);
    const RunClaim claim = history.create(experiment);
    tell(Text::tr("Run %1 is the script at %2.").arg(claim.id).arg(job.ranks.front().peer()));
    Status status = Status::Failed;
    Text reason = job.fault;
    if (reason.empty()) {
        ScriptRun run(history, claim.id, experiment, job.ranks, interrupted);
        run.log(
            Text::tr("The script connected from %1. Ranks: %2.").arg(job.ranks.front().peer()).arg(job.ranks.size()));
        std::tie(status, reason) = talk(run, job.greeting.has_value());
        run.close(status == Status::Finished);
    }
    history.setStatus(claim.id, status, reason);
    if (status == Status::Finished) {
        tell(Text::tr("Run %1 has finished.").arg(claim.id));
    } else {
        sayFarewell(
            job,
            Text::tr("Run %1 has ended. %2").arg(claim.id).arg(reason.empty() ? Text::tr("It was stopped.") : reason),
            tell);
    }
}

void sayFarewell(ScriptJob& job, const Text& reason, const Reporter& tell) {
    tell(reason);
    for (Connection& connection : job.ranks) {
        if (job.greeting) {
            connection.send(packageFarewell(reason));
        }
    }
}

} // namespace paceline::service
