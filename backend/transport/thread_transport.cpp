#include "transport/transport.h"

#include <condition_variable>
#include <deque>
#include <mutex>

namespace paceline {
namespace {

struct Mailbox {
    std::mutex mutex;
    std::condition_variable filled;
    std::deque<Message> messages;
    Transport::Handler handler;
};

class ThreadTransport final : public Transport {
public:
    ThreadTransport(std::shared_ptr<std::vector<Mailbox>> mailboxes, int rank)
        : mailboxes_(std::move(mailboxes)), rank_(rank) {}

    [[nodiscard]] int rank() const override { return rank_; }

    void send(int receiver, Message message) override {
        Mailbox& mailbox = mailboxes_->at(receiver);
        message.sender = rank_;
        {
            const std::scoped_lock lock(mailbox.mutex);
            if (mailbox.handler) {
                mailbox.handler(message);
                return;
            }
            mailbox.messages.push_back(std::move(message));
        }
        mailbox.filled.notify_one();
    }

    std::optional<Message> receive(std::chrono::milliseconds patience) override {
        Mailbox& mailbox = mailboxes_->at(rank_);
        std::unique_lock lock(mailbox.mutex);
        if (patience.count() > 0) {
            mailbox.filled.wait_for(lock, patience, [&mailbox] { return !mailbox.messages.empty(); });
        }
        if (mailbox.messages.empty()) {
            return std::nullopt;
        }
        Message message = std::move(mailbox.messages.front());
        mailbox.messages.pop_front();
        return message;
    }

    bool handleInline(const Handler& handler) override {
        mailboxes_->at(rank_).handler = handler;
        return true;
    }

private:
    std::shared_ptr<std::vector<Mailbox>> mailboxes_;
    int rank_;
};

} // namespace

std::vector<std::unique_ptr<Transport>> connectThreads(int ranks) {
    const auto mailboxes = std::make_shared<std::vector<Mailbox>>(ranks);
    std::vector<std::unique_ptr<Transport>> ends;
    ends.reserve(ranks);
    for (int rank = 0; rank < ranks; ++rank) {
        ends.push_back(std::make_unique<ThreadTransport>(mailboxes, rank));
    }
    return ends;
}

} // namespace paceline
