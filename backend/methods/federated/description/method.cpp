#include "experiment/options/sections.h"

namespace paceline {

Section federatedSection();

Method federatedMethod() {
    return {.name = "federated",
            .label = Text::tr("Federated training"),
            .step = StepUnit::Round,
            .isSteered = true,
            .hasClients = true,
            .section = federatedSection,
            .overrides = {.applies = {{keys::compression::kind, always(true)}}},
            .results = scoresWith({{"rounds", Text::tr("Rounds")}, trafficResult()})};
}

} // namespace paceline
