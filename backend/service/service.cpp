#include "service/service.h"

#include "core/error.h"
#include "core/options/sections.h"
#include "core/service_folder.h"
#include "service/dialogues.h"
#include "service/messages.h"

#include <algorithm>
#include <future>
#include <list>

namespace paceline {
namespace service {
namespace {

constexpr std::size_t mostJobs = 64;
constexpr std::size_t mostWaiting = 512;
/// The AutoLRS protocol has no last step.
constexpr std::int64_t endlessBudget = 10'000'000'000;

/// The connections of one job, the leader's first.
struct Job {
    std::vector<Connection> ranks;
    /// Only from the Python package.
    std::optional<Greeting> greeting;
    /// Why it cannot run.
    Text fault;
};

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

class Service {
public:
    Service(const ServiceSettings& settings, const std::function<void(const Text&)>& tell)
        : settings_(settings), tell_(tell), base_(baseExperiment(settings)), listener_(settings.host, settings.port),
          folder_(settings.home, listener_.port()) {
        const History mustOpen(settings.home);
        std::filesystem::create_directories(folder_.path);
        std::filesystem::remove(folder_.stopRequest());
        lock_ = FileLock::tryAcquire(folder_.lock());
        tell_(Text::tr("Listening on %1.").arg(listener_.address()));
        if (!listener_.isLoopback()) {
            tell_(Text::tr(
                "Anyone who can reach that address can add runs to the history: the protocol has no password."));
        }
    }

    ~Service() { isEnding_ = true; }
    Service(const Service&) = delete;
    Service& operator=(const Service&) = delete;

    void serve(const std::atomic<bool>& interrupted) {
        while (!interrupted && !std::filesystem::exists(folder_.stopRequest())) {
            std::vector<int> descriptors = {listener_.descriptor()};
            for (const Arrival& arrival : waiting_) {
                descriptors.push_back(arrival.connection.descriptor());
            }
            waitForAny(descriptors);
            jobs_.remove_if(
                [](const auto& job) { return job.wait_for(std::chrono::seconds(0)) == std::future_status::ready; });
            admit();
            for (auto arrival = waiting_.begin(); arrival != waiting_.end();) {
                arrival = listenTo(*arrival) ? std::next(arrival) : waiting_.erase(arrival);
            }
            while (formJob()) {
            }
        }
    }

private:
    static Experiment baseExperiment(const ServiceSettings& settings) {
        Experiment experiment = Experiment().with({{"name", std::string("autolrs script")},
                                                   {"data.script", settings.host + ":"},
                                                   {"schedule.kind", std::string("autolrs")},
                                                   {"schedule.min_lr", settings.minRate},
                                                   {"schedule.max_lr", settings.maxRate},
                                                   {"train.steps", endlessBudget}});
        experiment.validate();
        return experiment;
    }

    void admit() {
        if (auto connection = listener_.accept()) {
            waiting_.push_back({std::move(*connection)});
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
            Job job{.greeting = isPackage ? std::optional(Greeting()) : std::nullopt, .fault = error.text()};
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
            Job job{.greeting = leader->greeting};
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

    void start(Job job) {
        if (jobs_.size() == mostJobs) {
            sayFarewell(job, Text::tr("The service is at its limit of %1 jobs, so the one from %2 is turned away.")
                                 .arg(mostJobs)
                                 .arg(job.ranks.front().peer()));
            return;
        }
        jobs_.push_back(std::async(std::launch::async, [this, own = std::move(job)]() mutable {
            Job working = std::move(own); // So that its connections close as soon as it ends.
            try {
                work(working);
            } catch (const std::exception& exception) {
                sayFarewell(working, explain(exception));
            }
        }));
    }

    void sayFarewell(Job& job, const Text& reason) const {
        tell_(reason);
        for (Connection& connection : job.ranks) {
            if (job.greeting) {
                connection.send(packageFarewell(reason));
            }
        }
    }

    /// Sets the job's fault if its settings are refused.
    Experiment experimentOf(Job& job) const {
        Experiment base = base_.with({{"data.script", job.ranks.front().peer()}});
        Experiment experiment = base;
        try {
            for (const std::string& setting : job.greeting ? job.greeting->settings : std::vector<std::string>()) {
                experiment.assign(setting);
            }
            experiment.validate();
            if (!searchesRate(experiment)) {
                throw InputError(Text::tr("A script's schedule.kind must be search or autolrs."));
            }
            return experiment;
        } catch (const InputError& error) {
            job.fault = error.text();
            return base;
        }
    }

    /// On the job's own thread.
    void work(Job& job) const {
        const Experiment experiment = experimentOf(job);
        History history(settings_.home);
        const RunClaim claim = history.create(experiment);
        tell_(Text::tr("Run %1 is the script at %2.").arg(claim.id).arg(job.ranks.front().peer()));
        Status status = Status::Failed;
        Text reason = job.fault;
        if (reason.empty()) {
            ScriptRun run(history, claim.id, experiment, job.ranks, isEnding_);
            run.log(Text::tr("The script connected from %1. Ranks: %2.")
                        .arg(job.ranks.front().peer())
                        .arg(job.ranks.size()));
            std::tie(status, reason) = talk(run, job.greeting.has_value());
            run.close(status == Status::Finished);
        }
        history.setStatus(claim.id, status, reason);
        if (status == Status::Finished) {
            tell_(Text::tr("Run %1 has finished.").arg(claim.id));
        } else {
            sayFarewell(job, Text::tr("Run %1 has ended. %2")
                                 .arg(claim.id)
                                 .arg(reason.empty() ? Text::tr("It was stopped.") : reason));
        }
    }

    static std::pair<Status, Text> talk(ScriptRun& run, bool isPackage) {
        try {
            if (isPackage) {
                talkToPackage(run);
            } else if (talkClassic(run)) {
                run.log(Text::tr("The script closed its connection, which ends the run."));
            } else {
                return {Status::Stopped,
                        Text::tr("The script closed its connection before the first rate was chosen.")};
            }
            return {Status::Finished, {}};
        } catch (const StopRequested&) {
            run.log(Text::tr("Stopped. The connection to the script is closed."));
            return {run.order().action == Action::Finish ? Status::Finished : Status::Stopped, {}};
        } catch (const std::exception& exception) {
            return {Status::Failed, explain(exception)};
        }
    }

    const ServiceSettings& settings_;
    const std::function<void(const Text&)>& tell_;
    const Experiment base_;
    Listener listener_;
    ServiceFolder folder_;
    std::optional<FileLock> lock_;
    std::list<Arrival> waiting_;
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
