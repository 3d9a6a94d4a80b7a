#pragma once

#include "base/random.h"

#include <optional>

namespace paceline {

/// The draws that privacy rests on. They come from the system's cryptographic generator, and nothing of them is stored.
class PrivateDraws {
public:
    PrivateDraws() = default;
    /// Repeatable instead, and so known to whoever has the seed.
    explicit PrivateDraws(const Random& seeded) : seeded_(seeded) {}

    /// Each of the numbers below `count`, independently with that chance.
    [[nodiscard]] std::vector<int> sample(std::size_t count, double chance);
    void addNoise(std::span<double> values, double deviation);

private:
    [[nodiscard]] std::vector<std::uint64_t> words(std::size_t count);

    std::optional<Random> seeded_;
};

} // namespace paceline
