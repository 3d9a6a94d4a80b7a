#include "tests/support/checks.h"
#include "tests/support/scratch.h"
#include "updates/compression/compression.h"
#include "updates/compression/qsgd.h"

#include <algorithm>
#include <numeric>

using namespace paceline;
using Kind = Compression::Kind;
using Floats = std::vector<float>;

namespace {

Floats normals(std::size_t size, Random& random) {
    Floats values(size);
    std::ranges::generate(values, [&random] { return static_cast<float>(random.normal()); });
    return values;
}

Floats received(const Compression& compression, const Floats& update, Floats& memory, Random& random) {
    Floats target(update.size());
    compression.addTo(target, compression.encode(update, memory, random));
    return target;
}

Floats topBySorting(const Floats& values, std::size_t k) {
    std::vector<std::size_t> order(values.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&values](std::size_t i) { return std::abs(values[i]); });
    Floats result(values.size());
    for (std::size_t i = 0; i < k; ++i) {
        result[order[i]] = values[order[i]];
    }
    return result;
}

const std::vector<Compression> everyKind = {{Kind::None},       {Kind::TopK, 3},           {Kind::TopK, 3, false},
                                            {Kind::RandomK, 3}, {Kind::RandomK, 3, false}, {Kind::Qsgd}};

} // namespace

class CompressionTest : public QObject {
    Q_OBJECT

    Random random{1, "test"};

private Q_SLOTS:
    void readsItsSettings() {
        QCOMPARE(Compression::of(Experiment()).kind, Kind::None);
        const auto compression = Compression::of(
            test::experimentWith({"compression.kind=random-k", "compression.k=0.25", "compression.memory=false"}));
        QCOMPARE(compression.kind, Kind::RandomK);
        QVERIFY(!compression.usesMemory());
        QCOMPARE(compression.chosen(100), 25U);
        QCOMPARE(compression.chosen(1), 1U);
        QCOMPARE((Compression{Kind::TopK, 10}.chosen(4)), 4U);
    }

    void topOneKeepsTheRestInMemory() {
        Floats memory;
        QCOMPARE(received({Kind::TopK, 1}, {3, -4, 1}, memory, random), (Floats{0, -4, 0}));
        QCOMPARE(memory, (Floats{3, 0, 1}));
    }

