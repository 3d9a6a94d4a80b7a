#include "ui/charts/label_mix.h"

#include "ui/theme/format.h"

#include <numeric>

namespace paceline {
namespace {

double rowsIn(const std::vector<std::int64_t>& counts) {
    return static_cast<double>(std::reduce(counts.begin(), counts.end()));
}

} // namespace

Axis clientAxis(const QStringList& names) {
    return {.title = shown(Text::tr("Client")), .unit = names.isEmpty() ? Unit::Count : Unit::Plain, .names = names};
}

Plot LabelMix::sharesPlot() const {
    // A regression's outer bands may lie beyond all of its labels.
    const auto isUnused = [this](int label) {
        return std::ranges::all_of(
            counts, [label](const auto& client) { return label >= std::ssize(client) || client[label] == 0; });
    };
    int first = 0;
    int last = static_cast<int>(classes.size()) - 1;
    while (first < last && isUnused(first)) {
        ++first;
    }
    while (last > first && isUnused(last)) {
        --last;
    }
    HeatMap map{.valueName = shown(Text::tr("Share of its rows")),
                .unit = Unit::Percent,
                .detailName = shown(Text::tr("Rows")),
                .columns = {0, static_cast<double>(counts.size()) - 1},
                .rows = {static_cast<double>(first), static_cast<double>(last)}};
    for (int client = 0; client < std::ssize(counts); ++client) {
        const double all = std::max(rowsIn(counts[client]), 1.0);
        for (int label = first; label <= last && label < std::ssize(counts[client]); ++label) {
            const auto rows = static_cast<double>(counts[client][label]);
            map.cells.push_back({client, label, rows / all, rows});
        }
    }
    return {.title = shown(Text::tr("Each client's label mix")),
            .x = clientAxis(clients),
            .y = {.title = shown(Text::tr("Class")), .names = classes},
            .heat = std::make_shared<HeatMap>(std::move(map))};
}

Plot LabelMix::sizesPlot() const {
    auto sizes = std::make_shared<Curve>();
    for (const auto& client : counts) {
        sizes->append(static_cast<double>(sizes->size()), rowsIn(client));
    }
    const QString rows = shown(Text::tr("Rows"));
    return {.title = shown(Text::tr("Each client's rows")),
            .x = clientAxis(clients),
            .y = {rows, Unit::Count},
            .layers = {{.name = rows, .shape = LayerShape::Bars, .curve = sizes}}};
}

} // namespace paceline
