// How long the quickstart's first point takes to be drawn after the click on Start.
#include "tests/ui/support/window_driver.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>

#include <iostream>

namespace {

double secondsToFirstPoint() {
    paceline::test::WindowDriver app;
    app.open();
    QElapsedTimer clock;
    clock.start();
    app.click("start-quickstart");
    if (!QTest::qWaitFor([&] { return app.pointsDrawn("loss") > 0; }, paceline::test::patience)) {
        throw std::runtime_error("No point was drawn.");
    }
    return static_cast<double>(clock.elapsed()) / 1000;
}

} // namespace

int main(int argc, char** argv) try {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application(argc, argv);
    std::array<double, 5> seconds{};
    std::ranges::generate(seconds, secondsToFirstPoint);
    std::ranges::sort(seconds);
    const QJsonObject figures = {{"first_point_seconds", seconds[seconds.size() / 2]},
                                 {"slowest_first_point_seconds", seconds.back()}};
    std::cout << QJsonDocument(figures).toJson(QJsonDocument::Compact).toStdString() << '\n';
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
