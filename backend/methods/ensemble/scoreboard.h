#pragma once

#include "base/events.h"
#include "learning/models/predictions.h"
#include "methods/ensemble/messages.h"

#include <nlohmann/json.hpp>

namespace paceline {

struct Split;

/// The results of an ensemble as they come in, and the points and records that its view draws.
class Scoreboard {
public:
    struct Entry {
        std::string rule;
        ModelSet set;
        Predictions test;
        Predictions validation;
        /// All the bytes that a run of this rule alone would send.
        std::int64_t traffic;
    };

    /// Scores each client's model alone. The best is chosen on the pooled proxy rows, never on the test rows.
    void addClients(ModelSet set, const Split& proxy, const Split& test, const Position& at, EventSink& events);
    void addRule(const Entry& entry, const std::string& metric, const Position& at, EventSink& events);

    [[nodiscard]] const Json& results() const { return results_; }
    void persist(const Archive& archive);

private:
    Json results_ = Json::object();
};

} // namespace paceline
