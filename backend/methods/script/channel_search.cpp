#include "methods/script/channel_search.h"

#include "methods/script/messages.h"
#include "methods/script/rewriting.h"

#include <QByteArray>
#include <nlohmann/json.hpp>

namespace paceline::script {
namespace {

constexpr std::int64_t mostRatesAhead = 1024;

bool isSearchMetric(const std::string& name) {
    return name == "train_loss" || name == "lr";
}

Experiment searchSettings(const Json& settings) {
    Experiment experiment;
    for (const auto& [key, value] : settings.items()) {
        checkScriptKey(key);
        experiment.set(key, value.is_string() ? value.get<std::string>() : toString(value));
    }
    validateScriptSearch(experiment);
    return experiment;
}

} // namespace

ChannelSearch::ChannelSearch(const Json& request, RunContext& context, MetricBook& book, bool replacesEarlier)
    : context_(context), book_(book), search_(searchSettings(request.at("settings")), *this, clock_),
      replacesEarlier_(replacesEarlier) {
    if (const Json state = request.value("state", Json()); !state.is_null()) {
        Snapshot snapshot;
        const Json fields = Json::parse(state.get<std::string>());
        for (const auto& [name, text] : fields.items()) {
            const QByteArray bytes = QByteArray::fromBase64(QByteArray::fromStdString(text.get<std::string>()));
            snapshot[name] = shareValues<char>(bytes);
        }
        persist(Archive::restoring(snapshot));
        savedRecords_ = records_;
        replacesEarlier_ = true;
        if (search_.search().keptSteps() > search_.search().budget()) {
            throw InputError(Text::tr("The saved search has gone further than the steps of this one."));
        }
    }
}

void ChannelSearch::persist(const Archive& archive) {
    search_.persist(archive);
    archive.field("records", records_);
    archive.field("awaits_retreat", awaitsScriptsRetreat_);
}

std::string ChannelSearch::save() {
    Snapshot snapshot;
    persist(Archive::saving(snapshot));
    Json fields = Json::object();
    for (const auto& [name, bytes] : snapshot) {
        fields[name] = QByteArrayView(*bytes).toByteArray().toBase64().toStdString();
    }
    return toString(fields);
}

Json ChannelSearch::counts() const {
    return search_.counts();
}

Json ChannelSearch::order() {
    Json order = search_.nextRequest();
    const RateSearch& search = search_.search();
    std::vector<double> rates;
    if (search.ask().action == Action::Step) {
        for (std::int64_t ahead = 0; ahead < std::min(search.stepsInRow(), mostRatesAhead); ++ahead) {
            rates.push_back(search.withinRange(search.rateAhead(ahead)));
        }
    }
    order["rates"] = rates;
    order["run"] = context_.run;
    order["kept"] = search.keptSteps();
    order["epoch"] = epoch_;
    order["steps_left"] = search.stepsLeft();
    return order;
}

Json ChannelSearch::takeLosses(const Json& losses, double start) {
    const bool isCurrent = losses.at("epoch") == epoch_;
    if (isCurrent && std::exchange(awaitsScriptsRetreat_, false)) {
        book_.takeBackAfter(search_.search().keptSteps(), std::not_fn(isSearchMetric));
    }
    const Json& values = losses.at("values");
    const Json seconds = losses.value("seconds", Json::array());
    for (std::size_t i = 0; i < values.size(); ++i) {
        const Action action = search_.order().action;
        if (!isCurrent || !ScriptSearch::needsLoss(action) || action == Action::Finish) {
            search_.addLostStep();
            continue;
        }
        if (action != Action::Start) {
            begin();
        }
        clock_.runFrom(i < seconds.size() ? start + seconds[i].get<double>() : context_.clock.seconds());
        search_.carryOut(numberIn(values[i]));
    }
    return order();
}

void ChannelSearch::begin() {
    if (std::exchange(hasBegun_, true)) {
        return;
    }
    const auto isLaterPoint = [this](const Series& series, const Point& point) {
        const bool isPast = point.at.totalSteps > search_.totalSteps() ||
                            (series.trial == none && point.at.step > search_.search().keptSteps());
        return isPast && (series.trial != none || isSearchMetric(series.metric));
    };
    const auto isLaterRecord = [left = savedRecords_](const std::string& name, const std::string&) mutable {
        const bool isOfSearch =
            name == "stage" || name == "trial" || name == "score" || name == "choice" || name == "cooldown";
        return isOfSearch && left-- <= 0;
    };
    if (replacesEarlier_) {
        withdraw(context_, {isLaterPoint, isLaterRecord});
    }
    for (const auto& event : std::exchange(early_, {})) {
        event();
    }
}

void ChannelSearch::add(const Series& series, const Point& point) {
    if (series.trial == none) {
        book_.noteValue(series.metric, point.value);
    }
    context_.events.add(series, point);
}

void ChannelSearch::record(const std::string& name, const Json& content) {
    ++records_;
    const auto store = [this, name, content] { context_.events.record(name, content); };
    hasBegun_ ? store() : early_.push_back(store);
}

void ChannelSearch::log(LogLevel level, const Text& text) {
    const auto store = [this, level, text] { context_.events.log(level, text); };
    hasBegun_ ? store() : early_.push_back(store);
}

void ChannelSearch::rewind(EventNumber /*mark*/) {
    ++epoch_;
    awaitsScriptsRetreat_ = true;
    book_.takeBackAfter(search_.search().keptSteps(), isSearchMetric);
}

} // namespace paceline::script
