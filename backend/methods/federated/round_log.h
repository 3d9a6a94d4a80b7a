#pragma once

#include "learning/job/trainer.h"
#include "methods/federated/messages.h"
#include "methods/federated/round_plan.h"

#include <map>

namespace paceline {

/// What the clients of one round have done, for the history.
struct RoundLog {
    struct Answer {
        Participant who;
        LocalScores scores;
        Snapshot state;
        bool hasValidation = false;
        bool isHostile = false;
    };

    std::int64_t number = 0;
    std::vector<Answer> accepted;
    std::vector<int> dropped;
    std::vector<int> late;
    std::vector<int> nonFinite;
    std::int64_t bytesUp = 0;
    std::int64_t bytesDown = 0;
    std::int64_t localSteps = 0;
    double codingSeconds = 0;

    /// Notes a participant that will not answer, and returns whether it is one.
    bool noteAbsence(const Participant& who);
    /// `shares` are those of Aggregate.
    [[nodiscard]] StepReport report(const std::map<int, double>& shares, bool withStaleness = false) const;
    /// The hostile clients' part of all the shares.
    [[nodiscard]] double hostileShare(const std::map<int, double>& shares) const;
};

} // namespace paceline
