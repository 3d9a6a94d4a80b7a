#pragma once

#include "experiment/experiment.h"

namespace paceline {

enum class PersonalKind { None, FineTune, FedPer, Ditto };

namespace keys::federated {
constexpr ChoiceKey<PersonalKind> personalisation{"federated.personalisation"};
constexpr RealKey fineTuneEpochs{"federated.fine_tune_epochs"};
constexpr RealKey dittoLambda{"federated.ditto_lambda"};
} // namespace keys::federated

bool isPersonalised(const Experiment& experiment);
std::vector<Option> personalisationOptions();

} // namespace paceline
