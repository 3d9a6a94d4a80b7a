#include "service/service.h"

#include "base/error.h"
#include "base/service_folder.h"
#include "history/history.h"
#include "service/served_run.h"

#include <QCoreApplication>
#include <QHostInfo>
#include <QTcpServer>
#include <QTimer>

#include <algorithm>
#include <future>
#include <list>

namespace paceline {
namespace service {
namespace {

constexpr std::size_t mostJobs = 64;
constexpr std::size_t mostWaiting = 512;
/// A connection that is not yet in a job.
struct Arrival {
    Connection connection;
    std::optional<Greeting> greeting;
    std::optional<ClassicMessage> message;

    [[nodiscard]] bool hasSpoken() const { return greeting || message; }
    [[nodiscard]] int rank() const { return greeting ? greeting->rank : (message->isMinion ? 1 : 0); }
    [[nodiscard]] bool goesWith(const Arrival& other) const {
        return greeting && other.greeting
                   ? greeting->job == other.greeting->job && greeting->ranks == other.greeting->ranks
                   : message && other.message;
    }
};

/// Returns the port. Throws InputError if it cannot listen there.
int listen(QTcpServer& server, const ServiceSettings& settings) {
    const QHostInfo host =
        QHostInfo::fromName(QString::fromStdString(settings.host.empty() ? "0.0.0.0" : settings.host));
    // Existing clients speak IPv4 only, so a name such as localhost must mean that.
    const QList<QHostAddress> found = host.addresses();
    const auto address = std::ranges::min_element(found, {}, &QHostAddress::protocol);
    server.setListenBacklogSize(mostWaiting);
    if (found.empty() || !server.listen(*address, settings.port)) {
        throw InputError(Text::tr("Cannot listen on port %1 of “%2”: %3.")
                             .arg(settings.port)
                             .arg(settings.host)
                             .arg((found.empty() ? host.errorString() : server.errorString()).toStdString()));
    }
    return server.serverPort();
}

/// Lets connections wait until all the ranks of a job are there, and then gives the job a thread.
class Service {
public:
    Service(const ServiceSettings& settings, const Reporter& tell)
        : settings_(settings), tell_(tell), base_(baseExperiment(settings)),
          folder_(History(settings.home).folder(), listen(listener_, settings)) {
        std::filesystem::create_directories(folder_.path);
        std::filesystem::remove(folder_.stopRequest());
        lock_ = FileLock::tryAcquire(folder_.lock());
        tell_(Text::tr("Listening on %1.").arg(nameOfAddress(listener_.serverAddress(), listener_.serverPort())));
        if (!listener_.serverAddress().isLoopback()) {
            tell_(Text::tr(
                "Anyone who can reach that address can add runs to the history: the protocol has no password."));
        }
    }

    ~Service() { isEnding_ = true; }
    Service(const Service&) = delete;
    Service& operator=(const Service&) = delete;

    void serve(const std::atomic<bool>& interrupted) {
        QTimer tick;
        tick.start(100);
        while (!interrupted && !std::filesystem::exists(folder_.stopRequest())) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            jobs_.remove_if(
                [](const auto& job) { return job.wait_for(std::chrono::seconds(0)) == std::future_status::ready; });
            while (QTcpSocket* socket = listener_.nextPendingConnection()) {
                admit(Connection(socket));
            }
            for (auto arrival = waiting_.begin(); arrival != waiting_.end();) {
                arrival = listenTo(*arrival) ? std::next(arrival) : waiting_.erase(arrival);
            }
            while (formJob()) {
            }
        }
    }

private:
    void admit(Connection connection) {
        if (settings_.servesAnyUser || !listener_.serverAddress().isLoopback() || connection.isOfOwnUser()) {
            waiting_.push_back({std::move(connection)});
        } else if (connection.receive();
                   connection.state() == Connection::State::Open && !std::exchange(hasTurnedAway_, true)) {
            tell_(Text::tr("A connection from another user of this machine was turned away. --any-user lets them in."));
        }
        if (waiting_.size() > mostWaiting) { // The oldest silent one makes room.
            const auto silent = std::ranges::find_if_not(waiting_, &Arrival::hasSpoken);
            waiting_.erase(silent == waiting_.end() ? waiting_.begin() : silent);
        }
    }

