#include "learning/models/direct/matrix_kernels.h"
#include "learning/models/direct/squashing.h"
#include "tests/backend/learning/models/routes.h"

using namespace paceline;
using namespace paceline::test;

/// The direct layers against LibTorch's, with autograd.
class DirectTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void productsAreTheirDefinition() {
        Random random(0, "products");
        const auto numbers = [&](std::int64_t count) {
            std::vector<float> values(count);
            std::ranges::generate(values, [&] { return static_cast<float>(random.below(9)) - 4; }); // Sums are exact.
            return values;
        };
        for (int trial = 0; trial < 60; ++trial) {
            const auto side = [&](int most) { return static_cast<std::int64_t>(1 + random.below(most)); };
            const std::int64_t rows = side(40);
            const std::int64_t depth = side(trial % 6 == 0 ? 600 : 20);
            const std::int64_t columns = side(70);
            const std::vector<float> left = numbers(rows * depth);
            const std::vector<float> right = numbers(depth * columns);
            const std::vector<float> bias = numbers(columns);
            std::vector<float> out = numbers(rows * columns);
            const bool adds = trial % 2 == 1;
            std::vector<float> expected(out.size());
            for (std::int64_t i = 0; i < rows * columns; ++i) {
                expected[i] = adds ? out[i] : bias[i % columns];
                for (std::int64_t k = 0; k < depth; ++k) {
                    expected[i] += left[i / columns * depth + k] * right[k * columns + i % columns];
                }
            }
            std::vector<float> turned(left.size());
            direct::transposeEach(left.data(), 1, rows, depth, turned.data());
            direct::Product{rows,         depth,   columns,    turned.data(), {1},  {rows},
                            right.data(), columns, out.data(), {columns},     adds, bias.data()}
                .compute();
            QCOMPARE(out, expected);
        }
    }

    void squashingIsAsExactAsFloats() {
        for (int step = -300; step < 100; ++step) {
            const auto size = static_cast<float>(std::pow(1.05, step));
            for (const float x : {size, -size}) {
                CHECK_NEAR(direct::tanhOf(x) / std::tanh(double{x}), 1, 4e-7);
                CHECK_NEAR(direct::sigmoidOf(x), 1 / (1 + std::exp(-double{x})), 2e-7);
            }
        }
        QCOMPARE(direct::tanhOf(-INFINITY), -1.0F);
        QVERIFY(std::isnan(direct::tanhOf(NAN)) && std::isnan(direct::sigmoidOf(NAN)));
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
        QTest::newRow("lenet, two channels") << "model.kind=lenet" << QList{17, 16, 2, 2};
        QTest::newRow("resnet8") << "model.kind=resnet8" << QList{16, 16, 1, 10};
        QTest::newRow("resnet8, odd colour") << "model.kind=resnet8" << QList{7, 10, 3, 4};
        QTest::newRow("resnet8, large") << "model.kind=resnet8" << QList{65, 66, 1, 2};
        QTest::newRow("resnet18") << "model.kind=resnet18" << QList{9, 9, 2, 3};
    }
    void equalsTheGeneralPath() {
        QFETCH(QString, setting);
        QFETCH(QList<int>, shapeAndClasses);
        const Shape shape{shapeAndClasses[0], shapeAndClasses[1], shapeAndClasses[2]};
        Random random(0, "rows");
        const Split data = randomRows(shape, shapeAndClasses[3],
                                      setting == "model.kind=resnet18" || shape.height > 64 ? 13 : 37, random);
        // In a deep network, rounding turns a ReLU the other way now and then.
        compareRoutes(experimentWith({setting.toStdString(), "device=cpu"}), data,
                      setting.contains("resnet") ? 2e-2 : 1e-3);
    }

    void lstmEqualsTheGeneralPath() {
        Random random(0, "rows");
        for (const auto& [hidden, length] : {std::pair("[64]", 9), std::pair("[13, 13, 13]", 5), std::pair("[8]", 1)}) {
            compareRoutes(experimentWith({"model.kind=lstm", std::string("model.hidden=") + hidden, "device=cpu"}),
                          randomText(length, 11, 37, random));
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
