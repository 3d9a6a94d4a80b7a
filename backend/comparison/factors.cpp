#include "comparison/factors.h"

#include "base/spelling.h"
#include "experiment/parameters.h"
#include "experiment/schema.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <set>

namespace paceline {
namespace {

FieldValue levelValue(const std::string& key, const FieldReader& read, const RunRecord& run) {
    if (key == namedVariantKey) {
        std::string name = VariantParts(run).name;
        return name.empty() ? FieldValue() : FieldValue(std::move(name));
    }
    FieldValue value = key == keys::name.name && hasStudysName(run) ? FieldValue(run.studyName) : read(run);
    const double* number = std::get_if<double>(&value);
    return number != nullptr && std::isnan(*number) ? FieldValue() : value;
}

/// Taken from the study, so that they keep their places whichever of its runs are left.
std::vector<FieldValue> plannedLevels(const std::string& key, const Experiment& study) {
    std::vector<FieldValue> levels;
    if (key == namedVariantKey) {
        std::ranges::transform(study.variants(), std::back_inserter(levels), &Variant::name);
    } else if (const auto axis = study.grid().find(key); axis != study.grid().end()) {
        for (const Value& value : axis->second) {
            const RunRecord stored{.experimentJson = toString(Experiment().with({{key, value}}).toJson()),
                                   .resultsJson = "{}"};
            const FieldValue* level = stored.fields().find(fieldNamed(key));
            levels.push_back(level != nullptr ? *level : FieldValue());
        }
    }
    return levels;
}

/// Numbers the classes of runs that agree in every factor so far.
class Partition {
public:
    explicit Partition(const RunSet& runs) : runs_(runs), classes_(runs.size()) {}

    /// Returns whether that has parted any runs.
    bool refine(const Factor& factor) {
        std::map<std::pair<std::size_t, int>, std::size_t> finer;
        for (std::size_t place = 0; place < runs_.size(); ++place) {
            classes_[place] =
                finer.try_emplace({classes_[place], factor.levelOf(*runs_[place])}, finer.size()).first->second;
        }
        return std::exchange(count_, finer.size()) < finer.size();
    }

private:
    const RunSet& runs_;
    std::vector<std::size_t> classes_;
    std::size_t count_ = 1;
};

Strings keysThatStudiesVary(const RunSet& runs) {
    Strings keys;
    for (const RunRecord* run : runs) {
        VariantParts parts(*run);
        if (!parts.name.empty()) {
            parts.keys.insert(parts.keys.begin(), namedVariantKey);
        }
        std::ranges::copy_if(parts.keys, std::back_inserter(keys),
                             [&keys](const std::string& key) { return std::ranges::count(keys, key) == 0; });
    }
    return keys;
}

/// Threads and the like are the last to be blamed for a difference.
Strings settingsByWeight(const RunSet& runs) {
    Strings keys = differingSettings(runs);
    std::erase_if(keys, isSeedKey);
    std::ranges::stable_partition(
        keys, [](const std::string& key) { return key == keys::method.name || key.find('.') != std::string::npos; });
    keys.emplace_back("branch_of");
    return keys;
}

} // namespace

VariantParts::VariantParts(const RunRecord& run) : name(run.variant) {
    const std::string_view text = run.variant;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find(", ", start), text.size());
        const std::string_view part = text.substr(start, end - start);
        const std::string_view key = part.substr(0, part.find('='));
        if (key != part && findOption(key) != nullptr) {
            name.resize(keys.empty() ? std::max<std::size_t>(start, 2) - 2 : name.size());
            keys.emplace_back(key);
        }
        start = end + 2;
    }
}

bool hasStudysName(const RunRecord& run) {
    return run.study != 0 && (run.name == run.studyName || run.name.starts_with(run.studyName + ": " + run.variant));
}

Factor::Factor(std::string name, const RunSet& runs, const Experiment& study) : key(std::move(name)) {
    const FieldReader read(key);
    std::map<FieldValue, int> places;
    const auto add = [&](const FieldValue& value) {
        if (places.emplace(value, 0).second) {
            levels.push_back(value);
        }
    };
    std::ranges::for_each(plannedLevels(key, study), add);
    const auto planned = std::ssize(levels);
    std::vector<FieldValue> values;
    for (const RunRecord* run : runs) {
        add(values.emplace_back(levelValue(key, read, *run)));
    }
    if (isNumeric()) {
        std::sort(levels.begin() + planned, levels.end());
    }
    for (int level = 0; level < std::ssize(levels); ++level) {
        places[levels[level]] = level;
    }
    for (std::size_t place = 0; place < runs.size(); ++place) {
        levelOfRun[runs[place]->id] = places[values[place]];
    }
}

