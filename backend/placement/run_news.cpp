#include "placement/run_news.h"

#include "experiment/parameters.h"
#include "history/foreign_input.h"
#include "history/input_records.h"
#include "history/run_edits.h"
#include "history/run_queries.h"
#include "placement/frame.h"
#include "placement/helper_program.h"

namespace paceline {
namespace {

constexpr std::size_t mostEventsInFrame = 20'000;

void requireOfNews(bool condition, const char* what) {
    if (!condition) {
        throw ProtocolError(what);
    }
}

/// Out of range stays out of range.
int narrowedIndex(const Json& json) {
    return static_cast<int>(
        std::clamp<std::int64_t>(json.get<std::int64_t>(), none - 1, std::numeric_limits<int>::max()));
}

std::vector<StoredEvent> checkedEvents(const Frame& frame, EventNumber after) {
    const Json& list = frame.header.at("events");
    requireOfNews(list.is_array() && list.size() <= mostEventsInFrame, "events");
    std::vector<StoredEvent> events;
    std::string_view data = frame.payload;
    for (const Json& entry : list) {
        const auto size = entry.at(6).get<std::size_t>();
        requireOfNews(entry.at(0).get<EventNumber>() == ++after, "event number");
        requireOfNews(size <= data.size(), "event size");
        events.push_back({after,
                          entry.at(1).get<std::string>(),
                          {entry.at(2).get<std::string>(), narrowedIndex(entry.at(3)), narrowedIndex(entry.at(4)),
                           narrowedIndex(entry.at(5))},
                          std::string(data.substr(0, size))});
        data.remove_prefix(size);
        const char* flaw = flawOf(events.back());
        requireOfNews(flaw == nullptr, flaw);
    }
    return events;
}

Text checkedText(const Json& json) {
    requireOfNews(toString(json).size() <= 1 << 16, "message");
    return Text::fromJson(json);
}

std::optional<double> optionalNumber(const Json& json) {
    return json.is_null() ? std::nullopt : std::optional(json.get<double>());
}

} // namespace

bool RunReporter::hasNews(const History& history) const {
    return revisionOf(history, run_) != revision_ || lastEventNumber(history.database(), run_) > last_;
}

Frame RunReporter::next(const History& history) {
    const Transaction transaction(history.database(), Transaction::Mode::Read);
    const RunRecord run = history.run(run_);
    revision_ = run.revision;
    Frame frame{{{"status", nameOf(run.status)},
                 {"request", nameOf(run.request)},
                 {"progress", run.progress.fraction},
                 {"seconds_left", run.progress.secondsLeft ? Json(*run.progress.secondsLeft) : Json()},
                 {"activity", run.progress.activity.toJson()},
                 {"failure", run.failure.toJson()},
                 {"ended", run.ended ? Json(*run.ended) : Json()},
                 {"fingerprint", run.fingerprint},
                 {"job", RemoteState::of(run).job}}};
    if (std::exchange(results_, run.resultsJson) != run.resultsJson) {
        frame.header["results"] = run.results();
    }
    if (std::exchange(experiment_, run.experimentJson) != run.experimentJson) {
        frame.header["experiment"] = Json::parse(run.experimentJson);
    }
    if (const Json inputs = history.inputs(run_); std::exchange(inputs_, toString(inputs)) != toString(inputs)) {
        frame.header["inputs"] = inputs;
    }
    if (std::exchange(tags_, run.tags) != run.tags) {
        frame.header["tags"] = run.tags;
    }
    if (std::exchange(notes_, run.notes) != run.notes) {
        frame.header["notes"] = run.notes;
    }
    Json events = Json::array();
    readEvents(history.database(), run_, last_, [&](const StoredEvent& event) {
        const auto& [number, kind, series, data] = event;
        last_ = number;
        events.push_back(
            Json::array({number, kind, series.metric, series.stage, series.trial, series.client, data.size()}));
        frame.payload += data;
        return frame.payload.size() < frameBytes && events.size() < mostEventsInFrame;
    });
    frame.header["more"] = lastEventNumber(history.database(), run_) > last_;
    frame.header["events"] = std::move(events);
    return frame;
}

RunNews::RunNews(const Frame& frame, EventNumber after) {
    try {
        const Json& header = frame.header;
        status = statusNamed(header.at("status").get<std::string>());
        request = requestNamed(header.at("request").get<std::string>());
        progress = {std::clamp(header.at("progress").get<double>(), 0.0, 1.0),
                    optionalNumber(header.at("seconds_left")), checkedText(header.at("activity"))};
        failure = checkedText(header.at("failure"));
        ended = optionalNumber(header.at("ended"));
        for (const double seconds : {progress.secondsLeft.value_or(0), ended.value_or(0)}) {
            requireOfNews(seconds >= 0 && seconds < 1e15, "time");
        }
        fingerprint = lastLines(header.at("fingerprint").get<std::string>());
        job = lastLines(header.value("job", ""));
        if (header.contains("results")) {
            requireOfNews(header["results"].is_object(), "results");
            results = toString(header["results"]);
        }
        if (header.contains("experiment")) {
            experiment = Experiment::fromJson(header["experiment"]);
        }
        inputs = header.value("inputs", inputs);
        requireOfNews(toString(Json(inputs)).size() <= 1 << 12, "inputs");
        tags = header.value("tags", tags);
        notes = header.value("notes", notes);
        goesOn = header.value("goes_on", false);
        more = header.at("more").get<bool>();
        events = checkedEvents(frame, after);
    } catch (const ProtocolError&) {
        throw;
    } catch (const std::exception& exception) {
        throw ProtocolError(exception.what());
    }
}

void RunNews::store(History& history, RunId id, RemoteState& state) const {
    Transaction transaction(history.database(), Transaction::Mode::Write);
    storeEvents(history.database(), id, events);
    state.events += std::ssize(events);
    state.waiting = status == Status::Queued;
    state.saveIn(history, id);
    history.change(id, {.status = isLive(status) || state.waiting ? status : Status::Running,
                        .resultsJson = results.empty() ? std::nullopt : std::optional(results),
                        .fingerprint = fingerprint});
    history.setProgress(id, progress);
    sharePins(history, id, inputs);
    if (experiment) {
        // The only settings that the other side decides.
        Experiment own = history.run(id).experiment();
        for (const char* key : {"threads", "schedule.manual"}) {
            if (const auto given = experiment->given().find(key); given != experiment->given().end()) {
                own.set(key, given->second);
            }
        }
        // And a script's config.
        for (const auto& [key, value] : experiment->given()) {
            if (isParameter(key) && own.applies(key)) {
                own.set(key, value);
            }
        }
        history.change(id, {.experimentJson = toString(own.toJson())});
    }
    try {
        if (!tags.empty()) {
            changeTags(history, {id}, tags, {});
        }
        if (!notes.empty() && history.run(id).notes.empty()) {
            setNotes(history, id, notes);
        }
    } catch (const InputError&) { // NOLINT(bugprone-empty-catch): what does not fit is left out, and the run goes on.
    }
    transaction.commit();
}

std::vector<Json> RunNews::records(std::string_view name) const {
    std::vector<Json> contents;
    for (const StoredEvent& event : events) {
        if (event.kind == "record" && event.series.metric == name) {
            if (Json content = parseForeignJson(event.data); content.is_object()) {
                contents.push_back(std::move(content));
            }
        }
    }
    return contents;
}

void RunNews::storeEnd(History& history, RunId id, RemoteState& state) const {
    Transaction transaction(history.database(), Transaction::Mode::Write);
    state.started = false;
    endLinkedRun(history, id, state, status, failure);
    history.change(id, {.ended = ended});
    transaction.commit();
}

void endLinkedRun(History& history, RunId id, RemoteState& state, Status status, const Text& failure) {
    Transaction transaction(history.database(), Transaction::Mode::Write);
    state.waiting = false;
    state.restarts = 0;
    state.request = Request::None;
    state.link = RemoteState::Link::Connecting;
    state.saveIn(history, id);
    history.setStatus(id, status);
    history.change(id, {.failure = failure});
    transaction.commit();
}

} // namespace paceline
