#include "placement/ssh/agent.h"

#include "base/platform/machine.h"
#include "base/platform/processes.h"
#include "base/sha256.h"
#include "base/stopwatch.h"
#include "experiment/method.h"
#include "history/erasure.h"
#include "history/run_queries.h"
#include "history/script_files.h"
#include "inputs/moved_inputs.h"
#include "methods/script/description/command.h"
#include "methods/script/description/keys.h"
#include "placement/file_options.h"
#include "placement/frame.h"
#include "placement/gathering.h"
#include "placement/helper_program.h"
#include "placement/launcher.h"
#include "placement/run_news.h"
#include "placement/run_queue.h"
#include "placement/ssh/erasure.h"
#include "placement/ssh/file_stream.h"
#include "placement/ssh/packets.h"
#include "placement/ssh/transfers.h"
#include "placement/ssh/upload_store.h"
#include "user_code/launch.h"
#include "user_code/workplace.h"

#include <QStandardPaths>

#include <map>
#include <sstream>
#include <thread>

namespace paceline {
namespace {

/// The caller has gone.
struct InputClosed : std::exception {};

constexpr double secondsToWaitForNews = 0.25;
constexpr double secondsToStopBeforeErasing = 20;
constexpr std::size_t mostUploadedFiles = 20'000'000;

/// Answers the requests of one Connection, on the host.
class Agent {
public:
    explicit Agent(bool hasCuda) : hasCuda_(hasCuda) {}

    Frame answer(const Frame& request) {
        static const std::map<std::string, Frame (Agent::*)(const Frame&)> operations = {
            {"open", &Agent::open},     {"describe", &Agent::describe},      {"has_upload", &Agent::hasUpload},
            {"upload", &Agent::upload}, {"keep_upload", &Agent::keepUpload}, {"start", &Agent::start},
            {"resume", &Agent::resume}, {"follow", &Agent::follow},          {"news", &Agent::news},
            {"pack", &Agent::pack},     {"download", &Agent::download},      {"erase", &Agent::erase}};
        try {
            return (this->*operations.at(request.header.at("do").get<std::string>()))(request);
        } catch (const std::exception& exception) {
            return {{{"error", explain(exception).toJson()}, {"refused", isRefusal(exception)}}};
        }
    }

private:
    History& history() { return history_.value(); }

    Frame open(const Frame& /*request*/) {
        history_.emplace(home_);
        absent_ = catchUp(history());
        return {};
    }

    Frame describe(const Frame& /*request*/) {
        const ProgramOutput listed =
            runProgram({"nvidia-smi", "--query-gpu=name", "--format=csv,noheader"}, std::chrono::seconds(20));
        Json gpus = Json::array();
        std::istringstream lines(listed.succeeded ? listed.out : "");
        for (std::string line; std::getline(lines, line);) {
            gpus.push_back(line);
        }
        return {{{"cores", coreCount()},
                 {"memory_bytes", installedMemoryBytes()},
                 {"gpus", gpus},
                 {"cuda", hasCuda_},
                 {"slurm", !QStandardPaths::findExecutable("sbatch").isEmpty()}}};
    }

    Frame hasUpload(const Frame& request) {
        const auto key = request.header.at("key").get<std::string>();
        uploading_.reset();
        digest_ = Sha256();
        if (uploads_.claim(key, request.header.at("hash").get<std::string>())) {
            return {{{"has", true}}};
        }
        uploading_.emplace(
            uploads_.folder(), mostUploadedFiles, [](const Path&) { return true; }, UploadStore::partialPrefix(key));
        return {{{"has", false}}};
    }

    Frame upload(const Frame& request) {
        digest_.addAll(request.payload);
        uploading_.value().add(request.payload);
        return {};
    }

    Frame keepUpload(const Frame& request) {
        const std::string hash = digest_.hex();
        if (uploading_.value().finish().empty() || request.header.at("hash") != hash) {
            throw Error(Text::tr("The data is empty, or changed while it was being uploaded."));
        }
        if (!std::filesystem::exists(uploads_.folder() / hash)) {
            std::filesystem::rename(uploading_->folder(), uploads_.folder() / hash);
        }
        return {};
    }

