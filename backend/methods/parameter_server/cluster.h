#pragma once

#include "methods/parameter_server/worker.h"
#include "transport/ranks.h"

#include <thread>

namespace paceline::server {

/// This process's threads among the dispatcher, the shards and the workers, as the tester sees them.
class Cluster {
public:
    /// `blueprint` must outlive it.
    Cluster(const Blueprint& blueprint, Ranks& processes);
    /// Abandons the cycles under way.
    ~Cluster();
    Cluster(const Cluster&) = delete;
    Cluster& operator=(const Cluster&) = delete;

    /// To the dispatcher.
    void send(Message message);
    /// The dispatcher's next message, unless it takes a tenth of a second. Throws Error once the run has failed.
    std::optional<Message> receive();

private:
    void launch(int rank, std::function<void(Link&)> work);
    void launchShard(const Blueprint& blueprint, int number);
    void quit();

    std::vector<std::unique_ptr<Transport>> ends_;
    Text failure_;
    std::vector<std::jthread> threads_;
};

} // namespace paceline::server
