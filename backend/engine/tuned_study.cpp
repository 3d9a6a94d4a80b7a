#include "engine/tuned_study.h"

#include "base/error.h"
#include "experiment/search_space.h"
#include "experiment/study.h"
#include "history/studies.h"
#include "history/study_scores.h"
#include "learning/search/thompson_sampler.h"
#include "methods/federated_tuning/description/keys.h"

#include <cmath>
#include <nlohmann/json.hpp>

namespace paceline {

void proposeSettings(History& history, RunId id) {
    const RunRecord run = history.run(id);
    const Experiment study = run.study != 0 && run.variant.empty() ? studyExperiment(history, run.study) : Experiment();
    if (!study.has(keys::study::tune)) {
        return;
    }
    const SearchSpace space = study[keys::tuning::space];
    std::vector<Observation> observations;
    std::int64_t number = 0;
    for (const RunRecord& sibling : history.runsOfStudy(run.study)) {
        number += sibling.id < id ? 1 : 0;
        if (sibling.variant.empty() ||
            (sibling.status != Status::Finished && sibling.status != Status::Failed && !isPruned(sibling))) {
            continue;
        }
        if (sibling.status == Status::Finished && !sibling.results().contains(metricOfStudy(study))) {
            throw InputError(Text::tr("Run %1 has finished without the result “%2”. Check study.metric.")
                                 .arg(sibling.id)
                                 .arg(metricOfStudy(study)));
        }
        // A pruned run counts with how far it came.
        const auto curve =
            isPruned(sibling) ? curveUpTo(history, sibling.id, curveOfStudy(study), INT64_MAX) : std::vector<Point>();
        const double loss = lossOfScore(study, curve.empty() ? scoreOf(study, sibling) : curve.back().value);
        observations.push_back({pointOf(space, sibling.experiment()), std::isfinite(loss) ? -loss : std::nan("")});
    }
    const Observation proposal = ThompsonSampler(SamplerSettings(study), 0).propose(observations, number);
    setSettings(history, id, tunedRun(study, valuesAt(space, proposal.point)));
}

} // namespace paceline
