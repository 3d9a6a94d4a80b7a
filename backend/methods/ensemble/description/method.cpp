#include "experiment/options/sections.h"
#include "methods/federated/description/keys.h"

namespace paceline {

namespace {

std::vector<Metric> ensembleMetrics() {
    const Quantity accuracy = Quantity::accuracy();
    std::vector<Metric> metrics = {
        {"client_test_accuracy", Text::tr("Test accuracy of each client's final model"), accuracy},
        {"client_best_test_accuracy", Text::tr("Test accuracy of each client's best model"), accuracy},
        {"best_client", Text::tr("Number of the best client")},
        {"best_client_accuracy", Text::tr("Best client"), accuracy}};
    const std::vector<Metric> tables = {
        {"ensemble.", Text::tr("Test accuracy"), accuracy},
        {"ensemble_best.", Text::tr("Test accuracy of the best models"), accuracy},
        {"ensemble_validation.", Text::tr("Validation accuracy"), accuracy},
        {"ensemble_best_validation.", Text::tr("Validation accuracy of the best models"), accuracy},
        {"ensemble_bytes.", Text::tr("Traffic"), Quantity::bytes()},
        {"ensemble_best_bytes.", Text::tr("Traffic of the best models"), Quantity::bytes()}};
    const std::map<std::string, Text> rules = {
        {"averaging", Text::tr("Averaging")}, {"weighted_averaging", Text::tr("Weighted")},
        {"voting", Text::tr("Voting")},       {"linear", Text::tr("Linear")},
        {"neural", Text::tr("Neural")},       {"fens", Text::tr("FENS")}};
    for (const Metric& table : tables) {
        for (const auto& [name, title] : rules) {
            metrics.push_back({table.name + name, Text::tr("%1: %2").arg(title).arg(table.title), table.quantity});
        }
    }
    return metrics;
}

} // namespace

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
            .metrics = ensembleMetrics(),
            .results = {{"ensemble.fens", Text::tr("FENS")},
                        {"ensemble.neural", Text::tr("Neural")},
                        {"ensemble.averaging", Text::tr("Averaging")},
                        {"best_client_accuracy"},
                        {"ensemble_bytes.fens", Text::tr("FENS traffic")},
                        {"train_seconds"}}};
}

} // namespace paceline
