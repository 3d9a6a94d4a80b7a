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

#include <cmath>

namespace paceline {
namespace {

std::vector<double> settingsOfRun(const RunRecord& run, const SearchSpace& space) {
    const Experiment experiment = run.experiment();
    std::vector<double> settings;
    for (const Dimension& dimension : space) {
        double setting = dimension.values.empty() ? experiment.number(dimension.key) : 0;
        while (setting + 1 < static_cast<double>(dimension.values.size()) && !dimension.values.empty() &&
               settingValue(dimension, setting) != experiment.value(dimension.key)) {
            ++setting;
        }
        settings.push_back(setting);
    }
    return settings;
}

QString scoreTitle(const Experiment& study) {
    const std::string metric = metricOfStudy(study);
    return methodOf(study).runsCommand ? QString::fromStdString(metric) : metricTitle(metric);
}

} // namespace

TunedStudyView::TunedStudyView(const Experiment& study)
    : study_(study), space_(study[keys::tuning::space]), lossTitle_(scoreTitle(study)),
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
            withSettings(study_, space_, std::ranges::find(trials_, number, &TunedTrial::owner)->settings);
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
        if (!run.variant.empty() && !run.isDamaged &&
            (run.status == Status::Finished || run.status == Status::Failed || isPruned(run))) {
            const bool isRandom = place < study_[keys::tuning::initialPoints];
            trials_.push_back({place + 1, settingsOfRun(run, space_), scoreOf(study_, run).value_or(std::nan("")),
                               isRandom ? TunedTrial::Proposer::Random : TunedTrial::Proposer::Own, isPruned(run)});
        }
    }
    std::ranges::copy_if(
        trials_, std::back_inserter(ranked_), [](double loss) { return std::isfinite(loss); }, &TunedTrial::loss);
    std::ranges::stable_sort(ranked_, {}, [this](const TunedTrial& trial) { return lossOfScore(study_, trial.loss); });
}

void TunedStudyView::draw() {
    const std::vector<TunedTrial> best(ranked_.begin(), ranked_.begin() + (ranked_.empty() ? 0 : 1));
    Plot progress = progressPlot();
    Plot points = spacePlot(space_, axes_->axes(), lossTitle_, trials_, best);
    points.title = tr("Runs in the search space");
    if (study_[keys::study::goal] == Goal::Max) {
        // The highest scores are no outliers.
        for (Plot* plot : {&progress, &points}) {
            for (Layer& layer : plot->layers) {
                layer.fitWithin = Span::everything();
            }
        }
    }
    progress.placeholder = points.placeholder = tr("No run has finished yet.");
    progress_->setPlot(std::move(progress));
    points_->setPlot(std::move(points));
}

Plot TunedStudyView::progressPlot() const {
    auto each = std::make_shared<Curve>();
    auto soFar = std::make_shared<Curve>();
    const bool maximises = study_[keys::study::goal] == Goal::Max;
    double record = std::nan("");
    for (const TunedTrial& trial : trials_) {
        if (!trial.isPruned) {
            each->append(static_cast<double>(trial.owner), trial.loss);
        }
        record = maximises ? std::fmax(record, trial.loss) : std::fmin(record, trial.loss);
        if (std::isfinite(record)) {
            soFar->append(static_cast<double>(trial.owner), record);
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
    std::vector<TunedTrial> listed = ranked_;
    std::ranges::copy_if(trials_, std::back_inserter(listed), &TunedTrial::isPruned);
    std::vector<TunedTable::Row> rows;
    for (const TunedTrial& trial : listed) {
        const RunRecord& run = *runs_[trial.owner - 1];
        QStringList cells = {run.id == trial.owner ? QString::number(run.id)
                                                   : QString("%1  (#%2)").arg(trial.owner).arg(run.id)};
        for (std::size_t place = 0; place < space_.size(); ++place) {
            cells << settingText(space_[place], trial.settings[place]);
        }
        cells << (trial.isPruned ? tr("pruned") : shownNumber(trial.loss));
        for (const Headline& result : results) {
            const auto value = result.valueIn(run);
            cells << (value ? result.format(*value) : "–");
        }
        rows.push_back({.owner = trial.owner, .cells = cells, .bold = rows.empty() && !trial.isPruned});
    }
    QString heading = tr("The runs are ranked here as they finish.");
    if (!ranked_.empty()) {
        heading = (trials_.size() == runs_.size() ? tr("Run %1 is the best") : tr("Run %1 is the best so far"))
                      .arg(ranked_.front().owner);
    }
    table_->display(heading, titles, std::move(rows));
}

} // namespace paceline
