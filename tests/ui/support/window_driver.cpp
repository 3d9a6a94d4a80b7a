#include "tests/ui/support/window_driver.h"

#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>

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
    QTest::mouseClick(&target, Qt::LeftButton);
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

std::size_t WindowDriver::pointsDrawn(const QString& chart) const {
    const auto* found = window->findChild<Chart*>(chart);
    return found == nullptr ? 0 : found->figure().pointCount();
}

} // namespace paceline::test
