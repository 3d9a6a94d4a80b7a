#pragma once

#include "base/platform/allowance.h"
#include "base/text.h"

namespace paceline {

/// An estimate of the memory and the threads that some work will take, in parts that each have their cause.
class Demand {
public:
    /// A cause names what to change, as in "federated.clients = 5000".
    Demand& memory(double bytes, const Text& cause);
    Demand& threads(double count, const Text& cause);

    /// Throws InputError, with the cause of the largest part, if it is more than this process may have.
    void require(const Allowance& allowance = Allowance::now()) const;

private:
    struct Part {
        double bytes = 0;
        double threads = 0;
        Text cause;
    };

    std::vector<Part> parts_;
};

} // namespace paceline
