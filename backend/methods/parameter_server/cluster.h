#pragma once

#include "methods/parameter_server/worker.h"

#include <thread>

namespace paceline::server {

/// Makes the ends of a transport between that many ranks. If empty, they are spread over the run's processes.
using Connector = std::function<std::vector<std::unique_ptr<Transport>>(int ranks)>;

/// This process's threads among the dispatcher, the shards and the workers, as the tester sees them.
class Cluster {
public:
    /// `blueprint` must outlive it.
    Cluster(const Blueprint& blueprint, const Connector& connect);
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
    void quit();

    std::vector<std::unique_ptr<Transport>> ends_;
    Text failure_;
    std::vector<std::jthread> threads_;
};

} // namespace paceline::server
