#include "methods/federated/description/personalisation.h"

#include "experiment/options/sections.h"
#include "methods/federated/description/algorithm.h"
#include "methods/federated/description/rounds.h"

namespace paceline {
namespace {

Text checkPersonalisation(const Experiment& experiment) {
    return isPersonalised(experiment) && algorithmOf(experiment).isCustom
               ? Text::tr(
                     "federated.algorithm %1 cannot have federated.personalisation. Its clients can keep models of "
                     "their own in their state.")
                     .arg(algorithmOf(experiment).name)
               : Text();
}

} // namespace

bool isPersonalised(const Experiment& experiment) {
    return hasRounds(experiment) && experiment[keys::federated::personalisation] != PersonalKind::None;
}

std::vector<Option> personalisationOptions() {
    return {
        {.handle = keys::federated::personalisation,
         .label = Text::tr("Personalisation"),
         .help = Text::tr("How each client gets a model of its own, beside the shared one."),
         .choices = {{"none", Text::tr("None"), PersonalKind::None},
                     {"fine-tune", Text::tr("Fine-tuning at the end"), PersonalKind::FineTune},
                     {"fedper", Text::tr("FedPer: its own last layer"), PersonalKind::FedPer},
                     {"ditto", Text::tr("Ditto: a second model"), PersonalKind::Ditto}},
         .fallback = "none",
         .applies = hasRounds,
         .check = checkPersonalisation,
         .common = true,
         .shapesState = true},
        {.handle = keys::federated::fineTuneEpochs,
         .label = Text::tr("Epochs of fine-tuning"),
         .help = Text::tr("Each client's passes over its rows from the final model, at the run's highest rate."),
         .range = {.low = 0, .high = 1e6, .excludesLow = true},
         .fallback = 3,
         .applies = when(keys::federated::personalisation, {PersonalKind::FineTune})},
        {.handle = keys::federated::dittoLambda,
         .label = Text::tr("Ditto λ"),
         .help = Text::tr("How hard a client's own model is pulled towards the shared one."),
         .range = Range::between(0, 1e6),
         .fallback = 0.1,
         .applies = when(keys::federated::personalisation, {PersonalKind::Ditto})},
    };
}

} // namespace paceline
