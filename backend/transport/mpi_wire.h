#pragma once

#include "transport/envelope.h"
#include "transport/mpi_library.h"

#include <deque>
#include <mutex>

namespace paceline {

/// Moves envelopes and sums between the ranks. No call waits for another rank: MPI's own waits spin, and never end
/// if a rank has vanished. Any thread may call it.
class MpiWire {
public:
    struct Delivery {
        /// Whether anything came from the rank, be it only a sign of life.
        bool heard = false;
        /// Whether MPI has reported an error on the way to or from it.
        bool broken = false;
        std::optional<Envelope> envelope;
    };

    /// Waits until every rank has started.
    MpiWire();

    [[nodiscard]] int rank() const { return rank_; }
    [[nodiscard]] const std::vector<std::string>& hosts() const { return hosts_; }

    void send(int rank, const Envelope& envelope);
    void sendSignOfLife(int rank);
    /// The envelope after which nothing more is sent to any rank.
    void sendLast(const Envelope& envelope);
    /// Also frees what has been sent.
    bool hasUnsent();
    /// Call it often. It listens to the rank only while it is called.
    Delivery poll(int rank);

    /// The wire holds the values while they are summed, as MPI may write to them for as long as the process lives.
    std::vector<float> exchangeSummands(std::vector<float> values);
    /// Of a part of them, in place.
    void startSum(std::size_t first, std::size_t count);
    bool isSummed();

    /// `inOrder` says that every rank has had the last envelope of every other. If not, this ends all the ranks.
    void close(bool inOrder);

private:
    struct Peer {
        std::deque<std::pair<MPI_Request, SharedBytes>> sends;
        MPI_Request receive = MPI_REQUEST_NULL;
        std::unique_ptr<std::byte[]> chunk;
        Bytes arrived;
        bool broken = false;
    };

    void post(int rank, const SharedBytes& bytes);
    bool isDone(MPI_Request& request, Peer& peer, MPI_Status* status) const;

    MpiLibrary mpi_;
    int rank_ = 0;
    std::vector<std::string> hosts_;

    /// Guards MPI and the members below.
    std::mutex mutex_;
    std::vector<Peer> peers_;
    bool saidAll_ = false;
    MPI_Request sumRequest_ = MPI_REQUEST_NULL;
    std::vector<float> sums_;
};

} // namespace paceline
