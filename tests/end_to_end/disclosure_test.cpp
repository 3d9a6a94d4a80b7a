#include "tests/end_to_end/program.h"
#include "tests/support/checks.h"

using namespace paceline;
using namespace paceline::test;

namespace {

/// Clients' files on two ranks, with all that the ranks hand to MPI written down.
struct RecordedRun {
    RecordedRun() { paceline.variables.insert("PACELINE_MPI_LIBRARY", PACELINE_RECORDING_MPI); }

    Finished run(const Path& folder, const QStringList& settings = {}) {
        const QStringList usual = {"method=federated",   "federated.partition=files",
                                   "federated.rounds=2", "model.kind=linear",
                                   "threads=1",          "data.source=" + QString::fromStdString(folder)};
        Finished finished = paceline(runArguments("defaults", usual + settings) << "--ranks" << "2");
        sent.clear();
        for (const char* file : {"sent-by-0", "sent-by-1"}) {
            sent += readFile(paceline.home / file);
            std::filesystem::remove(paceline.home / file);
        }
        return finished;
    }

    [[nodiscard]] bool hasSent(std::string_view text) const { return sent.find(text) != std::string::npos; }

    /// As it is spelt, as JSON spells it once it is a float, or as the bytes of either precision.
    [[nodiscard]] bool hasSentNumber(const std::string& cell) const {
        const auto single = static_cast<float>(std::stod(cell));
        const double widened = single;
        const auto bytesOf = [](const auto& x) { return std::string(reinterpret_cast<const char*>(&x), sizeof x); };
        const auto standsAlone = [this](const std::string& digits) {
            return std::ranges::any_of(std::string_view("\"[,:"),
                                       [&](char before) { return hasSent(before + digits); });
        };
        return standsAlone(cell) || standsAlone(Json(widened).dump()) || hasSent(bytesOf(single)) ||
               hasSent(bytesOf(widened));
    }

    /// Writes a.csv, b.csv and test.csv, each with 60 rows, and then `more` in b.csv, which is rank 1's.
    [[nodiscard]] Path writeSites(const std::string& more) const {
        std::filesystem::create_directory(paceline.home / "sites");
        for (int row = 0; const std::string name : {"a", "b", "test"}) {
            std::string table = "size,town,dose,label\n";
            for (const int last = row + 60; row < last; ++row) {
                table += sizeOf(row) + (row % 3 == 0 ? ",north," : ",south,") + (name == "b" ? "" : sizeOf(7 * row)) +
                         (row * 37 % 101 > 50 ? ",ill\n" : ",well\n");
            }
            paceline.home.write(Path("sites") / (name + ".csv"), table + (name == "b" ? more : ""));
        }
        return paceline.home / "sites";
    }

    static std::string sizeOf(int row) {
        return std::to_string(1000 + row * 37 % 101) + "." + std::to_string(1117 + 2 * row);
    }

    Program paceline;
    std::string sent;
};

std::vector<std::string> salariesOf(const std::string& client) {
    std::vector<std::string> salaries;
    for (const CsvRow& row : parseCsv(readFile(caseFile("salaries") / (client + ".csv")))) {
        salaries.push_back(row.at("salary"));
    }
    return salaries;
}

} // namespace

/// What leaves a rank; see docs/federated.md.
class DisclosureTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noSalaryAndNoLoneRowLeavesItsRank() {
        RecordedRun ranks;
        const Finished run = ranks.run(caseFile("salaries"));
        QVERIFY2(run.status == 0, run.err.c_str());
        QVERIFY(run.json()["results"].contains("test_rmse"));
        QVERIFY(ranks.hasSent("variances") && ranks.hasSent("update"));
        for (const char* client : {"a", "b", "c", "d"}) {
            for (const std::string& salary : salariesOf(client)) {
                QVERIFY2(!ranks.hasSentNumber(salary), salary.c_str());
            }
        }
        QVERIFY(!ranks.hasSentNumber("27.72"));
        // The update of one row is a multiple of that row.
        CHECK_CONTAINS(run.err, "would give their rows away: d.csv");
        const auto losses = rowsWhere(ranks.paceline.points(1), "metric", "client_loss");
        QCOMPARE(losses.size(), 6U);
        QVERIFY(rowsWhere(losses, "client", "3").empty());

