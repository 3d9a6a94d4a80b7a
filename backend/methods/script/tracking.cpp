#include "methods/script/tracking.h"

#include "base/numbers.h"
#include "base/sha256.h"
#include "base/spelling.h"
#include "base/wording.h"
#include "history/foreign_input.h"
#include "history/recorder.h"
#include "methods/script/channel.h"
#include "methods/script/description/keys.h"
#include "methods/script/messages.h"
#include "methods/script/script_job.h"

#include <QFile>

namespace paceline::script {
namespace {

Error leftUnfinished() {
    return Error(Text::tr("The script ended without finishing its run. It may have been killed."));
}

/// Whether it is a last line that is still being written, or was when the script died.
bool isCutOff(const QByteArray& line) {
    return !line.endsWith('\n') && parseForeignJson(line.toStdString()).is_discarded();
}

/// Follows a script that is at work.
class TrackedJob final : public ScriptJob {
public:
    TrackedJob(Channel& channel, std::string firstLine, std::int64_t process)
        : channel_(channel), firstLine_(std::move(firstLine)), process_(process) {}

    void open(RunContext& context, bool /*isNew*/) override {
        tracker_ = std::make_unique<Tracker>(context, std::nullopt);
        channel_.send(tracker_->take(firstLine_));
    }

    bool advance(RunContext& /*context*/) override {
        if (listen()) {
            return true;
        }
        tracker_->close();
        conclude(tracker_->ending() ? *tracker_->ending() : throw leftUnfinished());
        return false;
    }

    /// As Ctrl-C would. The script is the user's own process, so it is never killed.
    void stop(RunContext& context) override {
        const RunRecord run = context.history->run(context.run);
        const double seconds = run.experiment()[keys::script::stopSeconds];
        // A signal to this process, as from Slurm, has reached the script too, which may be saving now.
        if (run.request == Request::Stop) {
            signalProcesses({process_}, Signal::Interrupt);
        }
        for (const Stopwatch waited; waited.seconds() < seconds && listen();) {
        }
        tracker_->close();
    }

private:
    [[nodiscard]] ProcessIds processes() const override { return processTree(process_); }

    /// False once the script has no more to say.
    bool listen() {
        channel_.pump(*tracker_, 20, true);
        return channel_.isOpen() && !tracker_->ending();
    }

    Channel& channel_;
    std::string firstLine_;
    std::int64_t process_;
};

/// Goes through the file of a script that had no Paceline to talk to.
class ImportedJob final : public ScriptJob {
public:
    /// `note` is the file in the run's folder that says how far an earlier import came.
    ImportedJob(QFile& file, std::string firstLine, std::string note)
        : file_(file), firstLine_(std::move(firstLine)), note_(std::move(note)) {}

    static qint64 bytesImported(const Path& note) {
        return std::filesystem::exists(note) ? parseInteger(readTextFile(note, 100)).value_or(0) : 0;
    }

    void open(RunContext& context, bool /*isNew*/) override {
        const qint64 done = bytesImported(context.folder / note_);
        context.clock.hold();
        tracker_ = std::make_unique<Tracker>(context, std::nullopt);
        tracker_->take(firstLine_);
        // The rest of a file that has grown counts its seconds from the same start.
        if (const Path start = context.folder / (note_ + ".start"); std::filesystem::exists(start)) {
            tracker_->setStart(parseReal(readTextFile(start, 100)).value_or(0));
        } else {
            replaceFile(start, formatExact(tracker_->start()));
        }
        file_.seek(std::max(done, file_.pos()));
    }

    bool advance(RunContext& context) override {
        const qint64 start = file_.pos();
        const QByteArray line = file_.readLine(longestChannelLine);
        if (!isCutOff(line)) {
            if (!line.trimmed().isEmpty()) {
                tracker_->take({line.data(), static_cast<std::size_t>(line.size())});
            }
            context.clock.runFrom(tracker_->lastSeconds());
            context.clock.hold();
            return true;
        }
        file_.seek(start);
        stop(context);
        conclude(tracker_->ending() ? *tracker_->ending() : throw leftUnfinished());
        return false;
    }

    void stop(RunContext& context) override {
        tracker_->close();
        context.recorder->flush();
        replaceFile(context.folder / note_, std::to_string(file_.pos()));
    }

