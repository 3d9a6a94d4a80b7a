#include "ui/views/own_metrics.h"

namespace paceline {

bool isOfHeldOutData(const std::string& metric) {
    return interestOf(metric) == Interest::Score;
}

void addOwnCurves(OwnMetrics& metrics, const RunData& events) {
    for (const auto& [series, curve] : events.curves()) {
        if (series.trial == none) {
            metrics.try_emplace(series.metric, interestOf(series.metric));
        }
    }
    for (const std::size_t place : events.placesOf("metric")) {
        const QString name = parsedObject(events.records()[place].content).value("name").toString();
        if (const auto declared = metrics.find(name.toStdString()); declared != metrics.end()) {
            declared->second = Interest::Declared;
        }
    }
}

} // namespace paceline
