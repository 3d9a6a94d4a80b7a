#include "base/stopwatch.h"
#include "experiment/method.h"
#include "history/kept_files.h"
#include "inputs/pinned_inputs.h"
#include "methods/script/description/command.h"
#include "placement/helper_program.h"
#include "placement/run_news.h"
#include "placement/run_queue.h"
#include "placement/ssh/connection.h"
#include "placement/ssh/transfers.h"

#include <thread>

namespace paceline {
namespace {

/// The run has ended here, so there is nothing left to do.
struct LinkGivenUp : std::exception {};

constexpr double secondsUntilLinkLost = 10;
constexpr int attemptsBeforeAnotherHost = 3;

/// With the run's own options for a cluster.
Host hostOfRun(const History& history, const RunRecord& run) {
    const RemoteState state = RemoteState::of(run);
    Host host = findHost(history.home(), state.host);
    if (state.choice.slurm) {
        host.slurm = host.slurm.value_or(SlurmOptions()).overriddenBy(*state.choice.slurm);
    }
    return host;
}

std::vector<std::string> imagesIn(const RunNews& news) {
    std::vector<std::string> names;
    for (const Json& media : news.records("media")) {
        for (const Json& image : media.value("images", Json::array())) {
            if (image.contains("file") && image["file"].is_string()) {
                names.push_back(image["file"]);
            }
        }
    }
    return names;
}

/// Starts or resumes a run on its host, and copies it until it has ended. It reconnects for as long as that takes.
/// Killing it does the run no harm; see keepLinksAwake().
class HostLink {
public:
    HostLink(History& history, RunId id)
        : history_(history), id_(id), record_(history.run(id)), state_(RemoteState::of(record_)) {}

    void run() {
        try {
            history_.change(id_, {.host = state_.host});
            showActivity(Text::tr("connecting to %1").arg(state_.host));
            while (!attempt()) {
            }
        } catch (const LinkGivenUp&) {
            return;
        }
    }

private:
    /// False if it has to be tried again.
    bool attempt() {
        try {
            Connection connection(host(), {.home = history_.home(),
                                           .whileWaiting = [this] { checkStillWanted(); },
                                           .report = [this](const Text& text) { showActivity(text); }});
            handOver(connection);
            follow(connection);
            return true;
        } catch (const LinkGivenUp&) {
            throw;
        } catch (const LinkError& error) {
            return recover(error);
        } catch (const HostError& error) { // It has let this machine in, so asking again does no harm.
            return state_.started ? recover({LinkError::Cause::Network, error.text()}) : fail(error.text());
        } catch (const InputError& error) {
            state_.started = false;
            return fail(error.text());
        } catch (const std::exception& exception) {
            return state_.started ? recover({LinkError::Cause::NeedsUser, explain(exception)})
                                  : fail(explain(exception));
        }
    }

    [[nodiscard]] Host host() const {
        try {
            return hostOfRun(history_, record_);
        } catch (const InputError& error) {
            throw LinkError(LinkError::Cause::NeedsUser, error.text());
        }
    }

    bool fail(const Text& reason) {
        state_.unconfirmed = false;
        endLinkedRun(history_, id_, state_, Status::Failed, reason);
        return true;
    }

    RunRecord checkStillWanted() {
        const RunRecord run = history_.run(id_);
        if (run.isUnderWay() && !state_.started && run.request == Request::Stop) {
            endLinkedRun(history_, id_, state_, Status::Stopped);
        } else if (run.isUnderWay()) {
            return run;
        }
        throw LinkGivenUp();
    }

    void showActivity(const Text& activity) {
        history_.setProgress(id_, {.fraction = checkStillWanted().progress.fraction, .activity = activity});
    }

    void noteCopyOn(const Host& host) {
        if (const HostCopy copy{host.name, host.destination, host.folder, record_.uuid};
            std::ranges::count(state_.copies, copy) == 0) {
            state_.copies.push_back(copy);
            state_.saveIn(history_, id_);
        }
    }

    void handOver(Connection& connection) {
        if (state_.started && !state_.unconfirmed) {
            return;
        }
        Json arguments = {{"key", record_.uuid}, {"experiment", Json::parse(record_.experimentJson)}};
        if (state_.id == 0) {
            // A repeat has its copy of the model already, and that is the one to run.
            checkPinnedInputs(history_, id_, record_.experiment());
            keepInputFiles(history_, id_, record_.experiment());
            noteCopyOn(connection.host());
            Experiment experiment = uploadFiles(connection, record_.uuid, settingsWithKeptFiles(history_, record_));
            if (state_.takesHostsThreads) {
                experiment.unset(keys::threads);
            }
            arguments["experiment"] = experiment.toJson();
            arguments["inputs"] = Json::object();
            for (const Json pins = history_.inputs(id_); const auto& [key, digest] : pins.items()) {
                if (record_.experiment().text(key).starts_with(onHostPrefix)) {
                    arguments["inputs"][key] = digest;
                }
            }
            arguments["ranks"] = record_.ranks.count;
            arguments["rank_hosts"] = record_.ranks.hosts;
            arguments["slurm"] = slurmToJson(connection.host().slurm);
        }
        if (const Host& host = connection.host(); runsUserCode(record_.experiment())) {
            // Slurm gives a job its GPUs.
            arguments["launch"] = {{"code", uploadCode(connection, record_.uuid, history_.runFolder(id_))},
                                   {"setup", host.setup},
                                   {"of_study", record_.study != 0 && !host.slurm}};
            if (methodOf(record_.experiment()).runsCommand) {
                fitStudyTo(history_, record_, host.slurm ? SlurmOptions::jobsOfStudy : 1);
            }
        }
        checkStillWanted();
        state_.started = state_.unconfirmed = true;
        state_.saveIn(history_, id_);
        try {
            state_.id = connection.call(state_.id == 0 ? "start" : "resume", arguments).header.at("id").get<RunId>();
        } catch (const HostError& error) {
            throw InputError(error.text());
        }
        state_.unconfirmed = false;
        state_.saveIn(history_, id_);
    }

