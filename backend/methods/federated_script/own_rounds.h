#pragma once

#include "methods/federated/round_plan.h"
#include "methods/federated_script/strategy_process.h"

namespace paceline {

/// All that the algorithm's file has between two rounds. A copy shares its bytes, so a search can hold several.
struct OwnState {
    std::int64_t rounds = 0;
    /// As a safetensors file. Null before initialize().
    SharedBytes weights;
    /// What Python has pickled, for the server and by the clients' numbers.
    SharedBytes server;
    Snapshot clients;
    std::string lastValues = "{}";
    /// The round after which it was last scored for the charts.
    std::int64_t scored = -1;

    void persist(const Archive& archive);
};

/// What a job asks of an algorithm with clients of its own. Each call returns nothing until Python has answered, and
/// must be repeated until then. Only then does it change the state.
class OwnRounds {
public:
    OwnRounds(const Experiment& experiment, StrategyProcess& python);

    /// Tells the history of the model and the clients.
    std::optional<std::vector<Measurement>> initialize(OwnState& state, EventSink& events);
    std::optional<StepReport> takeRound(OwnState& state, double rate);

    enum class Scores { Validation, WithTest, WithClients };
    std::optional<std::vector<Measurement>> score(const OwnState& state, Scores wanted);

private:
    StrategyProcess& python_;
    int clients_;
    RoundPlanner planner_;
};

} // namespace paceline
