#include "ui/store/run_data.h"

#include <QJsonDocument>

#include <QJsonArray>
#include <algorithm>
#include <cmath>

namespace paceline {
namespace {

void addToGroup(ClientSpread::Groups& groups, const Point& point) {
    ClientSpread::Group& group = groups[point.at.step];
    group.at = point.at;
    group.values.include(point.value);
    group.sum += point.value;
    ++group.count;
}

} // namespace

QJsonObject parsedObject(const std::string& json) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(json)).object();
}

void RunData::add(EventBatch batch) {
    if (batch.restarted) {
        clear();
    }
    // Chunks that were written together come by series, so the end of one stage may follow the start of the next.
    std::ranges::stable_sort(batch.chunks, {}, [](const PointChunk& chunk) {
        return chunk.points.empty() ? 0 : chunk.points.front().at.step;
    });
    for (PointChunk& chunk : batch.chunks) {
        if (chunk.series.trial == none) {
            chunk.series.stage = none;
        }
        std::shared_ptr<Curve>& curve = curves_[chunk.series];
        if (!curve) {
            curve = chunk.series == Series{"simulated_seconds"} ? clock_ : std::make_shared<Curve>();
            curve->setClock(clock_);
        }
        for (const Point& point : chunk.points) {
            curve->append(point);
            if (chunk.series.client != none && std::isfinite(point.value)) {
                ClientSpread& spread = spreads_[chunk.series.metric];
                addToGroup(spread.byStep, point);
                addToGroup(spread.byOrdinal, {{static_cast<std::int64_t>(curve->size())}, point.value});
            }
        }
    }
    for (Record& record : batch.records) {
        if (record.name == "partition") {
            const QJsonObject clients = parsedObject(record.content);
            clientNames_ = clients["names"].toVariant().toStringList();
            for (const QJsonValue client : clients["hostile"].toArray()) {
                hostile_.insert(client.toInt());
            }
        }
        places_[record.name].push_back(records_.size());
        records_.push_back(std::move(record));
    }
    std::ranges::move(batch.log, std::back_inserter(log_));
}

void RunData::clear() {
    curves_.clear();
    clock_ = std::make_shared<Curve>();
    spreads_.clear();
    records_.clear();
    places_.clear();
    log_.clear();
    clientNames_.clear();
    hostile_.clear();
    ++generation_;
}

std::shared_ptr<Curve> RunData::makeCurve() const {
    auto curve = std::make_shared<Curve>();
    curve->setClock(clock_);
    return curve;
}

RunData::CurveRange RunData::curvesOf(const std::string& metric) const {
    return {curves_.lower_bound({metric}), curves_.upper_bound({metric, std::numeric_limits<int>::max()})};
}

const ClientSpread& RunData::spreadOf(const std::string& metric) const {
    static const ClientSpread empty;
    const auto found = spreads_.find(metric);
    return found == spreads_.end() ? empty : found->second;
}

const std::vector<std::size_t>& RunData::placesOf(const std::string& name) const {
    static const std::vector<std::size_t> empty;
    const auto found = places_.find(name);
    return found == places_.end() ? empty : found->second;
}

QJsonObject RunData::firstRecord(const std::string& name) const {
    const auto found = std::ranges::find(records_, name, &Record::name);
    return found == records_.end() ? QJsonObject() : parsedObject(found->content);
}

CurvePointer RunData::curve(const Series& series) const {
    const auto found = curves_.find(series);
    return found == curves_.end() ? nullptr : found->second;
}

} // namespace paceline
