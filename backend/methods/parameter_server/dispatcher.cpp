#include "methods/parameter_server/dispatcher.h"

#include "base/error.h"
#include "methods/parameter_server/shard_client.h"

#include <algorithm>
#include <utility>

namespace paceline::server {

Dispatcher::Dispatcher(const ServerSettings& settings, std::int64_t weightCount, Link& link)
    : settings_(settings), weightCount_(weightCount), link_(link) {
    for (int worker = 0; worker < settings.workers; ++worker) {
        alive_.insert(settings.workerRank(worker));
        idle_.push_back(settings.workerRank(worker));
    }
}

void Dispatcher::run() {
    // The first worker that is able to gives the shards their weights.
    while (ask({*alive_.begin()}, [](int) { return Message{"initialise"}; }).empty()) {
    }
    while (true) {
        handle(link_.next());
        if (open_.empty() && !round_.empty()) {
            finishRound();
        }
        dispatch();
        if (halting_ && open_.empty()) {
            halting_ = false;
            watched_.clear();
            link_.send(ServerSettings::testerRank, {"reply"});
        }
    }
}

void Dispatcher::handle(const Message& message) {
    if (message.kind == "cycle") {
        open_.erase(message.sender);
        idle_.push_back(message.sender);
        if (settings_.isSynchronous()) {
            round_[message.sender] = unpack<Cycle>(message);
        } else {
            SharedBytes weights;
            report(unpack<Cycle>(message), weights);
        }
    } else if (message.kind == "plan") {
        accept(unpack<Plan>(message));
    } else if (message.kind == "halt") {
        halting_ = true;
        rates_.clear();
    } else if (message.kind == "failure") {
        lose(message);
    } else {
        moveState(message);
    }
}

void Dispatcher::accept(const Plan& plan) {
    if (open_.empty()) {
        sinceLastCycle_.runFrom(0);
    }
    next_ = plan.first - std::ssize(rates_);
    end_ = plan.end;
    rates_.insert(rates_.end(), plan.rates.begin(), plan.rates.end());
    watched_.insert(watched_.end(), plan.watched.begin(), plan.watched.end());
}

void Dispatcher::dispatch() {
    if (settings_.isSynchronous()) {
        if (!mayBeginRound()) {
            return;
        }
        std::ranges::sort(idle_); // So that the result does not depend on who was quickest.
    }
    for (; !idle_.empty() && mayBeginCycle(); idle_.pop_front()) {
        const std::optional<Ticket> ticket = nextTicket();
        if (!ticket) {
            return;
        }
        const std::int64_t others = std::ssize(open_);
        for (auto& [rank, other] : open_) {
            ++other.overlaps;
        }
        open_[idle_.front()] = {*ticket, others};
        link_.send(idle_.front(), pack("ticket", *ticket));
    }
}

bool Dispatcher::mayBeginRound() const {
    const bool isPlanned = std::ssize(rates_) >= std::min(std::ssize(alive_) * settings_.period, end_ - next_);
    return open_.empty() && (isPlanned || !orphans_.empty());
}

bool Dispatcher::mayBeginCycle() const {
    if (!settings_.maxStaleness || settings_.isSynchronous()) {
        return true;
    }
    const std::int64_t bound = *settings_.maxStaleness;
    return std::ssize(open_) <= bound &&
           std::ranges::all_of(open_, [bound](const auto& other) { return other.second.overlaps < bound; });
}

std::optional<Ticket> Dispatcher::nextTicket() {
    if (!orphans_.empty()) {
        Ticket ticket = std::move(orphans_.front());
        orphans_.pop_front();
        return ticket;
    }
    const std::int64_t length = std::min(settings_.period, end_ - next_);
    if (length <= 0 || std::ssize(rates_) < length) {
        return std::nullopt;
    }
    Ticket ticket{next_, {rates_.begin(), rates_.begin() + length}};
    rates_.erase(rates_.begin(), rates_.begin() + length);
    next_ += length;
    return ticket;
}

void Dispatcher::finishRound() {
    Commit commit;
    for (const auto& [rank, cycle] : round_) {
        commit.ranks.push_back(rank);
    }
    ask(shardRanks(), [&commit](int) { return pack("commit", commit); });
    const double share = sinceLastCycle_.seconds() / static_cast<double>(round_.size());
    SharedBytes weights;
    for (auto& [rank, cycle] : std::exchange(round_, {})) {
        sinceLastCycle_.runFrom(share);
        report(std::move(cycle), weights);
    }
}

void Dispatcher::report(Cycle cycle, SharedBytes& weights) {
    cycle.seconds = sinceLastCycle_.seconds();
    sinceLastCycle_.runFrom(0);
    // Steps are counted as they end, so the last of a plan is the one after which every push has arrived.
    const auto end = watched_.begin() + std::ssize(cycle.losses);
    if (std::find(watched_.begin(), end, 1) != end) {
        weights = weights ? weights : pullWeights();
        cycle.weights = weights;
    }
    watched_.erase(watched_.begin(), end);
    link_.send(ServerSettings::testerRank, pack("cycle", std::move(cycle)));
}

SharedBytes Dispatcher::pullWeights() {
    std::vector<float> weights(weightCount_);
    for (const auto& [rank, reply] : ask(shardRanks(), [](int) { return Message{"pull"}; })) {
        place(unpack<Part>(reply), settings_.shardStart(ServerSettings::shardAt(rank)), weights);
    }
    return shareValues<float>(weights);
}

void Dispatcher::lose(const Message& failure) {
    const int rank = failure.sender;
    const Text reason = Text::deserialise(unpack<Failure>(failure).reason);
    if (settings_.workerAt(rank) < 0) {
        throw Error(Text::tr("Shard %1 failed. %2").arg(ServerSettings::shardAt(rank)).arg(reason));
    }
    alive_.erase(rank);
    if (alive_.empty()) {
        throw Error(Text::tr("Worker %1 failed, and no other is left. %2").arg(settings_.workerAt(rank)).arg(reason));
    }
    std::erase(idle_, rank);
    if (auto open = open_.extract(rank)) {
        orphans_.push_back(std::move(open.mapped().ticket));
    }
    link_.send(ServerSettings::testerRank, {"lost", failure.body});
}

void Dispatcher::moveState(const Message& request) {
    const auto nameOf = [this](int rank) {
        return settings_.workerAt(rank) < 0 ? "shard/" + std::to_string(ServerSettings::shardAt(rank))
                                            : "worker/" + std::to_string(settings_.workerAt(rank));
    };
    std::set<int> ranks = shardRanks();
    ranks.insert(alive_.begin(), alive_.end());
    const auto ownShare = [&](int rank) {
        Message share{request.kind};
        Archive::restoring(request.body).field(nameOf(rank), share.body);
        return share;
    };
    Snapshot state;
    for (auto& [rank, reply] : ask(ranks, ownShare)) {
        Archive::saving(state).field(nameOf(rank), reply.body);
    }
    link_.reply(request, std::move(state));
}

std::set<int> Dispatcher::shardRanks() const {
    std::set<int> ranks;
    for (int shard = 0; shard < settings_.shards; ++shard) {
        ranks.insert(ServerSettings::shardRank(shard));
    }
    return ranks;
}

std::map<int, Message> Dispatcher::ask(std::set<int> ranks, const std::function<Message(int rank)>& request) {
    for (const int rank : ranks) {
        link_.send(rank, request(rank));
    }
    // A shard's failure is always urgent: whoever was asked may be waiting for that shard.
    const auto isAwaited = [&](const Message& message) {
        const bool asked = ranks.contains(message.sender);
        return message.kind == "failure" ? asked || settings_.workerAt(message.sender) < 0 : message.kind == "reply";
    };
    std::map<int, Message> replies;
    while (!ranks.empty()) {
        const Message message = link_.await(isAwaited);
        ranks.erase(message.sender);
        if (message.kind == "failure") {
            lose(message);
        } else {
            replies[message.sender] = message;
        }
    }
    return replies;
}

} // namespace paceline::server
