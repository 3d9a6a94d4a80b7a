#include "base/demand.h"

#include "base/error.h"

#include <algorithm>
#include <cmath>

namespace paceline {

Demand& Demand::memory(double bytes, const Text& cause) {
    parts_.push_back({.bytes = bytes, .cause = cause});
    return *this;
}

Demand& Demand::threads(double count, const Text& cause) {
    parts_.push_back({.threads = count, .cause = cause});
    return *this;
}

void Demand::require(const Allowance& allowance) const {
    const auto check = [this](double perByte, double perThread, double allowed, const Text& refusal) {
        const auto sizeOf = [&](const Part& part) { return perByte * part.bytes + perThread * part.threads; };
        double total = 0;
        for (const Part& part : parts_) {
            total += sizeOf(part);
        }
        if (total > std::max(allowed, 0.0)) {
            throw InputError(refusal.arg(std::llround(total))
                                 .arg(std::llround(std::max(allowed, 0.0)))
                                 .arg(std::ranges::max(parts_, {}, sizeOf).cause));
        }
    };
    constexpr double megabytes = 1e-6;
    const Text tooLarge =
        Text::tr("This takes about %1 MB of memory, but only %2 MB are to be had. The largest part is for %3.");
    check(megabytes, 0, megabytes * allowance.memoryBytes, tooLarge);
    check(0, 1, allowance.threads,
          Text::tr("This takes %1 threads, but the system allows only %2 more. The largest part is for %3."));
    check(megabytes, megabytes * allowance.stackBytes, megabytes * allowance.addressBytes, tooLarge);
}

} // namespace paceline
