#include "ui/runs/study_page.h"

#include "base/wording.h"
#include "ui/methods/federated_tuning/tuned_study_view.h"
#include "ui/runs/run_status.h"
#include "ui/runs/runs_view.h"
#include "ui/theme/format.h"
#include "ui/theme/icons.h"
#include "ui/views/field_text.h"
#include "ui/views/study/curves_view.h"
#include "ui/views/study/results_view.h"
#include "ui/views/study/setting_view.h"

#include <QHideEvent>

namespace paceline {
namespace {

/// The first tab, which only a study that tunes has.
class TuningTab final : public StudyView {
public:
    TuningTab(StudyChoices& choices, StudyReader& reader, StudyPage& page, const RunSet& runs)
        : StudyView(choices, reader), page_(page), runs_(runs) {
        column_->setSpacing(0);
    }

    void reset() override { delete std::exchange(view_, nullptr); }

    void display(const Arrangement& arrangement) override {
        if (view_ == nullptr) {
            column_->addWidget(view_ = new TunedStudyView(arrangement.study), 1);
            connect(view_, &TunedStudyView::editRequested, &page_, &StudyPage::editRequested);
        }
        view_->display(runs_);
    }

private:
    StudyPage& page_;
    /// With those that the tuner has yet to give their settings.
    const RunSet& runs_;
    TunedStudyView* view_ = nullptr;
};

} // namespace

StudyPage::StudyPage(const Path& home)
    : reader_(home), colour_(new ChoiceBox(choices_, "colour", tr("Colours"))),
      secondUse_(new ChoiceBox(choices_, "secondUse", tr("Dashes or panels"))),
      second_(new ChoiceBox(choices_, "second", tr("The setting that takes the dashes or panels"))) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 10, 16, 14);
    column->setSpacing(0);
    column->addLayout(makeHeading());
    column->addSpacing(4);
    column->addLayout(makeTabRow());
    column->addSpacing(8);
    column->addWidget(stack_, 1);
    QSizePolicy keepsItsPlace = stack_->sizePolicy();
    keepsItsPlace.setRetainSizeWhenHidden(true);
    stack_->setSizePolicy(keepsItsPlace);

    auto* runs = new RunsView(choices_, reader_, ranges_);
    addView(tr("Tuning"), new TuningTab(choices_, reader_, *this, runs_));
    addView(tr("Curves"), new CurvesView(choices_, reader_));
    addView(tr("Table"), new ResultsView(choices_, reader_));
    addView(tr("Runs"), runs);
    addView(tr("By setting"), new SettingView(choices_, reader_));
    tabs_->setTabVisible(0, false);
    tabs_->setCurrentIndex(1);

    connect(tabs_, &QTabBar::currentChanged, this, &StudyPage::showView);
    connect(&runs->table(), &RunTable::opened, this, &StudyPage::opened);
    connect(&runs->chart(), &ParallelChart::rangesChosen, this, [this](const RunRanges& ranges) {
        ranges_ = ranges;
        restyle();
    });
    connect(&choices_, &StudyChoices::changed, this, [this] {
        if (study_ != 0) {
            reader_.saveView(study_, choices_.all());
        }
        restyle();
    });
    connect(&reader_, &StudyReader::settingsRead, this, &StudyPage::takeSettings);
    connect(&reader_, &StudyReader::changed, this, [this] {
        if (static_cast<StudyView*>(stack_->currentWidget())->readsPoints()) {
            showView();
        }
    });
}

QBoxLayout* StudyPage::makeHeading() {
    title_->setObjectName("comparisonTitle");
    auto* words = new QVBoxLayout(comparison_);
    words->setContentsMargins({});
    words->setSpacing(0);
    words->addWidget(title_);
    words->addWidget(subtitle_);
    grow_->setObjectName("growStudy");
    grow_->setToolTip(tr("Opens the study in the form, for more seeds, values or variants. Only what is new runs."));
    showAll_->setObjectName("showAllRuns");
    showAll_->setIcon(themedIcon("remove", &Colours::accent));
    showAll_->setToolTip(tr("Shows all runs again"));
    showAll_->hide();
    connect(grow_, &QPushButton::clicked, this, &StudyPage::growthRequested);
    connect(showAll_, &QPushButton::clicked, this, [this] {
        ranges_.clear();
        restyle();
    });
    auto* row = new QHBoxLayout;
    row->setSpacing(10);
    row->addWidget(header_, 1);
    row->addWidget(comparison_, 1);
    row->addWidget(showAll_);
    row->addWidget(grow_);
    return row;
}

QBoxLayout* StudyPage::makeTabRow() {
    tabs_->setObjectName("studyTabs");
    tabs_->setAccessibleName(tr("Views of the runs"));
    tabs_->setExpanding(false);
    tabs_->setUsesScrollButtons(false);
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(tabs_, 1);
    colour_->addTo(*row);
    row->addSpacing(8);
    row->addWidget(secondUse_);
    row->addWidget(second_);
    return row;
}

void StudyPage::addView(const QString& title, StudyView* view) {
    tabs_->addTab(title);
    stack_->addWidget(view);
    connect(view, &StudyView::outdated, this, &StudyPage::showView);
}

void StudyPage::turnTab(int offset) {
    const int first = tabs_->isTabVisible(0) ? 0 : 1;
    const int count = tabs_->count() - first;
    tabs_->setCurrentIndex(first + (tabs_->currentIndex() - first + count + offset) % count);
}

