#include "ui/views/compare/run_groups.h"

#include "history/run_fields.h"
#include "ui/theme/format.h"
#include "ui/views/field_text.h"

#include <cmath>
#include <ranges>

namespace paceline {
namespace {

constexpr std::size_t mostMeanPoints = 600;

RunFields::Entries settingsButSeed(const RunRecord& run) {
    RunFields::Entries settings = run.fields().settings();
    std::erase_if(settings, [](const auto& entry) { return *entry.first == "seed" || *entry.first == "name"; });
    return settings;
}

double valueAt(const PackedColumn& x, const Samples& y, double place) {
    const std::size_t after = std::min(x.lowerBound(place, 0, x.size()), x.size() - 1);
    if (after == 0 || x[after] == place) {
        return y[after];
    }
    return std::lerp(y[after - 1], y[after], (place - x[after - 1]) / (x[after] - x[after - 1]));
}

/// Neither the untrained model's score nor the last steps of an annealed rate may squeeze all the rest.
Span valuesWorthRoom(const Layer& layer, const std::string& metric) {
    const std::size_t size = layer.curve->size();
    if (size <= 5 || (metric != "lr" && !metric.starts_with("validation_"))) {
        return Span::everything();
    }
    const double lowest = layer.curve->values().extremes(1, size).lowest.value;
    const double highest = (layer.upper ? layer.upper : layer.curve)->values().extremes(1, size).highest.value;
    return metric == "lr" ? Span{highest / 1000, Span::everything().high} : Span{lowest, highest};
}

/// As in " (adamw)" or " (lr=0.1)", and empty if the run has no such setting.
QString distinction(const RunRecord& run, const std::string& setting) {
    const FieldValue value = FieldReader(setting)(run);
    if (isMissing(value)) {
        return {};
    }
    const QString key = QString::fromStdString(setting).section('.', -1);
    return " (" + (key == "kind" ? "" : key + "=") + fieldText(setting, value) + ")";
}

/// A duplicate keeps its original's name, so the name alone would not say which curve is which.
void tellNamesakesApart(std::vector<StudyVariant>& groups) {
    std::map<QString, std::vector<StudyVariant*>> byName;
    for (StudyVariant& group : groups) {
        byName[group.name].push_back(&group);
    }
    for (const std::vector<StudyVariant*>& namesakes : byName | std::views::values) {
        std::vector<const RunRecord*> runs;
        std::ranges::transform(namesakes, std::back_inserter(runs), [](auto* group) { return group->runs.front(); });
        std::vector<std::string> settings = differingSettings(runs);
        std::erase(settings, "seed");
        if (!settings.empty()) {
            for (StudyVariant* group : namesakes) {
                group->name += distinction(*group->runs.front(), settings.front());
            }
        }
    }
}

struct MeanCurve {
    CurvePointer mean;
    /// One standard deviation below and above.
    CurvePointer low;
    CurvePointer high;
};

/// Over the stretch of `axis` that all the curves cover, each smoothed first and read by linear interpolation.
MeanCurve meanOf(const std::vector<CurvePointer>& curves, XAxis axis, double smoothing) {
    Span shared = Span::everything();
    for (const CurvePointer& curve : curves) {
        shared = {std::max(shared.low, curve->x(axis)[0]), std::min(shared.high, curve->x(axis)[curve->size() - 1])};
    }
    const PackedColumn& grid = std::ranges::min(curves, {}, [axis](const CurvePointer& curve) {
                                   return curve->x(axis)[curve->size() - 1];
                               })->x(axis);
    const std::size_t from = grid.lowerBound(shared.low, 0, grid.size());
    const std::size_t count = std::min(grid.size() - from, mostMeanPoints);
    std::array parts = {std::make_shared<Curve>(), std::make_shared<Curve>(), std::make_shared<Curve>()};
    std::vector<double> values(curves.size());
    for (std::size_t index = 0; index < count; ++index) {
        const double place = grid[from + index * (grid.size() - from - 1) / std::max<std::size_t>(count - 1, 1)];
        std::ranges::transform(curves, values.begin(), [&](const CurvePointer& curve) {
            return valueAt(curve->x(axis), curve->smoothed(smoothing), place);
        });
        const MeanAndSpread spread = MeanAndSpread::of(values);
        parts[0]->append(place, spread.mean);
        parts[1]->append(place, spread.mean - spread.deviation.value_or(0));
        parts[2]->append(place, spread.mean + spread.deviation.value_or(0));
    }
    return {parts[0], parts[1], parts[2]};
}

} // namespace

std::vector<StudyVariant> groupRuns(const std::vector<const RunRecord*>& runs, bool joinSeeds) {
    std::vector<StudyVariant> groups;
    std::map<std::pair<RunId, RunFields::Entries>, std::size_t> places;
    for (const RunRecord* run : runs) {
        const auto key =
            joinSeeds ? std::pair(run->branchOf, settingsButSeed(*run)) : std::pair(run->id, RunFields::Entries());
        const auto [place, isNew] = places.emplace(key, groups.size());
        if (isNew) {
            groups.push_back({.ink = static_cast<Ink>(groups.size())});
        }
        groups[place->second].runs.push_back(run);
    }
    for (StudyVariant& group : groups) {
        const RunRecord& first = *group.runs.front();
        group.name = variantName(first, first.study == 0 ? first.name : first.studyName);
    }
    tellNamesakesApart(groups);
    for (StudyVariant& group : groups) {
        group.name.prepend(QString("#%1 ").arg(group.runs.front()->id));
        if (group.runs.size() > 1) {
            group.name += QString(" ×%1").arg(group.runs.size());
        }
    }
    return groups;
}

Plot comparisonPlot(const std::vector<StudyVariant>& groups, const StudyReader& reader, const std::string& metric,
                    const Viewpoint& viewpoint) {
    Plot plot = emptyPlot(metric, *groups.front().runs.front());
    const bool noisy = metricNamed(metric).isNoisy;
    plot.y.log = plot.y.log || noisy;
    for (const StudyVariant& group : groups) {
        std::vector<CurvePointer> curves;
        for (const RunRecord* run : group.runs) {
            if (CurvePointer curve = reader.data(run->id).curve({metric}); curve && curve->size() > 0) {
                curves.push_back(std::move(curve));
            }
        }
        const Layer line{.name = group.name, .legend = group.name, .ink = group.ink};
        if (curves.size() == 1) {
            plot.layers.push_back(line);
            plot.layers.back().curve = curves.front();
            plot.layers.back().noisy = noisy && !countsRounds(*group.runs.front());
        } else if (!curves.empty()) {
            const bool smooths = noisy && !countsRounds(*group.runs.front());
            const MeanCurve mean = meanOf(curves, viewpoint.x, smooths ? viewpoint.smoothing : 0);
            plot.layers.insert(plot.layers.begin(),
                               {.shape = LayerShape::Band, .ink = group.ink, .curve = mean.low, .upper = mean.high});
            plot.layers.push_back(line);
            plot.layers.back().curve = mean.mean;
        }
    }
    for (Layer& layer : plot.layers) {
        layer.fitWithin = valuesWorthRoom(layer, metric);
    }
    return plot;
}

} // namespace paceline
