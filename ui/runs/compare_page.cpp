#include "ui/runs/compare_page.h"

#include "base/wording.h"
#include "ui/theme/format.h"
#include "ui/views/compare/overlay_view.h"
#include "ui/views/compare/setting_view.h"
#include "ui/views/field_text.h"
#include "ui/views/study/study_plots.h"

#include <QBoxLayout>
#include <QHideEvent>
#include <QStackedWidget>
#include <QTabBar>

namespace paceline {

ComparePage::ComparePage(const Path& home)
    : tabs_(new QTabBar), title_(makeLabel({}, Tone::Title)), subtitle_(new ElidedLabel(Tone::Muted)),
      stack_(new QStackedWidget), overlay_(new OverlayView(home)),
      differences_(new RunTable("differences", tr("The settings that differ"))), bySetting_(new SettingView) {
    tabs_->setObjectName("compareTabs");
    tabs_->setAccessibleName(tr("Views of the comparison"));
    tabs_->setExpanding(false);
    auto* card = new Card;
    (new QVBoxLayout(card))->addWidget(differences_);
    card->layout()->setContentsMargins(6, 4, 6, 6);
    for (const auto& [name, view] : {std::pair<QString, QWidget*>(tr("Curves"), overlay_),
                                     {tr("Differences"), card},
                                     {tr("Result by setting"), bySetting_}}) {
        tabs_->addTab(name);
        stack_->addWidget(view);
    }
    auto* row = new QHBoxLayout;
    row->addWidget(tabs_, 1);
    row->addWidget(overlay_->controls());
    row->addWidget(bySetting_->controls());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 10, 16, 14);
    column->setSpacing(0);
    column->addWidget(title_);
    column->addWidget(subtitle_);
    column->addSpacing(4);
    column->addLayout(row);
    column->addSpacing(8);
    column->addWidget(stack_, 1);
    connect(tabs_, &QTabBar::currentChanged, this, &ComparePage::showTab);
    connect(differences_, &RunTable::opened, this, &ComparePage::opened);
    showTab(0);
}

void ComparePage::turnTab(int offset) {
    tabs_->setCurrentIndex((tabs_->currentIndex() + tabs_->count() + offset) % tabs_->count());
}

void ComparePage::showTab(int index) {
    stack_->setCurrentIndex(index);
    overlay_->controls()->setVisible(stack_->currentWidget() == overlay_);
    bySetting_->controls()->setVisible(stack_->currentWidget() == bySetting_);
}

void ComparePage::display(const std::vector<const RunRecord*>& runs, std::int64_t edition) {
    overlay_->display({runs.begin(), runs.begin() + std::min<std::ptrdiff_t>(std::ssize(runs), mostOverlaidRuns)});
    if (runs == runs_ && edition == edition_) {
        return;
    }
    runs_ = runs;
    edition_ = edition;
    const std::vector<std::string> settings = differingSettings(runs_);
    QStringList differing;
    constexpr std::size_t mostNamed = 6;
    std::ranges::transform(settings | std::views::take(mostNamed), std::back_inserter(differing),
                           &QString::fromStdString);
    if (settings.size() > mostNamed) {
        differing << tr("%1 more").arg(settings.size() - mostNamed);
    }
    title_->setText(shown(Plural::tr("Comparing %Ln run(s)", nullptr, runs_.size())));
    subtitle_->setText(
        (runs_.size() > mostOverlaidRuns ? tr("The curves show the first %L1.").arg(mostOverlaidRuns) + " " : "") +
        (settings.empty() ? tr("They have the same settings.") : tr("They differ in %1.").arg(differing.join(", "))));

    constexpr std::size_t mainResults = 2;
    std::vector<std::string> columns = resultNames(runs_);
    columns.resize(std::min(columns.size(), mainResults));
    columns.insert(columns.begin(), {"id", "name"});
    columns.insert(columns.end(), settings.begin(), settings.end());
    differences_->setRuns(runs_);
    differences_->setColumns(columns);
    bySetting_->display(runs_);
}

void ComparePage::hideEvent(QHideEvent* event) {
    // Another page has come in front, so nothing need be read. Minimising the window is spontaneous.
    if (!event->spontaneous()) {
        overlay_->display({});
    }
}

} // namespace paceline