    /// False if it no longer waits. One that never says anything, such as a test of the port, leaves no run.
    bool listenTo(Arrival& arrival) {
        Connection& connection = arrival.connection;
        const bool hadSpoken = arrival.hasSpoken();
        connection.receive();
        const bool isPackage = arrival.greeting || connection.received.starts_with('{');
        try {
            if (!isPackage) {
                arrival.message = peekClassic(connection);
            } else if (!arrival.greeting) {
                arrival.greeting = takeGreeting(connection);
            }
        } catch (const Error& error) {
            Callers job{.greeting = isPackage ? std::optional(Greeting()) : std::nullopt, .fault = error.text()};
            job.ranks.push_back(std::move(connection));
            start(std::move(job));
            return false;
        }
        const bool isFlooding = connection.received.size() > longestPackageMessage;
        return (connection.state() == Connection::State::Open && !isFlooding) || (arrival.hasSpoken() && !hadSpoken);
    }

    /// The first arrivals that go with `leader`, one for each rank.
    std::vector<std::list<Arrival>::iterator> ranksWith(std::list<Arrival>::iterator leader) {
        const std::size_t wanted = leader->greeting ? leader->greeting->ranks : settings_.ranks;
        std::vector chosen = {leader};
        // Minions go first, so that the leaders of two jobs are not made one. But ranks need not call themselves so.
        for (const bool takesLeaders : {false, true}) {
            for (auto other = waiting_.begin(); other != waiting_.end() && chosen.size() < wanted; ++other) {
                const auto isLike = [other](auto taken) {
                    return taken == other || (other->greeting && taken->rank() == other->rank());
                };
                if (other->goesWith(*leader) && (takesLeaders || other->rank() > 0) &&
                    std::ranges::none_of(chosen, isLike)) {
                    chosen.push_back(other);
                }
            }
        }
        chosen.resize(chosen.size() == wanted ? wanted : 0);
        return chosen;
    }

    bool formJob() {
        for (auto leader = waiting_.begin(); leader != waiting_.end(); ++leader) {
            if (!leader->hasSpoken() || leader->rank() > 0) {
                continue;
            }
            Callers job{.greeting = leader->greeting};
            for (const auto member : ranksWith(leader)) {
                job.ranks.push_back(std::move(member->connection));
                waiting_.erase(member);
            }
            if (!job.ranks.empty()) {
                start(std::move(job));
                return true;
            }
        }
        return false;
    }

    void start(Callers job) {
        if (jobs_.size() == mostJobs) {
            sayFarewell(job,
                        Text::tr("The service is at its limit of %1 jobs, so the one from %2 is turned away.")
                            .arg(mostJobs)
                            .arg(job.ranks.front().peer()),
                        tell_);
            return;
        }
        std::ranges::for_each(job.ranks, &Connection::letGo);
        jobs_.push_back(std::async(std::launch::async, [this, own = std::move(job)]() mutable {
            Callers working = std::move(own); // So that its connections close as soon as it ends.
            try {
                serveRun(working, base_, settings_.home, isEnding_, tell_);
            } catch (const std::exception& exception) {
                sayFarewell(working, explain(exception), tell_);
            }
        }));
    }

    const ServiceSettings& settings_;
    const Reporter& tell_;
    const Experiment base_;
    QTcpServer listener_;
    ServiceFolder folder_;
    std::optional<FileLock> lock_;
    std::list<Arrival> waiting_;
    bool hasTurnedAway_ = false;
    std::atomic<bool> isEnding_ = false;
    /// Last, so that their threads have ended before the other members go.
    std::list<std::future<void>> jobs_;
};

} // namespace
} // namespace service

void serveAutolrs(const ServiceSettings& settings, const std::atomic<bool>& interrupted,
                  const std::function<void(const Text&)>& tell) {
    service::Service(settings, tell).serve(interrupted);
}

} // namespace paceline
