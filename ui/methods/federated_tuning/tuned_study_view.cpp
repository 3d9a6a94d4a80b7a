#include "ui/methods/federated_tuning/tuned_study_view.h"

#include "experiment/method.h"
#include "history/study_scores.h"
#include "methods/federated_tuning/description/keys.h"
#include "ui/methods/federated_tuning/axis_choice.h"
#include "ui/methods/federated_tuning/tuned_table.h"
#include "ui/theme/format.h"
#include "ui/views/chart_grid.h"
#include "ui/views/headlines.h"
#include "ui/views/metric_plots.h"

#include <QJsonArray>

#include <cmath>

namespace paceline {
namespace {

std::vector<double> settingsOfRun(const RunRecord& run, const SearchSpace& space) {
    const QJsonObject stored = parsedObject(run.experimentJson);
    std::vector<double> settings;
    for (const Dimension& dimension : space) {
        QJsonValue value = stored;
        for (const QString& part : QString::fromStdString(dimension.key).split('.')) {
            value = value.toObject().value(part);
        }
        settings.push_back((value.isArray() ? value.toArray().at(0) : value).toDouble());
    }
    return settings;
}

QString minimisedTitle(const Experiment& study) {
    const bool validates = methodOf(study).trainsNetwork || study[keys::data::validation] > 0;
    return metricTitle(validates ? "validation_loss" : "objective");
}

} // namespace

TunedStudyView::TunedStudyView(const Experiment& study)
    : study_(study), space_(study[keys::tuning::space]), lossTitle_(minimisedTitle(study)),
      progress_(makeChart("bestByRun")), points_(makeChart("studySpace")), axes_(new AxisChoice),
      table_(
          new TunedTable(tr("Use the settings of run %1…"), tr("Opens a single run with these settings in the form"))) {
    axes_->offer(space_, lossTitle_);
    QGridLayout* grid = makeChartGrid(this);
    grid->addWidget(progress_, 0, 0, 2, 1);
    grid->addWidget(points_, 0, 1);
    grid->addWidget(axes_, 1, 1, Qt::AlignHCenter);
    grid->addWidget(table_, 2, 0, 1, 2);
    grid->setRowStretch(0, 1);
    connect(axes_, &AxisChoice::picked, this, [this] {
        points_->setViewpoint({});
        draw();
    });
    connect(table_, &TunedTable::wanted, this, [this](std::int64_t number) {
        Experiment single =
            withSettings(study_, space_, std::ranges::find(ranked_, number, &TunedTrial::owner)->settings);
        single.dropStudy();
        Q_EMIT editRequested(single);
    });
}

void TunedStudyView::display(const std::vector<const RunRecord*>& runs) {
    runs_ = runs;
    std::vector<Status> statuses;
    std::ranges::transform(runs, std::back_inserter(statuses), &RunRecord::status);
    if (std::exchange(statuses_, statuses) != statuses) {
        read();
        draw();
        tabulate();
    }
}

void TunedStudyView::read() {
    trials_.clear();
    ranked_.clear();
    for (std::int64_t place = 0; place < std::ssize(runs_); ++place) {
        const RunRecord& run = *runs_[place];
        if (!run.variant.empty() && (run.status == Status::Finished || run.status == Status::Failed)) {
            const bool isRandom = place < study_[keys::tuning::initialPoints];
            trials_.push_back({place + 1, settingsOfRun(run, space_), scoreOf(study_, run).value_or(std::nan("")),
                               isRandom ? TunedTrial::Proposer::Random : TunedTrial::Proposer::Own});
        }
    }
    std::ranges::copy_if(
        trials_, std::back_inserter(ranked_), [](double loss) { return std::isfinite(loss); }, &TunedTrial::loss);
    std::ranges::stable_sort(ranked_, {}, &TunedTrial::loss);
}

void TunedStudyView::draw() {
    const std::vector<TunedTrial> best(ranked_.begin(), ranked_.begin() + (ranked_.empty() ? 0 : 1));
    Plot progress = progressPlot();
    Plot points = spacePlot(space_, axes_->axes(), lossTitle_, trials_, best);
    points.title = tr("Runs in the search space");
    progress.placeholder = points.placeholder = tr("No run has finished yet.");
    progress_->setPlot(std::move(progress));
    points_->setPlot(std::move(points));
}

Plot TunedStudyView::progressPlot() const {
    auto each = std::make_shared<Curve>();
    auto soFar = std::make_shared<Curve>();
    double lowest = std::nan("");
    for (const TunedTrial& trial : trials_) {
        each->append(static_cast<double>(trial.owner), trial.loss);
        if (lowest = std::fmin(lowest, trial.loss); std::isfinite(lowest)) {
            soFar->append(static_cast<double>(trial.owner), lowest);
        }
    }
    const Span usual = usualLosses(trials_);
    Plot plot{.title = tr("Best so far"),
              .x = {.title = tr("Run"), .unit = Unit::Count, .atLeast = {1, static_cast<double>(runs_.size())}},
              .y = {lossTitle_}};
    const auto add = [&](const QString& name, LayerShape shape, Ink ink, const CurvePointer& curve) {
        if (curve->size() > 0) {
            plot.layers.push_back(
                {.name = name, .legend = name, .shape = shape, .ink = ink, .curve = curve, .fitWithin = usual});
        }
    };
    add(tr("Best so far"), LayerShape::Line, 0, soFar);
    add(tr("Each run"), LayerShape::Dots, mutedInk, each);
    if (!ranked_.empty()) {
        auto best = std::make_shared<Curve>();
        best->append(static_cast<double>(ranked_.front().owner), ranked_.front().loss);
        add(tr("Best"), LayerShape::Rings, textInk, best);
    }
    return plot;
}

void TunedStudyView::tabulate() {
    std::vector<Headline> results = headlinesOf(study_[keys::method]);
    std::erase_if(results, [](const Headline& result) { return result.unit != Unit::Percent; });
    QStringList titles = {tr("Run")};
    std::ranges::transform(space_, std::back_inserter(titles), dimensionTitle);
    titles << lossTitle_;
    std::ranges::transform(results, std::back_inserter(titles), &Headline::title);
    std::vector<TunedTable::Row> rows;
    for (const TunedTrial& trial : ranked_) {
        const RunRecord& run = *runs_[trial.owner - 1];
        QStringList cells = {run.id == trial.owner ? QString::number(run.id)
                                                   : QString("%1  (#%2)").arg(trial.owner).arg(run.id)};
        for (const double value : trial.settings) {
            cells << shownNumber(value);
        }
        cells << shownNumber(trial.loss);
        for (const Headline& result : results) {
            const auto value = result.valueIn(run);
            cells << (value ? result.format(*value) : "–");
        }
        rows.push_back({.owner = trial.owner, .cells = cells, .bold = rows.empty()});
    }
    QString heading = tr("The runs are ranked here as they finish.");
    if (!ranked_.empty()) {
        heading = (trials_.size() == runs_.size() ? tr("Run %1 is the best") : tr("Run %1 is the best so far"))
                      .arg(ranked_.front().owner);
    }
    table_->display(heading, titles, std::move(rows));
}

} // namespace paceline
