#include "methods/federated_script/own_rounds.h"

#include "data/table/labels.h"
#include "experiment/metric.h"
#include "methods/federated/round_log.h"

#include <array>
#include <cmath>
#include <numeric>

namespace paceline {
namespace {

SharedBytes stateOfClient(const OwnState& state, int client) {
    const auto found = state.clients.find(std::to_string(client));
    return found == state.clients.end() ? nullptr : found->second;
}

StrategyMessage requestOn(const OwnState& state, const char* request, std::int64_t round, double rate) {
    return {{{"request", request}, {"round", round}, {"rate", rate}}, {state.weights, state.server}};
}

/// The record that the built-in clients have of their labels.
Json mixOfDescribed(const Json& clients) {
    std::vector<std::string> classes;
    Json mix = {{"names", Json::array()}, {"counts", Json::array()}};
    for (const Json& client : clients) {
        for (const auto& [label, rows] : client.at("labels").items()) {
            classes.push_back(label);
        }
        const std::string name = client.at("name");
        mix["names"].push_back(name.empty() ? std::to_string(mix["names"].size()) : name);
    }
    std::ranges::sort(classes, {}, [](const std::string& name) { return std::pair(naturalKey(name), name); });
    classes.erase(std::ranges::unique(classes).begin(), classes.end());
    for (const Json& client : classes.empty() ? Json::array() : clients) {
        Json& counts = mix["counts"].emplace_back(Json::array());
        for (const std::string& label : classes) {
            counts.push_back(client.at("labels").value(label, std::int64_t{0}));
        }
    }
    mix["classes"] = classes;
    return mix;
}

/// Each metric's mean, worst and deviation over the clients, under the names that the built-in ones have.
void addSummaries(const Json& clients, std::vector<Measurement>& scores) {
    std::map<std::string, std::vector<double>> byName;
    for (int client = 0; client < std::ssize(clients); ++client) {
        for (const Measurement& one : measurementsIn(clients[client], "", client)) {
            byName[one.metric].push_back(one.value);
            scores.push_back({"client_shared_" + one.metric, one.value, client});
        }
    }
    for (const auto& [name, values] : byName) {
        const auto count = static_cast<double>(values.size());
        const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
        double squares = 0;
        for (const double value : values) {
            squares += std::pow(value - mean, 2);
        }
        scores.push_back({"mean_client_" + name, mean});
        scores.push_back({"client_" + name + "_deviation", std::sqrt(squares / count)});
        if (const Goal goal = metricNamed("test_" + name).quantity.goal; goal != Goal::None) {
            scores.push_back(
                {"worst_client_" + name, goal == Goal::Max ? std::ranges::min(values) : std::ranges::max(values)});
        }
    }
}

} // namespace

void OwnState::persist(const Archive& archive) {
    archive.field("rounds", rounds);
    archive.field("weights", weights);
    archive.field("server", server);
    archive.field("clients", clients);
    archive.field("last_values", lastValues);
    archive.field("scored", scored);
}

OwnRounds::OwnRounds(const Experiment& experiment, StrategyProcess& python)
    : python_(python), clients_(static_cast<int>(experiment[keys::federated::clients])),
      planner_(experiment, std::vector<std::int64_t>(clients_, 1)) {}

std::optional<std::vector<Measurement>> OwnRounds::initialize(OwnState& state, EventSink& events) {
    const auto answer = python_.ask([&state] { return requestOn(state, "initialize", 0, 0); });
    if (!answer) {
        return std::nullopt;
    }
    state.weights = answer->blobs.at(0);
    state.server = answer->blobs.at(1);
    events.log(LogLevel::Info,
               Text::tr("The script's model has %1 weights.").arg(answer->fields.at("parameters").get<std::int64_t>()));
    if (const Json& described = answer->fields.at("clients"); !described.empty()) {
        events.record("partition", mixOfDescribed(described));
    }
    return takeServerMetrics(*answer, state.lastValues);
}

std::optional<StepReport> OwnRounds::takeRound(OwnState& state, double rate) {
    RoundLog log{.number = state.rounds};
    std::vector<Participant> drawn;
    const auto draw = [&] {
        drawn = planner_.plan(state.rounds);
        std::erase_if(drawn, [&log](const Participant& who) { return log.noteAbsence(who); });
        std::ranges::sort(drawn, {}, &Participant::client);
    };
    const auto answer = python_.ask([&] {
        draw();
        StrategyMessage request = requestOn(state, "round", state.rounds + 1, rate);
        request.fields["clients"] = Json::array();
        for (const Participant& who : drawn) {
            request.fields["clients"].push_back(who.client);
            request.blobs.push_back(stateOfClient(state, who.client));
        }
        return request;
    });
    if (!answer) {
        return std::nullopt;
    }
    log = {.number = state.rounds};
    draw();
    // A client that never answers has been sent the weights all the same.
    log.bytesDown = answer->fields.at("download").get<std::int64_t>() * (std::ssize(drawn) + std::ssize(log.dropped));
    std::map<int, double> rows;
    std::vector<Measurement> own = takeServerMetrics(*answer, state.lastValues);
    bool hasLosses = true;
    for (std::size_t i = 0; i < drawn.size(); ++i) {
        const Json& told = answer->fields.at("clients").at(i);
        Participant& who = drawn[i];
        log.bytesUp += told.at("bytes").get<std::int64_t>();
        if (!told.at("counts").get<bool>()) {
            log.nonFinite.push_back(who.client);
            continue;
        }
        rows[who.client] = who.weight = told.at("rows");
        hasLosses = hasLosses && told.at("metrics").contains("loss");
        log.accepted.push_back({who, {.loss = told.at("metrics").value("loss", 0.0)}});
        std::ranges::move(measurementsIn(told.at("metrics"), "client_", who.client), std::back_inserter(own));
        if (const SharedBytes& kept = answer->blobs.at(2 + i)) {
            state.clients[std::to_string(who.client)] = kept;
        } else {
            state.clients.erase(std::to_string(who.client));
        }
    }
    state.weights = answer->blobs.at(0);
    state.server = answer->blobs.at(1);
    ++state.rounds;

    StepReport report = log.report(sharesIn(*answer, rows));
    // Of its clients' work, only the file can tell.
    std::erase_if(report.measurements, [](const Measurement& one) {
        return std::ranges::count(std::array<std::string_view, 4>{"client_steps", "client_loss", "client_accuracy",
                                                                  "communication_seconds"},
                                  one.metric) > 0;
    });
    std::ranges::move(own, std::back_inserter(report.measurements));
    report.hasTrainingLoss = hasLosses;
    return report;
}

std::optional<std::vector<Measurement>> OwnRounds::score(const OwnState& state, Scores wanted) {
    const auto answer = python_.ask([&] {
        StrategyMessage request = requestOn(state, "score", state.rounds, 0);
        request.fields.update({{"validate", true}, {"evaluate", wanted != Scores::Validation}});
        for (int client = 0; wanted == Scores::WithClients && python_.defines("evaluate_client") && client < clients_;
             ++client) {
            request.blobs.push_back(stateOfClient(state, client));
        }
        return request;
    });
    if (!answer) {
        return std::nullopt;
    }
    std::vector<Measurement> scores = measurementsIn(answer->fields.at("scores"));
    addSummaries(answer->fields.at("clients"), scores);
    return scores;
}

} // namespace paceline
