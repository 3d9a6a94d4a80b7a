#include "methods/script/tracking.h"

#include "base/numbers.h"
#include "base/sha256.h"
#include "base/wording.h"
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
        // The file counts its seconds from its own start.
        context.clock.runFrom(done > 0 ? 0 : context.clock.seconds());
        context.clock.hold();
        tracker_ = std::make_unique<Tracker>(context, std::nullopt);
        tracker_->take(firstLine_);
        file_.seek(std::max(done, file_.pos()));
    }

    bool advance(RunContext& context) override {
        const qint64 start = file_.pos();
        const QByteArray line = file_.readLine(longestChannelLine);
        // A last line without its end is still being written, or was cut off.
        if (line.endsWith('\n') || !file_.atEnd()) {
            tracker_->take({line.data(), static_cast<std::size_t>(line.size())});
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
    return file.extension() == ".jsonl";
}

RunId importTrackedFile(History& history, const Path& file, const RunJob& run) {
    QFile lines(file);
    if (!lines.open(QFile::ReadOnly)) {
        throw InputError(std::filesystem::exists(file) ? lastFileFailure(file) : missingFile(file));
    }
    const std::string line = lines.readLine(longestChannelLine).toStdString();
    try {
        Json init = initIn(line);
        init["resume"] = init.value("resume", Json()) == "must" ? "allow" : init.value("resume", Json());
        Sha256 hash;
        hash.addAll(toString(init.value("key", Json())));
        const std::string note = "imported-" + hash.hex().substr(0, 16);
        if (const RunId earlier = earlierRunFor(history, init);
            earlier != 0 && ImportedJob::bytesImported(history.runFolder(earlier) / note) >= lines.size()) {
            return earlier;
        }
        const RunClaim claim = claimRunFor(history, init);
        run(claim, std::make_unique<ImportedJob>(lines, line, note));
        return claim.id;
    } catch (const InputError& error) {
        throw InputError(Text::tr("%1: %2").arg(file.string()).arg(error.text()));
    } catch (const Json::exception&) {
        throw InputError(Text::tr("%1: %2")
                             .arg(file.string())
                             .arg(Text::tr("The first line is not the one that paceline.init writes.")));
    }
}

} // namespace paceline::script
