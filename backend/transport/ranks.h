#pragma once

#include "base/text.h"
#include "transport/transport.h"

namespace paceline {

/// The processes of a run. This class is the one process of an ordinary run; joinRanks() gives MPI's.
///
/// Every rank builds the same job. Rank 0 advances it, and on the others only its workers have anything to do.
/// Once a rank has failed or is lost, whatever waits for another rank throws an Error that names it.
class Ranks {
public:
    virtual ~Ranks() = default;

    [[nodiscard]] virtual int rank() const { return 0; }
    [[nodiscard]] virtual int size() const { return 1; }
    [[nodiscard]] virtual std::string hostOf(int rank) const;
    /// The only rank that works on the client's rows.
    [[nodiscard]] int ownerOf(int client) const { return client % size(); }

    // Every rank must make these two calls, in the same order.
    /// What each rank passed, by rank.
    virtual std::vector<Snapshot> gather(const Snapshot& own) { return {own}; }
    /// Each value's sum over the ranks, in the same memory.
    virtual std::vector<float> sum(std::vector<float> values) { return values; }

    /// The ends of the transport `name`, of which end i lives on rank homes[i]. Those of other ranks are null.
    virtual std::vector<std::unique_ptr<Transport>> connect(const std::string& name, const std::vector<int>& homes);

    /// Has rank 0 fail the run.
    virtual void fail(const Text& /*reason*/) {}
    /// Throws once a rank has failed or is lost.
    virtual void check() const {}
};

} // namespace paceline
