#include "comparison/field_labels.h"
#include "ui/methods/sparse_sgd/gap_plots.h"
#include "ui/theme/format.h"
#include "ui/views/method_views.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace paceline {
namespace {

/// Variants whose settings differ only in their threads.
struct ThreadFamily {
    Layer style;
    /// The mean time to the target, by threads.
    std::map<double, double> seconds;
};

std::vector<ThreadFamily> threadFamilies(const std::vector<StudyVariant>& variants) {
    const QRegularExpression threadsPart("(^|, )" + QRegularExpression::escape(shown(labelOfField("threads"))) +
                                         " = \\d+");
    std::vector<ThreadFamily> families;
    std::map<QByteArray, std::size_t> places;
    for (const StudyVariant& variant : variants) {
        const auto time = variant.summary({"seconds_to_target"});
        if (!time || time->mean <= 0) {
            continue;
        }
        QJsonObject settings = parsedObject(variant.runs.front()->experimentJson);
        const double threads = settings.take("threads").toDouble(1);
        settings.remove("name");
        settings.remove("seed");
        const auto [place, isNew] = places.emplace(QJsonDocument(settings).toJson(), families.size());
        if (isNew) {
            const QString rest = QString(variant.name).remove(threadsPart);
            const QString name = rest.isEmpty() ? shown(Text::tr("Measured")) : rest;
            families.push_back({{.name = name, .legend = name, .ink = variant.ink}});
        }
        families[place->second].seconds[threads] = time->mean;
    }
    std::erase_if(families, [](const ThreadFamily& family) { return family.seconds.size() < 2; });
    return families;
}

std::optional<Plot> speedUpPlot(const std::vector<StudyVariant>& variants) {
    Plot plot{.title = shown(Text::tr("Speed-up by threads")),
              .x = {shown(Text::tr("Threads")), Unit::Count},
              .y = {shown(Text::tr("Speed-up to the target"))}};
    Span counts;
    for (ThreadFamily& family : threadFamilies(variants)) {
        auto speedUps = std::make_shared<Curve>();
        for (const auto& [threads, seconds] : family.seconds) {
            speedUps->append(threads, family.seconds.begin()->second / seconds);
            counts.include(threads);
        }
        family.style.curve = speedUps;
        plot.layers.push_back(family.style);
    }
    if (counts.empty()) {
        return std::nullopt;
    }
    auto ideal = std::make_shared<Curve>();
    ideal->append(counts.low, 1);
    ideal->append(counts.high, counts.high / counts.low);
    const QString name = shown(Text::tr("Ideal"));
    plot.layers.push_back(
        {.name = name, .legend = name, .shape = LayerShape::DashedLine, .ink = mutedInk, .curve = ideal});
    return plot;
}

} // namespace

std::vector<Plot> sparseStudyPlots(const std::vector<StudyVariant>& variants, const std::vector<PlottedRun>& runs) {
    GapPlots gaps = gapPlots(runs);
    // A small chart has no room for the long titles.
    gaps.byEpoch.title = shown(Text::tr("Objective by epoch"));
    gaps.byBytes.title = shown(Text::tr("Objective by bytes"));
    const auto speedUp = speedUpPlot(variants);
    return speedUp ? std::vector{gaps.byEpoch, gaps.byBytes, *speedUp} : std::vector{gaps.byEpoch, gaps.byBytes};
}

} // namespace paceline
