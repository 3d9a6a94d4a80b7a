#include "ui/runs/run_page.h"

#include "base/error.h"

#include "history/run_abilities.h"
#include "ui/predict/predict_view.h"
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
    connect(tabs_, &QTabBar::currentChanged, this, [this](int index) {
        picked_ = tabs_->tabText(index);
        refreshView();
    });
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

void RunPage::turnToPredict() {
    picked_ = tr("Predict");
    refreshView();
}

void RunPage::makeViews() {
    const QSignalBlocker quiet(tabs_);
    // Somebody who looks through the runs' logs stays with the logs. A run that has just begun shows its own view.
    if (run_.progress.fraction == 0 && (knowsItsEnd(run_) || !hasEnded(run_.status))) {
        picked_.clear();
    }
    for (RunView* view : std::exchange(views_, {})) {
        tabs_->removeTab(0);
        delete view->controls();
        delete view;
    }
    const Path folder = store_.runFolder(run_.id);
    if (const auto allTabs = viewsOf(run_.method).allTabs) {
        for (const MethodView& own : allTabs(folder)) {
            addView(own.title, own.view);
        }
        return;
    }
    for (const MethodView& method : viewsIfUnderstood(run_)) {
        addView(method.title, method.view);
    }
    addView(tr("Metrics"), makeMetricsView());
    addView(tr("Classes"), makeClassesView());
    addView(tr("Predict"), new PredictView(store_.home(), folder, run_));
    addView(tr("Resources"), makeResourcesView());
    addView(tr("Settings"), makeSettingsView(folder));
    addView(tr("Log"), makeLogView());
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

int RunPage::tabInFront() const {
    const RunData& events = store_.data();
    // Until the events have been read, any tab may turn out to have content.
    const bool isUnread = events.log().empty() && events.curves().empty() && events.records().empty();
    std::optional<int> first;
    for (int index = 0; index < tabs_->count(); ++index) {
        if (isUnread || views_[index]->hasContent(events)) {
            if (tabs_->tabText(index) == picked_) {
                return index;
            }
            first = first.value_or(index);
        }
    }
    return first.value_or(0);
}

void RunPage::refreshView() {
    if (views_.empty()) {
        return;
    }
    header_->showLatest(run_, store_.data());
    const QSignalBlocker quiet(tabs_);
    const int front = tabInFront();
    RunView* current = views_.at(front);
    for (int index = 0; const RunView* view : views_) {
        if (const bool wanted = view == current || view->hasContent(store_.data());
            tabs_->isTabVisible(index++) != wanted) {
            tabs_->setTabVisible(index - 1, wanted);
        }
        if (view->controls() != nullptr) {
            view->controls()->setVisible(view == current);
        }
    }
    tabs_->setCurrentIndex(front);
    stack_->setCurrentWidget(current);
    current->display(run_, store_.data());
}

} // namespace paceline
