#include "data/prepare/source.h"
#include "data/table/generated.h"
#include "methods/sparse_sgd/floor_scans.h"
#include "methods/sparse_sgd/objective.h"
#include "methods/sparse_sgd/top_search.h"
#include "methods/sparse_sgd/trainer.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"
#include "updates/compression/selection.h"

#include <nlohmann/json.hpp>

#include <numeric>

using namespace paceline;
using namespace paceline::sparse;
using Assignments = std::vector<std::string>;
using Vector = std::vector<double>;

namespace {

Split allOf(Table table) {
    Split split{nullptr, std::vector<RowIndex>(table.rows())};
    std::iota(split.rows.begin(), split.rows.end(), 0);
    split.table = std::make_shared<const Table>(std::move(table));
    return split;
}

Table withSparseCells(Table table) {
    Table::Sparse cells;
    std::vector<float> row(table.shape.size());
    for (RowIndex index = 0; index < table.rows(); ++index) {
        table.copyRow(index, row.data());
        for (std::uint32_t column = 0; column < row.size(); ++column) {
            if (row[column] != 0) {
                cells.columns.push_back(column);
                cells.values.push_back(row[column]);
            }
        }
        cells.starts.push_back(cells.values.size());
    }
    table.cells = std::move(cells);
    return table;
}

Settings settingsFor(const Split& rows, const Assignments& first, const Assignments& second = {}) {
    Assignments all = {"method=sparse-sgd"};
    all.insert(all.end(), first.begin(), first.end());
    all.insert(all.end(), second.begin(), second.end());
    return Settings::of(test::experimentWith(all), rows.size());
}

Vector trained(const Settings& settings, const Examples& examples) {
    Trainer trainer(settings, examples);
    while (trainer.steps() < settings.steps()) {
        trainer.advance(settings.steps());
    }
    return trainer.estimate();
}

/// The algorithm as it is defined, over every coordinate at every step, with each update really sent.
class EagerReference {
public:
    EagerReference(const Settings& settings, const Table& table, const Vector& start)
        : estimate(start), settings_(settings), table_(table), weights_(start.begin(), start.end()) {}

    void runTo(std::int64_t end) {
        Random random(settings_.seed, "compression", 0, step_);
        std::vector<float> row(weights_.size());
        std::vector<float> update(weights_.size());
        for (; step_ < end; ++step_) {
            table_.copyRow(step_ % table_.rows(), row.data());
            const double y = table_.labels[step_ % table_.rows()] == 1 ? 1 : -1;
            const double score = std::inner_product(row.begin(), row.end(), weights_.begin(), 0.0);
            const double pull = y / (1 + std::exp(y * score));
            for (std::size_t i = 0; i < row.size(); ++i) {
                update[i] = float(settings_.rateAt(step_) * (pull * row[i] - settings_.l2 * weights_[i]));
            }
            const Bytes message = settings_.compression.encode(update, memory_, random);
            settings_.compression.addTo(weights_, message);
            bytes += std::ssize(message);
            for (std::size_t i = 0; i < row.size(); ++i) {
                estimate[i] += settings_.averagingAt(step_) * (weights_[i] - estimate[i]);
            }
        }
    }

    Vector estimate;
    std::int64_t bytes = 0;

private:
    Settings settings_;
    const Table& table_;
    std::vector<float> weights_;
    std::vector<float> memory_;
    std::int64_t step_ = 0;
};

double relativeDistance(const Vector& actual, const Vector& expected) {
    double squares = 0;
    for (std::size_t i = 0; i < actual.size(); ++i) {
        squares += std::pow(actual[i] - expected[i], 2);
    }
    return std::sqrt(squares / std::inner_product(expected.begin(), expected.end(), expected.begin(), 0.0));
}

const std::vector<Assignments> everyCompression = {
    {"compression.kind=none"},
    {"compression.kind=top-k", "compression.k=3"},
    {"compression.kind=top-k", "compression.k=3", "compression.memory=false"},
    {"compression.kind=random-k", "compression.k=4"},
    {"compression.kind=random-k", "compression.k=4", "compression.memory=false"},
    {"compression.kind=qsgd", "compression.levels=4"},
};

} // namespace

class SparseTrainerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void reachesTheObjectivesOfTheSourceProgram() {
        const Table dense = readSource(test::caseFile("small.libsvm"), "").train;
        const Json cases = Json::parse(test::readFile(test::caseFile("sparse_sgd.json"))).at("cases");
        QCOMPARE(cases.size(), 16U);
        for (const Split& rows : {allOf(dense), allOf(withSparseCells(dense))}) {
            for (const Json& given : cases) {
                Assignments assignments = {"sparse.rate=" + given["rate"].get<std::string>(),
                                           "sparse.estimate=" + given["estimate"].get<std::string>(),
                                           "sparse.lr=" + given["initial_lr"].dump(),
                                           "sparse.tau=" + std::to_string(given.value("tau", 1)),
                                           "sparse.epoch_decay=" + std::to_string(given.value("epoch_decay_lr", 1.0))};
                if (const std::string name = given["compression"]; name != "none") {
                    assignments.emplace_back("compression.kind=top-k");
                    assignments.push_back("compression." + name.substr(name.find("k="), 3));
                    assignments.emplace_back(name.ends_with("no memory") ? "compression.memory=0"
                                                                         : "compression.memory=1");
                }
                const Settings settings = settingsFor(rows, assignments, {"sparse.shuffle=false", "sparse.init_std=0"});
                const Examples examples(rows);
                CHECK_NEAR(measureFit(examples, trained(settings, examples), settings.l2).objective,
                           given["objective"].get<double>(), 1e-5);
            }
        }
    }

    void lazyStepsEqualEagerOnes() {
        const std::vector<Assignments> schedules = {
            {"sparse.rate=decay", "sparse.estimate=(t+tau)^2"},
            {"sparse.rate=constant", "sparse.estimate=final", "sparse.lr=0.5", "sparse.l2=0.05"},
            {"sparse.rate=bottou", "sparse.estimate=mean", "sparse.l2=0"},
            {"sparse.rate=epoch-decay", "sparse.estimate=t+tau", "sparse.tau=10"},
            // The first steps multiply the weights by -1 and by exactly 0.
            {"sparse.rate=decay", "sparse.tau=1", "sparse.l2=0.25"},
        };
        for (const Split& rows : {allOf(generateTable(100, 150, 6)), allOf(generateTable(100, 45, 45))}) {
            const Examples examples(rows);
            for (const Assignments& compression : everyCompression) {
                for (std::size_t variant = 0; variant < 2 * schedules.size(); ++variant) {
                    Settings settings = settingsFor(rows, compression, schedules[variant / 2]);
                    settings.shuffle = false;
                    settings.lockFree = variant % 2 == 1;
                    Trainer lazy(settings, examples);
                    EagerReference eager(settings, *rows.table, lazy.estimate());
                    while (lazy.steps() < settings.steps()) {
                        lazy.advance(std::min(lazy.steps() + 70, settings.steps()));
                        eager.runTo(lazy.steps());
                    }
                    const double distance = relativeDistance(lazy.estimate(), eager.estimate);
                    QVERIFY2(
                        distance < 1e-5,
                        qPrintable(
                            QString("%1, variant %2: %3").arg(compression.back().c_str()).arg(variant).arg(distance)));
                    QCOMPARE(lazy.bytes(), eager.bytes);
                }
            }
        }
    }

    void placesAreFoundAtEveryLength() {
        Random random(2, "test");
        for (std::uint32_t count = 0; count < 100; ++count) {
            std::vector<Magnitude> values(count + placeMargin);
            std::ranges::generate(values, [&random] { return static_cast<Magnitude>(random.below(8)); });
            const auto floor = static_cast<Magnitude>(random.below(9));
            for (const bool reach : {true, false}) {
                std::vector<std::uint32_t> expected;
                for (std::uint32_t i = 0; i < count; ++i) {
                    if ((values[i] >= floor) == reach) {
                        expected.push_back(i);
                    }
                }
                std::vector<std::uint32_t> places(values.size());
                places.resize(findPlaces(values.data(), count, floor, reach, places.data()));
                QCOMPARE(places, expected);
            }
        }
    }

    void theSearchFindsWhatAFullScanFinds_data() {
        QTest::addColumn<int>("k");
        QTest::addColumn<float>("shrink");
        QTest::newRow("the drift leads") << 12 << 5e-4F;
        QTest::newRow("one") << 1 << 1e-4F;
        QTest::newRow("the rows lead") << 3 << 1e-6F;
        QTest::newRow("too few to find") << 40 << 0.0F;
        QTest::newRow("many") << 200 << 1e-4F;
    }
    void theSearchFindsWhatAFullScanFinds() {
        QFETCH(int, k);
        QFETCH(float, shrink);
        const Examples examples(allOf(generateTable(1500, 2500, 8)));
        Random random(1, "test");
        std::vector<float> weights(examples.features());
        std::ranges::generate(weights, [&random] { return float(random.normal()); });
        LazyMemory memory({}, weights);
        TopSearch search(memory, true);
        std::vector<float> values(weights.size());
        Entries found;
        for (const Example& row : examples.rows()) {
            memory.add(row, float(std::exp(2 * random.normal() - 4)), shrink);
            search.find(row, k, found);
            memory.copyTo(values);
            QCOMPARE(found, largestOf(values, k));
            for (const Entry& entry : found) {
                memory.clear(entry.index, weights[entry.index] += entry.value);
            }
        }
    }

    void eachEstimateIsItsWeightedMean() {
        for (const auto& [estimate, power] : {std::pair(Settings::Estimate::Mean, 0),
                                              {Settings::Estimate::Linear, 1},
                                              {Settings::Estimate::Quadratic, 2}}) {
            double total = 0;
            for (int t = 0; t < 50; ++t) {
                total += std::pow(t + 7, power);
                CHECK_NEAR((Settings{.tau = 7, .estimate = estimate}.averagingAt(t)), std::pow(t + 7, power) / total,
                           1e-14);
            }
        }
    }

    void aSliceIsNoShorterOnWiderRows() {
        // Every pass over all the weights is made once a slice, so this is what keeps the width out of a step's cost.
        const Split rows = allOf(generateTable(20'000, 2'000'000, 5));
        const Examples examples(rows);
        for (const char* kind : {"compression.kind=none", "compression.kind=random-k"}) {
            Trainer trainer(settingsFor(rows, {kind, "sparse.lr=1", "sparse.init_std=0"}), examples);
            trainer.advance(20'000);
            QCOMPARE(trainer.steps(), 20'000);
        }
    }

    void absurdRatesEndWithoutACrash() {
        const Split rows = allOf(generateTable(50, 1100, 6));
        const Examples examples(rows);
        for (const Assignments& compression : everyCompression) {
            const Settings settings =
                settingsFor(rows, compression, {"sparse.rate=decay", "sparse.l2=1e-320", "sparse.tau=1"});
            QVERIFY(!std::isfinite(measureFit(examples, trained(settings, examples), settings.l2).objective));
        }
    }
};

QTEST_APPLESS_MAIN(SparseTrainerTest)
#include "sparse_trainer_test.moc"
