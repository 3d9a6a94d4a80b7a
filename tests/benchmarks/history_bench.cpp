// The history and the window at scale. Each command works on PACELINE_HOME and prints a JSON object.
#include "base/process_usage.h"
#include "base/random.h"
#include "base/stopwatch.h"
#include "history/recorder.h"
#include "tests/benchmarks/stall_watch.h"
#include "tests/support/scratch.h"
#include "tests/ui/support/window_driver.h"
#include "ui/runs/run_table.h"

#include <QApplication>
#include <QLineEdit>
#include <QListView>
#include <nlohmann/json.hpp>

#include <iostream>

using namespace paceline;

namespace {

constexpr double spike = 50;

void await(const std::function<bool()>& condition) {
    while (!condition()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

Json generateRuns(int count) {
    History history;
    Random random(1, "runs");
    const std::array<std::string, 3> schedules = {"search", "cosine", "step"};
    Transaction transaction(history.database(), Transaction::Mode::Write);
    for (int index = 0; index < count; ++index) {
        const RunId id = history.insertQueued(test::experimentWith(
            {"name=experiment " + std::to_string(index), "seed=" + std::to_string(index % 5),
             index % 4 == 0 ? "method=federated" : "method=train", "schedule.kind=" + schedules.at(index % 3)}));
        Json results;
        for (const char* key : {"test_loss", "test_accuracy", "validation_loss", "validation_accuracy",
                                "best_validation_accuracy", "train_seconds", "steps_per_second", "cpu_seconds"}) {
            results[key] = random.uniform(0.8, 0.92);
        }
        results.update({{"weights_sha256", std::string(64, 'a')}, {"steps", 6000}, {"total_steps", 6912}});
        history.update(id, "status = 'finished', progress = 1, results = ?", toString(results));
    }
    transaction.commit();
    return {};
}

/// One metric with every point, at irregular times and with values that need all of a double.
Json generateLongRun(int points) {
    History history;
    const RunClaim claim =
        history.create(test::experimentWith({"schedule.kind=constant", "train.steps=" + std::to_string(points)}));
    Recorder recorder(history.home(), claim.id);
    Random random(1, "losses");
    double seconds = 0;
    for (int step = 1; step <= points; ++step) {
        seconds += random.uniform(0.001, 0.003);
        const double loss = 0.2 + 2 / std::sqrt(1 + step / 1e4) * random.uniform(0.7, 1.3);
        recorder.add({"train_loss"}, {{step, step, seconds}, step == points / 3 ? spike : loss});
    }
    recorder.flush();
    history.setStatus(claim.id, Status::Finished);
    return {};
}

/// A live run's process, sending `rate` points a second for ten seconds.
Json sendPoints(int rate) {
    History history;
    const RunClaim claim = history.create(test::experimentWith({"schedule.kind=constant"}));
    Recorder recorder(history.home(), claim.id);
    Random random(claim.id, "losses");
    const Stopwatch clock;
    for (int step = 1; step <= 10 * rate; ++step) {
        if (step > clock.seconds() * rate) {
            recorder.setProgress({.fraction = step / (10.0 * rate)});
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        }
        recorder.add({"train_loss"}, {{step, step, clock.seconds()}, random.uniform(0.5, 1)});
    }
    recorder.flush();
    history.setStatus(claim.id, Status::Finished);
    return {{"seconds", clock.seconds()}};
}

/// The processor time of recording a step's two points, on both threads.
Json timeRecording(int stepsASecond) {
    const double before = ProcessUsage::now().cpuSeconds;
    History history;
    const RunClaim claim = history.create({});
    Recorder recorder(history.home(), claim.id);
    constexpr int tenths = 30;
    for (int tenth = 0, step = 1; tenth < tenths; ++tenth) {
        for (int left = stepsASecond / 10; left > 0; --left, ++step) {
            recorder.add({"train_loss"}, {{step, step, step * 1e-3}, 1.0 / step});
            recorder.add({"lr"}, {{step, step, step * 1e-3}, 0.1});
        }
        recorder.setProgress({.fraction = 0.5});
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
    recorder.flush();
    return {{"share", (ProcessUsage::now().cpuSeconds - before) / (tenths / 10.0)}};
}

Json timeFilters(MainWindow& window) {
    auto& list = *window.findChild<QListView*>("runs");
    await([&] { return list.isVisible() && list.model()->rowCount() > 0; });
    window.repaint();
    std::cout << "open" << std::endl; // NOLINT(performance-avoid-endl): the suite is timing this line.
    double slowest = 0;
    const auto time = [&](const std::function<void()>& action) {
        const Stopwatch clock;
        action();
        QCoreApplication::processEvents();
        slowest = std::max(slowest, clock.seconds());
    };
    for (const char* field : {"filter", "tableFilter"}) {
        for (const char* text :
             {"test_accuracy > 0.88", "experiment 7", "method = train schedule.kind != search seed < 3", ""}) {
            time([&] { window.findChild<QLineEdit*>(field)->setText(text); });
        }
        window.findChild<QAction*>("showTable")->trigger();
        QCoreApplication::processEvents();
    }
    return {{"filter_seconds", slowest}};
}

Json timeLongRun(MainWindow& window, const Stopwatch& clock, std::size_t points) {
    Chart* chart = nullptr;
    await([&] {
        chart = window.findChild<Chart*>("loss");
        return chart != nullptr && !chart->figure().traces.empty() &&
               chart->figure().traces[0].layer.curve->size() == points;
    });
    chart->repaint();
    const double drawn = clock.seconds();
    const std::size_t spikeStep = points / 3;
    const auto centre = static_cast<double>(spikeStep);
    constexpr int frames = 60;
    bool spikeSeen = true;
    double slowest = 0;
    for (int frame = 0; frame < frames; ++frame) {
        const double before = clock.seconds();
        Viewpoint view = chart->viewpoint();
        const double share = std::pow(0.8, frame);
        view.xSpan = Span{centre * (1 - share), centre * (1 + 2 * share)};
        chart->setViewpoint(view);
        chart->repaint();
        slowest = std::max(slowest, clock.seconds() - before);
        spikeSeen &= std::ranges::count(chart->figure().traces[0].points, spike, &FigurePoint::value) == 1;
    }
    return {{"draw_seconds", drawn},
            {"frames_a_second", frames / (clock.seconds() - drawn)},
            {"slowest_frame_seconds", slowest},
            {"spike_seen", spikeSeen},
            {"peak_megabytes", static_cast<double>(ProcessUsage::now().peakMemoryBytes) / 1e6}};
}

/// Shows one of the live runs, and from half-way compares all of them.
Json watchLiveRuns(MainWindow& window, int runs) {
    const History history;
    auto& list = *window.findChild<QListView*>("runs");
    await([&] { return list.model()->rowCount() == runs; });
    list.setCurrentIndex(list.model()->index(0, 0));
    test::StallWatch watch;
    QTimer::singleShot(5000, &window, [&] {
        list.selectAll();
        window.findChild<QAction*>("compare")->trigger();
    });
    test::idle(11'000);
    return {{"stall_seconds", watch.longest}};
}

Json measure(const std::string& command, int number) {
    using Headless = Json (*)(int);
    const std::map<std::string, Headless> headless = {{"generate-runs", generateRuns},
                                                      {"generate-long", generateLongRun},
                                                      {"send", sendPoints},
                                                      {"record", timeRecording}};
    if (headless.contains(command)) {
        return headless.at(command)(number);
    }
    const Stopwatch clock;
    MainWindow window;
    window.setWindowState(Qt::WindowNoState);
    window.resize(1280, 720);
    window.show();
    if (command == "open") {
        return timeFilters(window);
    }
    return command == "long" ? timeLongRun(window, clock, number) : watchLiveRuns(window, number);
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    std::cout << toString(measure(argv[1], std::stoi(argv[2]))) << '\n';
}
