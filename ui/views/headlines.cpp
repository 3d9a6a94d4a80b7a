#include "ui/views/headlines.h"

#include "base/numbers.h"
#include "experiment/method.h"
#include "history/run_fields.h"
#include "ui/theme/format.h"
#include "ui/views/own_metrics.h"

#include <cmath>

namespace paceline {

std::optional<double> Headline::valueIn(const RunRecord& run) const {
    return resultOf(run, key);
}

QString Headline::format(double value) const {
    if (unit != Unit::Seconds) {
        return shownValue(value, unit);
    }
    return value < 10 ? shown(Text::tr("%1 s").arg(shownNumber(value, 2).toStdString()))
                      : QString::fromStdString(formatDuration(value));
}

std::vector<Headline> withBaselines(std::vector<Headline> headlines) {
    const auto addAfter = [&headlines](auto score, const char* key) {
        if (score != headlines.end()) {
            headlines.insert(score + 1, {key, shown(metricNamed(key).title), score->unit});
        }
    };
    addAfter(std::ranges::find(headlines, Unit::Percent, &Headline::unit), "baseline_accuracy");
    addAfter(std::ranges::find(headlines, "test_rmse", &Headline::key), "baseline_rmse");
    return headlines;
}

Headline mainHeadlineOf(const RunRecord& run) {
    const std::vector<Headline> headlines = headlinesOf(std::vector{&run});
    const std::string key = mainResultsOf({&run}).front();
    const auto main = std::ranges::find(headlines, key, &Headline::key);
    return main != headlines.end() && (key == "test_r2" || main->leads) ? *main : headlines.front();
}

std::vector<Headline> headlinesOf(const std::vector<const RunRecord*>& runs, const std::string& leading) {
    std::vector<Headline> headlines;
    if (runsCommand(*runs.front())) {
        for (const std::string& name : mostTelling(ownResults(runs), leading)) {
            headlines.push_back({name, QString::fromStdString(name)});
        }
    }
    std::ranges::copy(headlinesOf(runs.front()->method), std::back_inserter(headlines));
    return headlines;
}

std::vector<Headline> headlinesOf(const std::string& method) {
    std::vector<Headline> headlines;
    for (const MainResult& result : methodNamed(method).results) {
        const Metric metric = metricNamed(result.key);
        headlines.push_back({result.key, shown(result.caption.empty() ? metric.title : result.caption),
                             metric.quantity.unit, result.leads});
    }
    return headlines;
}

} // namespace paceline
