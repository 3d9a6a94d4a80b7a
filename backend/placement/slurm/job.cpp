#include "placement/slurm/job.h"
#include "base/platform/processes.h"
#include "history/point_codec.h"
#include "placement/frame.h"
#include "placement/run_news.h"
#include "placement/slurm/job_folder.h"

#include <QTemporaryDir>

#include <fstream>
#include <future>

namespace paceline {
namespace {

/// Returns the results so far.
std::string takePast(History& history, RunId id, const Path& file) {
    std::ifstream past(file, std::ios::binary);
    const auto take = [&past](std::size_t count) {
        std::string bytes(count, '\0');
        return past.read(bytes.data(), std::ssize(bytes)) ? bytes : throw ProtocolError("cut short");
    };
    std::string results = "{}";
    for (bool more = past.is_open(); more;) {
        const RunNews news(Frame::read(take), lastEventNumber(history.database(), id));
        Transaction transaction(history.database(), Transaction::Mode::Write);
        storeEvents(history.database(), id, news.events);
        transaction.commit();
        results = news.results.empty() ? results : news.results;
        more = news.more;
    }
    std::filesystem::remove(file);
    return results;
}

/// Whether the points after the event `start` reach a higher step than any before it.
bool hasGotFurther(const History& history, RunId id, EventNumber start) {
    std::int64_t before = -1;
    std::int64_t since = -1;
    readEvents(history.database(), id, 0, [&](const StoredEvent& event) {
        std::int64_t& furthest = event.number > start ? since : before;
        for (const Point& point : event.kind == "points" ? decodePoints(event.data) : std::vector<Point>()) {
            furthest = std::max(furthest, point.at.step);
        }
        return true;
    });
    return since > before;
}

/// A history whose only run goes on from where the one on the login node stands.
RunId seedJobHistory(History& history, const Path& folder, const Json& job) {
    // It has the same number, which a script may name its files by.
    const Experiment experiment = Experiment::fromJson(job.at("experiment"));
    const RunId id = history.insertCopy({.id = job.value("run", RunId{0}),
                                         .name = experiment[keys::name],
                                         .method = experiment[keys::method],
                                         .experimentJson = toString(experiment.resolved().toJson()),
                                         .resultsJson = "{}",
                                         .seed = experiment[keys::seed],
                                         .version = programVersion(),
                                         .host = hostName()});
    history.change(id, {.resultsJson = takePast(history, id, JobFolder(folder).past())});
    std::filesystem::create_directories(history.runFolder(id).parent_path());
    std::filesystem::create_directory_symlink(folder, history.runFolder(id));
    // A job that the first format submitted has as many ranks as tasks.
    const int ranks = job.value("ranks", std::max(qEnvironmentVariableIntValue("SLURM_NTASKS"), 1));
    history.change(
        id,
        {.status = Status::Running, .fingerprint = job.at("fingerprint").get<std::string>(), .ranks = RankPlan{ranks}});
    history.setProgress(id, {.fraction = job.at("progress").get<double>(), .activity = Text::tr("starting")});
    history.setInputs(id, job.value("inputs", Json::object()));
    // This line also sets the number that the events count on from.
    const auto last = job.at("events").get<EventNumber>();
    const Text line = Text::tr("Slurm job %1 runs on %2.").arg(qgetenv("SLURM_JOB_ID").toStdString()).arg(hostName());
    storeEvents(history.database(), id, {StoredEvent::logLine(last + 1, LogLevel::Info, line)});
    return id;
}

/// Writes the run's news to the journal and takes requests, until `done`.
void reportJob(const Path& home, RunReporter& reporter, const JobFolder& folder, const std::future<void>& done,
               const std::atomic<bool>& isNearTimeLimit, const std::atomic<bool>& goesOn) {
    History history(home);
    Request request = Request::None;
    for (bool isLast = false; !isLast;) {
        isLast = done.wait_for(std::chrono::milliseconds(400)) == std::future_status::ready;
        const Request wanted = isNearTimeLimit ? Request::Stop : folder.request();
        if (std::exchange(request, wanted) != wanted) {
            history.request(reporter.run(), wanted);
        }
        if (const auto rate = folder.takeRate()) {
            history.change(reporter.run(), {.rateRequest = *rate});
        }
        // The end is held back until nothing more can follow it.
        while (reporter.hasNews(history) && (isLast || isLive(history.run(reporter.run()).status))) {
            Frame frame = reporter.next(history);
            frame.header["more"] = frame.header["more"] == true || !isLast;
            frame.header["goes_on"] = goesOn.load();
            if (!(std::ofstream(folder.journal(), std::ios::binary | std::ios::app) << frame.encode()).flush()) {
                history.request(reporter.run(), Request::Stop);
                throw Error(lastFileFailure(folder.journal()));
            }
            if (!isLast && frame.payload.size() < frameBytes) {
                break;
            }
        }
    }
}

} // namespace

void workAsSlurmJob(const Path& folder, const RunWork& work) {
    const std::atomic<bool>& isNearTimeLimit = catchTimeLimitWarning();
    const QTemporaryDir home;
    if (!home.isValid()) {
        throw Error(Text::tr("The job has no temporary folder: %1").arg(home.errorString().toStdString()));
    }
    History history(home.path().toStdString());
    const JobFolder files(folder);
    files.refresh();
    const Json job = files.job();
    const RunId id = seedJobHistory(history, folder, job);
    RunReporter reporter(id, job.at("events").get<EventNumber>());

    std::atomic<bool> goesOn = false;
    std::future<void> reporting;
    std::promise<void> ended; // Destroyed first, so that an exception ends the reporting too.
    reporting = std::async(std::launch::async, reportJob, history.home(), std::ref(reporter), files, ended.get_future(),
                           std::cref(isNearTimeLimit), std::cref(goesOn));
    work(history, {id, FileLock::inherit(-1)});
    if (isNearTimeLimit && history.run(id).status == Status::Stopped) {
        // One that starts from its first step each time would never end.
        goesOn = job.value("may_go_on", false) && hasGotFurther(history, id, job.at("events").get<EventNumber>());
        storeEvents(history.database(), id,
                    {StoredEvent::logLine(
                        lastEventNumber(history.database(), id) + 1, LogLevel::Note,
                        goesOn ? Text::tr("The job's time limit was near, so another job goes on with the run.")
                               : Text::tr("The job's time limit was near. Resume the run to submit another."))});
    }
    history.change(id, {.request = Request::None}); // So that there is news to tell the end with.
    ended.set_value();
    reporting.get();
}

} // namespace paceline
