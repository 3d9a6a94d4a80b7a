#include "comparison/main_results.h"

#include "base/spelling.h"
#include "experiment/method.h"
#include "history/run_fields.h"

#include <cmath>
#include <ranges>
#include <set>
#include <unordered_map>

namespace paceline {
namespace {

using WordSet = std::set<std::string_view>;

const WordSet lowMeasures = {"loss", "err", "error", "perplexity", "ppl", "mse", "rmse", "mae"};
const WordSet highMeasures = {"acc", "accuracy", "f1", "auc", "score", "reward", "bleu", "r2", "top"};
const WordSet heldOutWords = {"val", "valid", "validation", "eval", "test", "dev"};
const WordSet counterWords = {"step",   "steps", "iter", "iters", "iteration", "iterations", "epoch",
                              "epochs", "lr",    "rate", "time",  "runtime",   "second",     "seconds"};

/// Whether one of the words is in the name, with no letter on either side.
bool hasWordOf(const WordSet& words, const std::string& name) {
    const std::string padded = " " + lowercase(name) + " ";
    const auto isLetter = [&padded](std::size_t at) { return padded[at] >= 'a' && padded[at] <= 'z'; };
    for (const std::string_view word : words) {
        for (std::size_t at = padded.find(word); at != std::string::npos; at = padded.find(word, at + 1)) {
            if (!isLetter(at - 1) && !isLetter(at + word.size())) {
                return true;
            }
        }
    }
    return false;
}

Interest guessInterest(const std::string& name) {
    if (hasWordOf(lowMeasures, name) || hasWordOf(highMeasures, name)) {
        return hasWordOf(heldOutWords, name) ? Interest::Score : Interest::Loss;
    }
    return hasWordOf(counterWords, name) ? Interest::Counter : Interest::Other;
}

const std::set<std::string> addedResults = {"train_seconds", "cpu_seconds", "peak_memory_bytes", "steps_per_second"};

} // namespace

bool runsCommand(const RunRecord& run) {
    return methodNamed(run.method).runsCommand;
}

Interest interestOf(const std::string& metric) {
    // It is asked for every metric whenever a page is drawn.
    thread_local std::unordered_map<std::string, Interest> known;
    const auto found = known.find(metric);
    return found != known.end() ? found->second : known[metric] = guessInterest(metric);
}

OwnMetrics ownResults(const RunSet& runs) {
    OwnMetrics metrics;
    for (const RunRecord* run : runs) {
        for (const auto& [name, value] : run->fields().results()) {
            if (std::holds_alternative<double>(value) && !addedResults.contains(*name)) {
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

std::optional<double> resultOf(const RunRecord& run, const std::string& key) {
    const double* number = std::get_if<double>(run.fields().find(fieldNamed(key)));
    if (number == nullptr && key == "traffic") {
        const auto up = resultOf(run, "bytes_up");
        return up ? std::optional(*up + resultOf(run, "bytes_down").value_or(0)) : std::nullopt;
    }
    return number != nullptr && !std::isnan(*number) ? std::optional(*number) : std::nullopt;
}

Strings mainResultsOf(const RunSet& runs, const std::string& leading) {
    Strings keys = runsCommand(*runs.front()) ? mostTelling(ownResults(runs), leading) : Strings();
    std::vector<MainResult> results = methodNamed(runs.front()->method).results;
    std::ranges::stable_partition(results, [&runs](const MainResult& result) {
        const auto hasIt = [&result](const RunRecord* run) { return !runsCommand(*run) && resultOf(*run, result.key); };
        return result.leads && std::ranges::all_of(runs, hasIt);
    });
    std::ranges::transform(results, std::back_inserter(keys), &MainResult::key);
    Strings present;
    std::ranges::copy_if(keys, std::back_inserter(present), [&runs](const std::string& key) {
        return std::ranges::any_of(runs, [&key](const RunRecord* run) { return resultOf(*run, key).has_value(); });
    });
    return present.empty() ? Strings{keys.front()} : present;
}

Quantity quantityOf(const std::string& result, const RunRecord& run) {
    if (!runsCommand(run) || addedResults.contains(result)) {
        return metricNamed(result).quantity;
    }
    if (hasWordOf(lowMeasures, result)) {
        return {.goal = Goal::Min};
    }
    return {.goal = hasWordOf(highMeasures, result) ? Goal::Max : Goal::None};
}

} // namespace paceline
