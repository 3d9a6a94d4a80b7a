#include "methods/script/tracker.h"

#include "base/sha256.h"
#include "base/spelling.h"
#include "base/wording.h"
#include "history/foreign_input.h"
#include "history/recorder.h"
#include "history/run_edits.h"
#include "methods/script/messages.h"

#include <QByteArray>

namespace paceline::script {
namespace {

constexpr std::size_t longestSummaryValue = 16'384;
/// What the script has put in its summary, so that it outlasts a resume.
constexpr const char* summaryFile = "summary.json";

bool wantsAnswer(const std::string& kind) {
    return kind == "init" || kind == "flush" || kind == "finish" || kind == "search" || kind == "losses" ||
           kind == "save_search";
}

/// Returns its path within the run's folder. The name is its digest, so that no text of the script's becomes a path.
std::string storeImage(const Json& image, const Path& folder) {
    const QByteArray bytes = QByteArray::fromBase64(QByteArray::fromStdString(image.at("data").get<std::string>()));
    Sha256 hash;
    hash.addAll(bytes);
    std::string name = "media/" + hash.hex().substr(0, 32) + (image.value("format", "") == "jpg" ? ".jpg" : ".png");
    if (!std::filesystem::exists(folder / name)) {
        std::filesystem::create_directories(folder / "media");
        replaceFile(folder / name, {bytes.data(), static_cast<std::size_t>(bytes.size())});
    }
    return name;
}

} // namespace

Tracker::Tracker(RunContext& context, std::optional<PrintedNumbers> numbers)
    : context_(context), isLaunched_(numbers.has_value()),
      isResumed_(context.history->run(context.run).result("train_seconds").has_value()), book_(context),
      output_(context, book_, book_.hadRecord("logged") ? std::nullopt : std::move(numbers)),
      hasLogged_(book_.hadRecord("logged")), lastSeconds_(context.clock.seconds()) {
    const RunRecord run = context.history->run(context.run);
    if (isLaunched_) {
        fixed_ = Json::parse(run.experimentJson).value("params", Json::object());
    }
    if (const Path file = context.folder / summaryFile; std::filesystem::exists(file)) {
        const Json stored = parseForeignJson(readTextFile(file, longestChannelLine));
        summary_ = stored.is_object() ? stored.get<std::map<std::string, Json>>() : summary_;
    }
}

std::string Tracker::take(std::string_view line) {
    const Json message = parseForeignJson(line);
    const std::string kind = message.is_object() && message.size() == 1 ? message.begin().key() : "";
    Json answer;
    Text problem;
    try {
        answer = dispatch(kind, kind.empty() ? message : message.front());
    } catch (const Unwritable&) {
        throw;
    } catch (const Error& error) {
        problem = error.text();
    } catch (const std::exception&) {
        problem = Text::tr("A line of the script's makes no sense, and is left out: %1").arg(abbreviated(line));
    }
    if (!problem.empty()) {
        book_.noteOnce(problem);
        answer = {{"error", inEnglish(problem)}};
    }
    return wantsAnswer(kind) ? toString(answer) + "\n" : "";
}

Json Tracker::dispatch(const std::string& kind, const Json& content) {
    if (kind == "init") {
        return begin(content);
    }
    if (kind == "losses") {
        return search().takeLosses(content, start_);
    }
    if (kind == "search") {
        hasSearched_ = hasSearched_ || (search_ && search_->hasBegun());
        search_ = std::make_unique<ChannelSearch>(content, context_, book_, isResumed_ && !hasSearched_);
        takePoints(Json::object());
        return search_->order();
    }
    if (kind == "save_search") {
        return {{"state", search().save()}};
    }
    if (kind == "flush") {
        context_.recorder->flush();
        return {{"flushed", true}};
    }
    if (kind == "finish") {
        takeEnding(content);
        return {{"finished", true}};
    }
    if (kind == "points") {
        takePoints(content);
    } else if (kind == "config") {
        takeConfig(content);
    } else if (kind == "summary") {
        for (const auto& [name, value] : content.get_ref<const Json::object_t&>()) {
            if (summary_.size() < MetricBook::mostMetrics && toString(value).size() <= longestSummaryValue) {
                summary_[name] = value;
            }
        }
        replaceFile(context_.folder / summaryFile, toString(summary_));
    } else if (kind == "metric") {
        book_.setGoal(content.at("name"), content.at("goal") == "max");
        context_.events.record(kind, content);
    } else if (kind == "media") {
        takeMedia(content);
    } else if (kind == "output") {
        output_.add(content.get_ref<const std::string&>());
    } else if (kind == "note") {
        book_.noteOnce(Text::plain(content.get_ref<const std::string&>()));
    } else if (kind == "code" && content.is_object()) {
        context_.events.record(kind, content);
    } else if (kind == "usage") {
        Json usage = {{"seconds", secondsAt(content.at("seconds"))}};
        for (const auto& [given, stored] : {std::pair("cores", "cores"), std::pair("memory", "memory_bytes"),
                                            std::pair("gpu", "gpu"), std::pair("gpu_memory", "gpu_memory_bytes")}) {
            if (content.contains(given)) {
                usage[stored] = content[given];
            }
        }
        context_.events.record(kind, usage);
    } else {
        throw std::invalid_argument(kind);
    }
    return {};
}

Json Tracker::begin(const Json& init) {
    History& history = *context_.history;
    start_ = std::max({context_.clock.seconds(), book_.storedSeconds(), lastSeconds_});
    ending_.reset();
    takeConfig(init.value("config", Json::object()));
    try {
        const RunRecord run = history.run(context_.run);
        Experiment unnamed = run.experiment();
        unnamed.unset(keys::name);
        // Unless the user has named it.
        if (const Json name = init.value("name", Json());
            isLaunched_ && name.is_string() && run.name == unnamed[keys::name]) {
            renameRun(history, run.id, name.get<std::string>());
        }
        changeTags(history, {context_.run}, init.value("tags", std::vector<std::string>()), {});
        if (const Json notes = init.value("notes", Json());
            notes.is_string() && history.run(context_.run).notes.empty()) {
            setNotes(history, context_.run, notes.get<std::string>());
        }
    } catch (const InputError& error) {
        book_.noteOnce(error.text());
    }
    // The script's own files stay apart from the run's, whatever it calls them.
    const Path folder = context_.folder / filesFolder;
    std::filesystem::create_directories(folder);
    return {{"run", context_.run},
            {"name", history.run(context_.run).name},
            {"folder", folder.string()},
            {"config", fixed_},
            {"step", hasLogged_ ? book_.lastStep().value_or(-1) + 1 : 0},
            {"resumed", isResumed_}};
}

double Tracker::secondsAt(const Json& seconds) {
    const double reading = start_ + std::clamp(seconds.get<double>(), 0.0, 1e9);
    lastSeconds_ = std::max(lastSeconds_, reading);
    return reading;
}

void Tracker::takePoints(const Json& points) {
    if (!std::exchange(hasLogged_, true)) {
        output_.stopReading();
        context_.events.record("logged", Json::object()); // A later start then reads no printed numbers either.
    }
    MetricBook::Batch batch;
    for (const auto& [name, columns] : points.get_ref<const Json::object_t&>()) {
        const Json& steps = columns.at("step");
        const Json& seconds = columns.at("seconds");
        const Json& values = columns.at("value");
        std::vector<Point>& read = batch[name];
        for (std::size_t i = 0; i < values.size(); ++i) {
            const auto step = steps.at(i).get<std::int64_t>();
            read.push_back({{step, step, secondsAt(seconds.at(i))}, numberIn(values.at(i))});
        }
    }
    book_.add(batch);
}

void Tracker::takeConfig(const Json& config) {
    History& history = *context_.history;
    Transaction transaction(history.database(), Transaction::Mode::Write);
    Experiment experiment = history.run(context_.run).experiment();
    for (const Text& problem : addConfig(experiment, config, true)) {
        book_.noteOnce(problem);
    }
    for (const auto& [name, value] : fixed_.items()) {
        if (config.contains(name) && config[name] != value) {
            book_.noteOnce(
                Text::tr("params.%1 is %2, which wins over the script's %3. The script must read it from its config.")
                    .arg(name)
                    .arg(abbreviated(toString(value)))
                    .arg(abbreviated(toString(config[name]))));
        }
    }
    addConfig(experiment, fixed_, true);
    history.change(context_.run, {.experimentJson = toString(experiment.toJson())});
    transaction.commit();
}

void Tracker::takeMedia(Json media) {
    media["seconds"] = secondsAt(media.at("seconds"));
    if (media.at("kind") == "image") {
        for (Json& image : media.at("images")) {
            image = {{"file", storeImage(image, context_.folder)}, {"caption", image.value("caption", Json())}};
        }
    }
    book_.addMedia(media);
}

void Tracker::takeEnding(const Json& finish) {
    const Json given = finish.value("traceback", Json());
    const std::string traceback(trimmed(given.is_string() ? given.get<std::string>() : ""));
    const Status status = statusNamed(finish.value("status", "finished"));
    ending_ = {hasEnded(status) ? status : Status::Failed, traceback.substr(traceback.rfind('\n') + 1)};
    // A script that Paceline has started prints it too.
    if (!traceback.empty() && !isLaunched_) {
        output_.close();
        output_.add(traceback + "\n");
    }
    book_.settle();
    context_.recorder->flush();
}

ChannelSearch& Tracker::search() {
    if (!search_) {
        throw std::invalid_argument("search");
    }
    return *search_;
}

void Tracker::close() {
    output_.close();
    book_.settle();
}

Progress Tracker::progress() const {
    if (search_) {
        Progress progress = search_->progress();
        progress.fraction = std::min(progress.fraction, 0.999); // Only the script knows when it has finished.
        return progress;
    }
    const auto step = book_.lastStep();
    return {.activity = step ? Text::tr("step %1").arg(*step) : Text::tr("running")};
}

Json Tracker::results() const {
    std::map<std::string, Json> results = book_.results();
    const Json counts = search_ ? search_->counts() : Json::object();
    for (const auto& [name, count] : counts.items()) {
        results[name] = count;
    }
    for (const auto& [name, value] : summary_) {
        results[name] = value;
    }
    return results;
}

} // namespace paceline::script
