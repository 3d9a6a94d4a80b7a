#include "base/safetensors.h"
#include "tests/end_to_end/program.h"
#include "tests/support/checks.h"

using namespace paceline;
using namespace paceline::test;

namespace {

/// Eight rows, whose class the last feature tells.
QString writeWideRows(const Program& paceline, int features) {
    std::string rows;
    for (int row = 0; row < 8; ++row) {
        rows += row % 2 == 0 ? "1 1:0.5 " + std::to_string(features) + ":0.5\n"
                             : "-1 1:0.5 " + std::to_string(features) + ":-0.5\n";
    }
    return QString::fromStdString(paceline.home.write("wide.libsvm", rows));
}

} // namespace

class LargeRunsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void millionsOfFeaturesPredictAndExport() {
        const Program paceline;
        const QString rows = writeWideRows(paceline, 3'000'000);
        const QStringList settings = {"data.source=" + rows, "data.test=" + rows,      "data.validation=0",
                                      "model.kind=linear",   "schedule.kind=constant", "train.steps=3"};
        QCOMPARE(paceline(runArguments("defaults", settings)).status, 0);
        QCOMPARE(paceline({"predict", "1", rows, "--json"}).json()["predictions"].dump(),
                 R"(["1","-1","1","-1","1","-1","1","-1"])");
        const Path file = paceline.home / "out.safetensors";
        QCOMPARE(paceline({"export-weights", "1", QString::fromStdString(file)}).status, 0);
        QCOMPARE(readSafetensors(file).at(0).shape, (Integers{2, 3'000'000}));
        QCOMPARE(Json::parse(readSafetensorsMetadata(file).at("input_factor")).back(), 2);
    }

    void whatCannotFitIsRefused_data() {
        QTest::addColumn<QStringList>("settings");
        QTest::addColumn<QString>("named");
        const QStringList many = {"method=federated", "federated.clients=5000", "federated.partition=iid"};
        QTest::newRow("SCAFFOLD") << many + QStringList{"federated.algorithm=scaffold"} << "federated.clients = 5000";
        QTest::newRow("error memory") << many + QStringList{"compression.kind=top-k"} << "federated.clients = 5000";
        QTest::newRow("ensemble") << QStringList{"method=ensemble", "federated.clients=500", "ensemble.fens_width=128"}
                                  << "ensemble.fens_width = 128";
        QTest::newRow("tuning") << QStringList{"method=federated-tuning", "federated.clients=500",
                                               "tuning.features=5000"}
                                << "tuning.features = 5000";
        QTest::newRow("shards") << QStringList{"method=parameter-server", "server.workers=256", "server.shards=1024"}
                                << "server.workers = 256, server.shards = 1024";
        QTest::newRow("wide, sparse-sgd") << QStringList{"method=sparse-sgd", "wide"} << "features of data.source";
        QTest::newRow("wide, linear") << QStringList{"model.kind=linear", "wide"} << "features of data.source";
        QTest::newRow("wide, regression") << QStringList{"data.task=regression", "wide"} << "features of data.source";
    }
    void whatCannotFitIsRefused() {
        QFETCH(QStringList, settings);
        QFETCH(QString, named);
        const Program paceline;
        settings.replaceInStrings("wide", "data.source=" + writeWideRows(paceline, 100'000'000));
        const QStringList limited = {"-c", "ulimit -v 5000000; exec \"$@\"", "sh", Program::path()};
        const Finished run = Program::wait(*paceline.start(limited + runArguments("defaults", settings), "/bin/sh"));
        CHECK_CONTAINS(run.err, named.toStdString());
        QCOMPARE(run.status, 2);
        QVERIFY(paceline({"list", "--json"}).json().empty());
    }
};

QTEST_GUILESS_MAIN(LargeRunsTest)
#include "large_runs_test.moc"
