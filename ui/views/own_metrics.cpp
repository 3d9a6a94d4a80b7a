#include "ui/views/own_metrics.h"

#include "experiment/method.h"
#include "history/run_fields.h"

#include <QRegularExpression>

#include <set>
#include <unordered_map>

namespace paceline {
namespace {

Interest guessInterest(const QString& name) {
    const auto words = [](const QString& list) {
        return QRegularExpression("(?<![a-z])(" + list + ")(?![a-z])", QRegularExpression::CaseInsensitiveOption);
    };
    static const QRegularExpression measure =
        words("loss|acc|accuracy|error|f1|auc|score|reward|perplexity|ppl|bleu|mse|rmse|mae|r2|top");
    static const QRegularExpression heldOut = words("val|valid|validation|eval|test|dev");
    static const QRegularExpression counter = words("steps?|iters?|iterations?|epochs?|lr|rate|time|runtime|seconds?");
    if (name.contains(measure)) {
        return name.contains(heldOut) ? Interest::Score : Interest::Loss;
    }
    return name.contains(counter) ? Interest::Counter : Interest::Other;
}

/// It is asked for every metric whenever a page is drawn.
Interest interestOf(const std::string& name) {
    thread_local std::unordered_map<std::string, Interest> known;
    const auto found = known.find(name);
    return found != known.end() ? found->second : known[name] = guessInterest(QString::fromStdString(name));
}

} // namespace

bool runsCommand(const RunRecord& run) {
    return methodNamed(run.method).runsCommand;
}

bool isOfHeldOutData(const std::string& metric) {
    return interestOf(metric) == Interest::Score;
}

OwnMetrics ownResults(const std::vector<const RunRecord*>& runs) {
    static const std::set<std::string> added = {"train_seconds", "cpu_seconds", "peak_memory_bytes",
                                                "steps_per_second"};
    OwnMetrics metrics;
    for (const RunRecord* run : runs) {
        for (const auto& [name, value] : run->fields().results()) {
            if (std::holds_alternative<double>(value) && !added.contains(*name)) {
                metrics.try_emplace(*name, interestOf(*name));
            }
        }
    }
    // A declared metric has its best value as a further result.
    constexpr std::string_view best = "/best";
    for (auto& [name, interest] : metrics) {
        const auto declared =
            name.ends_with(best) ? metrics.find(name.substr(0, name.size() - best.size())) : metrics.end();
        if (declared != metrics.end()) {
            declared->second = Interest::Declared;
            interest = Interest::Counter;
        }
    }
    return metrics;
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

Strings byInterest(const OwnMetrics& metrics) {
    std::multimap<Interest, std::string> ordered;
    for (const auto& [name, interest] : metrics) {
        ordered.emplace(interest, name);
    }
    const auto names = ordered | std::views::values;
    return {names.begin(), names.end()};
}

Strings mostTelling(const OwnMetrics& metrics, const std::string& leading) {
    constexpr std::size_t most = 3;
    Strings names = byInterest(metrics);
    if (!names.empty() && metrics.at(names.front()) != Interest::Counter) {
        std::erase_if(names, [&](const std::string& name) { return metrics.at(name) == Interest::Counter; });
    }
    if (!leading.empty()) {
        std::erase(names, leading);
        names.insert(names.begin(), leading);
    }
    names.resize(std::min(names.size(), most));
    return names;
}

} // namespace paceline
