#include "methods/ensemble/fens_bundles.h"
#include "methods/ensemble/model_codec.h"
#include "methods/ensemble/rule.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"
#include "transport/ranks.h"

using namespace paceline;
using namespace paceline::test;

namespace {

/// Rows of two clients' logits for two classes.
Split stackOf(Table::Numbers logits, std::vector<std::int32_t> labels) {
    return Split::wholeOf(
        std::make_shared<const Table>(Table{{.channels = 4}, std::move(logits), std::move(labels), {"a", "b"}}));
}

/// Client 0 is right but quiet; client 1 is wrong and loud.
Split quietTruthAndLoudLie() {
    Table::Numbers logits;
    std::vector<std::int32_t> labels;
    Random random(0, "logits");
    for (int row = 0; row < 200; ++row) {
        labels.push_back(row % 2);
        const auto sign = static_cast<float>(1 - 2 * labels.back());
        logits.insert(logits.end(), {sign, -sign, static_cast<float>(5 * random.normal()), 0});
    }
    return stackOf(logits, labels);
}

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void averagesMatchHandCalculation() {
        const Split row = stackOf({1, 2, 5, 10}, {0});
        QCOMPARE(makeAveraging(2, 2)->predict(row).logits, (std::vector<float>{3, 6}));
        QCOMPARE(makeWeightedAveraging({{30, 0}, {10, 5}})->predict(row).logits, (std::vector<float>{2, 10}));
    }

    void votingMultipliesSmoothedConfusions() {
        // Client 0 is always right; client 1 always says a. Class a has two rows and class b one.
        const Split proxy = stackOf({1, 0, 1, 0, 1, 0, 1, 0, 0, 1, 1, 0}, {0, 0, 1});
        const auto logits = makeVoting(proxy)->predict(stackOf({0, 1, 1, 0}, {1})).logits;
        CHECK_NEAR(logits[0], std::log(1.0 / 4 * 3 / 4), 1e-6);
        CHECK_NEAR(logits[1], std::log(2.0 / 3 * 2 / 3), 1e-6);
    }

    void learnedRulesFindTheClientThatKnows() {
        const Split rows = quietTruthAndLoudLie();
        QCOMPARE_LT(makeAveraging(2, 2)->predict(rows).accuracy(), 0.75);
        const Experiment experiment = experimentWith({"method=ensemble", "federated.clients=2", "threads=1",
                                                      "ensemble.fens_width=4", "ensemble.pooled_steps=300"});
        const Split half{rows.table, {rows.rows.begin(), rows.rows.begin() + 100}};
        const auto stacks = std::make_shared<const std::vector<Split>>(std::vector<Split>{half, {}});
        Ranks alone;
        for (const auto& rule : {makeLinearRule(experiment, half), makeNeuralRule(experiment, half),
                                 makeFens(experiment, *stacks, makeFensWorkers(experiment, stacks, alone))}) {
            while (rule->learn()) {
            }
            QCOMPARE_GE(rule->predict(rows).accuracy(), 0.97);
        }
    }

    void bundlesOfClientsTakeTheirSteps() {
        const Split rows = quietTruthAndLoudLie();
        const Experiment experiment = experimentWith({"method=ensemble", "federated.clients=2", "threads=2",
                                                      "ensemble.fens_rounds=40", "ensemble.fens_batch_size=64"});
        const std::vector<std::size_t> counts = {40, 0, 30, 1, 64, 20, 3, 30, 12};
        std::vector<Split> clients;
        for (auto next = rows.rows.begin(); const std::size_t count : counts) {
            clients.push_back({rows.table, {next, next + static_cast<std::ptrdiff_t>(count)}});
            next += static_cast<std::ptrdiff_t>(count);
        }
        const std::vector<Split> bundles = bundleClients(rows, counts, 64);
        QCOMPARE(bundles.size(), 4U);
        Ranks alone;
        const auto workersOf = [&](const std::vector<Split>& stacks) {
            return makeFensWorkers(experiment, std::make_shared<const std::vector<Split>>(stacks), alone);
        };
        const auto separate = makeFens(experiment, clients, workersOf(clients));
        const auto bundled = makeBundledFens(experiment, bundles, 8, workersOf(bundles));
        while (separate->learn() || bundled->learn()) {
        }
        QCOMPARE(bundled->cost().bytesUp, separate->cost().bytesUp);
        QCOMPARE(bundled->cost().bytesDown, separate->cost().bytesDown);
        const std::vector<float> expected = separate->predict(rows).logits;
        for (std::size_t i = 0; const float logit : bundled->predict(rows).logits) {
            CHECK_NEAR(logit, expected[i++], 1e-5);
        }
    }

    void int8IsWithinHalfALevelAtOneByteAWeight() {
        Layout layout;
        layout.add({"weight", {4, 50}, Slot::Fill::Normal, 1});
        layout.add({"zeros", {2, 3}});
        layout.add({"variance", {4}, Slot::Fill::Uniform, 1, true});
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const std::vector<float> weights = layout.draw(seed);
            const Bytes bytes = encodeInt8(layout, weights);
            QCOMPARE(bytes.size(), 206 + (4 + 2 + 4) * sizeof(float));
            const std::vector<float> decoded = decodeInt8(layout, bytes);
            const auto [lowest, highest] = std::ranges::minmax(weights);
            for (std::size_t i = 0; i < weights.size(); ++i) {
                CHECK_NEAR(decoded[i], weights[i], i < 200 ? std::max(-lowest, highest) / 253 : 0);
            }
        }
    }
};

QTEST_APPLESS_MAIN(RulesTest)
#include "rules_test.moc"
