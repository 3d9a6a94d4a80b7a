#include "ui/runs/study_page.h"

#include "ui/methods/federated_tuning/tuned_study_view.h"
#include "ui/runs/run_status.h"
#include "ui/views/chart_grid.h"
#include "ui/views/study/study_plots.h"
#include "ui/views/study/variant_table.h"

#include <QHideEvent>

namespace paceline {

StudyPage::StudyPage(const Path& home)
    : reader_(home), limitNote_(makeLabel({}, Tone::Muted)), table_(new VariantTable) {
    auto* row = new QHBoxLayout;
    for (std::size_t place = 0; place < mostStudyPlots; ++place) {
        row->addWidget(charts_.emplace_back(makeChart(("study" + std::to_string(place)).c_str(), 0.95)), 1);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 10, 16, 14);
    column->setSpacing(10);
    column->addWidget(header_);
    column->addWidget(overlay_, 1);
    auto* parts = new QVBoxLayout(overlay_);
    parts->setContentsMargins({});
    parts->setSpacing(10);
    parts->addLayout(row, 1);
    parts->addWidget(limitNote_);
    parts->addWidget(table_);
    connect(&reader_, &StudyReader::settingsRead, this, &StudyPage::takeSettings);
    connect(&reader_, &StudyReader::changed, this, &StudyPage::refresh);
}

void StudyPage::display(const std::vector<const RunRecord*>& runs) {
    runs_ = runs;
    const StudyId before = std::exchange(summary_, summaryOfStudy(runs)).study;
    header_->display(summary_);
    reader_.follow(runs);
    if (before != summary_.study) {
        delete std::exchange(tuning_, nullptr);
        overlay_->show();
        reader_.readSettings(summary_.study);
        for (Chart* chart : charts_) {
            chart->setViewpoint({.smoothing = chart->viewpoint().smoothing});
        }
        limitNote_->setText(tr("The charts show %L1 of the %L2 runs. The table counts them all.")
                                .arg(mostOverlaidRuns)
                                .arg(runs.size()));
        limitNote_->setVisible(runs.size() > mostOverlaidRuns);
        tabulated_.clear();
        metric_.clear();
        refresh();
    }
}

void StudyPage::takeSettings(const Experiment& study) {
    metric_ = study[keys::study::metric];
    tabulated_.clear();
    if (tuning_ == nullptr && study.has(keys::study::tune)) {
        overlay_->hide();
        static_cast<QBoxLayout*>(layout())->addWidget(tuning_ = new TunedStudyView(study), 1);
        connect(tuning_, &TunedStudyView::editRequested, this, &StudyPage::editRequested);
    }
    refresh();
}

void StudyPage::refresh() {
    if (runs_.empty()) {
        return;
    }
    if (tuning_ != nullptr) {
        tuning_->display(runs_);
        return;
    }
    const std::vector<StudyVariant> variants = groupByVariant(runs_);
    std::vector<Plot> plots = studyPlots(variants, reader_, metric_);
    for (std::size_t place = 0; place < charts_.size(); ++place) {
        charts_[place]->setVisible(place < plots.size());
        present(*charts_[place], place < plots.size() ? std::move(plots[place]) : Plot(), summary_);
    }
    std::vector<Status> statuses;
    std::ranges::transform(runs_, std::back_inserter(statuses), &RunRecord::status);
    if (std::exchange(tabulated_, statuses) != statuses) {
        table_->display(variants, metric_);
    }
}

void StudyPage::hideEvent(QHideEvent* event) {
    // Another page has come in front, so nothing need be read. Minimising the window is spontaneous.
    if (!event->spontaneous()) {
        runs_.clear();
        reader_.follow({});
    }
}

} // namespace paceline