    void follow(Connection& connection) {
        // Only the host's events may stay, for their numbers to be the same on both sides.
        dropEventsAfter(history_.database(), id_, state_.events);
        connection.call("follow", {{"key", record_.uuid}, {"after", state_.events}});
        while (true) {
            const RunRecord before = checkStillWanted();
            Json requests = Json::object();
            if (before.request != state_.request) {
                requests["request"] = nameOf(before.request);
            }
            if (before.rateRequest) {
                requests["rate"] = *before.rateRequest;
            }
            const RunNews news(connection.call("news", requests, {}, secondsUntilLinkLost), state_.events);
            // Before the records that name them, so that a view never misses one.
            fetchImages(connection, record_.uuid, history_.runFolder(id_), imagesIn(news));
            take(news, before);
            failures_ = 0;
            if (news.isLast()) {
                fetchFiles(connection, record_.uuid, history_.runFolder(id_), false);
                news.storeEnd(history_, id_, state_);
                return;
            }
            if (!news.more) {
                std::this_thread::sleep_for(std::chrono::milliseconds(20));
            }
        }
    }

    /// A request made here since `before` stands; otherwise the host's does.
    void take(const RunNews& news, const RunRecord& before) {
        Transaction transaction(history_.database(), Transaction::Mode::Write);
        const RunRecord now = checkStillWanted();
        RemoteState state = state_; // Kept only if it is stored.
        state.link = RemoteState::Link::Up;
        state.request = news.request;
        state.job = news.job;
        news.store(history_, id_, state);
        for (const Json& gpus : news.records("gpus")) {
            fitStudyTo(history_, record_, gpus.value("room", std::int64_t{1}));
        }
        history_.change(id_, {.request = now.request == before.request ? news.request : now.request});
        if (before.rateRequest) {
            history_.clearRateRequest(id_, *before.rateRequest);
        }
        transaction.commit();
        state_ = state;
    }

    /// A study's run waits for its host, or one bad moment would fail the whole queue.
    bool recover(const LinkError& error) {
        if (!state_.started && record_.study == 0) {
            return fail(error.text());
        }
        const Request request = checkStillWanted().request;
        state_.link = RemoteState::Link::Lost;
        state_.saveIn(history_, id_);
        showActivity(Text::tr("link lost: %1").arg(error.text()));
        const bool isNetwork = error.cause() == LinkError::Cause::Network;
        if (++failures_ >= attemptsBeforeAnotherHost && isNetwork && !state_.started && state_.id == 0 &&
            state_.choice.hosts.size() > 1) {
            history_.change(id_, {.status = Status::Queued, .request = Request::None, .activity = Text()});
            spawnDetached(history_, {"queue"}, history_.folder());
            return true;
        }
        // Signing in again and again with a key that is refused would get this machine banned.
        const double wait = isNetwork ? std::min(failures_, 10) : 900;
        const auto stamp = [this] { return signInStamp(state_.host, history_.home()); };
        const std::int64_t stampBefore = stamp();
        for (const Stopwatch waited;
             waited.seconds() < wait && stamp() == stampBefore && checkStillWanted().request == request;) {
            std::this_thread::sleep_for(std::chrono::milliseconds(200));
        }
        return false;
    }

    History& history_;
    const RunId id_;
    const RunRecord record_;
    RemoteState state_;
    int failures_ = 0;
};

/// A run on a host. One of a study has no host while it waits for the least busy.
class SshPlacement final : public Placement {
    [[nodiscard]] bool has(const RunRecord& /*run*/) const override { return true; }
    void work(History& history, const RunClaim& claim, const RunWork& /*here*/) const override {
        HostLink(history, claim.id).run();
    }

    [[nodiscard]] Text describe(const RunRecord& run, const Text& status) const override {
        const std::string host = RemoteState::of(run).host;
        return host.empty() ? status : Text::tr("%1 on %2").arg(status).arg(host);
    }

    void signIn(const History& history, const RunRecord& run, const Caller& caller) const override {
        if (!RemoteState::of(run).host.empty()) {
            signInTo(hostOfRun(history, run), caller);
        }
    }

    std::vector<Path> fetch(History& history, const RunRecord& run, const Caller& caller) const override {
        if (RemoteState::of(run).host.empty()) {
            return Placement::fetch(history, run, caller);
        }
        Connection connection(hostOfRun(history, run), caller);
        std::vector<Path> names = fetchFiles(connection, run.uuid, history.runFolder(run.id), true);
        history.measureFiles(run.id);
        return names;
    }
};

} // namespace

const Placement& sshPlacement() {
    static const SshPlacement placement;
    return placement;
}

} // namespace paceline
