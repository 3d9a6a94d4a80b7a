#include "experiment/options/sections.h"

namespace paceline {

Section federatedSection();

Method federatedMethod() {
    return {
        .name = "federated",
        .label = Text::tr("Federated training"),
        .step = StepUnit::Round,
        .isSteered = true,
        .hasClients = true,
        .section = federatedSection,
        .overrides = {.applies = {{keys::compression::kind, always(true)}}},
        .metrics = {{"rounds", Text::tr("Rounds")},
                    {"clients", Text::tr("Updates that counted"), Quantity::countOf(Text::tr("Clients"))},
                    {"communication_seconds", Text::tr("Communication time"), Quantity::seconds()},
                    {"client_loss", Text::tr("Each client's loss"), Quantity::loss()},
                    {"client_accuracy", Text::tr("Each client's accuracy"), Quantity::accuracy()},
                    {"client_validation_loss", Text::tr("Each client's loss on its validation rows"), Quantity::loss()},
                    {"client_validation_accuracy", Text::tr("Each client's accuracy on its validation rows"),
                     Quantity::accuracy()},
                    {"client_weight",
                     Text::tr("Each client's weight"),
                     {.title = Text::tr("Weight"), .unit = Unit::Percent, .startsAtZero = true}},
                    {"client_steps", Text::tr("Each client's local steps"), Quantity::countOf(Text::tr("Steps"))},
                    {"client_dropped", Text::tr("Clients that dropped out"), Quantity::countOf(Text::tr("Clients"))},
                    {"client_non_finite", Text::tr("Clients that were not finite"),
                     Quantity::countOf(Text::tr("Clients"))}},
        .results = scoresWith({{"rounds"}, {"traffic"}})};
}

} // namespace paceline