    [[nodiscard]] std::optional<ProcessUsage> usage() const override { return std::nullopt; }

private:
    [[nodiscard]] ProcessIds processes() const override { return {}; }

    QFile& file_;
    std::string firstLine_;
    std::string note_;
};

/// What the first line of a file says.
struct Attempt {
    std::string line;
    Json init;
    /// The same for the attempts at one run.
    std::string identity;
    bool goesOn = false;
    double started = 0;
};

Attempt attemptIn(const Path& file) {
    QFile lines(file);
    if (!lines.open(QFile::ReadOnly)) {
        throw InputError(std::filesystem::exists(file) ? lastFileFailure(file) : missingFile(file));
    }
    Attempt attempt{lines.readLine(longestChannelLine).toStdString()};
    try {
        Json& init = attempt.init = initIn(attempt.line);
        attempt.goesOn = init["resume"] == "must" || init["resume"] == "allow";
        init["resume"] = attempt.goesOn ? "allow" : "never";
        attempt.identity = toString(init["id"]) + toString(init["project"]);
        attempt.started = init["started"].is_number() ? init["started"].get<double>() : 0;
    } catch (const InputError& error) {
        throw InputError(Text::tr("%1: %2").arg(file.string()).arg(error.text()));
    }
    return attempt;
}

void refuseIfDamaged(QFile& lines, const Path& file) {
    for (int number = 1; !lines.atEnd(); ++number) {
        const QByteArray line = lines.readLine(longestChannelLine);
        if ((line.endsWith('\n') || !lines.atEnd()) && !line.trimmed().isEmpty() && !Json::accept(line)) {
            throw InputError(Text::tr("%1, line %2: %3")
                                 .arg(file.string())
                                 .arg(number)
                                 .arg(Text::tr("It is not JSON. Remove the line, or copy the file again.")));
        }
    }
}

RunId importAttempt(History& history, const Path& file, const RunJob& run) {
    Attempt attempt = attemptIn(file);
    QFile lines(file);
    if (!lines.open(QFile::ReadOnly)) {
        throw InputError(lastFileFailure(file));
    }
    Sha256 hash;
    hash.addAll(toString(attempt.init["key"]));
    const std::string note = "imported-" + hash.hex().substr(0, 16);
    if (const RunId earlier = earlierRunFor(history, attempt.init); earlier != 0) {
        const qint64 done = ImportedJob::bytesImported(history.runFolder(earlier) / note);
        if (done >= lines.size()) {
            return earlier;
        }
        // A run that began later is not this attempt's to overwrite.
        attempt.init["resume"] = history.run(earlier).created > attempt.started + 1 ? "never" : "allow";
    }
    refuseIfDamaged(lines, file);
    lines.seek(std::ssize(attempt.line));
    const RunClaim claim = claimRunFor(history, attempt.init);
    run(claim, std::make_unique<ImportedJob>(lines, attempt.line, note));
    return claim.id;
}

} // namespace

void trackScript(History& history, int socket, const RunJob& run) {
    Channel channel(socket);
    try {
        const std::string line = channel.nextLine(-1).value_or("");
        const Json init = initIn(line);
        const auto process = init.value("pid", std::int64_t{0});
        run(claimRunFor(history, init), std::make_unique<TrackedJob>(channel, line, process));
        // Only now is the run stored whole.
        channel.send("{\"finished\": true}\n");
    } catch (const std::exception& exception) {
        channel.send(toString({{"error", inEnglish(explain(exception))}}) + "\n");
        throw;
    }
}

bool isTrackedFile(const Path& file) {
    return lowercase(file.extension().string()) == ".jsonl";
}

RunId importTrackedFile(History& history, const Path& file, const RunJob& run) {
    const Attempt named = attemptIn(file);
    // A later attempt replaces points of an earlier one, so their order counts.
    std::multimap<double, Path> earlier;
    for (const auto& entry : std::filesystem::directory_iterator(file.parent_path())) {
        try {
            const Attempt other = named.goesOn && isTrackedFile(entry) ? attemptIn(entry) : named;
            if (other.identity == named.identity && other.started < named.started) {
                earlier.emplace(other.started, entry);
            }
        } catch (const InputError&) { // NOLINT(bugprone-empty-catch): it is not the file that was asked for.
        }
    }
    for (const auto& [started, path] : earlier) {
        importAttempt(history, path, run);
    }
    return importAttempt(history, file, run);
}

} // namespace paceline::script
