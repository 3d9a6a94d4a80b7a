#include "experiment/options/sections.h"
#include "methods/federated_tuning/description/keys.h"
#include "methods/sparse_sgd/description/keys.h"

namespace paceline {

Section sparseSection();

Method sparseSgdMethod() {
    const auto positiveClasses = [](const Experiment& e) {
        // T-shirts, pullovers, coats and shirts.
        return e[keys::data::source] == "fashion-sample" && !e.has(keys::data::negativeClasses)
                   ? Value(std::string("0, 2, 4, 6"))
                   : Value();
    };
    return {.name = "sparse-sgd",
            .label = Text::tr("Sparsified SGD"),
            .trainsNetwork = false,
            .whyNotRanks = Text::tr("sparse-sgd shares one memory among its threads, so it cannot use several ranks."),
            .learnsRegression = false,
            .learnsText = false,
            .needsTestRows = false, // Its measure is the objective on all the rows.
            .section = sparseSection,
            // Lock-free threads would make the result vary from run to run.
            .overrides = {.defaults = {{keys::threads, 1},
                                       {keys::data::validation, 0},
                                       {keys::data::positiveClasses, positiveClasses},
                                       {keys::compression::k, 10},
                                       {keys::tuning::space, SearchSpace{{"sparse.lr", 0.01, 100, true}}}},
                          .applies = {{"compression.kind", always(true)}}},
            .metrics = {{"objective", Text::tr("Objective"), {.goal = Goal::Min}},
                        {"objective_gap",
                         Text::tr("Objective above the optimum"),
                         {.goal = Goal::Min, .isLogarithmic = true}},
                        {"optimum", Text::tr("Optimum")},
                        {"step_seconds", Text::tr("Time spent on steps"), Quantity::seconds()},
                        {"target_reached", Text::tr("Target reached")},
                        {"seconds_to_target", Text::tr("Time to target"), Quantity::seconds()}},
            .results = {{"objective"},
                        {"objective_gap", Text::tr("Above the optimum")},
                        {"test_accuracy"},
                        {"traffic"},
                        {"seconds_to_target"},
                        {"train_seconds"}}};
}

} // namespace paceline
