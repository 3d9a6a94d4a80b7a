#include "ui/forms/study_banner.h"

#include "base/wording.h"
#include "comparison/field_labels.h"
#include "experiment/study.h"
#include "ui/forms/variation.h"
#include "ui/theme/format.h"

#include <QBoxLayout>

namespace paceline {
namespace {

QString partsOfStudy(const Experiment& experiment) {
    QStringList lists;
    QStringList tuned;
    if (!experiment.variants().empty()) {
        lists << shown(Plural::tr("%Ln variant(s)", nullptr, experiment.variants().size()));
    }
    for (const auto& [key, variation] : variationsOf(experiment)) {
        const QString label = shown(labelOfField(key));
        if (variation.tuned) {
            tuned << label;
        } else if (key == keys::seed.name) {
            lists << shown(Plural::tr("%Ln seed(s)", nullptr, variation.values.size()));
        } else {
            lists << QString("%1 (%L2)").arg(label).arg(variation.values.size());
        }
    }
    if (!tuned.isEmpty()) {
        return StudyBanner::tr("Tuned: %1").arg(tuned.join(", "));
    }
    return lists.isEmpty() ? StudyBanner::tr("Any field can take several values: click the button to its right.")
                           : lists.join(" × ");
}

} // namespace

StudyBanner::StudyBanner() : Card(Tint::Accent) {
    count_->setObjectName("studyCount");
    time_->setObjectName("studyTime");
    problem_->setObjectName("studyProblem");
    addVariant_->setObjectName("addVariant");
    addVariant_->setToolTip(tr("A named set of changes to the settings"));
    removeVariant_->setObjectName("removeVariant");
    drop_->setObjectName("dropStudy");
    drop_->setToolTip(tr("Leaves one run, with the first of the values"));
    variants_->setObjectName("variantTabs");
    variants_->setAccessibleName(tr("The variant that the form edits"));
    variants_->setExpanding(false);
    variants_->setElideMode(Qt::ElideNone);
    connect(drop_, &QPushButton::clicked, this, &StudyBanner::dropRequested);
    connect(addVariant_, &QToolButton::clicked, this, &StudyBanner::variantAdded);
    connect(removeVariant_, &QToolButton::clicked, this, &StudyBanner::variantRemoved);
    connect(variants_, &QTabBar::currentChanged, this, [this](int index) { Q_EMIT variantChosen(index - 1); });

    auto* heading = new QHBoxLayout;
    heading->setSpacing(10);
    heading->addWidget(count_);
    heading->addWidget(time_, 1);
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addLayout(heading);
    words->addWidget(parts_);
    seedRow_->setLayout(makeSeedRow());
    auto* row = new QHBoxLayout;
    row->setSpacing(12);
    row->addLayout(words, 1);
    row->addWidget(drop_);
    row->addWidget(seedRow_);
    row->addWidget(addVariant_);
    auto* tabs = new QHBoxLayout(variantRow_);
    tabs->setContentsMargins({});
    tabs->addWidget(variants_, 1);
    tabs->addWidget(removeVariant_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 7, 12, 7);
    column->setSpacing(2);
    column->addLayout(row);
    column->addWidget(problem_);
    column->addWidget(variantRow_);
}

QBoxLayout* StudyBanner::makeSeedRow() {
    QToolButton* more = makeIconButton("new", tr("One seed more"));
    more->setObjectName("moreSeeds");
    fewerSeeds_->setObjectName("fewerSeeds");
    connect(more, &QToolButton::clicked, this, [this] { Q_EMIT seedsChanged(1); });
    connect(fewerSeeds_, &QToolButton::clicked, this, [this] { Q_EMIT seedsChanged(-1); });
    auto* row = new QHBoxLayout;
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(fewerSeeds_);
    row->addWidget(seeds_);
    row->addWidget(more);
    return row;
}

void StudyBanner::display(const Experiment& experiment, int variant, const QString& problem) {
    runs_ = countRuns(experiment);
    count_->setText(shown(Plural::tr("%Ln run(s)", nullptr, std::llround(std::min(runs_, 1e15)))));
    parts_->setText(partsOfStudy(experiment));
    parts_->setToolTip(plainToolTip(parts_->text()));
    setProblem(problem);
    const std::size_t seeds = experiment.has(keys::study::seeds) ? experiment[keys::study::seeds].size() : 1;
    seeds_->setText(shown(Plural::tr("%Ln seed(s)", nullptr, seeds)));
    fewerSeeds_->setEnabled(seeds > 1);
    const bool tunes = experiment.has(keys::study::tune);
    seedRow_->setVisible(!tunes || seeds > 1);
    addVariant_->setVisible(!tunes);
    drop_->setVisible(experiment.isStudy());

    const QSignalBlocker quiet(variants_);
    QStringList names = {tr("All variants")};
    for (const Variant& each : experiment.variants()) {
        names << QString::fromStdString(each.name).replace('&', "&&");
    }
    while (variants_->count() > names.size()) {
        variants_->removeTab(variants_->count() - 1);
    }
    for (int place = 0; place < names.size(); ++place) {
        place < variants_->count() ? variants_->setTabText(place, names[place])
                                   : static_cast<void>(variants_->addTab(names[place]));
    }
    variants_->setCurrentIndex(variant + 1);
    variantRow_->setVisible(names.size() > 1);
    removeVariant_->setEnabled(variant >= 0);
}

void StudyBanner::showGrowth(std::optional<std::size_t> added, const QString& problem) {
    if (added) {
        count_->setText(shown(Plural::tr("%Ln run(s), %1 new", nullptr, std::llround(runs_)).arg(*added)));
    }
    if (!problem.isEmpty()) {
        setProblem(problem);
    }
    drop_->hide();
}

void StudyBanner::showTime(const QString& estimate) {
    time_->setText(estimate);
}

void StudyBanner::setProblem(const QString& problem) {
    problem_->setText(problem);
    problem_->setVisible(!problem.isEmpty());
}

} // namespace paceline
