#include "methods/script/metric_book.h"

#include "base/spelling.h"
#include "history/event_reader.h"
#include "history/recorder.h"
#include "methods/script/rewriting.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace paceline::script {
namespace {

constexpr std::size_t mostNotes = 100;

std::pair<std::string, std::int64_t> placeOfMedia(const Json& content) {
    return {content.value("name", ""), content.value("step", std::int64_t{0})};
}

bool fitsPattern(std::string_view name, std::string_view pattern) {
    const std::size_t star = pattern.find('*');
    return star != std::string_view::npos && name.starts_with(pattern.substr(0, star)) &&
           name.ends_with(pattern.substr(star + 1));
}

} // namespace

void MetricBook::Metric::take(const Point& point) {
    step = point.at.step;
    value = point.value;
    lowest = std::fmin(lowest, value);
    highest = std::fmax(highest, value);
}

MetricBook::MetricBook(RunContext& context) : context_(context) {
    readStored();
}

void MetricBook::readStored() {
    context_.recorder->flush();
    const bool isFirst = metrics_.empty();
    for (auto& [name, metric] : metrics_) {
        metric = {.isCurrent = metric.isCurrent, .repeats = metric.repeats, .held = metric.held};
    }
    EventReader reader(context_.run);
    for (bool more = true; more;) {
        const EventBatch batch = reader.next(*context_.history);
        for (const auto& [series, points] : batch.chunks) {
            for (std::size_t i = 0; series.trial == none && i < points.size(); ++i) {
                metrics_[series.metric].take(points[i]);
                storedSeconds_ = std::max(storedSeconds_, points[i].at.seconds);
            }
        }
        for (const Record& record : isFirst ? batch.records : std::vector<Record>()) {
            earlierRecords_.insert(record.name);
            if (record.name == "media") {
                const auto [name, step] = placeOfMedia(Json::parse(record.content));
                earlierMedia_[name] = step;
            }
        }
        more = batch.more;
    }
    std::erase_if(metrics_, [](const auto& entry) { return !entry.second.step && !entry.second.held; });
}

bool MetricBook::admits(const std::string& name) {
    if (name.empty() || name.size() > longestName || hasControlCharacter(name)) {
        noteOnce(Text::tr("“%1” is not logged: a name is one line of 1 to %2 bytes.")
                     .arg(abbreviated(name))
                     .arg(longestName));
        return false;
    }
    if (metrics_.size() >= mostMetrics && !metrics_.contains(name)) {
        noteOnce(Text::tr("A run has at most %1 metrics. Further ones are not logged.").arg(mostMetrics));
        return false;
    }
    return true;
}

void MetricBook::makeRoomFor(const Batch& batch, bool replaces) {
    std::map<std::string, std::int64_t> cuts;
    for (const auto& [name, points] : batch) {
        const auto found = metrics_.find(name);
        if (points.empty() || found == metrics_.end() || !found->second.step || found->second.held) {
            continue;
        }
        Metric& metric = found->second;
        const std::int64_t step = points.front().at.step;
        if (metric.isCurrent ? replaces && step == metric.step : step <= metric.step) {
            metric.repeats = metric.isCurrent;
            cuts[name] = step;
        }
    }
    const auto isCut = [&cuts](const Series& series, const Point& point) {
        const auto cut = cuts.find(series.metric);
        return cut != cuts.end() && point.at.step >= cut->second;
    };
    if (!cuts.empty() && withdraw(context_, {isCut})) {
        readStored();
    }
}

void MetricBook::store(const std::string& name, Metric& metric, const Point& point) {
    context_.events.add({name}, point);
    metric.take(point);
}

void MetricBook::add(const Batch& batch) {
    makeRoomFor(batch, true);
    for (const auto& [name, points] : batch) {
        if (points.empty() || !admits(name)) {
            continue;
        }
        Metric& metric = metrics_[name];
        metric.isCurrent = true;
        for (const Point& point : points) {
            if (metric.held ? point.at.step < metric.held->at.step : point.at.step <= metric.step) {
                noteOnce(Text::tr("The steps of “%1” fall. Points below its highest step are not logged.").arg(name));
                continue;
            }
            if (metric.held && metric.held->at.step < point.at.step) {
                store(name, metric, *metric.held);
            } else if (metric.held) {
                metric.repeats = true;
            }
            metric.held = point;
        }
        if (metric.held && !metric.repeats) {
            store(name, metric, *std::exchange(metric.held, {}));
        }
    }
}

void MetricBook::addPrinted(const Batch& batch) {
    makeRoomFor(batch, false);
    for (const auto& [name, points] : batch) {
        for (std::size_t i = 0; i < points.size() && admits(name); ++i) {
            metrics_[name].isCurrent = true;
            store(name, metrics_[name], points[i]);
        }
    }
}

void MetricBook::addMedia(const Json& content) {
    const auto [name, step] = placeOfMedia(content);
    if (const auto earlier = earlierMedia_.extract(name); earlier && earlier.mapped() >= step) {
        withdraw(context_, {.record = [&](const std::string& kind, const std::string& text) {
                     const auto place =
                         kind == "media" ? placeOfMedia(Json::parse(text)) : decltype(placeOfMedia({}))();
                     return place.first == name && place.second >= step;
                 }});
    }
    if (admits(name)) {
        context_.events.record("media", content);
    }
}

void MetricBook::takeBackAfter(std::int64_t step, const std::function<bool(const std::string&)>& isMeant) {
    settle();
    const auto isLatePoint = [&](const Series& series, const Point& point) {
        return series.trial == none && point.at.step > step && isMeant(series.metric);
    };
    const auto isLateMedia = [&](const std::string& kind, const std::string& text) {
        if (kind != "media") {
            return false;
        }
        const auto place = placeOfMedia(Json::parse(text));
        return place.second > step && isMeant(place.first);
    };
    if (withdraw(context_, {isLatePoint, isLateMedia})) {
        readStored();
    }
}

void MetricBook::startAgain() {
    settle();
    metrics_.clear();
    readStored();
}

void MetricBook::settle() {
    for (auto& [name, metric] : metrics_) {
        if (metric.held) {
            store(name, metric, *std::exchange(metric.held, {}));
        }
    }
}

void MetricBook::noteOnce(const Text& note) {
    if (notes_.size() < mostNotes && notes_.insert(note.serialise()).second) {
        context_.events.log(LogLevel::Note, note);
    }
}

std::optional<std::int64_t> MetricBook::lastStep(const std::string& name) const {
    const auto found = metrics_.find(name);
    return found == metrics_.end() ? std::nullopt : found->second.step;
}

std::optional<std::int64_t> MetricBook::lastStep() const {
    std::optional<std::int64_t> last;
    for (const auto& [name, metric] : metrics_) {
        last = std::max(last, metric.held ? metric.held->at.step : metric.step);
    }
    return last;
}

std::map<std::string, Json> MetricBook::results() const {
    std::map<std::string, Json> results;
    for (auto [name, metric] : metrics_) {
        if (metric.held) {
            metric.take(*metric.held);
        }
        results[name] = metric.value;
        auto goal = goals_.find(name);
        goal = goal != goals_.end()
                   ? goal
                   : std::ranges::find_if(goals_, [&name](const auto& each) { return fitsPattern(name, each.first); });
        if (goal != goals_.end()) {
            results[name + "/best"] = goal->second ? metric.highest : metric.lowest;
        }
    }
    return results;
}

} // namespace paceline::script
