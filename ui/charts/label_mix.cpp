#include "ui/charts/label_mix.h"

#include "ui/theme/format.h"

#include <numeric>

namespace paceline {
namespace {

double rowsIn(const std::vector<std::int64_t>& counts) {
    return static_cast<double>(std::reduce(counts.begin(), counts.end()));
}

} // namespace

Axis clientAxis() {
    return {shown(Text::tr("Client")), Unit::Count};
}

Plot LabelMix::sharesPlot() const {
    HeatMap map{.valueName = shown(Text::tr("Share of its rows")),
                .unit = Unit::Percent,
                .detailName = shown(Text::tr("Rows")),
                .columns = {0, static_cast<double>(counts.size()) - 1},
                .rows = {0, static_cast<double>(classes.size()) - 1}};
    for (int client = 0; client < std::ssize(counts); ++client) {
        const double all = std::max(rowsIn(counts[client]), 1.0);
        for (int label = 0; label < std::ssize(counts[client]); ++label) {
            const auto rows = static_cast<double>(counts[client][label]);
            map.cells.push_back({client, label, rows / all, rows});
        }
    }
    return {.title = shown(Text::tr("Each client's label mix")),
            .x = clientAxis(),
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
            .x = clientAxis(),
            .y = {rows, Unit::Count},
            .layers = {{.name = rows, .shape = LayerShape::Bars, .curve = sizes}}};
}

} // namespace paceline