        // The recording does show them where they are sent.
        QCOMPARE(ranks.run(caseFile("salaries"), {"federated.min_rows=1"}).status, 0);
        QVERIFY(ranks.hasSentNumber(salariesOf("b").front()) && ranks.hasSentNumber("27.72"));
    }

    void nothingThatIsSentDependsOnALoneRow() {
        RecordedRun ranks;
        const Path sites = ranks.writeSites("");
        ranks.paceline.home.write("sites/c.csv", readFile(sites / "a.csv"));
        std::vector<Json> runs;
        for (const std::string row : {"1003,north,5,ill\n", "77,elsewhere,9,dying\n"}) {
            ranks.paceline.home.write("sites/d.csv", "size,town,dose,label\n" + row);
            const Finished run = ranks.run(sites);
            QVERIFY2(run.status == 0, run.err.c_str());
            QVERIFY(!ranks.hasSent("elsewhere") && !ranks.hasSent("dying"));
            runs.push_back(run.json());
        }
        QCOMPARE(runs[0].at("data_fingerprint").dump(), runs[1].at("data_fingerprint").dump());
        QCOMPARE(runs[0]["results"].at("weights_sha256").dump(), runs[1]["results"].at("weights_sha256").dump());
    }

    void rareCellsAndRowsStay_data() {
        QTest::addColumn<QStringList>("settings");
        QTest::newRow("federated") << QStringList{"federated.algorithm=scaffold"};
        QTest::newRow("ensemble") << QStringList{"method=ensemble", "ensemble.fens_rounds=3",
                                                 "ensemble.pooled_steps=3"};
        QTest::newRow("tuning") << QStringList{"method=federated-tuning", "tuning.local_iterations=1",
                                               "tuning.iterations=1", "tuning.features=10"};
    }
    void rareCellsAndRowsStay() {
        QFETCH(QStringList, settings);
        RecordedRun ranks;
        const Finished run = ranks.run(ranks.writeSites("1050,Rose Cottage,8642.5,ill\n"), settings);
        QVERIFY2(run.status == 0, run.err.c_str());
        QVERIFY(ranks.hasSent("north") && ranks.hasSent("\"well\""));
        QVERIFY(!ranks.hasSent("Rose Cottage") && !ranks.hasSentNumber("8642.5"));
        QVERIFY(ranks.hasSent("\"labels\":[61]")); // The number of rows, but not by class.
        for (int row = 0; row < 120; ++row) {
            QVERIFY(!ranks.hasSentNumber(RecordedRun::sizeOf(row)));
        }
    }

    void refusalsQuoteNoCell_data() {
        QTest::addColumn<QString>("row");
        QTest::addColumn<QString>("said");
        QTest::newRow("a stray cell") << "Secret,north,,ill\n" << "b.csv: line 62: The column “size” holds numbers";
        QTest::newRow("a rare class") << "1050,north,,Secret\n" << "federated.min_rows";
    }
    void refusalsQuoteNoCell() {
        QFETCH(QString, row);
        QFETCH(QString, said);
        RecordedRun ranks;
        const Finished run = ranks.run(ranks.writeSites(row.toStdString()));
        QVERIFY(run.status != 0);
        CHECK_CONTAINS(run.err, said.toStdString());
        QVERIFY(!ranks.hasSent("Secret") && run.err.find("Secret") == std::string::npos);
    }

    void anEnsembleRefusesAClientOfOneRow() {
        RecordedRun ranks;
        const Path sites = ranks.writeSites("");
        ranks.paceline.home.write("sites/c.csv", "size,town,dose,label\n1003,north,5,ill\n");
        CHECK_CONTAINS(ranks.run(sites, {"method=ensemble"}).err, "“c.csv” has fewer than 5 rows");
    }
};

QTEST_GUILESS_MAIN(DisclosureTest)
#include "disclosure_test.moc"
