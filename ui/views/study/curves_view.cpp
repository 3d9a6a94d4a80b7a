#include "ui/views/study/curves_view.h"

#include "ui/theme/format.h"
#include "ui/views/method_views.h"

namespace paceline {
namespace {

constexpr std::size_t smallChartsAtFirst = 2;
const Strings axisKeys = {"step", "total_steps", "seconds", "bytes", "simulated_seconds"};

/// Nothing unless a curve's colour and dashes say all about it.
std::optional<Panels> withShortLegend(Plot plot, const Viewpoint& viewpoint, const Arrangement& arrangement) {
    const Factor* colour = arrangement.colour;
    const Factor* second = arrangement.second;
    std::erase_if(plot.layers, [&](const Layer& layer) { return viewpoint.hidden.contains(layer.legend); });
    if (colour == nullptr || second == nullptr || arrangement.usesPanels || !plot.dashNames.isEmpty() ||
        !factorsBeyond({*colour, *second}, arrangement.factors, arrangement.runs).empty() ||
        std::ranges::any_of(plot.layers, [](const Layer& layer) { return layer.variant < 0; })) {
        return std::nullopt;
    }
    for (Layer& layer : plot.layers) {
        layer.legend = shown(colour->settingLabel(layer.ink));
        plot.dashNames.resize(std::max<qsizetype>(plot.dashNames.size(), layer.dash + 1));
        plot.dashNames[layer.dash] = shown(second->settingLabel(layer.dash));
    }
    return Panels{plot.title, {plot}, viewpoint};
}

} // namespace

CurvesView::CurvesView(StudyChoices& choices, StudyReader& reader)
    : StudyView(choices, reader), axis_(new ChoiceBox(choices, "xAxis", tr("X axis"))) {
    joinSeeds_->setObjectName("joinSeeds");
    joinSeeds_->setToolTip(tr("Shows runs that differ only in their seed as their mean ± one standard deviation"));
    note_->setObjectName("curvesNote");
    auto* saveButton = new QPushButton(tr("Save figure…"));
    saveButton->setObjectName("saveFigure");
    axis_->addTo(*controls_);
    controls_->addSpacing(10);
    controls_->addWidget(joinSeeds_);
    controls_->addSpacing(10);
    controls_->addWidget(note_, 1);
    controls_->addWidget(saveButton);

    more_->setObjectName("moreCharts");
    more_->setAutoRaise(true);
    auto* charts = new QWidget;
    charts->setLayout(side_);
    side_->setContentsMargins({});
    side_->setSpacing(10);
    side_->addStretch(0);
    sideArea_ = new QWidget;
    auto* beside = new QVBoxLayout(sideArea_);
    beside->setContentsMargins({});
    beside->setSpacing(2);
    beside->addWidget(makeScrollArea(charts), 1);
    beside->addWidget(more_, 0, Qt::AlignHCenter);
    sideArea_->setMinimumWidth(280);
    auto* body = new QHBoxLayout;
    body->setSpacing(10);
    panels_->setSpacing(10);
    body->addLayout(panels_, 7);
    body->addWidget(sideArea_, 3);
    column_->addLayout(body, 1);

    connect(joinSeeds_, &QCheckBox::clicked, this, [this](bool joins) { choices_.set("bands", joins); });
    connect(saveButton, &QPushButton::clicked, this, [this] { save(0); });
    connect(more_, &QToolButton::clicked, this, [this] {
        showsAll_ = !showsAll_;
        display(*arrangement_);
    });
}

void CurvesView::reset() {
    shared_ = {};
    zooms_.clear();
    showsAll_ = false;
    for (auto* places : {&large_, &small_}) {
        for (Slot& slot : *places) {
            slot.chart->setViewpoint({});
        }
    }
}

void CurvesView::display(const Arrangement& arrangement) {
    arrangement_ = &arrangement;
    plots_ = studyPlots(arrangement, reader_);
    if (const auto chosen = std::ranges::find(plots_, choices_["large"].toString().toStdString(), &StudyPlot::key);
        chosen != plots_.end()) {
        std::rotate(plots_.begin(), chosen, chosen + 1);
    }
    QStringList titles;
    // Only rounds have a simulated clock.
    const Strings offered(axisKeys.begin(), axisKeys.end() - (plots_.front().plot.countsRounds ? 0 : 1));
    for (int measure = 0; measure < std::ssize(offered); ++measure) {
        titles << axisOf(static_cast<XAxis>(measure), plots_.front().plot.countsRounds).title;
    }
    const XAxis usual = viewsOf(arrangement.all.front()->method).studyAxis(arrangement.charted);
    axis_->offer(offered, titles, axisKeys.at(static_cast<std::size_t>(usual)));
    if (const auto measure = static_cast<XAxis>(axis_->currentIndex()); std::exchange(shared_.x, measure) != measure) {
        zooms_.erase(QString());
    }
    shared_.smoothing = choices_["smoothing"].toDouble(0.95);
    joinSeeds_->setChecked(choices_["bands"].toBool(true));
    joinSeeds_->setVisible(
        std::ranges::any_of(arrangement.charted, [](const StudyVariant& variant) { return variant.runs.size() > 1; }));

    const auto varying = static_cast<std::size_t>(
        std::count_if(plots_.begin() + 1, plots_.end(), [](const StudyPlot& chart) { return !chart.isConstant; }));
    const std::size_t folded = plots_.size() - 1 - std::min(varying, smallChartsAtFirst);
    more_->setText(showsAll_ ? tr("Fewer charts") : tr("More charts (%1)").arg(folded));
    more_->setVisible(folded > 0);
    sideArea_->setVisible(plots_.size() > 1);
    plots_.resize(plots_.size() - (showsAll_ ? 0 : folded));
    for (StudyPlot& chart : plots_) {
        if (joinSeeds_->isChecked()) {
            joinSeeds(chart.plot, arrangement.charted, shared_);
        }
        fitToWhatMatters(chart);
    }
    showLarge();
    showSmall();
    tellWhatIsLeftOut();
}

Chart* CurvesView::addChart(std::vector<Slot>& places, const QString& name) {
    auto* chart = new Chart;
    chart->setObjectName(name);
    chart->saver = [this, &places, place = places.size()] { save(places[place].plot); };
    chart->enlarger = [this, &places, place = places.size()] {
        choices_.set("large", QString::fromStdString(places[place].key));
    };
    connect(chart, &Chart::viewpointChosen, this, [this, chart] { follow(*chart); });
    return places.emplace_back(chart).chart;
}

void CurvesView::fill(Slot& slot, std::size_t place, Plot plot, bool isLarge) {
    const bool isSame = std::exchange(slot.key, plots_[place].key) == plots_[place].key;
    Viewpoint viewpoint = shared_;
    viewpoint.xSpan = zooms_[plot.x.title];
    viewpoint.ySpan = isSame && viewpoint.xSpan ? slot.chart->viewpoint().ySpan : std::nullopt;
    viewpoint.logY = isSame ? slot.chart->viewpoint().logY : std::nullopt;
    // The large chart's legend serves the small ones too, unless their curves are others.
    viewpoint.showsLegend =
        isLarge || std::ranges::any_of(plot.layers, [](const Layer& layer) { return layer.variant < 0; });
    slot.plot = place;
    slot.chart->setViewpoint(viewpoint);
    slot.chart->setPlot(std::move(plot));
    slot.chart->show();
}

void CurvesView::showLarge() {
    std::vector<Plot> panels = panelsOf(plots_.front().plot, *arrangement_);
    const std::size_t columns = panels.size() > 4 ? 3 : 2;
    for (std::size_t place = 0; place < std::max(panels.size(), large_.size()); ++place) {
        if (place == large_.size()) {
            Chart* added = addChart(large_, place == 0 ? "study0" : "panel" + QString::number(place));
            added->setEnlarged(true);
            added->setMinimumSize(180, 150);
        }
        Chart* chart = large_[place].chart;
        if (place >= panels.size()) {
            chart->hide();
            continue;
        }
        const auto row = static_cast<int>(place / columns);
        const auto column = static_cast<int>(place % columns);
        if (const QLayoutItem* there = panels_->itemAtPosition(row, column);
            there == nullptr || there->widget() != chart) {
            panels_->removeWidget(chart);
            panels_->addWidget(chart, row, column);
        }
        fill(large_[place], 0, std::move(panels[place]), true);
    }
}

void CurvesView::showSmall() {
    for (std::size_t place = 1; place < std::max(plots_.size(), small_.size() + 1); ++place) {
        if (place > small_.size()) {
            Chart* added = addChart(small_, "study" + QString::number(place));
            added->setMinimumSize(220, 190);
            added->setMaximumHeight(fontMetrics().height() * 22);
            side_->insertWidget(side_->count() - 1, added, 100);
        }
        if (place >= plots_.size()) {
            small_[place - 1].chart->hide();
            continue;
        }
        Plot plot = plots_[place].plot;
        // It has no room for panels.
        for (Layer& layer : plot.layers) {
            if (arrangement_->usesPanels && layer.variant >= 0) {
                layer.dash = arrangement_->second->levelOf(*arrangement_->charted.at(layer.variant).runs.front());
            }
        }
        fill(small_[place - 1], place, std::move(plot), false);
    }
}

void CurvesView::follow(const Chart& leader) {
    const Viewpoint& chosen = leader.viewpoint();
    const bool isPanel = std::ranges::count(large_, &leader, &Slot::chart) > 0;
    shared_.hidden = chosen.hidden;
    zooms_[leader.plot().x.title] = chosen.xSpan;
    for (auto* places : {&large_, &small_}) {
        for (const Slot& slot : *places) {
            Viewpoint viewpoint = isPanel && places == &large_ ? chosen : slot.chart->viewpoint();
            viewpoint.hidden = chosen.hidden;
            viewpoint.xSpan = zooms_[slot.chart->plot().x.title];
            viewpoint.ySpan = viewpoint.xSpan ? viewpoint.ySpan : std::nullopt;
            slot.chart->setViewpoint(viewpoint);
        }
    }
    // A mean is computed for one axis and smoothing.
    if (chosen.x != shared_.x) {
        choices_.set("xAxis", QString::fromStdString(axisKeys.at(static_cast<std::size_t>(chosen.x))));
    } else if (chosen.smoothing != shared_.smoothing) {
        choices_.set("smoothing", chosen.smoothing);
    }
}

void CurvesView::save(std::size_t place) {
    const StudyPlot& chart = plots_.at(place);
    const Viewpoint viewpoint = (place == 0 ? large_.front() : small_.at(place - 1)).chart->viewpoint();
    askToSave(QString::fromStdString(chart.key + " " + axisKeys.at(static_cast<std::size_t>(shared_.x))),
              {chart.plot.title, panelsOf(chart.plot, *arrangement_), viewpoint},
              withShortLegend(chart.plot, viewpoint, *arrangement_));
}

void CurvesView::tellWhatIsLeftOut() {
    std::size_t charted = 0;
    for (const StudyVariant& variant : arrangement_->charted) {
        charted += variant.runs.size();
    }
    const auto begun =
        arrangement_->runs.size() - std::ranges::count(arrangement_->runs, Status::Queued, &RunRecord::status);
    note_->setText(charted < begun ? tr("%L1 of %L2 runs are drawn. Choose others under Runs.").arg(charted).arg(begun)
                                   : QString());
}

} // namespace paceline