void StudyPage::display(const RunSet& runs, bool isWholeStudy, std::int64_t edition) {
    const StudyId first = runs.front()->study;
    const StudyId study = std::ranges::count(runs, first, &RunRecord::study) == std::ssize(runs) ? first : 0;
    const bool areOthers = runs != runs_;
    const bool isNew =
        runs_.empty() || study != study_ || isWholeStudy != isWholeStudy_ || (!isWholeStudy && areOthers);
    runs_ = runs;
    study_ = study;
    isWholeStudy_ = isWholeStudy;
    header_->setVisible(isWholeStudy);
    grow_->setVisible(isWholeStudy);
    comparison_->setVisible(!isWholeStudy);
    if (isWholeStudy) {
        header_->display(summaryOfStudy(runs));
    }
    if (isNew) {
        settings_.reset();
        arrangement_.reset();
        ranges_.clear();
        stack_->hide();
        for (StudyView* view : stack_->findChildren<StudyView*>()) {
            view->reset();
        }
    }
    // A study that has grown has other settings.
    if (isNew || areOthers) {
        reader_.readSettings(study);
    }
    if (std::exchange(edition_, edition) != edition || areOthers) {
        arrange();
    } else {
        readCharted();
    }
}

void StudyPage::takeSettings(const Experiment& study, const QJsonObject& view) {
    if (runs_.empty()) {
        return;
    }
    if (!std::exchange(settings_, study)) {
        choices_.load(view);
        const QSignalBlocker quiet(tabs_);
        const bool tunes = isWholeStudy_ && study.has(keys::study::tune);
        const bool hadTuning = tabs_->isTabVisible(0);
        tabs_->setTabVisible(0, tunes);
        tabs_->setCurrentIndex(tunes && !hadTuning ? 0 : std::max(tabs_->currentIndex(), tunes ? 0 : 1));
    }
    arrange();
}

void StudyPage::arrange() {
    if (!settings_) {
        return;
    }
    RunSet runs = runs_;
    // The tuner gives a run its settings when it starts.
    if (settings_->has(keys::study::tune) && !std::ranges::all_of(runs, &std::string::empty, &RunRecord::variant)) {
        std::erase_if(runs, [](const RunRecord* run) { return run->variant.empty(); });
    }
    arrangement_.emplace(std::move(runs), *settings_);
    describeComparison();
    restyle();
}

void StudyPage::restyle() {
    if (!arrangement_) {
        return;
    }
    const Arrangement::Style usual = arrangement_->usualStyle();
    const auto offer = [](ChoiceBox& box, Strings keys, const QString& nothing, const std::string& usualKey) {
        const QStringList titles = QStringList{nothing} + fieldTitles(keys);
        keys.insert(keys.begin(), "");
        return box.offer(keys, titles, usualKey);
    };
    Arrangement::Style style{offer(*colour_, arrangement_->offeredKeys(), tr("Each variant"), usual.colour)};
    style.second = offer(*second_, arrangement_->secondKeys(style.colour), tr("None"),
                         style.colour == usual.second ? usual.colour : usual.second);
    style.usesPanels = secondUse_->offer({"dashes", "panels"}, {tr("Dashes"), tr("Panels")},
                                         usual.usesPanels ? "panels" : "") == "panels";
    arrangement_->apply(style, ranges_);
    showAll_->setText(tr("%L1 of %L2 runs").arg(arrangement_->runs.size()).arg(arrangement_->all.size()));
    showAll_->setVisible(!ranges_.empty());
    readCharted();
    showView();
}

void StudyPage::readCharted() {
    if (arrangement_) {
        RunSet charted;
        for (const StudyVariant& variant : arrangement_->charted) {
            charted.insert(charted.end(), variant.runs.begin(), variant.runs.end());
        }
        reader_.follow(charted);
    }
}

void StudyPage::showView() {
    if (!arrangement_) {
        return;
    }
    const bool hasChoice = tabs_->currentIndex() > 0 && arrangement_->offered.size() > 1;
    colour_->setOffered(hasChoice);
    auto* view = static_cast<StudyView*>(stack_->widget(tabs_->currentIndex()));
    for (ChoiceBox* box : {secondUse_, second_}) {
        box->setVisible(hasChoice && second_->count() > 1);
        box->setEnabled(view->usesSecondSetting());
    }
    view->display(*arrangement_);
    stack_->setCurrentWidget(view);
    stack_->show();
}

void StudyPage::describeComparison() {
    constexpr std::size_t mostNamed = 6;
    if (isWholeStudy_) {
        return;
    }
    const Strings settings = differingSettings(runs_);
    QStringList differing =
        fieldTitles({settings.begin(), settings.begin() + std::min<std::ptrdiff_t>(std::ssize(settings), mostNamed)});
    if (settings.size() > mostNamed) {
        differing << tr("%1 more").arg(settings.size() - mostNamed);
    }
    title_->setText(shown(Plural::tr("Comparing %Ln run(s)", nullptr, runs_.size())));
    subtitle_->setText(settings.empty() ? tr("They have the same settings.")
                                        : tr("They differ in %1.").arg(differing.join(", ")));
}

void StudyPage::hideEvent(QHideEvent* event) {
    // Another page has come in front, so nothing need be read. Minimising the window is spontaneous.
    if (!event->spontaneous()) {
        runs_.clear();
        arrangement_.reset();
        reader_.follow({});
    }
}

} // namespace paceline
