#include "methods/parameter_server/description/keys.h"
#include "ui/theme/format.h"
#include "ui/views/chart_grid.h"
#include "ui/views/client_plots.h"
#include "ui/views/method_views.h"

namespace paceline {

/// A line for each of a few workers or shards; for many, one that stands for them all.
Plot memberPlot(const RunData& events, const std::string& metric) {
    const bool ofShards = metric.starts_with("shard_");
    const RunData::CurveRange curves = events.curvesOf(metric);
    const bool areMany = std::ranges::distance(curves) > mostClientLines;
    // A step has only one worker, so there is no range to draw around its loss or staleness.
    const bool isByStep = metric == "worker_loss" || metric == "staleness";
    if (areMany && !isByStep) {
        Plot plot = clientPlot(events, metric, ClientPace::Rounds);
        plot.layers.back().name = plot.layers.back().legend = shown(Text::tr("Mean"));
        return plot;
    }
    Plot plot{.title = metricTitle(metric), .y = metricAxis(metric)};
    for (const auto& [series, curve] : curves) {
        const QString name = shown((ofShards ? Text::tr("Shard %1") : Text::tr("Worker %1")).arg(series.client));
        plot.layers.push_back({.name = name,
                               .legend = areMany ? QString() : QString::number(series.client),
                               .ink = series.client,
                               .curve = curve,
                               .noisy = isByStep});
    }
    return plot;
}

namespace {

constexpr std::int64_t mostStalenessBins = 40;

Layer shardBars(const RunData& events, const std::string& metric, const Text& name, Ink ink) {
    auto totals = std::make_shared<Curve>();
    for (const auto& [series, curve] : events.curvesOf(metric)) {
        if (curve->size() > 0) {
            totals->append(series.client, curve->values()[curve->size() - 1]);
        }
    }
    return {.name = shown(name), .legend = shown(name), .shape = LayerShape::Bars, .ink = ink, .curve = totals};
}

Plot testerPlot(const RunData& events, const std::string& score) {
    Plot plot = scoreBySplitPlot(events, score);
    plot.title = shown(Text::tr("The tester's score"));
    if (scoreOf(events, score) == "accuracy") {
        plot.title = shown(Text::tr("The tester's accuracy"));
    }
    return plot;
}

Plot shardTrafficPlot(const RunData& events) {
    return {.title = shown(Text::tr("Kept steps' traffic by shard")),
            .x = {shown(Text::tr("Shard")), Unit::Count},
            .y = metricAxis("shard_bytes_up"),
            .layers = {shardBars(events, "shard_bytes_up", Text::tr("Pushed"), 0),
                       shardBars(events, "shard_bytes_down", Text::tr("Pulled"), 1)},
            .barWidth = 0.88};
}

Plot ofWorkers(Plot plot, const Text& title) {
    plot.title = shown(title);
    plot.x.title = shown(Text::tr("Worker"));
    return plot;
}

/// Counts the pushes of each staleness, reading each point once.
class StalenessHistogram {
public:
    void update(const RunData& events) {
        if (std::exchange(generation_, events.generation()) != events.generation()) {
            read_.clear();
            pushes_.clear();
        }
        for (const auto& [series, curve] : events.curvesOf("staleness")) {
            for (std::size_t& index = read_[series.client]; index < curve->size(); ++index) {
                ++pushes_[static_cast<std::int64_t>(curve->values()[index])];
            }
        }
    }

    [[nodiscard]] Plot plot() const {
        const std::int64_t width = pushes_.empty() ? 1 : pushes_.rbegin()->first / mostStalenessBins + 1;
        std::map<std::int64_t, double> bins;
        for (const auto& [staleness, count] : pushes_) {
            bins[staleness / width * width] += count;
        }
        auto bars = std::make_shared<Curve>();
        for (const auto& [lowest, count] : bins) {
            bars->append(static_cast<double>(lowest), count);
        }
        const QString name = shown(Text::tr("Pushes"));
        const Text across = width == 1 ? Text::tr("Updates between pull and push")
                                       : Text::tr("Updates missed, in bins of %1").arg(width);
        return {.title = metricTitle("staleness"),
                .x = {.title = shown(across), .unit = Unit::Count, .atLeast = {0, 4}},
                .y = {name, Unit::Count},
                .layers = {{.name = name, .shape = LayerShape::Bars, .curve = bars}},
                .barWidth = 0.85 * static_cast<double>(width)};
    }

private:
    int generation_ = -1;
    /// How many points of each worker have been counted.
    std::map<int, std::size_t> read_;
    std::map<std::int64_t, double> pushes_;
};

/// The workers' losses, speeds and staleness, the tester's score, each shard's traffic, and any deal of the rows.
class ServerView final : public ChartView {
public:
    explicit ServerView(const Experiment& experiment) : ChartView(6), score_(experiment[keys::train::metric]) {
        loss_->setLogScale(true);
        if (experiment[keys::server::partition] != WorkerRows::Shared) {
            labels_ = addChart("labelMix", {2, 0, 3});
            sizes_ = addChart("workerRows", {2, 3, 3});
        }
    }

    void display(const RunRecord& run, const RunData& events) override {
        histogram_.update(events);
        present(*loss_, memberPlot(events, "worker_loss"), run);
        present(*tester_, testerPlot(events, score_), run);
        present(*speed_, memberPlot(events, "worker_steps_per_second"), run);
        present(*staleness_, histogram_.plot(), run);
        present(*traffic_, shardTrafficPlot(events), run);
        if (labels_ != nullptr && mix_.counts.empty()) {
            mix_ = recordedMix(events);
            present(*labels_, ofWorkers(mix_.sharesPlot(), Text::tr("Each worker's label mix")), run);
            present(*sizes_, ofWorkers(mix_.sizesPlot(), Text::tr("Each worker's rows")), run);
        }
    }

private:
    std::string score_;
    StalenessHistogram histogram_;
    Chart* loss_ = addChart("workerLoss", {0, 0, 3}, 0.9);
    Chart* tester_ = addChart("tester", {0, 3, 3});
    Chart* speed_ = addChart("workerSpeed", {1, 0, 2});
    Chart* staleness_ = addChart("staleness", {1, 2, 2});
    Chart* traffic_ = addChart("shardTraffic", {1, 4, 2});
    LabelMix mix_;
    Chart* labels_ = nullptr;
    Chart* sizes_ = nullptr;
};

} // namespace

std::vector<MethodView> makeServerViews(const Experiment& experiment) {
    return withRateSearch({shown(Text::tr("Parameter server")), new ServerView(experiment)}, experiment);
}

} // namespace paceline
