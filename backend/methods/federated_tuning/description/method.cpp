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
            .metrics = {{"trials", Text::tr("Trials")},
                        {"tuned", Text::tr("Tuned settings")},
                        {"local_steps", Text::tr("Local steps")},
                        {"local_loss", Text::tr("Validation loss of each trial alone"), Quantity::loss()},
                        {"local_best_loss", Text::tr("Best validation loss alone"), Quantity::loss()},
                        {"federated_loss", Text::tr("Validation loss of each trial with the others"), Quantity::loss()},
                        {"federated_best_loss", Text::tr("Best validation loss with the others"), Quantity::loss()}},
            .results = {{"test_accuracy", Text::tr("Mean test accuracy")},
                        {"validation_loss", Text::tr("Mean validation loss")},
                        {"trials"},
                        {"traffic"},
                        {"train_seconds"}}};
}

} // namespace paceline
