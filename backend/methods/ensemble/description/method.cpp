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
            .results = {{"ensemble.fens", Text::tr("FENS"), Unit::Percent},
                        {"ensemble.neural", Text::tr("Neural"), Unit::Percent},
                        {"ensemble.averaging", Text::tr("Averaging"), Unit::Percent},
                        {"best_client_accuracy", Text::tr("Best client"), Unit::Percent},
                        {"ensemble_bytes.fens", Text::tr("FENS traffic"), Unit::ByteCount},
                        timeResult()}};
}

} // namespace paceline
