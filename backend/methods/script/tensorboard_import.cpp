#include "methods/script/tensorboard_import.h"

#include "base/sha256.h"
#include "base/spelling.h"
#include "history/tracked_runs.h"
#include "methods/script/event_file.h"
#include "methods/script/messages.h"
#include "methods/script/script_job.h"

namespace paceline::script {
namespace {

/// Turns steps that start again, as in each epoch or fold, into ones that go on from the last.
class RisingSteps {
public:
    std::int64_t of(std::int64_t step) {
        if (last_ && step + offset_ < *last_) {
            offset_ = *last_ + (step == 0 ? 1 : 0);
        }
        return *(last_ = step + offset_);
    }

private:
    std::int64_t offset_ = 0;
    std::optional<std::int64_t> last_;
};

/// Goes through the event files of one folder. Each later file counts as a resume.
class BoardJob final : public ScriptJob {
public:
    explicit BoardJob(std::vector<Path> files) : files_(std::move(files)) {}

    void open(RunContext& context, bool /*isNew*/) override {
        context.events.rewind(0);
        context.clock.runFrom(0);
        context.clock.hold();
        tracker_ = std::make_unique<Tracker>(context, std::nullopt);
    }

    bool advance(RunContext& context) override {
        if (!file_) {
            file_.emplace(files_[done_]);
            tracker_->book().startAgain();
            rising_.clear();
        }
        std::optional<BoardEvent> event = file_->next();
        if (event) {
            take(*event, context);
        } else {
            file_.reset();
            ++done_;
        }
        return done_ < files_.size();
    }

    void stop(RunContext& /*context*/) override {}
    [[nodiscard]] std::optional<ProcessUsage> usage() const override { return std::nullopt; }

private:
    [[nodiscard]] ProcessIds processes() const override { return {}; }

    void take(BoardEvent& event, RunContext& context) {
        if (!start_ && std::isfinite(event.time)) {
            start_ = event.time;
            setCreated(*context.history, context.run, event.time);
        }
        const double seconds = std::fmin(std::fmax(event.time - start_.value_or(0), 0), 1e9);
        context.clock.runFrom(std::max(seconds, context.clock.seconds()));
        context.clock.hold();
        MetricBook::Batch batch;
        for (const auto& [name, value] : event.scalars) {
            const std::int64_t step = rising_[name].of(event.step);
            batch[name].push_back({{step, step, seconds}, value});
        }
        tracker_->book().addPrinted(batch);
        for (Json& media : event.media) {
            media.update({{"step", event.step}, {"seconds", seconds}});
            tracker_->take(toString({{"media", std::move(media)}}));
        }
        if (!event.parameters.empty()) {
            tracker_->take(toString({{"config", event.parameters}}));
        }
        for (const std::string& tag : event.others) {
            tracker_->book().noteOnce(
                Text::tr("“%1” is left out: Paceline has no view for its kind.").arg(abbreviated(tag)));
        }
    }

    std::vector<Path> files_;
    std::size_t done_ = 0;
    std::optional<EventFile> file_;
    std::optional<double> start_;
    std::map<std::string, RisingSteps> rising_;
};

std::map<Path, std::vector<Path>> eventFilesUnder(const Path& folder) {
    namespace fs = std::filesystem;
    if (!fs::is_directory(folder)) {
        throw InputError(fs::exists(folder)
                             ? Text::tr("“%1” is a file. Name the folder that it is in.").arg(folder.string())
                             : missingFile(folder));
    }
    std::map<Path, std::vector<Path>> found;
    for (const auto& entry : fs::recursive_directory_iterator(folder, fs::directory_options::skip_permission_denied)) {
        const std::string name = entry.path().filename().string();
        // ._ starts the notes that macOS leaves beside files.
        if (entry.is_regular_file() && name.find("tfevents") != std::string::npos && !name.starts_with("._")) {
            found[entry.path().parent_path()].push_back(entry.path());
        }
    }
    if (found.empty()) {
        throw InputError(Text::tr("There are no event files of TensorBoard's in “%1”.").arg(folder.string()));
    }
    return found;
}

} // namespace

std::vector<RunId> importTensorBoard(History& history, const Path& folder, const RunJob& run) {
    std::vector<RunId> ids;
    for (auto [place, files] : eventFilesUnder(folder)) {
        std::ranges::sort(files); // Their names have the time.
        const std::string name = (place == folder ? place.filename() : place.lexically_relative(folder)).string();
        std::uintmax_t bytes = 0;
        for (const Path& file : files) {
            bytes += std::filesystem::file_size(file);
        }
        Sha256 hash;
        hash.addAll((place.filename() / files.front().filename()).string());
        QFile first(files.front());
        hash.addAll(first.open(QFile::ReadOnly) ? first.read(21) : QByteArray()); // Up to its first event's time.
        const Json init = {
            {"key", hash.hex().substr(0, 32)}, {"name", name}, {"folder", place.string()}, {"command", Json::array()}};
        const RunId earlier = earlierRunFor(history, init);
        const auto noteOf = [&history](RunId id) { return history.runFolder(id) / "imported"; };
        if (earlier != 0 && std::filesystem::exists(noteOf(earlier)) &&
            readTextFile(noteOf(earlier), 100) == std::to_string(bytes)) {
            ids.push_back(earlier);
            continue;
        }
        const RunClaim claim = claimRunFor(history, init);
        run(claim, std::make_unique<BoardJob>(files));
        ids.push_back(claim.id);
        if (history.run(claim.id).status == Status::Stopped) {
            break;
        }
        replaceFile(noteOf(claim.id), std::to_string(bytes));
    }
    return ids;
}

} // namespace paceline::script
