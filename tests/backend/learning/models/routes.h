#pragma once

#include "learning/models/device.h"
#include "learning/models/problem.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"

// Holds two ways of computing a model against each other.
namespace paceline::test {

/// Random rows, far from centred. No classes means a regression.
inline Split randomRows(const Shape& shape, int classes, std::size_t count, Random& random) {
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
inline double distance(std::span<const float> actual, std::span<const float> expected) {
    double error = 0;
    double length = 1e-4;
    for (std::size_t i = 0; i < expected.size(); ++i) {
        error += std::pow(actual[i] - expected[i], 2);
        length += std::pow(expected[i], 2);
    }
    return std::sqrt(error / length);
}

inline Split randomText(std::int64_t length, int characters, std::size_t count, Random& random) {
    Table table = *randomRows({.channels = length}, characters, count, random).table;
    table.isText = true;
    // The last character never occurs in a row, so its vector has no gradient.
    std::ranges::generate(std::get<Table::Numbers>(table.cells), [&] { return random.below(characters - 1); });
    return Split::wholeOf(std::make_shared<Table>(std::move(table)));
}

/// Losses, gradients, buffers and predictions, on batches of up to all rows. `tolerance` is the gradients'.
inline void compareProblems(Problem& fast, Problem& general, const Split& data, double tolerance = 1e-3) {
    // Biases and batch norm's scales would otherwise start at values that hide mistakes.
    Random random(0, "weights");
    std::vector<float> weights = fast.layout().draw(1);
    for (float& weight : weights) {
        weight += static_cast<float>(0.02 * random.normal());
    }
    fast.weights().assign(weights);
    general.weights().assign(weights);
    const int all = static_cast<int>(data.size());
    for (const auto& [rows, threads] : {std::pair(all, 1), std::pair(1, 1), std::pair(11, 2), std::pair(all, 2)}) {
        useComputeThreads(threads);
        const auto batch = std::span(data.rows).first(rows);
        fast.queueGradient(*data.table, batch, Random(rows, ""));
        general.queueGradient(*data.table, batch, Random(rows, ""));
        const BatchScore score = fast.takeScores().at(0);
        const BatchScore expectedScore = general.takeScores().at(0);
        CHECK_NEAR(score.loss / expectedScore.loss, 1, 1e-4);
        QVERIFY(data.table->isRegression() || std::abs(score.right - expectedScore.right) < 1e-4);
        const std::vector<float> actual = fast.gradient().toHost();
        const std::vector<float> expected = general.gradient().toHost();
        for (const Slot& slot : fast.layout().slots()) {
            const auto of = [&slot](std::span<const float> values) { return values.subspan(slot.offset, slot.size()); };
            QVERIFY2(slot.isBuffer || distance(of(actual), of(expected)) < tolerance, slot.name.c_str());
        }
        QCOMPARE_LT(distance(fast.buffers().toHost(), general.buffers().toHost()), 1e-4);
        const Predictions predicted = fast.predict(data);
        const Predictions reference = general.predict(data);
        QCOMPARE(predicted.logits.size(), reference.logits.size());
        QCOMPARE_LT(distance(predicted.logits, reference.logits), 1e-4);
        CHECK_NEAR(predicted.loss() / reference.loss(), 1, 1e-4);
    }
}

inline void compareRoutes(const Experiment& experiment, const Split& data, double tolerance = 1e-3) {
    const Scaling scaling = Scaling::identity(data.table->shape.channels);
    Problem fast(experiment, *data.table, scaling);
    Problem general(experiment, *data.table, scaling, Problem::Route::General);
    compareProblems(fast, general, data, tolerance);
}

} // namespace paceline::test
