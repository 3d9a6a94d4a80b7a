#include "placement/launcher.h"
#include "tests/support/checks.h"
#include "tests/ui/support/window_driver.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTabBar>

#include <iostream>

using namespace paceline;

/// Prints the longest stall of the window's thread on each tab, while 1,000 clients train and for one more turn
/// through the tabs. The time to open a tab counts.
int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    test::WindowDriver app;
    History history(app.home.path());
    const RunId run = startDetached(
        history, test::experimentWith({"method=federated", "federated.clients=1000", "federated.clients_per_round=20",
                                       "federated.rounds=100", "model.kind=lenet", "threads=1"}));
    app.open();
    auto& tabs = app.find<QTabBar>();
    std::map<QString, qint64> longest;
    QElapsedTimer sinceBeat;
    QTimer heartbeat;
    heartbeat.callOnTimeout([&] {
        qint64& stall = longest[tabs.tabText(tabs.currentIndex())];
        stall = std::max(stall, sinceBeat.restart());
    });
    sinceBeat.start();
    heartbeat.start(1);
    for (int turnsLeft = 5; turnsLeft > 0; turnsLeft -= isLive(history.run(run).status) ? 0 : 1) {
        QEventLoop loop;
        QTimer::singleShot(700, &loop, &QEventLoop::quit);
        loop.exec();
        app.trigger("nextTab");
    }
    longest.erase("");
    QJsonObject figures;
    for (const auto& [tab, milliseconds] : longest) {
        figures[tab] = milliseconds;
    }
    std::cout << QJsonDocument(figures).toJson().toStdString();
    return history.run(run).status == Status::Finished ? 0 : 1;
}
