#include "ui/views/study/arrangement.h"

#include "ui/theme/format.h"
#include "ui/views/field_text.h"

#include <cmath>
#include <set>

namespace paceline {
namespace {

constexpr std::size_t mostColours = 10;

Factors namingFactors(const RunSet& runs, const Factors& factors) {
    const Factors names = {Factor(std::string(keys::name.name), runs)};
    // A name that differs between the seeds of one experiment would part them, and within a study it adds nothing.
    const bool isOneStudy = std::ranges::all_of(
        runs, [&](const RunRecord* run) { return run->study != 0 && run->study == runs.front()->study; });
    const bool partsSeeds = !factorsBeyond(factors, names, runs).empty();
    if (isOneStudy || names.front().levels.size() < 2 || partsSeeds) {
        return factors;
    }
    Factors naming = names;
    std::ranges::move(factorsBeyond(names, factors, runs), std::back_inserter(naming));
    return naming;
}

Factors offeredFactors(const RunSet& runs, Factors offered, const Factors& factors) {
    constexpr std::size_t most = 24;
    const auto isNew = [&offered](const std::string& key) {
        return std::ranges::count(offered, key, &Factor::key) == 0;
    };
    std::ranges::copy_if(factors, std::back_inserter(offered), isNew, &Factor::key);
    for (const std::string& key : differingSettings(runs)) {
        if (offered.size() < most && isNew(key) && !isSeedKey(key)) {
            offered.emplace_back(key, runs);
        }
    }
    return offered;
}

} // namespace

Arrangement::Arrangement(RunSet members, Experiment experiment)
    : all(std::move(members)), study(std::move(experiment)), factors(factorsOf(all, study)),
      naming(namingFactors(all, factors)), offered(offeredFactors(all, naming, factors)),
      mainResults(mainResultsOf(all, study[keys::study::metric])) {
    const bool isPlanned = !study.grid().empty() || !study.variants().empty();
    std::vector<RunGroup> groups = groupBy(naming, all);
    std::ranges::sort(groups, {}, [](const RunGroup& group) { return group.runs.front()->id; });
    for (Ink ordinal = 0; const RunGroup& group : groups) {
        // By its place in the plan, a variant keeps its colour when others are deleted.
        std::size_t place = 0;
        for (std::size_t axis = 0; axis < naming.size(); ++axis) {
            place = (place * naming[axis].levels.size() + group.levels[axis]) % (3 * mostColours);
        }
        for (const RunRecord* run : group.runs) {
            ownInks_[run->id] = isPlanned ? static_cast<Ink>(place) : ordinal;
        }
        ++ordinal;
    }
}

Arrangement::Style Arrangement::usualStyle() const {
    const auto canBeSecond = [](const Factor& each) { return each.levels.size() <= 4; };
    std::size_t combinations = 1;
    const Factor* lead = nullptr;
    for (const Factor& each : naming) {
        combinations = std::min(combinations * each.levels.size(), 100 * mostColours);
        const bool isBetter = lead == nullptr || (lead->isNumeric() && each.levels.size() > lead->levels.size());
        lead = each.levels.size() <= mostColours && isBetter ? &each : lead;
    }
    const auto other =
        std::ranges::find_if(naming, [&](const Factor& each) { return &each != lead && canBeSecond(each); });
    const bool tellsAllApart = naming.size() == (other == naming.end() ? 1U : 2U);
    // Without a grid, the settings do not cross, so there is no pattern for colours and dashes to show.
    const bool isScattered = study.has(keys::study::tune) ||
                             (!study.isStudy() && naming.size() > 1 && groupBy(naming, all).size() < combinations);
    if (lead == nullptr || isScattered || (!tellsAllApart && combinations <= mostColours)) {
        return {};
    }
    if (other != naming.end()) {
        return {lead->key, other->key};
    }
    // A second setting with too many values for dashes takes the colours, and leaves the first one panels.
    const Factor& rest = lead == &naming.front() ? naming.back() : naming.front();
    const bool fitsPanels = naming.size() == 2 && canBeSecond(*lead) && rest.levels.size() <= mostColours;
    return fitsPanels ? Style{rest.key, lead->key, true} : Style{lead->key};
}

Strings Arrangement::secondKeys(const std::string& besides) const {
    Strings keys;
    for (const Factor& each : offered) {
        if (each.key != besides && each.levels.size() <= dashCount) {
            keys.push_back(each.key);
        }
    }
    return keys;
}

Strings Arrangement::offeredKeys() const {
    Strings keys;
    std::ranges::transform(offered, std::back_inserter(keys), &Factor::key);
    return keys;
}

Strings Arrangement::resultKeys() const {
    Strings keys = mainResults;
    std::set<FieldName> seen;
    for (const RunRecord* run : all) {
        for (const auto& [name, value] : run->fields().results()) {
            if (std::holds_alternative<double>(value) && seen.insert(name).second &&
                std::ranges::count(mainResults, *name) == 0) {
                keys.push_back(*name);
            }
        }
    }
    return keys;
}

const Factor* Arrangement::factor(const std::string& key) const {
    const auto found = std::ranges::find(offered, key, &Factor::key);
    return found == offered.end() ? nullptr : &*found;
}

Ink Arrangement::inkOf(const RunRecord& run) const {
    return colour != nullptr ? colour->levelOf(run) : ownInks_.at(run.id);
}

int Arrangement::dashOf(const RunRecord& run) const {
    return second != nullptr && !usesPanels ? second->levelOf(run) : 0;
}

double Arrangement::placeOf(const std::string& key, const RunRecord& run) const {
    const Factor* setting = factor(key);
    if (setting == nullptr) {
        return run.status == Status::Finished ? resultOf(run, key).value_or(std::nan("")) : std::nan("");
    }
    const int level = setting->levelOf(run);
    if (const double* number = std::get_if<double>(&setting->levels[level]);
        number != nullptr && setting->isNumeric()) {
        return *number;
    }
    return setting->isNumeric() ? std::nan("") : level;
}

void Arrangement::apply(const Style& style, const RunRanges& ranges) {
    colour = factor(style.colour);
    second = factor(style.second);
    usesPanels = style.usesPanels && second != nullptr;
    runs = all;
    for (const auto& [key, range] : ranges) {
        std::erase_if(runs, [&](const RunRecord* run) { return !range.contains(placeOf(key, *run)); });
    }
    chooseCharted();
}

void Arrangement::chooseCharted() {
    constexpr std::size_t mostVariants = 30;
    constexpr std::size_t mostEntries = 12;
    RunSet begun = runs;
    std::erase_if(begun, [](const RunRecord* run) { return run->status == Status::Queued; });
    const std::vector<RunGroup> groups = groupBy(naming, begun);
    const std::size_t count = std::min(groups.size(), mostVariants);
    Factors inLegend = naming;
    std::erase_if(inLegend, [this](const Factor& each) { return usesPanels && each.key == second->key; });
    const bool namesColours = colour != nullptr && groupBy(inLegend, begun).size() > mostEntries;
    dashNames.clear();
    for (int level = 0; namesColours && second != nullptr && !usesPanels && level < std::ssize(second->levels);
         ++level) {
        dashNames << shown(second->settingLabel(level));
    }
    charted.clear();
    for (std::size_t place = 0; place < count; ++place) {
        // One from each stretch of the study, at uneven places, as even ones would meet the same values every time.
        const std::size_t start = place * groups.size() / count;
        const auto length = (place + 1) * groups.size() / count - start;
        RunSet members = groups[start + static_cast<std::size_t>(static_cast<double>(length) *
                                                                 std::fmod(0.618 * static_cast<double>(place), 1))]
                             .runs;
        members.resize(std::min(members.size(), mostOverlaidRuns / count));
        const RunRecord& first = *members.front();
        const QString name = naming.empty() ? QString::fromStdString(first.study != 0 ? first.studyName : first.name)
                                            : shown(labelOfGroup(naming, first));
        const QString legend =
            shown(namesColours ? colour->settingLabel(colour->levelOf(first)) : labelOfGroup(inLegend, first));
        charted.push_back({name, legend, inkOf(first), dashOf(first), std::move(members)});
    }
}

} // namespace paceline
