#include "methods/parameter_server/cluster.h"

#include "base/error.h"
#include "learning/models/device.h"
#include "methods/parameter_server/dispatcher.h"
#include "methods/parameter_server/shard.h"

namespace paceline::server {
namespace {

/// Up to here, waking a shard's thread and moving its part to that core takes longer than applying a push.
constexpr std::int64_t mostParametersInline = 1'000'000;

/// The first process has the tester and the dispatcher. Shards are dealt from it on, and workers from the next.
std::vector<std::unique_ptr<Transport>> connectProcesses(const ServerSettings& settings, Ranks& processes) {
    std::vector<int> homes(settings.ranks());
    for (int shard = 0; shard < settings.shards; ++shard) {
        homes[ServerSettings::shardRank(shard)] = shard % processes.size();
    }
    for (int worker = 0; worker < settings.workers; ++worker) {
        homes[settings.workerRank(worker)] = (worker + 1) % processes.size();
    }
    return processes.connect("server", homes);
}

} // namespace

Cluster::Cluster(const Blueprint& blueprint, Ranks& processes)
    : ends_(connectProcesses(blueprint.settings, processes)) {
    const ServerSettings& settings = blueprint.settings;
    try {
        for (int shard = 0; shard < settings.shards; ++shard) {
            launchShard(blueprint, shard);
        }
        launch(ServerSettings::dispatcherRank,
               [&](Link& link) { Dispatcher(settings, std::ssize(blueprint.startingWeights), link).run(); });
        for (int worker = 0; worker < settings.workers; ++worker) {
            launch(settings.workerRank(worker), [&, worker](Link& link) { Worker(blueprint, worker, link).run(); });
        }
    } catch (const std::system_error& error) {
        quit(); // Other programs count against some of the limits on threads.
        throw InputError(Text::tr("The system refuses a thread for each of server.workers and server.shards (%1). "
                                  "Lower them.")
                             .arg(error.code().message()));
    } catch (...) {
        quit();
        throw;
    }
}

Cluster::~Cluster() {
    quit();
}

void Cluster::launch(int rank, std::function<void(Link&)> work) {
    if (!ends_.at(rank)) {
        return;
    }
    const int supervisor =
        rank == ServerSettings::dispatcherRank ? ServerSettings::testerRank : ServerSettings::dispatcherRank;
    threads_.emplace_back([&end = *ends_.at(rank), supervisor, work = std::move(work)] {
        useComputeThreads(1);
        serve(end, supervisor, work);
    });
}

void Cluster::launchShard(const Blueprint& blueprint, int number) {
    const int rank = ServerSettings::shardRank(number);
    if (!ends_.at(rank)) {
        return;
    }
    const auto shard = std::make_shared<Shard>(blueprint.experiment, blueprint.settings, number);
    const auto answer = [shard](const Message& request) { return shard->answer(request); };
    if (blueprint.settings.parameters > mostParametersInline ||
        !serveInline(*ends_[rank], ServerSettings::dispatcherRank, answer)) {
        launch(rank, [shard](Link& link) { shard->run(link); });
    }
}

void Cluster::quit() {
    for (int rank = ServerSettings::dispatcherRank; rank < std::ssize(ends_); ++rank) {
        if (ends_[rank]) {
            ends_[ends_[ServerSettings::testerRank] ? ServerSettings::testerRank : rank]->send(rank, {"quit"});
        }
    }
}

void Cluster::send(Message message) {
    ends_[ServerSettings::testerRank]->send(ServerSettings::dispatcherRank, std::move(message));
}

std::optional<Message> Cluster::receive() {
    if (failure_.empty()) {
        auto message = ends_[ServerSettings::testerRank]->receive(std::chrono::milliseconds(100));
        if (!message || message->kind != "failure") {
            return message;
        }
        failure_ = Text::deserialise(unpack<Failure>(*message).reason);
    }
    throw Error(failure_);
}

} // namespace paceline::server
