#include "base/safetensors.h"
#include "data/prepare/dataset.h"
#include "learning/models/device.h"
#include "learning/models/problem.h"
#include "learning/models/weight_files.h"
#include "tests/support/checks.h"
#include "tests/support/idx_files.h"

#include <numeric>

using namespace paceline;
using namespace paceline::test;

class ProblemTest : public QObject {
    Q_OBJECT

    Scratch scratch_;
    Dataset data_ = loadDataset(experimentWith({"data.source=" + writeBandImages(scratch_, 30).string()}));

private Q_SLOTS:
    void initTestCase() { useComputeThreads(1); }

    void modelsHaveTheirPublishedSizes() {
        const auto parameters = [](const std::string& kind, const Shape& input, int classes) {
            return buildNetwork(experimentWith({"model.kind=" + kind}), input, classes).layout.parameterCount();
        };
        QCOMPARE(parameters("linear", {28, 28, 1}, 10), 785 * 10);
        QCOMPARE(parameters("mlp", {28, 28, 1}, 10), 785 * 256 + 257 * 128 + 129 * 10);
        QCOMPARE(parameters("lenet", {28, 28, 1}, 10), 26 * 6 + 151 * 16 + 257 * 120 + 121 * 84 + 85 * 10);
        QCOMPARE(parameters("resnet8", {32, 32, 3}, 10), 78042);
        QCOMPARE(parameters("resnet18", {32, 32, 3}, 10), 11173962);
        QCOMPARE(parameters("resnet18", {224, 224, 3}, 1000), 11689512); // As in torchvision.
        CHECK_CONTAINS(refusal([&] { parameters("lenet", {8, 8, 1}, 2); }), "at least 16×16");
        CHECK_CONTAINS(refusal([&] { parameters("resnet8", {1, 1, 50}, 2); }), "needs images");
    }

    void gradientMatchesFiniteDifferences_data() {
        QTest::addColumn<QString>("kind");
        for (const char* kind : {"linear", "mlp", "lenet", "resnet8", "resnet18"}) {
            QTest::newRow(kind) << kind;
        }
    }
    void gradientMatchesFiniteDifferences() {
        QFETCH(QString, kind);
        Problem problem(experimentWith({"model.kind=" + kind.toStdString(), "model.batch_norm=true"}),
                        *data_.train.table, Scaling::fit(data_.train));
        problem.weights().assign(problem.layout().draw(1));
        const auto loss = [&] {
            return problem.computeGradient(*data_.train.table, std::span(data_.train.rows).first(8), Random(0, ""));
        };
        loss();
        const std::vector<float> gradient = problem.gradient().toHost();
        const FlatVector direction = problem.gradient().zerosLike();
        direction.assign(gradient);
        // Along the gradient, the slope is its squared length.
        const double slope = std::inner_product(gradient.begin(), gradient.end(), gradient.begin(), 0.0);
        const double step = 3e-4 / slope;
        problem.parameters().add(direction, step);
        const double above = loss();
        problem.parameters().add(direction, -2 * step);
        CHECK_NEAR((above - loss()) / (2 * step) / slope, 1, 0.03);
    }

    void batchOfOneRowLeavesBatchNormSound() {
        Problem problem(experimentWith({"model.batch_norm=true"}), *data_.train.table, Scaling::fit(data_.train));
        problem.weights().assign(problem.layout().draw(1));
        QVERIFY(std::isfinite(
            problem.computeGradient(*data_.train.table, std::span(data_.train.rows).first(1), Random(0, ""))));
        QCOMPARE(problem.weights().toHost(), problem.layout().draw(1));
    }

    void filesHoldKernelsInPyTorchOrder() {
        Layout layout;
        layout.add({"conv.weight", {1, 2, 1, 3}});
        const std::vector<float> channelsLast = {0, 10, 1, 11, 2, 12};
        saveWeights(scratch_ / "w", layout, channelsLast, Scaling::identity(1));
        QCOMPARE(readSafetensors(scratch_ / "w").at(0).values, (std::vector<float>{0, 1, 2, 10, 11, 12}));
        QCOMPARE(loadWeights(scratch_ / "w", layout), channelsLast);
        Layout other;
        other.add({"conv.weight", {1, 2, 3, 1}});
        CHECK_CONTAINS(refusal([&] { loadWeights(scratch_ / "w", other); }),
                       "“conv.weight” has the shape [1, 2, 1, 3]");
    }

    void scoresMatchHandCalculation() {
        // The second logit is the log-odds of class 1.
        const Predictions predictions{2, {0, -2, 0, -1, 0, 1, 0, 1}, {0, 0, 0, 1}};
        const auto softplus = [](double x) { return std::log1p(std::exp(x)); };
        CHECK_NEAR(predictions.loss(), (softplus(-2) + softplus(-1) + softplus(1) + softplus(-1)) / 4, 1e-9);
        QCOMPARE(predictions.accuracy(), 0.75);
        QCOMPARE(predictions.balancedAccuracy(), (2.0 / 3 + 1) / 2);
        QCOMPARE(predictions.auc(), 2.5 / 3);
        QCOMPARE((Predictions{2, {NAN, NAN}, {0}}).accuracy(), 0.0);
    }

    void missingGpuIsAClearError() {
        CHECK_CONTAINS(refusal([] { resolveDevice("cuda:99"); }), "device is cuda:99");
        QCOMPARE(resolveDevice("cpu"), "cpu");
    }
};

QTEST_APPLESS_MAIN(ProblemTest)
#include "problem_test.moc"
