#include "base/random.h"
#include "data/prepare/dataset.h"
#include "learning/optim/fixed_schedule.h"
#include "learning/optim/optimizer.h"
#include "tests/support/checks.h"
#include "tests/support/idx_files.h"
#include "tests/support/scratch.h"

#include <ATen/core/Tensor.h>
#include <ATen/ops/zeros.h>
#include <Eigen/Core>

using namespace paceline;
using namespace paceline::test;

namespace {

/// One coordinate under the algorithms in the documentation of torch.optim, in double precision.
struct Textbook {
    double p = 0;
    double a = 0;
    double b = 0;

    void step(const std::string& rule, double g, double lr, int t) {
        constexpr double decay = 0.1;
        if (rule == "adamw") {
            p -= lr * decay * p;
        } else {
            g += decay * p;
        }
        if (rule == "sgd" || rule == "nesterov") {
            a = 0.9 * a + g;
            p -= lr * (rule == "sgd" ? a : g + 0.9 * a);
        } else if (rule == "adam" || rule == "adamw") {
            a = 0.9 * a + 0.1 * g;
            b = 0.999 * b + 0.001 * g * g;
            p -= lr * (a / (1 - std::pow(0.9, t))) / (std::sqrt(b / (1 - std::pow(0.999, t))) + 0.01);
        } else if (rule == "adamax") {
            a = 0.9 * a + 0.1 * g;
            b = std::max(0.999 * b, std::abs(g) + 0.01);
            p -= lr * a / ((1 - std::pow(0.9, t)) * b);
        } else if (rule == "rmsprop") {
            b = 0.99 * b + 0.01 * g * g;
            a = 0.9 * a + g / (std::sqrt(b) + 0.01);
            p -= lr * a;
        } else if (rule == "adagrad") {
            b += g * g;
            p -= lr * g / (std::sqrt(b) + 0.01);
        } else {
            b = 0.9 * b + 0.1 * g * g;
            const double change = std::sqrt(a + 0.01) / std::sqrt(b + 0.01) * g;
            a = 0.9 * a + 0.1 * change * change;
            p -= lr * change;
        }
    }
};

/// Defazio et al., 2024: the gradient is taken at y, between the iterate z and the average x.
struct ScheduleFreeTextbook {
    double x = 0.5;
    double z = 0.5;
    double square = 0;
    double weights = 0;

    /// On the loss (y − target)² / 2, at a rate that never falls.
    void step(bool isAdam, double target, double lr, int t) {
        const double y = 0.1 * z + 0.9 * x;
        double g = y - target;
        if (isAdam) {
            square = 0.999 * square + 0.001 * g * g;
            g /= std::sqrt(square) + 0.01;
            lr *= std::sqrt(1 - std::pow(0.999, t));
        }
        z -= lr * (g + 0.1 * y);
        weights += lr * lr;
        x += lr * lr / weights * (z - x);
    }
};

FlatVector flat(const std::vector<float>& values) {
    const FlatVector vector(at::zeros({std::ssize(values)}));
    vector.assign(values);
    return vector;
}

} // namespace

class OptimizerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void followsItsFormulaThroughSnapshots_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("general");
        for (const char* name : {"sgd", "nesterov", "adam", "adamw", "adamax", "rmsprop", "adagrad", "adadelta"}) {
            QTest::newRow(name) << name << false;
            QTest::addRow("%s, as on a GPU", name) << name << true;
        }
    }
    void followsItsFormulaThroughSnapshots() {
        QFETCH(QString, name);
        QFETCH(bool, general);
        const std::string rule = name.toStdString();
        const Experiment experiment =
            experimentWith({"optimizer.kind=" + (rule == "nesterov" ? "sgd" : rule), "optimizer.weight_decay=0.1",
                            "optimizer.momentum=0.9", "optimizer.epsilon=0.01",
                            rule == "nesterov" ? "optimizer.nesterov=true" : "seed=0"});
        Random random(0, "gradients");
        std::vector<Textbook> expected(37, {.p = 0.5});
        const FlatVector parameters = flat(std::vector<float>(expected.size(), 0.5));
        Snapshot state;
        for (int t = 1; t <= 20; ++t) {
            const double rate = 0.05 / t;
            std::vector<float> gradient;
            for (Textbook& coordinate : expected) {
                gradient.push_back(static_cast<float>(random.normal()));
                coordinate.step(rule, gradient.back(), rate, t);
            }
            Optimizer optimizer(experiment, parameters, general ? Problem::Route::General : Problem::Route::Fastest);
            restore(optimizer, state);
            optimizer.step(flat(gradient), rate);
            state = snapshotOf(optimizer);
        }
        const std::vector<float> actual = parameters.toHost();
        for (std::size_t i = 0; i < actual.size(); ++i) {
            CHECK_NEAR(actual[i], expected[i].p, 1e-5);
        }
    }

    void scheduleFreeFollowsItsFormulaThroughSnapshots() {
        for (const std::string rule : {"sgd", "adamw"}) {
            const Experiment experiment = experimentWith(
                {"optimizer.kind=schedule-free-" + rule, "optimizer.weight_decay=0.1", "optimizer.epsilon=0.01"});
            Random random(0, "targets");
            ScheduleFreeTextbook expected;
            const FlatVector parameters = flat({0.5});
            Snapshot state;
            for (int t = 1; t <= 30; ++t) {
                const double rate = 0.05 * std::min(t, 6);
                const double target = 2 + random.normal();
                expected.step(rule == "adamw", target, rate, t);
                Optimizer optimizer(experiment, parameters);
                restore(optimizer, state);
                optimizer.moveToGradientPoint();
                optimizer.step(flat({static_cast<float>(parameters.toHost()[0] - target)}), rate);
                state = snapshotOf(optimizer);
                CHECK_NEAR(parameters.toHost()[0], expected.x, 1e-5);
            }
        }
    }

    /// Mishchenko and Defazio, 2024, on the loss |x − target|² / 2.
    void prodigyFollowsItsFormulaThroughSnapshots() {
        const Experiment experiment = experimentWith({"optimizer.kind=prodigy", "optimizer.weight_decay=0.1"});
        const Eigen::Array3d target(2, -1, 0.5);
        Eigen::Array3d x = Eigen::Array3d::Zero();
        Eigen::Array3d m = x;
        Eigen::Array3d v = x;
        Eigen::Array3d s = x;
        double d = 1e-6;
        double r = 0;
        const FlatVector parameters = flat({0, 0, 0});
        Snapshot state;
        for (int t = 0; t < 30; ++t) {
            const double rate = 1 - t / 60.0;
            const Eigen::Array3d g = x - target;
            m = 0.9 * m + 0.1 * d * g;
            v = 0.999 * v + 0.001 * (d * g).square();
            r = std::sqrt(0.999) * r - rate * d * d * (g * x).sum();
            s = std::sqrt(0.999) * s + rate * d * d * g;
            x -= rate * d * (0.1 * x + m / (v.sqrt() + d * 1e-8));
            d = std::max(d, r / s.abs().sum());

            std::vector<float> gradient = parameters.toHost();
            Eigen::Map<Eigen::Array3f>(gradient.data()) -= target.cast<float>();
            Optimizer optimizer(experiment, parameters);
            restore(optimizer, state);
            optimizer.step(flat(gradient), rate);
            state = snapshotOf(optimizer);
        }
        QCOMPARE_GT(d, 0.01);
        for (int i = 0; i < 3; ++i) {
            CHECK_NEAR(parameters.toHost()[i], x[i], 1e-3);
        }
        QCOMPARE(experimentWith({"optimizer.kind=prodigy", "method=federated"}).objections().at(0).key,
                 "optimizer.kind");
    }

    void scheduleFreeKeepsTheStatisticsOfItsAverage() {
        const Scratch scratch;
        const Experiment experiment = experimentWith({"optimizer.kind=schedule-free-sgd", "model.batch_norm=true",
                                                      "data.source=" + writeBandImages(scratch, 30).string()});
        const Split rows = loadDataset(experiment).train;
        Problem problem(experiment, *rows.table, Scaling::fit(rows));
        Problem average(experiment, *rows.table, Scaling::fit(rows));
        problem.weights().assign(problem.layout().draw(1));
        average.weights().assign(problem.weights());
        Optimizer optimizer(experiment, problem.parameters());
        for (int step = 0; step < 10; ++step) {
            if (step % 4 == 0) {
                average.parameters().assign(problem.parameters());
                average.computeGradient(*rows.table, rows.rows, Random(0, ""));
            }
            optimizer.computeGradient(problem, *rows.table, rows.rows, Random(0, ""));
            optimizer.step(problem.gradient(), 1);
        }
        QCOMPARE(problem.buffers().toHost(), average.buffers().toHost());
    }

    void clipsOnlyLongGradients() {
        const FlatVector parameters = flat({0, 0});
        Optimizer optimizer(
            experimentWith({"optimizer.momentum=0", "optimizer.weight_decay=0", "optimizer.clip_norm=1"}), parameters);
        optimizer.step(flat({3, 4}), 1);
        optimizer.step(flat({0.1F, 0}), 1);
        CHECK_NEAR(parameters.toHost()[0], -0.7, 1e-6);
        CHECK_NEAR(parameters.toHost()[1], -0.8, 1e-6);
    }

    void fixedSchedulesFollowTheirFormulas() {
        const FixedSchedule cosine(
            experimentWith({"schedule.kind=cosine", "optimizer.lr=2", "schedule.warmup=10", "schedule.final_lr=1"}),
            110);
        CHECK_NEAR(cosine.rate(0), 0.2, 1e-12);
        CHECK_NEAR(cosine.rate(10), 2, 1e-12);
        CHECK_NEAR(cosine.rate(60), 1.5, 1e-12);
        const FixedSchedule line(experimentWith({"schedule.kind=linear", "optimizer.lr=2", "train.steps=200"}), 200);
        QCOMPARE((std::vector{line.rate(4), line.rate(10), line.rate(105), line.rate(199)}),
                 (std::vector{1.0, 2.0, 1.0, 2.0 / 190}));
        const FixedSchedule drops(experimentWith({"schedule.kind=step", "optimizer.lr=1"}), 100);
        QCOMPARE((std::vector{drops.rate(49), drops.rate(50), drops.rate(74), drops.rate(75)}),
                 (std::vector{1.0, 0.1, 0.1, 0.1 * 0.1}));
        const FixedSchedule halving(experimentWith({"schedule.kind=step", "optimizer.lr=1", "schedule.drop_every=10",
                                                    "schedule.drop_factor=0.5"}),
                                    100);
        QCOMPARE(halving.rate(35), 0.125);
        QCOMPARE(FixedSchedule(experimentWith({"schedule.kind=constant", "optimizer.lr=0.3"}), 9).rate(8), 0.3);
    }
};

QTEST_APPLESS_MAIN(OptimizerTest)
#include "optimizer_test.moc"
