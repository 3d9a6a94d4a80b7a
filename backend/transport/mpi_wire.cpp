#include "transport/mpi_wire.h"

#include "base/error.h"
#include "base/platform.h"
#include "base/platform/processes.h"

#include <algorithm>
#include <utility>

namespace paceline {
namespace {

/// An envelope travels in chunks, so that a large one on a slow link keeps showing that its sender lives.
constexpr int chunkBytes = 1 << 20;
constexpr int hostNameBytes = 256;

} // namespace

MpiWire::MpiWire() {
    int threading = 0;
    if (mpi_.initThread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &threading) != MPI_SUCCESS ||
        threading < MPI_THREAD_SERIALIZED) {
        throw Error(Text::tr("MPI could not start with support for threads."));
    }
    int size = 0;
    mpi_.rank(MPI_COMM_WORLD, &rank_);
    mpi_.size(MPI_COMM_WORLD, &size);
    std::string own = hostName();
    own.resize(hostNameBytes);
    std::string all(own.size() * size, '\0');
    mpi_.allGather(own.data(), hostNameBytes, MPI_CHAR, all.data(), hostNameBytes, MPI_CHAR, MPI_COMM_WORLD);
    for (int rank = 0; rank < size; ++rank) {
        hosts_.emplace_back(&all[own.size() * rank]);
    }
    peers_ = std::vector<Peer>(size);
    mpi_.setErrorHandler(MPI_COMM_WORLD, MPI_ERRORS_RETURN);
}

void MpiWire::post(int rank, const SharedBytes& bytes) {
    Peer& peer = peers_.at(rank);
    std::size_t sent = 0;
    for (bool more = !saidAll_; more && !peer.broken; more = sent < bytes->size()) {
        const std::size_t length = std::min<std::size_t>(chunkBytes, bytes->size() - sent);
        MPI_Request& request = peer.sends.emplace_back(MPI_REQUEST_NULL, bytes).first;
        peer.broken = mpi_.startSend(bytes->data() + sent, static_cast<int>(length), MPI_BYTE, rank, 0, MPI_COMM_WORLD,
                                     &request) != MPI_SUCCESS;
        sent += length;
    }
}

void MpiWire::send(int rank, const Envelope& envelope) {
    const auto bytes = std::make_shared<const Bytes>(envelope.encode());
    const std::scoped_lock lock(mutex_);
    post(rank, bytes);
}

void MpiWire::sendSignOfLife(int rank) {
    const std::scoped_lock lock(mutex_);
    post(rank, std::make_shared<const Bytes>());
}

void MpiWire::sendLast(const Envelope& envelope) {
    const auto bytes = std::make_shared<const Bytes>(envelope.encode());
    const std::scoped_lock lock(mutex_);
    for (int rank = 0; rank < std::ssize(peers_); ++rank) {
        if (rank != rank_) {
            post(rank, bytes);
        }
    }
    saidAll_ = true;
}

bool MpiWire::isDone(MPI_Request& request, Peer& peer, MPI_Status* status) const {
    int done = 0;
    peer.broken = peer.broken || mpi_.test(&request, &done, status) != MPI_SUCCESS;
    return done != 0 && !peer.broken;
}

bool MpiWire::hasUnsent() {
    const std::scoped_lock lock(mutex_);
    bool unsent = false;
    for (Peer& peer : peers_) {
        while (!peer.sends.empty() && isDone(peer.sends.front().first, peer, MPI_STATUS_IGNORE)) {
            peer.sends.pop_front();
        }
        unsent = unsent || !peer.sends.empty();
    }
    return unsent;
}

MpiWire::Delivery MpiWire::poll(int rank) {
    std::unique_lock lock(mutex_);
    Peer& peer = peers_.at(rank);
    if (!peer.chunk) {
        peer.chunk = std::make_unique_for_overwrite<std::byte[]>(chunkBytes);
    }
    if (peer.receive == MPI_REQUEST_NULL && !peer.broken) {
        peer.broken = mpi_.startReceive(peer.chunk.get(), chunkBytes, MPI_BYTE, rank, 0, MPI_COMM_WORLD,
                                        &peer.receive) != MPI_SUCCESS;
    }
    MPI_Status status{};
    if (!isDone(peer.receive, peer, &status)) {
        return {.broken = peer.broken};
    }
    int length = 0;
    mpi_.count(&status, MPI_BYTE, &length);
    peer.arrived.insert(peer.arrived.end(), peer.chunk.get(), peer.chunk.get() + length);
    if (!Envelope::isWhole(peer.arrived)) {
        return {.heard = true};
    }
    const Bytes whole = std::exchange(peer.arrived, {});
    lock.unlock();
    return {.heard = true, .envelope = Envelope::decode(whole)};
}

std::vector<float> MpiWire::exchangeSummands(std::vector<float> values) {
    const std::scoped_lock lock(mutex_);
    return std::exchange(sums_, std::move(values));
}

void MpiWire::startSum(std::size_t first, std::size_t count) {
    const std::scoped_lock lock(mutex_);
    if (mpi_.startAllReduce(MPI_IN_PLACE, sums_.data() + first, static_cast<int>(count), MPI_FLOAT, MPI_SUM,
                            MPI_COMM_WORLD, &sumRequest_) != MPI_SUCCESS) {
        throw Error(Text::tr("MPI could not sum the ranks' gradients."));
    }
}

bool MpiWire::isSummed() {
    const std::scoped_lock lock(mutex_);
    // After an error it never ends, and the caller goes on waiting until the silence shows which rank is lost.
    return isDone(sumRequest_, peers_[rank_], MPI_STATUS_IGNORE);
}

void MpiWire::close(bool inOrder) {
    const std::scoped_lock lock(mutex_);
    if (inOrder && isDone(sumRequest_, peers_[rank_], MPI_STATUS_IGNORE)) {
        mpi_.finalise();
    } else {
        endAfter(3); // Aborting goes through the launcher, which may be out of reach.
        mpi_.abort(MPI_COMM_WORLD, 1);
    }
}

} // namespace paceline
