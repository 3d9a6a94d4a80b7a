#pragma once

#include "base/stopwatch.h"
#include "methods/parameter_server/link.h"
#include "methods/parameter_server/messages.h"
#include "methods/parameter_server/settings.h"

#include <set>

namespace paceline::server {

/// Hands the planned steps to whichever worker is free, within the bound on staleness, and passes the finished
/// cycles on to the tester. It has a thread of its own so that the workers go on while the tester evaluates.
/// Once halted it holds nothing that a snapshot needs.
class Dispatcher {
public:
    Dispatcher(const ServerSettings& settings, std::int64_t weightCount, Link& link);

    [[noreturn]] void run();

private:
    struct OpenTicket {
        Ticket ticket;
        /// The other cycles that have run beside it: the most that its push can be stale.
        std::int64_t overlaps = 0;
    };

    void handle(const Message& message);
    void accept(const Plan& plan);
    void dispatch();
    [[nodiscard]] bool mayBeginRound() const;
    [[nodiscard]] bool mayBeginCycle() const;
    std::optional<Ticket> nextTicket();
    void finishRound();
    /// `weights` is filled in on first need, for the cycles that end together.
    void report(Cycle cycle, SharedBytes& weights);
    SharedBytes pullWeights();
    /// Throws if the run cannot go on without that rank.
    void lose(const Message& failure);

    void moveState(const Message& request);
    [[nodiscard]] std::set<int> shardRanks() const;
    /// The replies of `ranks`, but for workers that fail meanwhile.
    std::map<int, Message> ask(std::set<int> ranks, const std::function<Message(int rank)>& request);

    ServerSettings settings_;
    std::int64_t weightCount_;
    Link& link_;

    /// Workers by rank: all that have not failed, those that wait (longest first), and those at work.
    std::set<int> alive_;
    std::deque<int> idle_;
    std::map<int, OpenTicket> open_;
    /// The tickets of workers that failed.
    std::deque<Ticket> orphans_;
    /// The finished cycles of the synchronous round under way, by rank.
    std::map<int, Cycle> round_;

    /// The number and rates of the steps still to hand out, and which of those still to finish are watched.
    std::int64_t next_ = 0;
    std::int64_t end_ = 0;
    std::deque<double> rates_;
    std::deque<std::uint8_t> watched_;
    bool halting_ = false;
    Stopwatch sinceLastCycle_;
};

} // namespace paceline::server
