#include "ui/views/study/study_plots.h"

#include "ui/theme/format.h"
#include "ui/methods/ensemble/rule_plots.h"
#include "ui/methods/sparse_sgd/gap_plots.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace paceline {
namespace {

/// Every variant's first run, then every second one, and so on, so that a limit cuts repeats before variants.
std::vector<PlottedRun> overlaidRuns(const std::vector<StudyVariant>& variants, const StudyReader& reader) {
    std::vector<PlottedRun> runs;
    for (std::size_t repeat = 0; repeat < mostOverlaidRuns; ++repeat) {
        for (const StudyVariant& variant : variants) {
            if (repeat < variant.runs.size() && runs.size() < mostOverlaidRuns) {
                const RunRecord* run = variant.runs[repeat];
                const QString name = variant.runs.size() > 1
                                         ? shown(Text::tr("%1, seed %2").arg(variant.name.toStdString()).arg(run->seed))
                                         : variant.name;
                runs.push_back({run, &reader.data(run->id), {.name = name, .ink = variant.ink}});
            }
        }
    }
    return runs;
}

Plot overlay(const std::vector<PlottedRun>& runs, const std::string& metric) {
    Plot plot{.title = metricTitle(metric), .y = metricAxis(metric)};
    for (const PlottedRun& run : runs) {
        Layer& layer = plot.layers.emplace_back(run.layer(run.events->curve({metric})));
        layer.noisy = metric == "train_loss" && run.record->method != "federated";
    }
    plot.y.log = metric == "train_loss";
    return plot;
}

Plot overlayByTraffic(const std::vector<PlottedRun>& runs, const std::string& metric) {
    Plot plot = overlay(runs, metric);
    plot.title = shown(Text::tr("Against traffic"));
    plot.x = axisOf(XAxis::Bytes);
    plot.x.atLeast.include(0);
    for (Layer& layer : plot.layers) {
        layer.curve = rescaled(layer.curve, XAxis::Bytes, 1);
    }
    return plot;
}

std::vector<Plot> ensembleStudyPlots(const std::vector<StudyVariant>& variants) {
    Plot bars{
        .title = shown(Text::tr("Mean test accuracy by rule")), .x = ruleAxis(), .y = metricAxis("test_accuracy")};
    Plot traffic{
        .title = shown(Text::tr("Each rule's accuracy against its traffic")), .x = axisOf(XAxis::Bytes), .y = bars.y};
    for (const StudyVariant& variant : variants | std::views::take(mostOverlaidRuns)) {
        auto accuracies = std::make_shared<Curve>();
        for (const EnsembleRule& rule : ensembleRules()) {
            const auto accuracy = variant.summary({"ensemble." + rule.name});
            const auto bytes = variant.summary({"ensemble_bytes." + rule.name});
            if (accuracy && bytes) {
                accuracies->append(static_cast<double>(accuracies->size()), accuracy->mean);
                auto dot = std::make_shared<Curve>();
                dot->append(bytes->mean, accuracy->mean);
                traffic.layers.push_back({.name = variant.name + ", " + rule.title,
                                          .shape = LayerShape::Dots,
                                          .ink = variant.ink,
                                          .curve = dot});
            }
        }
        bars.layers.push_back(
            {.name = variant.name, .shape = LayerShape::Bars, .ink = variant.ink, .curve = accuracies});
    }
    return {bars, traffic};
}

/// Variants whose settings differ only in their threads.
struct ThreadFamily {
    Layer style;
    /// The mean time to the target, by threads.
    std::map<double, double> seconds;
};

std::vector<ThreadFamily> threadFamilies(const std::vector<StudyVariant>& variants) {
    static const QRegularExpression threadsPart("(^|, )threads=\\d+");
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

std::vector<Plot> studyPlots(const std::vector<StudyVariant>& variants, const StudyReader& reader) {
    // "fedavg" says as much as "algorithm=fedavg", and leaves room in the legend for the others.
    static const QRegularExpression keyOfWord(R"(\b\w+=(?!true|false|none)(?=[a-z]))");
    std::vector<PlottedRun> runs = overlaidRuns(variants, reader);
    for (PlottedRun& run : runs) {
        run.style.legend = QString(variants.at(run.style.ink).name).remove(keyOfWord);
    }
    const RunRecord& first = *runs.front().record;
    if (first.method == "ensemble") {
        return ensembleStudyPlots(variants);
    }
    if (first.method == "sparse-sgd") {
        GapPlots gaps = gapPlots(runs);
        const auto speedUp = speedUpPlot(variants);
        if (!speedUp) {
            return {gaps.byEpoch, gaps.byBytes};
        }
        // Three abreast have no room for the long titles.
        gaps.byEpoch.title = shown(Text::tr("Objective by epoch"));
        gaps.byBytes.title = shown(Text::tr("Objective by bytes"));
        return {gaps.byEpoch, gaps.byBytes, *speedUp};
    }
    const std::string score =
        "validation_" +
        scoreOf(*runs.front().events,
                parsedObject(first.experimentJson).value("train")["metric"].toString("accuracy").toStdString());
    return {overlay(runs, score), overlay(runs, "train_loss"),
            first.method == "federated" ? overlayByTraffic(runs, score) : overlay(runs, "lr")};
}

} // namespace paceline