    /// The host may be the caller's own machine and history, where the key is taken by the caller's copy.
    RunId find(const Frame& request) {
        const auto key = request.header.at("key").get<std::string>();
        for (const std::string& uuid : {key, key + "-host"}) {
            const RunId id = findRunByUuid(history(), uuid);
            if (id != 0 && RemoteState::of(history().run(id)).host == localHost) {
                return id;
            }
        }
        return 0;
    }

    RunId require(const Frame& request) {
        const RunId id = find(request);
        if (id == 0 && !absent_.empty()) { // No refusal, so the caller asks again.
            throw Error(absent_.front());
        }
        if (id == 0) {
            throw InputError(Text::tr("The run is no longer in “%1”.").arg(history().database().file().string()));
        }
        return id;
    }

    [[nodiscard]] Experiment withOwnPaths(Experiment experiment) const {
        std::vector<std::string> paths = fileKeys(experiment);
        if (experiment.applies(keys::script::folder)) {
            paths.emplace_back(keys::script::folder.name);
        }
        for (const std::string& key : paths) {
            if (std::string path = experiment.text(key); path.starts_with(onHostPrefix)) {
                path.erase(0, onHostPrefix.size());
                const bool isUploaded = path.starts_with("upload:");
                experiment.set(key, resolvePath(isUploaded ? path.substr(path.find(':') + 1) : path,
                                                isUploaded ? uploads_.folder() : resolvePath("~/", "."))
                                        .string());
            }
        }
        return experiment;
    }

    /// Gives a script's run its code, and the host's set-up line as it is now.
    void takeLaunch(RunId id, const Frame& request) {
        if (!request.header.contains("launch")) {
            return;
        }
        const Json& given = request.header["launch"];
        if (const auto hash = given.at("code").get<std::string>(); !hash.empty()) {
            shareCode(uploads_.claim(request.header.at("key").get<std::string>(), hash) ? uploads_.folder() / hash
                                                                                        : throw ProtocolError("code"),
                      history().runFolder(id));
        }
        Launch{.isOnHost = true,
               .setup = given.at("setup").get<std::string>(),
               .isOfStudy = given.at("of_study").get<bool>()}
            .saveIn(history().runFolder(id));
    }

    /// Asked again for the same key, as when the reply was lost, it starts nothing.
    Frame start(const Frame& request) {
        const Experiment experiment = withOwnPaths(Experiment::fromJson(request.header.at("experiment")));
        const PlacementChoice choice{.ranks = {request.header.at("ranks").get<int>(),
                                               request.header.at("rank_hosts").get<std::vector<std::string>>()},
                                     .slurm = slurmFromJson(request.header.at("slurm"))};
        Transaction transaction(history().database(), Transaction::Mode::Write);
        if (const RunId id = find(request); id != 0) {
            return {{{"id", id}}};
        }
        if (runsUserCode(experiment)) {
            // Its program can be looked for only after the set-up line.
            experiment.validate();
            choice.validate();
        } else {
            checkPlacement(experiment, choice);
        }
        const RunClaim claim = history().create(experiment);
        place(history(), claim.id, experiment, choice);
        takeLaunch(claim.id, request);
        history().setInputs(claim.id, request.header.at("inputs"));
        const auto key = request.header.at("key").get<std::string>();
        history().change(claim.id, {.uuid = holderOfUuid(history(), key) != 0 ? key + "-host" : key});
        transaction.commit();
        spawnRun(history(), claim);
        return {{{"id", claim.id}}};
    }

    Frame resume(const Frame& request) {
        const RunId id = require(request);
        if (history().run(id).status != Status::Finished) {
            const Experiment known = history().run(id).experiment();
            const Experiment given = Experiment::fromJson(request.header.at("experiment"));
            const Experiment wanted = withOwnPaths(given);
            std::vector<std::string> moves;
            for (const std::string& key : fileKeys(given)) {
                if (given.text(key).starts_with(onHostPrefix) && wanted.value(key) != known.value(key)) {
                    moves.push_back(key + "=" + wanted.text(key));
                }
            }
            if (!moves.empty()) {
                moveInputs(history(), id, moves, false);
            }
            takeLaunch(id, request);
            resumeDetached(history(), id);
        }
        return {{{"id", id}}};
    }

