#include "tests/end_to_end/small_runs.h"
#include "tests/support/checks.h"
#include "tests/support/made_up_study.h"

#include <QTest>

#include <cmath>

using namespace paceline;

class StudyTableTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aGrownStudysTableAgreesWithItsExport() {
        const test::Program paceline;
        const test::Scratch folder;
        const Path data = folder.write("rows.csv", test::smallTable());
        QCOMPARE(paceline(test::smallRun(data, {"study.grid.optimizer.lr=[0.01, 0.1]", "study.seeds=[0, 1]"})).status,
                 0);
        const Json first = paceline.show(1);
        const test::Finished grown = paceline({"grow", "1", "--set", "study.seeds=[0, 1, 2]", "--json"});
        QCOMPARE(grown.json().size(), 6U);
        QCOMPARE(paceline.show(1)["ended"], first["ended"]);
        CHECK_CONTAINS(paceline({"grow", "1"}).err, "has all of these runs");

        std::map<std::string, std::vector<double>> losses;
        for (const test::CsvRow& run : test::parseCsv(paceline({"export", "--csv", "-", "--layout", "runs"}).out)) {
            losses[run.at("optimizer.lr")].push_back(std::stod(run.at("test_loss")));
        }
        const auto cells = test::parseCsv(
            paceline({"table", "--rows", "optimizer.lr", "--value", "test_loss", "--format", "csv"}).out);
        QCOMPARE(cells.size(), 2U);
        for (const test::CsvRow& cell : cells) {
            const std::vector<double>& x = losses.at(cell.at("optimizer.lr"));
            QCOMPARE(cell.at("count"), "3");
            CHECK_NEAR(std::stod(cell.at("mean")), (x[0] + x[1] + x[2]) / 3, 1e-12);
            CHECK_NEAR(std::stod(cell.at("std")), std::hypot(x[0] - x[1], x[1] - x[2], x[2] - x[0]) / std::sqrt(6),
                       1e-12);
        }

        folder.write("rows.csv", test::smallTable(1));
        const test::Finished refused = paceline({"grow", "1", "--set", "study.seeds=[0, 1, 2, 3]"});
        QCOMPARE(refused.status, 2);
        CHECK_CONTAINS(refused.err, "has changed since run 1");
        QCOMPARE(paceline({"list", "--json"}).json().size(), 6U);
    }

    void runsAreChosenAndMistakesNamed() {
        const test::Program paceline;
        History history(paceline.home.path());
        test::storeSmallGrid(history);
        const auto table = [&](const QStringList& more) {
            return paceline(QStringList{"table", "--rows", "federated.algorithm"} + more);
        };
        QCOMPARE(table({"1", "7", "--json"}).json().at(0).at("mean"), 0.5 * (0.52 + 0.64));
        QCOMPARE(table({"1", "--study", "--value", "test_accuracy", "--json"}).json().size(), 6U);
        QCOMPARE(
            table({"--filter", "alpha = 1", "--target", "validation_loss <= 1.9", "--json"}).json().at(0).at("mean"),
            2);
        for (const auto& [flags, words] :
             std::vector<std::pair<QStringList, std::string>>{{{"--columns", "alpha"}, "“federated.alpha”"},
                                                              {{"--value", "test_acuracy"}, "“test_accuracy”"},
                                                              {{"--format", "html"}, "--format"},
                                                              {{"--columns", "federated.algorithm"}, "twice"},
                                                              {{"--target", "wit >= 3"}, "“wit”"},
                                                              {{"--filter", "nothing"}, "No run matches"}}) {
            const test::Finished refused = table(flags);
            QCOMPARE(refused.status, 2);
            CHECK_CONTAINS(refused.err, words);
        }
    }

    void aSkewedLabelsBandsLieWithinIt() {
        const test::Program paceline;
        std::string rows = "rooms,price\n";
        for (int row = 1; row <= 200; ++row) {
            rows += std::to_string(row % 9) + "," + std::to_string(10 + std::pow(row / 40.0, 6)) + "\n";
        }
        const test::Scratch folder;
        const Json bands =
            paceline({"inspect", test::word(folder.write("prices.csv", rows)), "--json"}).json().at("target_rows");
        QVERIFY(bands.size() > 2 && bands.front() > 0);
        for (const auto& band : bands.items()) {
            QVERIFY2(band.key().find('-') == std::string::npos, band.key().c_str());
        }
    }
};

QTEST_GUILESS_MAIN(StudyTableTest)
#include "study_table_test.moc"
