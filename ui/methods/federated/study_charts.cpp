#include "history/run_fields.h"
#include "methods/federated/description/timing.h"
#include "ui/theme/format.h"
#include "ui/views/method_views.h"

namespace paceline {

/// Personalisation shows only on the clients' own rows. A run without it is scored there by the shared model.
std::vector<Plot> federatedStudyPlots(const std::vector<StudyVariant>& /*variants*/,
                                      const std::vector<PlottedRun>& runs) {
    for (const std::string score : {"accuracy", "rmse"}) {
        const auto personal = [&score](const PlottedRun& run) { return run.events->curve({"personal_" + score}); };
        if (std::ranges::none_of(runs, [&](const PlottedRun& run) { return personal(run) != nullptr; })) {
            continue;
        }
        Plot plot{.title = shown(Text::tr("The clients' own models, on their own rows")),
                  .y = metricAxis("personal_" + score)};
        for (const PlottedRun& run : runs) {
            const CurvePointer own = personal(run);
            plot.layers.push_back(run.layer(own ? own : run.events->curve({"mean_client_" + score})));
        }
        return {plot};
    }
    return {};
}

/// Rounds do not compare where the variants end them by different rules.
XAxis federatedStudyAxis(const std::vector<StudyVariant>& variants) {
    const auto timing = [](const StudyVariant& variant) {
        const RunRecord& run = *variant.runs.front();
        return std::tuple(FieldReader(keys::federated::buffer)(run), FieldReader(keys::federated::deadline)(run),
                          FieldReader(keys::federated::speedSpread)(run));
    };
    const bool differ = std::ranges::adjacent_find(variants, std::not_equal_to(), timing) != variants.end();
    return differ ? XAxis::SimulatedSeconds : XAxis::Step;
}

} // namespace paceline
