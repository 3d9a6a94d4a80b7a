#include "updates/privacy/private_draws.h"

#include <openssl/rand.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <stdexcept>

namespace paceline {
namespace {

/// In (0, 1]. All 64 bits count near zero, which is the normal distribution's tail.
double fractionOf(std::uint64_t word) {
    return (static_cast<double>(word) + 0.5) * 0x1p-64;
}

} // namespace

std::vector<std::uint64_t> PrivateDraws::words(std::size_t count) {
    std::vector<std::uint64_t> drawn(count);
    if (seeded_) {
        std::ranges::generate(drawn, [this] { return seeded_->next(); });
    } else if (RAND_priv_bytes_ex(nullptr, reinterpret_cast<unsigned char*>(drawn.data()),
                                  count * sizeof(std::uint64_t), 0) != 1) {
        throw std::runtime_error("OpenSSL gives no random numbers");
    }
    return drawn;
}

std::vector<int> PrivateDraws::sample(std::size_t count, double chance) {
    std::vector<int> chosen;
    for (int number = 0; const std::uint64_t word : words(count)) {
        if (fractionOf(word) <= chance) {
            chosen.push_back(number);
        }
        ++number;
    }
    return chosen;
}

void PrivateDraws::addNoise(std::span<double> values, double deviation) {
    const std::vector<std::uint64_t> drawn = words(values.size() + 1);
    for (std::size_t i = 0; i < values.size(); i += 2) {
        // Box–Muller.
        const double radius = deviation * std::sqrt(-2 * std::log(fractionOf(drawn[i])));
        const double angle = 2 * std::numbers::pi * fractionOf(drawn[i + 1]);
        values[i] += radius * std::cos(angle);
        if (i + 1 < values.size()) {
            values[i + 1] += radius * std::sin(angle);
        }
    }
}

} // namespace paceline
