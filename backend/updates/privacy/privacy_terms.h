#pragma once

#include <cstdint>
#include <optional>

namespace paceline {

/// In a run's folder: the rounds that it has paid for.
constexpr const char* privacyLedger = "privacy.json";

/// What a run asks for. It has either `epsilon` or `noise`.
struct PrivacyTerms {
    std::optional<double> epsilon;
    std::optional<double> noise;
    double delta = 1e-5;
    double chance = 1;
    /// The rounds that are kept, and whether a search adds trials to them.
    std::int64_t rounds = 1;
    bool hasTrials = false;
    bool isSeeded = false;

    /// The rounds to pay for when `done` of them have been kept.
    [[nodiscard]] std::int64_t roundsToPay(std::int64_t done = 0) const;
    /// That of a new run. Throws InputError if no noise reaches `epsilon`.
    [[nodiscard]] double firstNoise() const;
};

} // namespace paceline
