#include "history/recorder.h"
#include "tests/ui/support/window_driver.h"

#include <nlohmann/json.hpp>

using namespace paceline;
using test::patience;

namespace {

/// The (x, value) pairs of a chart's layer.
std::map<double, double> barsOf(const Chart& chart, std::size_t layer = 0) {
    std::map<double, double> bars;
    const Curve& curve = *chart.plot().layers.at(layer).curve;
    for (std::size_t index = 0; index < curve.size(); ++index) {
        bars[curve.x(XAxis::Step)[index]] = curve.values()[index];
    }
    return bars;
}

} // namespace

class ServerViewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void showsWorkersStalenessAndShardsAsTheyCome() {
        using Bars = std::map<double, double>;
        test::WindowDriver app;
        History history(app.home.path());
        const RunClaim claim = history.create(test::experimentWith({"method=parameter-server"}));
        Recorder recorder(app.home.path(), claim.id);
        for (int step = 0; const double staleness : {0, 3, 3, 1}) {
            ++step;
            recorder.add({.metric = "worker_loss", .client = step % 2}, {{step}, 1});
            recorder.add({.metric = "staleness", .client = step % 2}, {{step}, staleness});
            recorder.add({.metric = "shard_bytes_up", .client = 1}, {{step}, 10.0 * step});
            recorder.add({.metric = "shard_bytes_down", .client = 1}, {{step}, 50.0 * step});
        }
        recorder.flush();
        app.open();
        QTRY_COMPARE_WITH_TIMEOUT(app.pointsDrawn("staleness"), 3U, patience);
        const auto& histogram = app.find<Chart>("staleness");
        QCOMPARE(barsOf(histogram), (Bars{{0, 1}, {1, 1}, {3, 2}}));
        QCOMPARE(barsOf(app.find<Chart>("shardTraffic"), 0), (Bars{{1, 40}}));
        QCOMPARE(barsOf(app.find<Chart>("shardTraffic"), 1), (Bars{{1, 200}}));
        QCOMPARE(app.find<Chart>("workerLoss").plot().layers.at(1).name, "Worker 1");

        // A straggler's push widens the bins, and a rewind takes it back.
        const EventNumber mark = recorder.mark();
        recorder.add({.metric = "staleness", .client = 0}, {{5}, 100});
        recorder.flush();
        QTRY_COMPARE_WITH_TIMEOUT(barsOf(histogram), (Bars{{0, 2}, {3, 2}, {99, 1}}), patience);
        recorder.rewind(mark);
        recorder.flush();
        QTRY_COMPARE_WITH_TIMEOUT(barsOf(histogram), (Bars{{0, 1}, {1, 1}, {3, 2}}), patience);
    }

    void showsTheWorkersLabelMix() {
        test::WindowDriver app;
        History history(app.home.path());
        const RunClaim claim =
            history.create(test::experimentWith({"method=parameter-server", "server.partition=dirichlet"}));
        Recorder recorder(app.home.path(), claim.id);
        recorder.record("partition", Json::parse(R"({"classes": ["a", "b"], "counts": [[9, 1], [0, 30]]})"));
        recorder.flush();
        app.open();
        QTRY_COMPARE_WITH_TIMEOUT(app.pointsDrawn("workerRows"), 2U, patience);
        QCOMPARE(barsOf(app.find<Chart>("workerRows")), (std::map<double, double>{{0, 10}, {1, 30}}));
        const Plot& mix = app.find<Chart>("labelMix").plot();
        QCOMPARE(mix.x.title, "Worker");
        QCOMPARE(mix.heat->cells.at(0).value, 0.9);
    }
};

QTEST_MAIN(ServerViewTest)
#include "server_view_test.moc"
