#include "transport/mpi_ranks.h"

#include "base/error.h"
#include "base/stopwatch.h"
#include "transport/mpi_wire.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <map>
#include <numeric>
#include <thread>

namespace paceline {
namespace {

constexpr double secondsBetweenSigns = 0.5;
constexpr double secondsUntilLost = 6;
/// A sum goes in parts, so that signs of life get through between them.
constexpr std::size_t floatsInPart = std::size_t{1} << 20U;

/// Yields at first, and then sleeps for a tenth of the wait so far, as ranks may outnumber cores.
void restAfter(double secondsWaited, double secondsToYield) {
    if (secondsWaited < secondsToYield) {
        std::this_thread::yield();
    } else {
        std::this_thread::sleep_for(std::chrono::duration<double>(std::min(secondsWaited / 10, 0.002)));
    }
}

/// A thread of its own sorts what arrives into mailboxes, and watches for ranks that fall silent.
class MpiRanks final : public Ranks {
public:
    MpiRanks() : silences_(wire_.hosts().size()), hasLeft_(wire_.hosts().size()) {
        hasLeft_[wire_.rank()] = true;
        postman_ = std::jthread([this](const std::stop_token& stop) { sortMail(stop); });
    }

    [[nodiscard]] int rank() const override { return wire_.rank(); }
    [[nodiscard]] int size() const override { return static_cast<int>(wire_.hosts().size()); }
    [[nodiscard]] std::string hostOf(int rank) const override { return wire_.hosts().at(rank); }

    std::vector<Snapshot> gather(const Snapshot& own) override {
        const std::string transport = "gather";
        Snapshot all;
        send(0, {transport, 0, {"part", own, rank()}});
        for (int parts = 0; rank() == 0 && parts < size(); ++parts) {
            Message part = await(transport, 0);
            Archive::saving(all).field(std::to_string(part.sender), part.body);
        }
        for (int other = 1; rank() == 0 && other < size(); ++other) {
            send(other, {transport, other, {"all", all}});
        }
        all = rank() == 0 ? all : await(transport, rank()).body;
        std::vector<Snapshot> byRank(size());
        for (int other = 0; other < size(); ++other) {
            Archive::restoring(all).field(std::to_string(other), byRank[other]);
        }
        return byRank;
    }

    std::vector<float> sum(std::vector<float> values) override {
        const std::size_t size = values.size();
        check();
        wire_.exchangeSummands(std::move(values));
        for (std::size_t first = 0; first < size; first += floatsInPart) {
            wire_.startSum(first, std::min(floatsInPart, size - first));
            for (const Stopwatch waited; !wire_.isSummed(); restAfter(waited.seconds() - 0.005, 0)) {
                check();
            }
        }
        return wire_.exchangeSummands({});
    }

    std::vector<std::unique_ptr<Transport>> connect(const std::string& name, const std::vector<int>& homes) override {
        std::vector<std::unique_ptr<Transport>> ends(homes.size());
        for (int end = 0; end < std::ssize(homes); ++end) {
            if (homes[end] == rank()) {
                ends[end] = std::make_unique<End>(*this, name, homes, end);
            }
        }
        return ends;
    }

    void fail(const Text& reason) override {
        std::string text = reason.serialise();
        Message message{"failure"};
        Archive::saving(message.body).field("reason", text);
        wire_.send(0, {"", 0, message});
    }

    void check() const override {
        if (isOver_) {
            throw Error(whyOver_);
        }
    }

    void awaitEnd() const { isOver_.wait(false); }

    void leave() {
        wire_.sendLast({"", 0, {"left"}});
        for (const Stopwatch waited; !isAnyLost_ && waited.seconds() < 30 && (left_ < size() || wire_.hasUnsent());) {
            restAfter(1, 0);
        }
        postman_ = {};
        wire_.close(left_ == size());
    }

private:
    class End final : public Transport {
    public:
        End(MpiRanks& ranks, std::string name, std::vector<int> homes, int number)
            : ranks_(ranks), name_(std::move(name)), homes_(std::move(homes)), number_(number) {}

        [[nodiscard]] int rank() const override { return number_; }
        void send(int receiver, Message message) override {
            message.sender = number_;
            ranks_.send(homes_.at(receiver), {name_, receiver, std::move(message)});
        }
        std::optional<Message> receive(std::chrono::milliseconds patience) override {
            return ranks_.receive(name_, number_, patience);
        }

    private:
        MpiRanks& ranks_;
        std::string name_;
        std::vector<int> homes_;
        int number_;
    };

    struct Box {
        std::deque<Message> messages;
        std::condition_variable changed;
    };

