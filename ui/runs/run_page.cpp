#include "ui/runs/run_page.h"

#include "base/error.h"
#include "experiment/method.h"
#include "history/run_abilities.h"
#include "ui/runs/run_status.h"
#include "ui/views/common_views.h"
#include "ui/views/method_views.h"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabBar>

namespace paceline {
namespace {

std::vector<MethodView> viewsIfUnderstood(const RunRecord& run) {
    try {
        refuseIfDamaged(run);
        const auto tabs = viewsOf(run.method).tabs;
        return tabs == nullptr ? std::vector<MethodView>() : tabs(run.experiment());
    } catch (const InputError&) {
        // Another version wrote settings that this one does not know. The general tabs still show the run.
        return {};
    }
}

} // namespace

RunPage::RunPage(RunStore& store)
    : store_(store), tabs_(new QTabBar), tabRow_(new QHBoxLayout), stack_(new QStackedWidget) {
    tabs_->setAccessibleName(tr("Views of the run"));
    tabs_->setExpanding(false);
    tabRow_->addWidget(tabs_, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 10, 16, 14);
    column->setSpacing(0);
    column->addWidget(header_);
    column->addSpacing(4);
    column->addLayout(tabRow_);
    column->addSpacing(8);
    column->addWidget(stack_, 1);
    connect(tabs_, &QTabBar::currentChanged, this, &RunPage::refreshView);
    connect(&store_, &RunStore::dataChanged, this, &RunPage::refreshView);
    connect(header_, &RunHeader::resumeRequested, this, [this] { store_.resume({run_.id}, canResume); });
}

void RunPage::display(const RunRecord& run) {
    const RunRecord before = std::exchange(run_, run);
    header_->display(run);
    if (before.id != run.id) {
        store_.follow(run.id);
        makeViews();
    }
    // Progress alone changes no view.
    if (before.id != run.id || before.status != run.status || before.fingerprint != run.fingerprint ||
        before.experimentJson != run.experimentJson) {
        refreshView();
    }
}

void RunPage::turnTab(int offset) {
    int index = tabs_->currentIndex();
    do {
        index = (index + tabs_->count() + offset) % std::max(tabs_->count(), 1);
    } while (tabs_->count() > 0 && !tabs_->isTabVisible(index));
    tabs_->setCurrentIndex(index);
}

void RunPage::makeViews() {
    const QSignalBlocker quiet(tabs_);
    // Somebody who looks through the runs' logs stays with the logs. A run that has just begun shows its own view.
    QString previous = run_.progress.fraction > 0 ? tabs_->tabText(tabs_->currentIndex()) : QString();
    if (previous == tr("Classes") &&
        (run_.isScripted() || methodNamed(run_.method).models == Models::Clients || !run_.result("test_accuracy"))) {
        previous.clear();
    }
    for (RunView* view : std::exchange(views_, {})) {
        tabs_->removeTab(0);
        delete view->controls();
        delete view;
    }
    for (const MethodView& method : viewsIfUnderstood(run_)) {
        addView(method.title, method.view);
    }
    addView(tr("Metrics"), makeMetricsView());
    addView(tr("Classes"), makeClassesView());
    addView(tr("Resources"), makeResourcesView());
    addView(tr("Settings"), makeSettingsView(store_.runFolder(run_.id)));
    addView(tr("Log"), makeLogView());
    for (int index = 0; index < tabs_->count(); ++index) {
        if (tabs_->tabText(index) == previous) {
            tabs_->setCurrentIndex(index);
        }
    }
}

void RunPage::addView(const QString& title, RunView* view) {
    views_.push_back(view);
    tabs_->addTab(title);
    stack_->addWidget(view);
    if (view->controls() != nullptr) {
        tabRow_->addWidget(view->controls());
    }
    connect(view, &RunView::editRequested, this, &RunPage::editRequested);
    connect(view, &RunView::outdated, this, &RunPage::refreshView);
}

void RunPage::refreshView() {
    if (views_.empty()) {
        return;
    }
    RunView* current = views_.at(tabs_->currentIndex());
    for (int index = 0; const RunView* view : views_) {
        if (const bool wanted = view == current || view->hasContent(store_.data());
            tabs_->isTabVisible(index++) != wanted) {
            tabs_->setTabVisible(index - 1, wanted);
        }
        if (view->controls() != nullptr) {
            view->controls()->setVisible(view == current);
        }
    }
    stack_->setCurrentWidget(current);
    current->display(run_, store_.data());
}

} // namespace paceline
