#include "learning/models/device.h"
#include "learning/models/problem.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"

#include <numeric>

using namespace paceline;
using namespace paceline::test;

namespace {

/// Random rows, far from centred. No classes means a regression.
Split randomRows(const Shape& shape, int classes, std::size_t count, Random& random) {
    const auto table = std::make_shared<Table>();
    table->shape = shape;
    std::vector<float> cells(count * shape.size());
    std::ranges::generate(cells, [&] { return static_cast<float>(2 + random.normal()); });
    table->cells = cells;
    table->classNames.resize(classes);
    Split split{table};
    for (std::size_t row = 0; row < count; ++row) {
        split.rows.push_back(row);
        table->labels.push_back(static_cast<std::int32_t>(random.below(std::max(classes, 1))));
        if (classes == 0) {
            table->targets.push_back(static_cast<float>(random.normal()));
        }
    }
    return split;
}

/// Relative to the length of `expected`. The floor is for gradients that are zero but for rounding.
double distance(std::span<const float> actual, std::span<const float> expected) {
    double error = 0;
    double length = 1e-4;
    for (std::size_t i = 0; i < expected.size(); ++i) {
        error += std::pow(actual[i] - expected[i], 2);
        length += std::pow(expected[i], 2);
    }
    return std::sqrt(error / length);
}

} // namespace

/// The direct layers against LibTorch's, with autograd.
class DirectTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        if (!buildNetwork(experimentWith({"model.kind=lenet"}), {28, 28, 1}, 10).layers.direct) {
            QSKIP("This processor takes the general path.");
        }
    }

    void equalsTheGeneralPath_data() {
        QTest::addColumn<QString>("setting");
        QTest::addColumn<QList<int>>("shapeAndClasses");
        QTest::newRow("linear") << "model.kind=linear" << QList{1, 1, 7, 2};
        QTest::newRow("regression") << "model.hidden=[9]" << QList{1, 1, 1, 0};
        QTest::newRow("mlp on colour") << "model.kind=mlp" << QList{5, 4, 3, 11};
        QTest::newRow("batch norm") << "model.batch_norm=true" << QList{1, 1, 33, 3};
        QTest::newRow("lenet") << "model.kind=lenet" << QList{28, 28, 1, 10};
        QTest::newRow("lenet, smallest") << "model.kind=lenet" << QList{16, 16, 1, 2};
        QTest::newRow("lenet, odd colour") << "model.kind=lenet" << QList{19, 27, 3, 5};
        QTest::newRow("resnet8") << "model.kind=resnet8" << QList{16, 16, 1, 10};
        QTest::newRow("resnet8, odd colour") << "model.kind=resnet8" << QList{7, 10, 3, 4};
        QTest::newRow("resnet18") << "model.kind=resnet18" << QList{9, 9, 2, 3};
    }
    void equalsTheGeneralPath() {
        QFETCH(QString, setting);
        QFETCH(QList<int>, shapeAndClasses);
        const Shape shape{shapeAndClasses[0], shapeAndClasses[1], shapeAndClasses[2]};
        Random random(0, "rows");
        const Split data = randomRows(shape, shapeAndClasses[3], 37, random);
        const Experiment experiment = experimentWith({setting.toStdString(), "device=cpu"});
        Problem fast(experiment, *data.table, Scaling::identity(shape.channels));
        Problem general(experiment, *data.table, Scaling::identity(shape.channels), Problem::Route::General);
        // Biases and batch norm's scales would otherwise start at values that hide mistakes.
        std::vector<float> weights = fast.layout().draw(1);
        for (float& weight : weights) {
            weight += static_cast<float>(0.02 * random.normal());
        }
        fast.weights().assign(weights);
        general.weights().assign(weights);

        for (const auto& [rows, threads] : {std::pair(37, 1), std::pair(1, 1), std::pair(12, 2), std::pair(37, 2)}) {
            useComputeThreads(threads);
            const auto batch = std::span(data.rows).first(rows);
            const double loss = general.computeGradient(*data.table, batch, Random(0, ""));
            CHECK_NEAR(fast.computeGradient(*data.table, batch, Random(0, "")) / loss, 1, 1e-4);
            const std::vector<float> actual = fast.gradient().toHost();
            const std::vector<float> expected = general.gradient().toHost();
            for (const Slot& slot : fast.layout().slots()) {
                // In a deep network, rounding turns a ReLU the other way now and then.
                const auto of = [&slot](std::span<const float> all) { return all.subspan(slot.offset, slot.size()); };
                QVERIFY2(slot.isBuffer ||
                             distance(of(actual), of(expected)) < (setting.contains("resnet") ? 2e-2 : 1e-3),
                         slot.name.c_str());
            }
            QCOMPARE_LT(distance(fast.buffers().toHost(), general.buffers().toHost()), 1e-4);
            QCOMPARE_LT(distance(fast.predict(data).logits, general.predict(data).logits), 1e-4);
        }
    }

    void nanIsNotHidden() {
        Random random(0, "rows");
        const Split data = randomRows({16, 16, 1}, 3, 4, random);
        for (const std::string kind : {"mlp", "lenet", "resnet8"}) {
            Problem problem(experimentWith({"model.kind=" + kind}), *data.table, Scaling::identity(1));
            std::vector<float> weights = problem.layout().draw(1);
            weights.front() = NAN;
            problem.weights().assign(weights);
            QVERIFY(std::isnan(problem.computeGradient(*data.table, data.rows, Random(0, ""))));
        }
    }
};

QTEST_APPLESS_MAIN(DirectTest)
#include "direct_test.moc"