    void send(int home, Envelope envelope) {
        if (home != rank()) {
            wire_.send(home, envelope);
            wasBusy_ = true;
            return;
        }
        const std::scoped_lock lock(mutex_);
        Box& box = boxes_[{envelope.transport, envelope.receiver}];
        box.messages.push_back(std::move(envelope.message));
        box.changed.notify_one();
    }

    std::optional<Message> receive(const std::string& transport, int end, std::chrono::milliseconds patience) {
        std::unique_lock lock(mutex_);
        Box& box = boxes_[{transport, end}];
        if (patience.count() > 0) {
            box.changed.wait_for(lock, patience, [&] { return isOver_ || !box.messages.empty(); });
        }
        check();
        if (box.messages.empty()) {
            return std::nullopt;
        }
        Message message = std::move(box.messages.front());
        box.messages.pop_front();
        return message;
    }

    Message await(const std::string& transport, int end) {
        while (true) {
            if (auto message = receive(transport, end, std::chrono::hours(1))) {
                return std::move(*message);
            }
        }
    }

    /// The first reason stands.
    void endRun(const Text& reason) {
        const std::scoped_lock lock(mutex_);
        if (!isOver_) {
            whyOver_ = reason;
            isOver_ = true;
            isOver_.notify_all();
        }
        for (auto& [address, box] : boxes_) {
            box.changed.notify_all();
        }
    }

    void sortMail(const std::stop_token& stop) {
        Stopwatch idle;
        for (Stopwatch sinceSigns; !stop.stop_requested(); restAfter(idle.seconds(), 0.0001)) {
            wire_.hasUnsent();
            for (int other = 0; other < size(); ++other) {
                while (!hasLeft_[other] && fetchFrom(other)) {
                }
            }
            if (wasBusy_.exchange(false)) {
                idle.runFrom(0);
            }
            if (sinceSigns.seconds() >= secondsBetweenSigns) {
                sinceSigns.runFrom(0);
                exchangeSigns();
            }
        }
    }

    bool fetchFrom(int other) {
        MpiWire::Delivery delivery = wire_.poll(other);
        if (delivery.broken) {
            lose(other);
        }
        silences_[other] = delivery.heard ? 0 : silences_[other];
        if (!delivery.envelope) {
            return delivery.heard;
        }
        wasBusy_ = true;
        if (!delivery.envelope->transport.empty()) {
            send(rank(), std::move(*delivery.envelope));
        } else if (delivery.envelope->message.kind == "failure") {
            std::string reason;
            Archive::restoring(delivery.envelope->message.body).field("reason", reason);
            endRun(Text::tr("Rank %1 on %2 failed. %3").arg(other).arg(hostOf(other)).arg(Text::deserialise(reason)));
        } else {
            hasLeft_[other] = true;
            ++left_;
            endRun(Text::tr("Rank %1 on %2 has left the run.").arg(other).arg(hostOf(other)));
        }
        return true;
    }

    /// Rank 0 watches all the others, and they watch it. Silence is counted in this thread's own turns, so that a
    /// machine that was itself suspended blames nobody.
    void exchangeSigns() {
        for (int other = 0; other < (rank() == 0 ? size() : 1); ++other) {
            if (!hasLeft_[other]) {
                wire_.sendSignOfLife(other);
                silences_[other] += secondsBetweenSigns;
                if (silences_[other] > secondsUntilLost) {
                    lose(other);
                }
            }
        }
    }

    void lose(int other) {
        // The other ranks wait for rank 0, which must be left to record who was lost.
        if (rank() == 0 || other == 0) {
            isAnyLost_ = true;
            endRun(Text::tr("Rank %1 on %2 was lost. Resume the run to go on from its last checkpoint.")
                       .arg(other)
                       .arg(hostOf(other)));
        }
    }

    MpiWire wire_;
    /// The postman's own.
    std::vector<double> silences_;
    std::vector<bool> hasLeft_;

    std::atomic<int> left_ = 1;
    std::atomic<bool> isAnyLost_ = false;
    std::atomic<bool> wasBusy_ = false;
    std::atomic<bool> isOver_ = false;
    /// Written once, before isOver_.
    Text whyOver_;

    std::mutex mutex_;
    std::map<std::pair<std::string, int>, Box> boxes_;
    std::jthread postman_;
};

MpiRanks& mpiRanks() {
    static MpiRanks ranks;
    return ranks;
}

} // namespace

Ranks& joinRanks() {
    return mpiRanks();
}

void awaitEndOfRun() {
    mpiRanks().awaitEnd();
}

void leaveRanks() {
    mpiRanks().leave();
}

} // namespace paceline
