#pragma once

#include "base/snapshot.h"
#include "experiment/method.h"
#include "updates/update.h"

namespace paceline {

/// One client's round, as its algorithm sees it. Every vector is as long as the parameters.
struct ClientRound {
    /// The server's parameters, which the client starts from.
    std::span<const float> start;
    /// What the server's rule has broadcast.
    const Snapshot& broadcast;
    /// What the client remembers between rounds. "memory" is taken, by compression.
    Snapshot& state;
    double rate = 0;
    /// The local steps, each weighed by how far momentum carries it.
    double effectiveSteps = 1;

    /// The vector of that name, or zeros if there is none yet.
    [[nodiscard]] Floats vectorIn(const Snapshot& vectors, const std::string& name) const;
};

/// What the gradient gains in each local step: pull · parameters + offset.
struct Correction {
    double pull = 0;
    /// Empty for none.
    Floats offset;
};

/// The way from a client to the server, on which a vector may be compressed.
class Uplink {
public:
    virtual ~Uplink() = default;

    /// What the server receives of the client's change.
    [[nodiscard]] virtual Floats receivedChange() const = 0;
    /// Sends a further vector, and returns what the server receives of it.
    virtual Floats send(const std::string& name, const Floats& values) = 0;
};

/// An algorithm's side on a client; by itself, FedAvg's. It keeps nothing between calls but in the round's `state`.
class ClientRule {
public:
    virtual ~ClientRule() = default;

    [[nodiscard]] virtual Correction correction(const ClientRound& /*round*/) const { return {}; }
    /// Comes when the client has trained, and its `change` has been sent.
    virtual void finish(const ClientRound& /*round*/, const Floats& /*change*/, Uplink& /*uplink*/) const {}
};

/// An algorithm's side on the server; by itself, FedAvg's: a step at the server's rate, with its momentum.
class ServerRule {
public:
    ServerRule(const Experiment& experiment, std::size_t parameters);
    virtual ~ServerRule() = default;

    /// The vectors that each client gets beside the weights.
    [[nodiscard]] virtual Snapshot broadcast() const { return {}; }
    virtual void step(std::span<float> parameters, Aggregate& round);
    virtual void persist(const Archive& archive) { archive.field("first", velocity_); }

protected:
    float rate_;

private:
    float momentum_;
    Floats velocity_;
};

/// A federated algorithm. Each is one file in algorithms/, and one line of the registry in algorithm.cpp.
struct Algorithm {
    std::string name;
    Text label;
    /// Its own options, of local training and of the server's step. They apply where it is chosen.
    std::vector<Option> clientOptions;
    std::vector<Option> serverOptions;
    Overrides overrides;

    /// The names of what its clients send beside their change.
    std::vector<std::string> sends;
    /// How many vectors a client remembers.
    int clientVectors = 0;
    /// Whether each change is divided by its steps before the mean is taken.
    bool averagesPerStep = false;
    /// Whether clients start as others end, and the server steps after federated.buffer updates.
    bool isAsynchronous = false;
    /// Whether its rules are the user's, so that nothing is known of what they do.
    bool isCustom = false;

    std::unique_ptr<ClientRule> (*makeClient)(const Experiment&) = [](const Experiment&) {
        return std::make_unique<ClientRule>();
    };
    std::unique_ptr<ServerRule> (*makeServer)(const Experiment&, std::size_t parameters) = serverRule<ServerRule>;

    /// Whether its server goes by the combined change alone, which may then be a private or a robust one.
    [[nodiscard]] bool needsOnlyChanges() const {
        return sends.empty() && clientVectors == 0 && !averagesPerStep && !isCustom;
    }

    template <typename Rule>
    static std::unique_ptr<ClientRule> clientRule(const Experiment& experiment) {
        return std::make_unique<Rule>(experiment);
    }
    template <typename Rule>
    static std::unique_ptr<ServerRule> serverRule(const Experiment& experiment, std::size_t parameters) {
        return std::make_unique<Rule>(experiment, parameters);
    }
};

/// The first is the default.
const std::vector<Algorithm>& algorithms();
const Algorithm& algorithmOf(const Experiment& experiment);

/// `settings` as those of a federated run by FedAdam, for a method that has such rounds within it.
Experiment asFedAdamRun(const Experiment& settings);

/// target += scale · values
void addScaled(std::span<float> target, std::span<const float> values, double scale);

} // namespace paceline
