#include "experiment/options/sections.h"
#include "methods/federated/description/keys.h"

namespace paceline {

Section tuningSection();

Method federatedTuningMethod() {
    return {.name = "federated-tuning",
            .label = Text::tr("Federated tuning"),
            .step = StepUnit::Evaluation,
            .hasClients = true,
            // A client's trial is its local training alone.
            .tunes = {"optimizer.", "schedule.", "data.crop", "federated.local_", "federated.max_local_"},
            .models = Models::Clients,
            .section = tuningSection,
            .overrides = {.defaults = {{keys::federated::clientValidation, 0.2}, {keys::federated::localEpochs, 3}}},
            .results = {{"test_accuracy", Text::tr("Mean test accuracy"), Unit::Percent},
                        {"validation_loss", Text::tr("Mean validation loss")},
                        {"trials", Text::tr("Trials")},
                        trafficResult(),
                        timeResult()}};
}

} // namespace paceline
