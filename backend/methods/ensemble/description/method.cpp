#include "experiment/options/sections.h"
#include "methods/federated/description/keys.h"

namespace paceline {

Section ensembleSection();

Method ensembleMethod() {
    return {.name = "ensemble",
            .label = Text::tr("One-shot ensemble"),
            .step = StepUnit::Epoch,
            .hasClients = true,
            .learnsRegression = false,
            .models = Models::SharedAndClients,
            .section = ensembleSection,
            .overrides = {.defaults = {{keys::federated::clientValidation, 0.1}, {keys::federated::localEpochs, 10}},
                          .applies = {{keys::train::metric, always(true)}}},
            .metrics = {{"client_test_accuracy", Text::tr("Test accuracy of each client's final model"),
                         Quantity::accuracy()},
                        {"client_best_test_accuracy", Text::tr("Test accuracy of each client's best model"),
                         Quantity::accuracy()},
                        {"best_client_accuracy", Text::tr("Best client"), Quantity::accuracy()},
                        {"ensemble.fens", Text::tr("FENS"), Quantity::accuracy()},
                        {"ensemble.neural", Text::tr("Neural"), Quantity::accuracy()},
                        {"ensemble.averaging", Text::tr("Averaging"), Quantity::accuracy()},
                        {"ensemble.", {}, Quantity::accuracy()},
                        {"ensemble_bytes.fens", Text::tr("FENS traffic"), Quantity::bytes()},
                        {"ensemble_bytes.", {}, Quantity::bytes()},
                        {"ensemble_best_bytes.", {}, Quantity::bytes()}},
            .results = {{"ensemble.fens"},
                        {"ensemble.neural"},
                        {"ensemble.averaging"},
                        {"best_client_accuracy"},
                        {"ensemble_bytes.fens"},
                        {"train_seconds"}}};
}

} // namespace paceline
