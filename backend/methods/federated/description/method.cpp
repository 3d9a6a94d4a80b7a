#include "experiment/options/sections.h"

namespace paceline {

Section federatedSection();

Method federatedMethod() {
    const Quantity error{.title = Text::plain("RMSE"), .goal = Goal::Min};
    return {
        .name = "federated",
        .label = Text::tr("Federated training"),
        .step = StepUnit::Round,
        .isSteered = true,
        .hasClients = true,
        .section = federatedSection,
        .overrides = {.applies = {{keys::compression::kind, always(true)}}},
        .metrics =
            {{"rounds", Text::tr("Rounds")},
             {"clients", Text::tr("Updates that counted"), Quantity::countOf(Text::tr("Clients"))},
             {"communication_seconds", Text::tr("Communication time"), Quantity::seconds()},
             {"client_loss", Text::tr("Each client's loss"), Quantity::loss()},
             {"client_accuracy", Text::tr("Each client's accuracy"), Quantity::accuracy()},
             {"client_validation_loss", Text::tr("Loss of each client's local model on its validation rows"),
              Quantity::loss()},
             {"client_validation_accuracy", Text::tr("Accuracy of each client's local model on its validation rows"),
              Quantity::accuracy()},
             {"client_weight",
              Text::tr("Each client's weight"),
              {.title = Text::tr("Weight"), .unit = Unit::Percent, .startsAtZero = true}},
             {"client_steps", Text::tr("Each client's local steps"), Quantity::countOf(Text::tr("Steps"))},
             {"client_dropped", Text::tr("Clients that dropped out"), Quantity::countOf(Text::tr("Clients"))},
             {"client_non_finite", Text::tr("Clients that were not finite"), Quantity::countOf(Text::tr("Clients"))},
             {"client_late", Text::tr("Clients that missed the deadline"), Quantity::countOf(Text::tr("Clients"))},
             {"client_staleness", Text::tr("Each update's staleness"), Quantity::countOf(Text::tr("Rounds"))},
             {"simulated_seconds", Text::tr("Simulated time"), Quantity::seconds()},
             {"epsilon",
              Text::tr("Privacy spent, ε"),
              {.title = Text::plain("ε"), .goal = Goal::Min, .startsAtZero = true}},
             {"private_rounds", Text::tr("Rounds that ε counts")},
             {"delta", Text::plain("δ")},
             {"noise", Text::tr("Noise multiplier")},
             {"hostile_weight",
              Text::tr("Weight of the hostile clients"),
              {Text::tr("Weight"), Unit::Percent, Goal::Min, false, true}},
             {"mean_client_accuracy", Text::tr("Mean client accuracy"), Quantity::accuracy()},
             {"worst_client_accuracy", Text::tr("Worst client accuracy"), Quantity::accuracy()},
             {"client_accuracy_deviation",
              Text::tr("Spread of the clients' accuracies"),
              {.unit = Unit::Percent, .goal = Goal::Min}},
             {"personal_accuracy", Text::tr("Personal accuracy"), Quantity::accuracy()},
             {"client_shared_accuracy", Text::tr("The shared model's accuracy for each client"), Quantity::accuracy()},
             {"client_personal_accuracy", Text::tr("Each client's personal accuracy"), Quantity::accuracy()},
             {"client_shared_accuracy.", {}, Quantity::accuracy()},
             {"client_personal_accuracy.", {}, Quantity::accuracy()},
             {"mean_client_rmse", Text::tr("Mean client RMSE"), error},
             {"worst_client_rmse", Text::tr("Worst client RMSE"), error},
             {"client_rmse_deviation", Text::tr("Spread of the clients' RMSEs"), {.goal = Goal::Min}},
             {"personal_rmse", Text::tr("Personal RMSE"), error},
             {"client_shared_rmse", Text::tr("The shared model's RMSE for each client"), error},
             {"client_personal_rmse", Text::tr("Each client's personal RMSE"), error}},
        .results = scoresWith({{"epsilon"},
                               {.key = "personal_accuracy", .leads = true},
                               {"mean_client_accuracy"},
                               {"worst_client_accuracy"},
                               {.key = "personal_rmse", .leads = true},
                               {"mean_client_rmse"},
                               {"worst_client_rmse"},
                               {"rounds"},
                               {"traffic"}})};
}

} // namespace paceline
