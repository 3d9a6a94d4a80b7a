#include "tests/end_to_end/program.h"
#include "tests/support/checks.h"

using namespace paceline;
using namespace paceline::test;
namespace fs = std::filesystem;

namespace {

/// Later releases may add columns and fields, but must keep those that there were.
bool keeps(const std::vector<CsvRow>& now, const std::vector<CsvRow>& then) {
    return std::ranges::equal(now, then,
                              [](const CsvRow& row, const CsvRow& old) { return std::ranges::includes(row, old); });
}

bool keeps(const Json& now, const Json& then) {
    return std::ranges::all_of(Json::diff(then, now), [](const Json& change) { return change["op"] == "add"; });
}

} // namespace

/// Opens what each released format has stored; see tests/fixtures/make_history.sh.
class StoredHistoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void opensWholeAndGoesOn_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("format 1") << "history-1";
    }
    void opensWholeAndGoesOn() {
        QFETCH(QString, name);
        const Path fixture = caseFile("../fixtures") / name.toStdString();
        const std::vector<CsvRow> points = parseCsv(readFile(fixture / "points.csv"));
        const Program paceline;
        fs::copy(fixture / "home", paceline.home.path(), fs::copy_options::recursive);
        QVERIFY(keeps(paceline({"list", "--json"}).json(), Json::parse(readFile(fixture / "runs.json"))));
        QVERIFY(keeps(parseCsv(paceline({"export", "--csv", "-"}).out), points));
        QCOMPARE(paceline({"list", "--archived", "--json"}).json().size(), 1U);

        const Finished resumed = paceline({"resume", "4", "--json"});
        CHECK_CONTAINS(resumed.err, "Resumed from the checkpoint");
        QCOMPARE_GT(resumed.json()["results"]["test_accuracy"].get<double>(), 0.78);
        QCOMPARE(rowsWhere(paceline.points(4), "metric", "train_loss").size(), 3000U);
        QCOMPARE(paceline({"branch", "2", "--set", "federated.rounds=3"}).status, 0);

        const Program other;
        QCOMPARE(other({"import", QString::fromStdString(fixture / "first.paceline")}).status, 0);
        QVERIFY(keeps(other.points(1), rowsWhere(points, "run", "1")));
    }
};

QTEST_GUILESS_MAIN(StoredHistoryTest)
#include "stored_history_test.moc"
