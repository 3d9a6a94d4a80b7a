#include "tests/ui/support/window_driver.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDropEvent>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QScrollArea>
#include <QTabBar>

namespace paceline::test {
namespace {

void await(const std::function<bool()>& condition, const QString& what) {
    if (!QTest::qWaitFor(condition, patience)) {
        throw std::runtime_error("Gave up waiting for " + what.toStdString());
    }
}

} // namespace

WindowDriver::~WindowDriver() {
    window.reset();
    try {
        History history(home.path());
        for (const RunRecord& run : history.runs()) {
            history.request(run.id, Request::Stop);
            await([&] { return !FileLock::isHeld(history.runFolder(run.id) / "lock"); }, "a run to stop");
        }
    } catch (const std::exception& error) {
        qInfo("No runs were stopped: %s", error.what());
    }
}

void WindowDriver::open() {
    window = std::make_unique<MainWindow>(home.path());
    window->resize(1280, 720);
    window->show();
    const auto& problem = find<QLabel>("historyProblem");
    await([&] { return window->isActiveWindow() && (!problem.isVisible() || !problem.text().isEmpty()); },
          "the history");
}

void WindowDriver::click(const QString& button) const {
    auto& target = find<QAbstractButton>(button);
    await([&] { return target.isVisible() && target.isEnabled(); }, button);
    QTest::mouseClick(&target, Qt::LeftButton, {}, {std::min(target.width() / 2, 10), target.height() / 2});
}

void WindowDriver::trigger(const QString& action) const {
    auto& target = find<QAction>(action);
    await([&] { return target.isEnabled(); }, action);
    target.trigger();
}

void WindowDriver::type(const QString& field, const QString& text) const {
    auto& line = find<QLineEdit>(field);
    line.selectAll();
    QTest::keyClicks(&line, text);
}

void WindowDriver::drop(const Path& file) const {
    QMimeData content;
    content.setUrls({QUrl::fromLocalFile(QString::fromStdString(file))});
    QDragEnterEvent enter({400, 300}, Qt::CopyAction, &content, Qt::LeftButton, {});
    QDropEvent release({400, 300}, Qt::CopyAction, &content, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window.get(), &enter);
    QCoreApplication::sendEvent(window.get(), &release);
}

void WindowDriver::pick(const QString& box, const QString& entry) const {
    QComboBox* target = nullptr;
    await(
        [&] {
            for (QComboBox* each : window->findChildren<QComboBox*>(box)) {
                target = each->isVisible() && each->findText(entry) >= 0 ? each : target;
            }
            return target != nullptr;
        },
        entry);
    QCoreApplication::processEvents();
    for (QScrollArea* area : window->findChildren<QScrollArea*>()) {
        if (area->isAncestorOf(target)) {
            area->ensureWidgetVisible(target);
        }
    }
    QTest::mouseClick(target, Qt::LeftButton);
    QAbstractItemView* list = target->view();
    const QModelIndex index = target->model()->index(target->findText(entry), 0);
    list->scrollTo(index);
    // A list that has just opened ignores a click, as that may be the one that opened it.
    await(
        [&] {
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, {10, list->visualRect(index).center().y()});
            return !list->isVisible();
        },
        "the list to close");
}

void WindowDriver::pickInMenu(const QString& entry) const {
    for (QMenu* menu : window->findChildren<QMenu*>()) {
        for (QAction* action : menu->isVisible() ? menu->actions() : QList<QAction*>()) {
            if (action->iconText() == entry) {
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
                return;
            }
        }
    }
    throw std::runtime_error("No menu has " + entry.toStdString());
}

void WindowDriver::showTab(const QString& title) const {
    await(
        [&] {
            for (QTabBar* tabs : window->findChildren<QTabBar*>()) {
                for (int index = 0; index < tabs->count(); ++index) {
                    if (tabs->isVisible() && tabs->isTabVisible(index) && tabs->tabText(index) == title) {
                        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
                        return true;
                    }
                }
            }
            return false;
        },
        title);
}

QStringList WindowDriver::rowsOf(const QString& table) const {
    const auto* view = window->findChild<QAbstractItemView*>(table);
    QStringList rows;
    for (int row = 0; view != nullptr && row < view->model()->rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < view->model()->columnCount(); ++column) {
            cells << view->model()->index(row, column).data().toString();
        }
        rows << cells.join('|');
    }
    return rows;
}

std::size_t WindowDriver::pointsDrawn(const QString& chart) const {
    const auto* found = window->findChild<Chart*>(chart);
    return found == nullptr ? 0 : found->figure().pointCount();
}

} // namespace paceline::test
