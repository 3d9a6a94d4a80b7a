#include "service/served_job.h"

#include <nlohmann/json.hpp>

namespace paceline::service {
namespace {

/// Ranks that end together close their connections within this time of each other.
constexpr double secondsToFollow = 10;

Error vanished(const Connection& connection) {
    return Error(
        connection.state() == Connection::State::Broken
            ? Text::tr("The connection to the script at %1 broke: it has crashed, or its machine is out of reach.")
                  .arg(connection.peer())
            : Text::tr("The script at %1 hung up in the middle of a step.").arg(connection.peer()));
}

} // namespace

void ServedJob::open(RunContext& context, bool /*isNew*/) {
    events_ = std::make_unique<LastValues>(context.events);
    search_ = std::make_unique<ScriptSearch>(experiment_, *events_, context.clock);
    context.events.log(
        LogLevel::Info,
        Text::tr("The script connected from %1. Ranks: %2.").arg(ranks_.front().peer()).arg(ranks_.size()));
}

bool ServedJob::advance(RunContext& /*context*/) {
    const Connection* hungUp = nullptr;
    std::size_t answered = 0;
    std::size_t awaited = 0;
    double sum = 0;
    for (std::size_t rank = 0; rank < ranks_.size(); ++rank) {
        Connection& connection = ranks_[rank];
        std::optional<double>& loss = losses_[rank];
        loss = loss ? loss : takeLoss(rank, connection);
        if (!loss) {
            // Not long: another rank's validation may need an answer meanwhile.
            connection.receive(awaited > 0 ? 0 : 10);
            loss = takeLoss(rank, connection);
        }
        if (loss) {
            ++answered;
            sum += *loss;
        } else if (connection.state() == Connection::State::Open) {
            ++awaited;
        } else if (connection.state() == Connection::State::Broken || !connection.received.empty()) {
            throw vanished(connection);
        } else {
            hungUp = &connection;
        }
    }
    if (hungUp != nullptr) {
        sinceHangUp_ = sinceHangUp_.value_or(Stopwatch());
        if (answered > 0 || sinceHangUp_->seconds() > secondsToFollow) {
            throw vanished(*hungUp);
        }
    }
    if (answered == ranks_.size()) {
        std::ranges::fill(losses_, std::nullopt);
        answer(sum / static_cast<double>(answered));
    } else if (awaited == 0) {
        hangUp();
        return false;
    }
    return true;
}

void ServedJob::reply(std::string_view text) {
    for (Connection& connection : ranks_) {
        connection.send(text);
    }
}

Json ServedJob::finish(RunContext& /*context*/) {
    return resultsSoFar();
}

Json ServedJob::resultsSoFar() const {
    Json results = search_->counts();
    results.update(Json(events_->values));
    if (endsEarly_) {
        results["stopped_early"] = true;
    }
    return results;
}

void ServedJob::stop(RunContext& context) {
    context.events.log(LogLevel::Info, Text::tr("Stopped. The connection to the script is closed."));
}

} // namespace paceline::service