    Frame follow(const Frame& request) {
        reporter_.emplace(require(request), request.header.at("after").get<EventNumber>());
        lookAfterRuns();
        return {};
    }

    void lookAfterRuns() {
        catchUp(history());
        keepLinksAwake(history());
        sinceLooked_.runFrom(0);
    }

    Frame news(const Frame& request) {
        const RunId id = reporter_.value().run();
        if (request.header.contains("request")) {
            history().request(id, requestNamed(request.header["request"].get<std::string>()));
        }
        if (request.header.contains("rate") && history().run(id).isUnderWay()) {
            history().change(id, {.rateRequest = request.header["rate"].get<double>()});
        }
        if (sinceLooked_.seconds() > 1) {
            lookAfterRuns();
        }
        for (const Stopwatch waited; !reporter_->hasNews(history()) && waited.seconds() < secondsToWaitForNews;) {
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
        }
        return reporter_->next(history());
    }

    Frame pack(const Frame& request) {
        const Path folder = history().runFolder(require(request));
        std::vector<Path> names;
        if (request.header.contains("images")) {
            std::ranges::copy_if(
                request.header["images"].get<std::vector<std::string>>(), std::back_inserter(names),
                [&folder](const Path& name) { return isLoggedImage(name) && std::filesystem::exists(folder / name); });
        } else {
            names = filesWorthKeeping(folder);
            std::erase_if(names, runFile::isForLaunching);
            std::ranges::copy(outputsInCopy(folder), std::back_inserter(names));
            const bool withCheckpoint = request.header.at("checkpoint").get<bool>();
            std::erase_if(names, [withCheckpoint](const Path& name) { return !isFetchable(name, withCheckpoint); });
        }
        packing_.emplace(folder, names);
        return {};
    }

    Frame download(const Frame& /*request*/) { return {.payload = packing_.value().next()}; }

    /// Each step can be taken again, so an erasure that is cut off is finished by the next.
    Frame erase(const Frame& request) {
        const auto key = request.header.at("key").get<std::string>();
        const RunId id = absent_.empty() ? find(request) : require(request);
        if (id != 0) {
            awaitStop(id);
            uploads_.claimThoseOf(key, history().run(id));
            deleteForEver(history(), {id});
            eraseOnHosts(history(), {.home = history().home()},
                         {}); // What a job's row, or another login node, has kept.
        }
        uploads_.release(key, history());
        return {{{"had", id != 0}}};
    }

    void awaitStop(RunId id) {
        history().request(id, Request::Stop);
        for (const Stopwatch waited; lookAfterRuns(), history().run(id).isUnderWay();) {
            if (waited.seconds() > secondsToStopBeforeErasing) {
                throw Error(Text::tr("The run has not stopped yet."));
            }
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
        }
    }

    bool hasCuda_;
    Path home_ = homeFolder();
    UploadStore uploads_{home_};
    std::optional<History> history_;
    /// Why some runs of other machines with this home folder are not in the history.
    std::vector<Text> absent_;
    std::optional<RunReporter> reporter_;
    Stopwatch sinceLooked_;
    std::optional<FileUnpacker> uploading_;
    Sha256 digest_;
    std::optional<FilePacker> packing_;
};

std::string readInput(std::size_t count) {
    std::string bytes(count, '\0');
    if (std::fread(bytes.data(), 1, count, stdin) != count) {
        throw InputClosed();
    }
    return bytes;
}

bool writeOutput(const std::string& bytes) {
    return std::fwrite(bytes.data(), 1, bytes.size(), stdout) == bytes.size() && std::fflush(stdout) == 0;
}

} // namespace

void serveAsAgent(bool hasCuda) {
    surviveClosedPipes();
    Agent agent(hasCuda);
    try {
        for (bool isHeard =
                 writeOutput("paceline-agent " + std::to_string(agentProtocol) + " " + programVersion() + "\n");
             isHeard;) {
            isHeard = std::ranges::all_of(packetsOf(agent.answer(Frame::read(readInput)).encode()), writeOutput);
        }
    } catch (const InputClosed&) {
        return;
    }
}

} // namespace paceline
