#include "base/numbers.h"
#include "base/spelling.h"
#include "data/prepare/baseline.h"
#include "data/prepare/partition.h"
#include "tests/support/datasets.h"

#include <set>

using namespace paceline;
using namespace paceline::test;

namespace {

std::string tableOf(const std::string& header, int rows, const std::function<std::string(int row)>& cellsOf) {
    std::string text = header + "\n";
    for (int row = 0; row < rows; ++row) {
        text += cellsOf(row) + "\n";
    }
    return text;
}

/// Two cells of noise, the same for the same number.
std::string noise(int number) {
    Random random(number, "noise");
    const std::string first = formatFixed(random.normal(), 4);
    return first + "," + formatFixed(random.normal(), 4);
}

/// Whether no value of the first feature is in two of the splits.
bool keepsApart(const Dataset& data) {
    std::map<float, const Split*> sides;
    for (const Split* split : {&data.train, &data.validation, &data.test}) {
        for (const std::vector<float>& row : rowsOf(*split)) {
            if (sides.try_emplace(row[0], split).first->second != split) {
                return false;
            }
        }
    }
    return !data.test.empty() && !data.validation.empty();
}

} // namespace

class HonestScoresTest : public QObject {
    Q_OBJECT

    Scratch scratch;

    Dataset load(const std::string& text, Names settings = {}) {
        settings.push_back("data.source=" + scratch.write("rows.csv", text).string());
        return loadDataset(experimentWith(settings));
    }

private Q_SLOTS:
    void eachClassIsHeldOutInProportion() {
        for (int seed = 0; seed < 60; ++seed) {
            Random random(seed, "classes");
            const int rows = 50 + static_cast<int>(random.below(400));
            const std::string text = tableOf("a,b,label", rows, [&](int row) {
                return noise(row) + (row == 7 ? ",lone" : ",c" + std::to_string(random.below(1 + random.below(5))));
            });
            const Dataset data = load(text, {"seed=" + std::to_string(seed)});
            QCOMPARE(std::ssize(data.test.rows), std::lround(rows / 10.0));
            const std::vector<std::int64_t> all = labelCounts(Split::wholeOf(data.train.table));
            for (std::size_t label = 0; label < all.size(); ++label) {
                CHECK_NEAR(labelCounts(data.test)[label], double(all[label] * data.test.size()) / rows, 1.2);
                QVERIFY(labelCounts(data.train)[label] > 0);
            }
        }
    }

    void copiesStayTogetherUnlessTheyAreNatural() {
        const std::string copies = tableOf("id,a,b,label", 450, [](int row) {
            return std::to_string(row) + "," + noise(row % 150) + (row % 2 == 0 ? ",p" : ",q");
        });
        for (int seed = 0; seed < 20; ++seed) {
            const Dataset data = load(copies, {"seed=" + std::to_string(seed)});
            QVERIFY(keepsApart(data));
            QCOMPARE(data.test.size(), 45U);
        }
        QVERIFY(!keepsApart(load(copies, {"data.rules=1"})));
        const Dataset few = load(tableOf("deck,age,label", 400, [](int row) {
            return std::to_string(row % 4) + "," + std::to_string(row % 3) + (row % 5 == 0 ? ",p" : ",q");
        }));
        QCOMPARE(few.test.size(), 40U);
        QVERIFY(few.train.table->groups.empty());
    }

    void groupsStayTogether() {
        for (int seed = 0; seed < 40; ++seed) {
            Random random(seed, "groups");
            const std::uint64_t groups = 3 + random.below(60);
            const std::string text = tableOf("a,patient,b,c,label", 300, [&](int row) {
                const std::string group = std::to_string(random.below(groups));
                return joined({group + ".5", "P" + group, noise(row), row % 2 == 0 ? "p" : "q"}, ",");
            });
            const Dataset data = load(text, {"data.group=patient", "seed=" + std::to_string(seed)});
            QVERIFY(keepsApart(data));
            QCOMPARE(data.shape().channels, 3);
        }
        CHECK_CONTAINS(refusal([&] { load("site,x,label\na,1,p\na,5,q\na,2,p\n", {"data.group=site"}); }),
                       "“site” has too few groups");
    }

    void whatGivesTheLabelAwayIsNamed() {
        const auto warningsOf = [&](const std::function<std::string(int row)>& last) {
            return textOf(
                load(tableOf("a,b,tell,label", 300, [&](int row) { return noise(row) + "," + last(row); })).warnings);
        };
        CHECK_CONTAINS(warningsOf([](int row) { return row % 3 == 0 ? "yes,1" : "no,0"; }), "by itself: tell.");
        CHECK_CONTAINS(warningsOf([](int row) { return row % 3 == 0 ? ",1" : std::to_string(row) + ",0"; }),
                       "by itself: tell.");
        CHECK_CONTAINS(
            warningsOf([](int row) { return formatFixed(std::log(row + 2), 5) + "," + std::to_string(row) + ".5"; }),
            "by itself: tell.");
        // Sorted by the label, with a column of two values that says nothing.
        QCOMPARE(warningsOf([](int row) { return std::to_string(row % 2) + (row < 150 ? ",p" : ",q"); }), "");

        const std::string text =
            tableOf("a,b,label", 100, [](int row) { return noise(row) + (row % 2 == 0 ? ",p" : ",q"); });
        CHECK_CONTAINS(textOf(load(text, {"data.test=" + scratch.write("test.csv", text).string()}).warnings),
                       "100 of the 100 test rows are training rows too");
    }

    void identifiersAreLeftOut() {
        const auto featuresOf = [&](const std::string& name, int step) {
            return load(tableOf(name + ",a,b,label", 100,
                                [step](int row) {
                                    return std::to_string(1000 + row * step % 997 + row % 2) + "," + noise(row) +
                                           (row < 50 ? ",p" : ",q");
                                }))
                .shape()
                .channels;
        };
        QCOMPARE(featuresOf("patient", 3), 2);
        QCOMPARE(featuresOf("CaseNo", 414), 2);
        QCOMPARE(featuresOf("year", 3), 3);
        QCOMPARE(featuresOf("income", 414), 3);
    }

    void farCellsAreNamed() {
        const auto warningsOf = [&](const std::string& row) {
            return textOf(
                load(tableOf("a,b,c,price", 200, [](int i) { return noise(i) + "," + noise(1000 + i); }) + row)
                    .warnings);
        };
        QCOMPARE(warningsOf(""), "");
        CHECK_CONTAINS(warningsOf("0,41.5,0,0\n"), ": b = 41.5.");
        CHECK_CONTAINS(warningsOf("0,0,0,-41.5\n"), ": price = -41.5.");
    }

    void theBaselineGivesOneAnswer() {
        const std::string test = "data.test=" + scratch.write("test.csv", "x,label\n1,2\n5,2\n2,2\n7,6\n").string();
        const std::string text = "x,label\n4,6\n9,6\n3,0\n";
        const Baseline classes = Baseline::of(load(text, {test, "data.validation=0", "data.task=classification"}));
        QCOMPARE(classes.answer, "6");
        QCOMPARE(classes.scores.front().second, 0.25);
        QCOMPARE(Baseline::of(load(text, {test, "data.validation=0", "data.task=regression"})).scores.front().second,
                 2.0);
    }
};

QTEST_GUILESS_MAIN(HonestScoresTest)
#include "honest_scores_test.moc"