bool Factor::isNumeric() const {
    return std::ranges::none_of(levels,
                                [](const FieldValue& level) { return std::holds_alternative<std::string>(level); });
}

Text Factor::valueLabel(int level) const {
    const std::string* text = std::get_if<std::string>(&levels.at(level));
    if (const Option* option = findOption(key);
        option != nullptr && option->type == OptionType::File && text != nullptr && text->starts_with('/')) {
        const std::string file = "/" + Path(*text).filename().string();
        const auto namesakes = std::ranges::count_if(levels, [&file](const FieldValue& other) {
            return std::holds_alternative<std::string>(other) && std::get<std::string>(other).ends_with(file);
        });
        return Text::plain(namesakes == 1 ? file.substr(1) : *text);
    }
    return labelOfValue(key, levels.at(level));
}

Text Factor::settingLabel(int level) const {
    const Text value = valueLabel(level);
    return value == labelOfValue(key, levels.at(level)) ? labelOfSetting(key, levels.at(level)) : value;
}

Strings differingSettings(const RunSet& runs) {
    struct Seen {
        const FieldValue* first = nullptr;
        std::size_t alike = 0;
        std::size_t present = 0;
    };
    std::vector<FieldName> order;
    std::unordered_map<FieldName, Seen> seen;
    for (const RunRecord* run : runs) {
        for (const auto& [name, value] : run->fields().settings()) {
            const auto [entry, isNew] = seen.try_emplace(name, &value);
            entry->second.alike += *entry->second.first == value ? 1 : 0;
            ++entry->second.present;
            if (isNew) {
                order.push_back(name);
            }
        }
    }
    std::ranges::stable_partition(order, [&seen](FieldName name) { return seen[name].alike < seen[name].present; });
    Strings names;
    for (const FieldName name : order) {
        if (seen[name].alike < runs.size() && *name != "name") {
            names.push_back(*name);
        }
    }
    return names;
}

bool isSeedKey(const std::string& key) {
    return key == "seed" || key == "params.seed" || key == "script.id";
}

Factors factorsOf(const RunSet& runs, const Experiment& study) {
    Factors factors;
    Partition partition(runs);
    const Strings varied = keysThatStudiesVary(runs);
    for (const std::string& key : varied) {
        if (Factor factor(key, runs, study); factor.levels.size() > 1 && !isSeedKey(key)) {
            partition.refine(factors.emplace_back(std::move(factor)));
        }
    }
    // Within a study, anything else that differs comes from where a run was at work, as its threads do.
    const bool isOneStudy = std::ranges::all_of(
        runs, [&runs](const RunRecord* run) { return run->study != 0 && run->study == runs.front()->study; });
    const bool variesSeed = std::ranges::any_of(varied, isSeedKey);
    const Strings withinStudy = variesSeed ? Strings() : Strings{"variant"};
    for (const std::string& key : isOneStudy ? withinStudy : settingsByWeight(runs)) {
        if (Factor factor(key, runs); partition.refine(factor)) {
            factors.push_back(std::move(factor));
        }
    }
    // Words come first: they name a curve or a row best.
    std::ranges::stable_partition(factors, [](const Factor& factor) { return !factor.isNumeric(); });
    return factors;
}

Factors factorsBeyond(const Factors& given, const Factors& candidates, const RunSet& runs) {
    Partition partition(runs);
    for (const Factor& factor : given) {
        partition.refine(factor);
    }
    Factors further;
    std::ranges::copy_if(candidates, std::back_inserter(further),
                         [&](const Factor& factor) { return partition.refine(factor); });
    return further;
}

std::vector<RunGroup> groupBy(const Factors& factors, const RunSet& runs) {
    std::map<std::vector<int>, RunSet> byLevels;
    std::vector<int> levels(factors.size());
    for (const RunRecord* run : runs) {
        std::ranges::transform(factors, levels.begin(), [run](const Factor& factor) { return factor.levelOf(*run); });
        byLevels[levels].push_back(run);
    }
    std::vector<RunGroup> groups;
    groups.reserve(byLevels.size());
    for (auto& [shared, members] : byLevels) {
        groups.push_back({shared, std::move(members)});
    }
    return groups;
}

Text labelOfGroup(const Factors& factors, const RunRecord& member) {
    std::vector<Text> parts;
    for (const Factor& factor : factors) {
        if (const int level = factor.levelOf(member); factor.levels[level] != FieldValue() || factors.size() == 1) {
            parts.push_back(factor.settingLabel(level));
        }
    }
    return listOf(parts);
}

} // namespace paceline
