#include "ui/methods/script/histogram_plot.h"

#include "ui/theme/format.h"

#include <QJsonArray>

#include <cmath>

namespace paceline {
namespace {

constexpr int histogramRows = 40;
constexpr std::size_t mostHistograms = 200;

struct LoggedHistogram {
    struct Bin {
        Span span;
        double count = 0;
    };

    double step = 0;
    /// Those that hold anything.
    std::vector<Bin> bins;

    explicit LoggedHistogram(const QJsonObject& record) : step(record["step"].toDouble()) {
        const QJsonArray edges = record["edges"].toArray();
        const QJsonArray counts = record["counts"].toArray();
        for (qsizetype place = 0; place < counts.size() && place + 1 < edges.size(); ++place) {
            const Bin bin{{edges[place].toDouble(NAN), edges[place + 1].toDouble(NAN)}, counts[place].toDouble()};
            if (bin.count > 0 && bin.span.low <= bin.span.high && std::isfinite(bin.span.high - bin.span.low)) {
                bins.push_back(bin);
            }
        }
    }

    /// The share of its values in each of the rows that divide `range`. Within a bin they are taken to lie evenly.
    [[nodiscard]] std::vector<double> shares(Span range) const {
        std::vector<double> rows(histogramRows);
        const auto rowAt = [&](double value) { return (value - range.low) / (range.high - range.low) * histogramRows; };
        double total = 0;
        for (const auto& [span, count] : bins) {
            const double from = rowAt(span.low);
            const double to = rowAt(span.high);
            const int first = std::min(static_cast<int>(from), histogramRows - 1);
            for (int row = first; row < histogramRows && (row == first || row < to); ++row) {
                rows[row] +=
                    count * (to > from ? (std::min(to, row + 1.0) - std::max(from, row + 0.0)) / (to - from) : 1);
            }
            total += count;
        }
        std::ranges::transform(rows, rows.begin(), [total](double count) { return total > 0 ? count / total : 0; });
        return rows;
    }
};

} // namespace

Plot histogramPlot(const RunData& events, const MediaIndex::Places& places) {
    std::vector<LoggedHistogram> histograms;
    Span range;
    const std::size_t count = std::min(places.size(), mostHistograms);
    for (std::size_t index = 0; index < count; ++index) {
        const std::size_t place = places[index * (places.size() - 1) / std::max<std::size_t>(count - 1, 1)];
        for (const auto& bin : histograms.emplace_back(parsedObject(events.records()[place].content)).bins) {
            range.include(bin.span.low);
            range.include(bin.span.high);
        }
    }
    range = range.low == range.high ? Span{range.low - 0.5, range.high + 0.5} : range;
    const double height = (range.high - range.low) / histogramRows;
    if (!std::isfinite(height) || height <= 0) {
        return {};
    }
    const auto centreOf = [&](int row) { return range.low + (row + 0.5) * height; };
    const QString share = shown(Text::tr("Share"));
    Axis values{shown(Text::tr("Value"))};
    if (count == 1) {
        auto bars = std::make_shared<Curve>();
        for (int row = 0; const double part : histograms.front().shares(range)) {
            bars->append(centreOf(row++), part);
        }
        return {.x = values,
                .y = {share, Unit::Percent},
                .layers = {{.name = share, .shape = LayerShape::Bars, .curve = bars}},
                .barWidth = height};
    }
    auto map = std::make_shared<HeatMap>(HeatMap{.valueName = share,
                                                 .unit = Unit::Percent,
                                                 .highest = 0,
                                                 .columns = {0, static_cast<double>(count - 1)},
                                                 .rows = {0, histogramRows - 1}});
    Axis steps = axisOf(XAxis::Step);
    for (const LoggedHistogram& histogram : histograms) {
        const std::vector<double> shares = histogram.shares(range);
        for (int row = 0; row < histogramRows; ++row) {
            if (shares[row] > 0) {
                map->cells.push_back({static_cast<int>(steps.names.size()), row, shares[row]});
                map->highest = std::max(map->highest, shares[row]);
            }
        }
        steps.names << shownNumber(histogram.step);
    }
    // With the digits that tell neighbours apart.
    const double unit = std::pow(10, std::floor(std::log10(height)));
    for (int row = 0; row < histogramRows; ++row) {
        values.names << shownNumber(std::round(centreOf(row) / unit) * unit, 9);
    }
    return {.x = steps, .y = values, .heat = map};
}

} // namespace paceline