    void trafficIsTheEncodedLength() {
        Floats memory;
        // gamma(2) = 010; the gap 1 with one low bit = 11; then -4 = 0xC0800000 from its lowest bit.
        const Bytes expected = {std::byte{0x1A}, {}, {}, std::byte{0x10}, std::byte{0x18}};
        QCOMPARE((Compression{Kind::TopK, 1}.encode(Floats{3, -4, 1}, memory, random)), expected);

        const Floats update = normals(100'000, random);
        QCOMPARE(Compression().encode(update, memory, random).size(), 400'000U);
        const std::size_t bytes = Compression{Kind::TopK, 0.01, false}.encode(update, memory, random).size();
        QCOMPARE_GT(bytes, 4000U + 1000); // Naming 1,000 of 100,000 takes 8.07 bits each at the least.
        QCOMPARE_LT(bytes, 400'000U / 78);
    }

    void topKAgreesWithSorting() {
        for (int round = 0; round < 300; ++round) {
            Floats update = normals(1 + random.below(round % 10 == 0 ? 20'000 : 300), random);
            for (std::size_t i = 0; i < update.size(); ++i) {
                update[i] = round % 3 == 0 ? std::round(update[i]) : update[i]; // Ties and zeros.
                update[i] *= round % 4 == 0 && i % 9 == 0 ? 100 : 1;            // Misleads the sample.
            }
            const std::size_t k = 1 + random.below(round % 7 == 0 ? update.size() : update.size() / 10 + 1);
            Floats memory;
            QCOMPARE(received({Kind::TopK, double(k), false}, update, memory, random), topBySorting(update, k));
            QVERIFY(memory.empty());
        }
    }

    void memoryLosesNothing() {
        for (const Kind kind : {Kind::TopK, Kind::RandomK}) {
            const Compression compression{kind, 5};
            Floats memory;
            Floats owed(200);
            for (int round = 0; round < 50; ++round) {
                const Floats update = normals(owed.size(), random);
                std::ranges::transform(owed, update, owed.begin(), std::plus());
                compression.addTo(owed, compression.encode(update, memory, random), -1);
            }
            QCOMPARE(memory, owed);
        }
    }

    void randomKIsUniform() {
        for (const int k : {3, 40}) {
            const Floats ones(100, 1);
            Floats counts(ones.size());
            Floats memory;
            const Compression compression{Kind::RandomK, double(k), false};
            for (int round = 0; round < 5000; ++round) {
                compression.addTo(counts, compression.encode(ones, memory, random));
            }
            QCOMPARE(std::reduce(counts.begin(), counts.end()), 5000.0F * k);
            for (const float count : counts) {
                CHECK_NEAR(count, 50 * k, 5 * std::sqrt(50 * k));
            }
        }
    }

    void qsgdOfZeroIsZero() {
        Floats memory;
        QCOMPARE(received({Kind::Qsgd}, Floats(50), memory, random), Floats(50));
    }

    void qsgdRoundsToNeighbouringLevelsWithoutBias() {
        constexpr int rounds = 4000;
        const Floats update = normals(70, random);
        const double level = std::sqrt(std::inner_product(update.begin(), update.end(), update.begin(), 0.0)) / 4;
        std::vector<double> mean(update.size());
        Floats memory;
        for (int round = 0; round < rounds; ++round) {
            const Floats rounded = received({.kind = Kind::Qsgd, .levels = 4}, update, memory, random);
            for (std::size_t i = 0; i < update.size(); ++i) {
                QVERIFY(std::abs(rounded[i] - update[i]) < level && std::abs(std::remainder(rounded[i], level)) < 1e-5);
                mean[i] += rounded[i] / rounds;
            }
        }
        for (std::size_t i = 0; i < update.size(); ++i) {
            CHECK_NEAR(mean[i], update[i], 5 * level / 2 / std::sqrt(rounds));
        }
    }

    void qsgdInPlaceEqualsItsMessage() {
        for (int trial = 0; trial < 200; ++trial) {
            const Compression qsgd{.kind = Compression::Kind::Qsgd, .levels = 1 + static_cast<int>(random.below(300))};
            Floats update = normals(1 + random.below(400), random);
            update.back() = trial % 50 == 0 ? INFINITY : update.back() * static_cast<float>(trial % 7);
            Floats memory;
            Random same = random;
            const Bytes message = qsgd.encode(update, memory, same);
            Floats expected(update.size());
            qsgd.addTo(expected, message);
            QCOMPARE(quantiseInPlace(update, qsgd.levels, random), message.size());
            QCOMPARE(update, expected);
            QCOMPARE(random.next(), same.next());
        }
    }

    void qsgdCopesWithExtremeSizes() {
        Floats memory;
        for (const float value : {1e-42F, 1e-25F, -3e37F}) {
            QCOMPARE(received({Kind::Qsgd}, {0, value}, memory, random), (Floats{0, value}));
        }
    }

    void whatIsNotFiniteArrivesAndSparesTheMemory() {
        for (const Compression& compression : everyKind) {
            for (const float bad : {NAN, INFINITY, -INFINITY}) {
                Floats memory;
                Floats update = normals(1000, random);
                received(compression, update, memory, random);
                const Floats before = memory;
                update[random.below(update.size())] = bad;
                const Floats result = received(compression, update, memory, random);
                QVERIFY(!std::ranges::all_of(result, [](float value) { return std::isfinite(value); }));
                QCOMPARE(memory, before);
            }
        }
    }

    void aMessageOfTheWrongLengthChangesNothing() {
        for (const Compression& compression : everyKind) {
            Floats memory;
            Floats target(100);
            Bytes message = compression.encode(normals(target.size(), random), memory, random);
            for (std::size_t length = 0; length < message.size(); ++length) {
                QVERIFY_THROWS_EXCEPTION(Error, compression.addTo(target, std::span(message).first(length)));
            }
            message.emplace_back();
            QVERIFY_THROWS_EXCEPTION(Error, compression.addTo(target, message));
            QCOMPARE(target, Floats(100));
        }
    }

    void aDamagedMessageNeverPointsOutside() {
        int refused = 0;
        for (int round = 0; round < 3000; ++round) {
            const Compression& compression = everyKind[round % everyKind.size()];
            Floats memory;
            Bytes message = compression.encode(normals(40, random), memory, random);
            message[random.below(message.size())] = std::byte(random.below(256));
            try {
                QVERIFY(std::ranges::all_of(compression.decode(message, 40), [](Entry e) { return e.index < 40; }));
            } catch (const Error&) {
                ++refused;
            }
        }
        QCOMPARE_GT(refused, 0);
    }
};

QTEST_APPLESS_MAIN(CompressionTest)
#include "compression_test.moc"
