#include "base/numbers.h"
#include "base/random.h"
#include "base/safetensors.h"
#include "tests/end_to_end/small_runs.h"
#include "tests/support/checks.h"

using namespace paceline;
using namespace paceline::test;

namespace {

/// Labels that are noise, so that only a model which has seen a row can know its label.
std::string noiseTable(int rows) {
    Random random(0, "noise");
    std::string table = "a,b,c,d,e,f,g,h,ward,label\n";
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < 8; ++column) {
            table += formatFixed(random.normal(), 4) + ",";
        }
        table += "w" + std::to_string(row / 10) + (random.below(2) == 0 ? ",yes\n" : ",no\n");
    }
    return table;
}

/// x is the row's number modulo 101, over 100, and the label is offset + 3x and a little more, which tells rows apart.
double xOf(int row) {
    return row % 101 / 100.0;
}

double labelOf(int row, double offset) {
    return offset + 3 * xOf(row) + row * 1e-6;
}

} // namespace

class TrueScoresTest : public QObject {
    Q_OBJECT

    Program paceline_;
    Scratch files_;

    Finished memorise(const Path& data, const QStringList& more) {
        return paceline_(smallRun(data, QStringList{"model.hidden=[64,64]", "optimizer.kind=adam", "optimizer.lr=0.01",
                                                    "optimizer.batch_size=64", "train.steps=600", "data.ignore=ward"} +
                                            more));
    }

    [[nodiscard]] Path weightsFileOf(const Finished& run) const {
        return History(paceline_.home.path()).runFolder(run.json().at("id")) / "final.safetensors";
    }

    /// A run that leaves the weights as they are, and so only scores them.
    Finished score(const Path& data, const Path& weights, const QStringList& more) {
        return memorise(data, QStringList{"model.init=" + word(weights), "optimizer.lr=1e-12", "train.steps=1"} + more);
    }

    static double result(const Finished& run, const char* name) { return run.json().at("results").at(name); }

private Q_SLOTS:
    void fineTuningIsScoredOnRowsThatTheWeightsHaveNotSeen() {
        const Path data = files_.write("noise.csv", noiseTable(600));
        const Finished first = memorise(data, {});
        QCOMPARE_LT(result(first, "test_accuracy"), 0.7);
        const Path exported = files_ / "exported.safetensors";
        QCOMPARE(paceline_({"export-weights", "1", word(exported)}).status, 0);
        for (const QString seed : {"seed=1", "seed=2"}) {
            const Finished again = score(data, exported, {seed});
            CHECK_NEAR(result(again, "test_loss"), result(first, "test_loss"), 1e-4);
            CHECK_NEAR(result(again, "validation_loss"), result(first, "validation_loss"), 1e-4);
        }
        for (const QString share : {"data.validation=0.4", "data.validation=30"}) {
            const Finished again = score(data, exported, {"seed=3", share});
            QCOMPARE_LT(result(again, "test_accuracy"), 0.7);
            QCOMPARE_LT(result(again, "validation_accuracy"), 0.75);
        }

        // Rows that were added, a cell that was corrected, and a detour over other data.
        std::string corrected = noiseTable(600);
        corrected[corrected.find('.') + 1] ^= 1;
        const Finished detour = score(files_.write("other.csv", noiseTable(50)), exported, {});
        for (const std::string& table : {noiseTable(700), corrected}) {
            const Finished again = score(files_.write("changed.csv", table), weightsFileOf(detour), {"seed=4"});
            QCOMPARE_LT(result(again, "test_accuracy"), 0.72);
        }
    }

    void fineTuningIsRefusedWhereNoUnseenRowIsLeft() {
        const Path data = files_.write("noise.csv", noiseTable(600));
        const QString test = "data.test=" + word(files_.write("test.csv", noiseTable(20)));
        const Path all = weightsFileOf(memorise(data, {test, "data.validation=0", "train.steps=1"}));
        const auto refusalOf = [](const Finished& run) { return run.status == 2 ? run.err : "accepted"; };
        CHECK_CONTAINS(refusalOf(score(data, all, {})), "Set data.test");
        CHECK_CONTAINS(refusalOf(score(data, all, {test})), "Set data.validation to 0");
        QCOMPARE(score(data, all, {test, "data.validation=0"}).status, 0);
        CHECK_CONTAINS(refusalOf(score(files_ / "test.csv", all, {"data.test=" + word(data)})), "another data.test");

        const Path usual = weightsFileOf(memorise(data, {"train.steps=1"}));
        CHECK_CONTAINS(refusalOf(score(data, usual, {"data.ignore=", "data.group=ward"})), "data.group");

        // As version 0.1.0 wrote them.
        auto metadata = readSafetensorsMetadata(usual);
        std::erase_if(metadata, [](const auto& entry) { return entry.first.starts_with("paceline_"); });
        const Path unrecorded = files_ / "unrecorded.safetensors";
        writeSafetensors(unrecorded, readSafetensors(usual), metadata);
        CHECK_CONTAINS(refusalOf(score(data, unrecorded, {"seed=1"})), "another split");
        QCOMPARE(score(data, unrecorded, {}).status, 0);
    }

    void aLargeOffsetCostsNoDigits_data() {
        QTest::addColumn<bool>("isLibsvm");
        QTest::addColumn<int>("rows");
        QTest::newRow("a short table") << false << 500;
        QTest::newRow("more labels than there can be classes") << false << 12'000;
        QTest::newRow("LIBSVM") << true << 500;
        QTest::newRow("long LIBSVM") << true << 12'000;
    }

    void aLargeOffsetCostsNoDigits() {
        QFETCH(bool, isLibsvm);
        QFETCH(int, rows);
        const auto write = [&](const std::string& name, int from, int to) {
            std::string text = isLibsvm ? "" : "x,label\n";
            for (int row = from; row < to; ++row) {
                const std::string x = formatFixed(2e9 + xOf(row), 2);
                const std::string label = formatFixed(labelOf(row, 1e9), 6);
                text.append(isLibsvm ? label + " 1:" : x + ",").append(isLibsvm ? x + " 2:1" : label).append("\n");
            }
            return files_.write(name, text);
        };
        const Finished run = paceline_(smallRun(write("offset", 0, rows), {"model.kind=linear", "train.steps=400"}));
        QVERIFY2(run.status == 0, run.err.c_str());
        // The deviation of 3x is 3 √((101² − 1) / 12) / 100.
        CHECK_NEAR(result(run, "baseline_rmse"), 0.875, 0.08);
        QCOMPARE_LT(result(run, "test_rmse"), 0.01);

        const QString id = QString::number(run.json().at("id").get<int>());
        const Json predicted = paceline_({"predict", id, word(write("new", 40, 70)), "--json", "--scores"}).json();
        double squares = 0;
        for (int row = 40; row < 70; ++row) {
            const double error = predicted.at("predictions").at(row - 40).get<double>() - labelOf(row, 1e9);
            QCOMPARE_LT(std::abs(error), 0.02);
            squares += error * error;
        }
        CHECK_NEAR(predicted.at("scores").at("rmse").get<double>(), std::sqrt(squares / 30), 1e-5);
    }
};

QTEST_GUILESS_MAIN(TrueScoresTest)
#include "true_scores_test.moc"
