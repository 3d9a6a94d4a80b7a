#include "tests/support/checks.h"
#include "updates/path/attacks.h"
#include "updates/path/private_mean.h"
#include "updates/path/robust_aggregation.h"

#include <numeric>

using namespace paceline;

namespace {

using Changes = std::vector<Floats>;

Aggregate combine(Aggregation& rule, const Changes& changes) {
    for (int client = 0; client < std::ssize(changes); ++client) {
        rule.add({.weight = 1.0 + client, .change = changes[client], .client = client});
    }
    return rule.finish(0).value();
}

Aggregate combine(const Defence& defence, const Changes& changes) {
    return combine(*makeRobustAggregation(defence), changes);
}

Changes randomChanges(Random& random) {
    Changes changes(1 + random.below(40), Floats(1 + random.below(1200)));
    for (Floats& change : changes) {
        const double scale = random.uniform(0.5, 2);
        std::ranges::generate(change, [&] { return static_cast<float>(scale * random.normal()); });
    }
    return changes;
}

double trimmedBySorting(const Changes& changes, std::size_t coordinate, std::size_t trimmed) {
    std::vector<double> values;
    for (const Floats& change : changes) {
        values.push_back(change[coordinate]);
    }
    std::ranges::sort(values);
    const auto kept = std::span(values).subspan(trimmed, values.size() - 2 * trimmed);
    return std::reduce(kept.begin(), kept.end()) / static_cast<double>(kept.size());
}

double krumScore(const Changes& changes, std::size_t client, std::size_t neighbours) {
    std::vector<double> distances;
    for (const Floats& other : changes) {
        distances.push_back(std::transform_reduce(other.begin(), other.end(), changes[client].begin(), 0.0, std::plus(),
                                                  [](double a, double b) { return (a - b) * (a - b); }));
    }
    std::ranges::sort(distances);
    return std::reduce(distances.begin() + 1, distances.begin() + 1 + static_cast<std::ptrdiff_t>(neighbours));
}

constexpr std::array robustRules = {AggregationRule::Median, AggregationRule::TrimmedMean, AggregationRule::MultiKrum,
                                    AggregationRule::CentredClipping};

} // namespace

class AggregationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void medianAndTrimmedMeanEqualThoseOfASort() {
        Random random(0, "sorted");
        for (int trial = 0; trial < 40; ++trial) {
            const Changes changes = randomChanges(random);
            const std::size_t count = changes.size();
            const Aggregate median = combine({.rule = AggregationRule::Median}, changes);
            const Aggregate trimmed = combine({.rule = AggregationRule::TrimmedMean, .hostileShare = 0.25}, changes);
            for (std::size_t i = 0; i < changes[0].size(); ++i) {
                CHECK_NEAR(median.change.at(i), trimmedBySorting(changes, i, (count - 1) / 2), 1e-6);
                CHECK_NEAR(trimmed.change.at(i),
                           trimmedBySorting(changes, i, std::min((count + 3) / 4, (count - 1) / 2)), 1e-5);
            }
        }
    }

    void aClientsShareIsTheCoordinatesThatItSupplied() {
        const Aggregate median =
            combine({.rule = AggregationRule::Median}, {{1, 2, 2, 2, 0}, {2, 1, 1, 1, 0}, {9, 9, 9, 9, 0}});
        QCOMPARE(median.shares, (std::map<int, double>{{0, 0.75}, {1, 0.25}, {2, 0}}));
    }

    void multiKrumAveragesTheUpdatesNearestToTheirNeighbours() {
        Random random(0, "krum");
        for (int trial = 0; trial < 15; ++trial) {
            Changes changes = randomChanges(random);
            while (changes.size() < 8) {
                changes = randomChanges(random);
            }
            const std::size_t hostile = (changes.size() + 4) / 5;
            std::vector<std::pair<double, std::size_t>> ranked;
            for (std::size_t client = 0; client < changes.size(); ++client) {
                ranked.emplace_back(krumScore(changes, client, changes.size() - hostile - 2), client);
            }
            std::ranges::sort(ranked);
            ranked.resize(changes.size() - hostile);
            const Aggregate krum = combine({.rule = AggregationRule::MultiKrum, .hostileShare = 0.2}, changes);
            double last = 0;
            for (const auto& [score, client] : ranked) {
                QCOMPARE(krum.shares.at(static_cast<int>(client)), 1 / static_cast<double>(ranked.size()));
                last += changes[client].back() / static_cast<double>(ranked.size());
            }
            CHECK_NEAR(krum.change.back(), last, 1e-5);
        }
    }

    void centredClippingStartsFromTheLastAggregate() {
        const Defence defence{.rule = AggregationRule::CentredClipping, .radius = 5};
        const auto rule = makeRobustAggregation(defence);
        QCOMPARE(combine(*rule, {{30, 40}, {1, 0}}).change, (Floats{2, 2}));
        const auto restored = makeRobustAggregation(defence);
        restore(*restored, snapshotOf(*rule));
        const Aggregate second = combine(*restored, {{2, 22}, {4, 2}});
        QCOMPARE(second.change, (Floats{3, 4.5}));
        QCOMPARE(second.shares, (std::map<int, double>{{0, 0.125}, {1, 0.5}}));
        // The median distance is 2.
        CHECK_NEAR(combine({.rule = AggregationRule::CentredClipping}, {{1}, {2}, {100}}).change[0], 5.0 / 3, 1e-6);
    }

    void noRuleIsCarriedAwayByTheLargestFloats() {
        for (const AggregationRule rule : robustRules) {
            for (const std::size_t bucketSize : {1, 2}) {
                Changes changes(10, Floats(70, 1));
                changes[3] = Floats(70, 3e38F);
                changes[7] = Floats(70, -3e38F);
                const Floats change = combine({rule, 0.2, {}, bucketSize}, changes).change;
                QVERIFY(std::ranges::all_of(change, [](float value) { return value > 0.19 && value < 1.01; }));
            }
        }
    }

    void aBucketOfAllIsTheMean() {
        CHECK_NEAR(combine({.rule = AggregationRule::Median, .bucketSize = 3}, {{1}, {2}, {9}}).change[0], 4, 1e-6);
    }

    void littleSendsTheHonestMeanLessSomeDeviations() {
        // The paper's example: of 50 clients 24 are hostile, and need 2 more.
        CHECK_NEAR(littleDeviations(50, 24), 1.7507, 1e-4);
        const auto rule = withCollusion(makeWeightedMean(false), {AttackKind::Little, 1.5}, {false, false, true});
        CHECK_NEAR(combine(*rule, {{1}, {5}, {100}}).change[0], (1 * 1 + 2 * 5 + 3 * (3 - 1.5 * 2)) / 6, 1e-6);
    }

    void simpleAttacksFollowTheirFormulas() {
        Floats change = {1, -2};
        corrupt(change, {AttackKind::SignFlip, 3}, Random(0, "attack"));
        QCOMPARE(change, (Floats{-3, 6}));
        change.assign(20'000, 50);
        corrupt(change, {AttackKind::Gaussian, 3}, Random(0, "attack"));
        CHECK_NEAR(std::sqrt(std::inner_product(change.begin(), change.end(), change.begin(), 0.0) / 20'000), 3, 0.06);
    }

    void privateMeanClipsAndDividesByTheExpectedClients() {
        PrivacyBudget budget({.noise = 1e-9, .chance = 0.5});
        PrivateMean mean(budget, 5, 20, 2, 0);
        const Aggregate round = combine(mean, {{30, 40}, {1, 0}, {3e38F, 0}});
        CHECK_NEAR(round.change[0], (3 + 1 + 5) / 10.0, 1e-6);
        CHECK_NEAR(round.change[1], 4 / 10.0, 1e-6);
        QVERIFY(round.shares.empty() && round.clients == 0);
    }

    void anEmptyRoundHasNoiseAndIsPaidFor() {
        PrivacyBudget budget({.noise = 2, .chance = 0.5});
        const Floats change = PrivateMean(budget, 3, 20, 100'000, 0).finish(0).value().change;
        CHECK_NEAR(std::sqrt(std::inner_product(change.begin(), change.end(), change.begin(), 0.0) / 1e5), 0.6, 0.01);
        QCOMPARE(budget.paidRounds(), 1);
    }

    void seededTrialsOfOneRoundHaveDifferentNoise() {
        PrivacyBudget budget({.noise = 1, .chance = 0.5, .isSeeded = true});
        PrivateMean mean(budget, 1, 100, 4, 0);
        const std::vector<int> drawn = mean.draw();
        const Floats first = mean.finish(0).value().change;
        QVERIFY(mean.draw() != drawn && mean.finish(0).value().change != first);
    }
};

QTEST_APPLESS_MAIN(AggregationTest)
#include "aggregation_test.moc"
