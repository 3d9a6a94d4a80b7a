// The page of a large study. Both commands work on PACELINE_HOME and print a JSON object.
#include "base/random.h"
#include "history/recorder.h"
#include "history/studies.h"
#include "tests/benchmarks/stall_watch.h"
#include "tests/support/scratch.h"
#include "ui/charts/chart.h"
#include "ui/charts/parallel_chart.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QComboBox>
#include <QListView>
#include <QTabBar>
#include <QTest>
#include <nlohmann/json.hpp>

#include <iostream>

using namespace paceline;
using test::idle;

namespace {

/// 4 optimisers × 10 rates × 5 batch sizes × 5 seeds, each with `steps` points of two metrics and 50 of two more.
Json generate(int steps) {
    History history;
    const Experiment study = test::experimentWith(
        {"name=large", "schedule.kind=cosine", "study.grid.optimizer.kind=[sgd, adam, adamw, rmsprop]",
         "study.grid.optimizer.lr=[1e-4, 2e-4, 5e-4, 1e-3, 2e-3, 5e-3, 0.01, 0.02, 0.05, 0.1]",
         "study.grid.optimizer.batch_size=[16, 32, 64, 128, 256]", "study.seeds=[0, 1, 2, 3, 4]"});
    Random random(1, "study");
    for (const RunRecord& run : history.runsOfStudy(createStudy(history, study))) {
        const double best = 0.9 - 0.03 * std::abs(std::log10(run.experiment()[keys::optimizer::lr]) + 2.5) +
                            random.uniform(-0.01, 0.01);
        Recorder recorder(history.home(), run.id);
        for (int step = 1; step <= steps; ++step) {
            const Position at{step, step, step * 1e-3};
            const double accuracy = best * (1 - 0.5 * std::exp(-8.0 * step / steps));
            recorder.add({"train_loss"}, {at, (1 - accuracy) * random.uniform(2, 4)});
            recorder.add({"lr"}, {at, 1.0 / step});
            if (step % (steps / 50) == 0) {
                recorder.add({"validation_accuracy"}, {at, accuracy + random.uniform(-0.005, 0.005)});
                recorder.add({"validation_loss"}, {at, 3 * (1 - accuracy)});
            }
        }
        recorder.flush();
        history.setResults(run.id, {{"test_accuracy", best},
                                    {"validation_accuracy", best},
                                    {"steps", steps},
                                    {"train_seconds", random.uniform(5, 9)}});
        history.setStatus(run.id, Status::Finished);
    }
    // So that the window opens on another page.
    history.setStatus(history.create({}).id, Status::Stopped);
    return {};
}

Json measure() {
    MainWindow window;
    window.setWindowState(Qt::WindowNoState);
    window.resize(1280, 720);
    window.show();
    auto& list = *window.findChild<QListView*>("runs");
    while (list.model()->rowCount() < 2) {
        idle(500);
    }
    test::StallWatch watch;
    Json figures;
    const auto stallOf = [&](const char* name, const std::function<void()>& act) {
        watch.longest = 0;
        act();
        idle(700);
        figures["stalls"][name] = watch.longest;
    };
    stallOf("Opening", [&] {
        const Stopwatch clock;
        list.setCurrentIndex(list.model()->index(1, 0));
        // Until every variant that is drawn has its band and its mean.
        for (const Chart* chart = nullptr; chart == nullptr || chart->figure().traces.size() < 60;
             chart = window.findChild<Chart*>("study0")) {
            idle(1);
        }
        figures["open_seconds"] = clock.seconds();
    });
    const auto choose = [&](const char* box, const char* key) {
        auto& found = *window.findChild<QComboBox*>(box);
        found.setCurrentIndex(found.findData(key));
    };
    auto& tabs = *window.findChild<QTabBar*>("studyTabs");
    stallOf("Zooming", [&] { QTest::keyClick(window.findChild<Chart*>("study0"), Qt::Key_Plus); });
    stallOf("Panels", [&] {
        choose("second", "optimizer.batch_size");
        idle(300);
        choose("secondUse", "panels");
    });
    stallOf("Every seed by itself", [&] { window.findChild<QAbstractButton*>("joinSeeds")->click(); });
    stallOf("Table", [&] { tabs.setCurrentIndex(2); });
    stallOf("Steps to a target", [&] { choose("tableResult", "until steps"); });
    stallOf("Parallel coordinates", [&] { tabs.setCurrentIndex(3); });
    stallOf("Filtering", [&] {
        auto* chart = window.findChild<ParallelChart*>();
        QTest::mouseClick(chart, Qt::LeftButton, {}, chart->pixelOf(0, 1).toPoint());
        idle(300);
        window.findChild<QAbstractButton*>("showAllRuns")->click();
    });
    stallOf("Heat map", [&] { tabs.setCurrentIndex(4); });
    stallOf("Unfolding the list", [&] { QTest::keyClick(&list, Qt::Key_Right); });
    return figures;
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    std::cout << toString(std::string(argv[1]) == "generate" ? generate(std::stoi(argv[2])) : measure()) << '\n';
}
