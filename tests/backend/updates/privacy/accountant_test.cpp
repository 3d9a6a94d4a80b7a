#include "tests/support/checks.h"
#include "tests/support/memory_sink.h"
#include "tests/support/scratch.h"
#include "updates/privacy/privacy_budget.h"
#include "updates/privacy/private_draws.h"

#include <nlohmann/json.hpp>

#include <numbers>

using namespace paceline;
using namespace paceline::test;

namespace {

double chanceAbove(double z) {
    return std::erfc(z / std::numbers::sqrt2) / 2;
}

/// The exact ε of one round, by bisection on its δ, which has a closed form (Balle and Wang, 2018).
double exactEpsilon(double chance, double noise, double delta) {
    double low = 0;
    double high = 600;
    while (high - low > 1e-9) {
        const double epsilon = (low + high) / 2;
        const double edge = 0.5 + noise * noise * std::log((std::exp(epsilon) - 1 + chance) / chance);
        const double without = chanceAbove(edge / noise);
        const double with = (1 - chance) * without + chance * chanceAbove((edge - 1) / noise);
        (with - std::exp(epsilon) * without > delta ? low : high) = epsilon;
    }
    return low;
}

double logUniform(Random& random, double low, double high) {
    return std::exp(random.uniform(std::log(low), std::log(high)));
}

} // namespace

class AccountantTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreesWithGooglesAccountant() {
        const Json cases = Json::parse(readFile(caseFile("epsilon.json")))["cases"];
        QCOMPARE(cases.size(), 6U);
        for (const Json& known : cases) {
            const double epsilon =
                epsilonOf({{known["q"], known["noise_multiplier"], known["rounds"]}}, known["delta"]);
            QCOMPARE_GE(epsilon, known["pld"].get<double>());
            QCOMPARE_LE(epsilon, 1.005 * known["pld"].get<double>());
        }
    }

    void isNeverBelowTheExactEpsilonOfFullRounds() {
        Random random(1, "full rounds");
        for (int trial = 0; trial < 60; ++trial) {
            // Gaussian mechanisms compose to one, whose 1/σ² is the sum of theirs.
            Spending spending;
            double precision = 0;
            for (std::uint64_t part = random.below(3); part < 3; ++part) {
                const double count = std::floor(logUniform(random, 1, 3000));
                const double noise = std::sqrt(count) * logUniform(random, 0.3, 10);
                spending.push_back({1, noise, static_cast<std::int64_t>(count)});
                precision += count / (noise * noise);
            }
            const double delta = logUniform(random, 1e-9, 1e-3);
            const double exact = exactEpsilon(1, 1 / std::sqrt(precision), delta);
            QCOMPARE_GE(epsilonOf(spending, delta), exact);
            QCOMPARE_LE(epsilonOf(spending, delta), 1.02 * exact);
        }
    }

    void isNeverBelowTheExactEpsilonOfOneSampledRound() {
        Random random(2, "one round");
        for (int trial = 0; trial < 60; ++trial) {
            const NoisyRounds round{logUniform(random, 1e-3, 1), logUniform(random, 0.3, 5), 1};
            const double exact = exactEpsilon(round.chance, round.noise, 1e-6);
            QCOMPARE_GE(epsilonOf({round}, 1e-6), exact);
            QCOMPARE_LE(epsilonOf({round}, 1e-6), 1.02 * exact);
        }
    }

    void staysFiniteAndOrderedAtTheEndsOfItsRanges() {
        for (const double chance : {1e-5, 0.3, 1.0}) {
            for (const std::int64_t count : {1, 100'000'000}) {
                double last = 0;
                for (const double noise : {1e6, 1.0, 1e-12}) {
                    const double epsilon = epsilonOf({{chance, noise, count}}, 1e-12);
                    QVERIFY(std::isfinite(epsilon));
                    QCOMPARE_GE(epsilon, last);
                    last = epsilon;
                }
                QCOMPARE_GT(last, 1e20);
            }
        }
    }

    void findsTheLeastNoiseForABudget() {
        CHECK_NEAR(noiseFor(2.389521462298799, 1e-5, 2048.0 / 60000, 1172).value(), 2.15, 0.005);
        for (const double budget : {0.1, 1.0, 50.0}) {
            const double noise = noiseFor(budget, 1e-5, 0.05, 300).value();
            QCOMPARE_LE(epsilonOf({{0.05, noise, 300}}, 1e-5), budget);
            QCOMPARE_GT(epsilonOf({{0.05, 0.99 * noise, 300}}, 1e-5), budget);
        }
        QVERIFY(!noiseFor(1, 1e-5, 1, 10, {{1, 1, 10}}));
    }

    void roundsLostInACrashAreCountedAndMadeUpFor() {
        for (const int lost : {10, 79}) {
            const Scratch folder;
            MemorySink events;
            const PrivacyTerms terms{.epsilon = 2, .chance = 0.1, .rounds = 100};
            PrivacyBudget first(terms);
            first.open(folder.path(), 0, events);
            Snapshot checkpoint;
            for (int round = 0; round < 20 + lost; ++round) {
                checkpoint = round == 20 ? snapshotOf(first) : checkpoint;
                first.spend();
            }
            snapshotOf(first); // Without it, the file may have rounds in advance.

            PrivacyBudget second(terms);
            restore(second, checkpoint);
            second.open(folder.path(), 20, events);
            QCOMPARE(second.paidRounds(), 20 + lost);
            QCOMPARE_GT(second.noise(), first.noise());
            int more = 0;
            for (; !second.isUsedUp(); ++more) {
                second.spend();
            }
            QCOMPARE(more == 80, lost == 10);
            QCOMPARE_LE(second.epsilon(), 2.0);
            QCOMPARE_GT(second.epsilon(), 1.98);
        }
    }

    void secretDrawsAreNormalAndNeverRepeat() {
        std::vector<double> values(200'001);
        PrivateDraws().addNoise(values, 3);
        std::ranges::sort(values);
        // By Dvoretzky, Kiefer and Wolfowitz, a gap of 0.008 has a chance of 10⁻¹¹.
        for (std::size_t i = 0; i < values.size(); i += 1000) {
            CHECK_NEAR(1 - chanceAbove(values[i] / 3), static_cast<double>(i) / 200'000, 0.008);
        }
        const std::vector<int> sample = PrivateDraws().sample(100'000, 0.1);
        CHECK_NEAR(sample.size(), 10'000, 700.0);
        QVERIFY(sample != PrivateDraws().sample(100'000, 0.1));
        QCOMPARE(PrivateDraws().sample(50, 1).size(), 50U);
    }
};

QTEST_APPLESS_MAIN(AccountantTest)
#include "accountant_test.moc"
