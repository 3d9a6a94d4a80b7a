#include "base/numbers.h"
#include "base/safetensors.h"
#include "experiment/method.h"
#include "history/history.h"
#include "tests/end_to_end/program.h"
#include "tests/support/checks.h"

using namespace paceline;
using namespace paceline::test;

namespace {

struct Recipe {
    /// A short run, whose result depends on no thread's speed.
    QStringList settings;
    /// It has weights to give once it has come this far.
    double stopsAfter = 0;
    /// Which of its models to export, and whether it predicts with the same.
    QStringList exported;
    QStringList predicting;
};

/// The run's steps grow with `length`. A method that is not listed runs with its defaults.
Recipe recipeFor(const QString& method, int length = 1) {
    const QStringList clients = {"federated.clients=4", "federated.partition=iid"};
    const QStringList first = {"--client", "0"};
    const auto scaled = [length](const QString& key, int count) { return key + "=" + QString::number(count * length); };
    const std::map<QString, Recipe> recipes = {
        {"train", {{"schedule.kind=search", scaled("train.steps", 300)}}},
        {"federated",
         {clients +
          QStringList{"federated.algorithm=scaffold", scaled("federated.rounds", 10), "federated.local_steps=40"}}},
        {"ensemble",
         {clients +
              QStringList{scaled("federated.local_steps", 400), "ensemble.pooled_steps=100", "ensemble.fens_rounds=60"},
          0.1, first}},
        {"parameter-server", {{"server.workers=2", "server.max_staleness=0", scaled("train.steps", 300)}}},
        {"sparse-sgd", {{scaled("sparse.epochs", 5000), "sparse.evaluations_per_epoch=1"}}},
        {"federated-tuning",
         {clients + QStringList{scaled("federated.local_steps", 50), "tuning.local_iterations=1", "tuning.iterations=2",
                                "tuning.features=20"},
          0, first, first}}};
    return recipes.contains(method) ? recipes.at(method) : Recipe();
}

QString pathIn(const Program& paceline, const std::string& name) {
    return QString::fromStdString(paceline.home / name);
}

/// Throws unless the command succeeds.
Finished succeeded(Finished finished) {
    if (finished.status != 0) {
        throw std::runtime_error(finished.err);
    }
    return finished;
}

std::string weightsOf(const Finished& finished) {
    return succeeded(finished).json().at("results").at("weights_sha256");
}

/// The label is whether x + y > 100.
std::string labelledRows() {
    std::string table = "x,y,label\n";
    for (int row = 0; row < 400; ++row) {
        const int x = row * 37 % 101;
        const int y = row * 53 % 97;
        table += std::to_string(x) + "," + std::to_string(y) + (x + y > 100 ? ",high\n" : ",low\n");
    }
    return table;
}

/// Makes the request of the command stop as soon as the run reports that it has come far enough.
Finished runUntilStopped(const Program& paceline, const QString& method, int ranks, const Recipe& recipe) {
    paceline.home.write("rows.csv", labelledRows());
    const QStringList usual = {"method=" + method, "data.source=" + pathIn(paceline, "rows.csv"), "threads=1",
                               "optimizer.batch_size=256", "checkpoint_seconds=0.01"};
    History history(paceline.home.path());
    history.database().run("CREATE TRIGGER stop AFTER UPDATE OF progress ON runs WHEN new.progress > " +
                           formatExact(recipe.stopsAfter) + " BEGIN UPDATE runs SET request = 'stop'; END");
    Finished finished =
        paceline(runArguments("defaults", usual + recipe.settings) << "--ranks" << QString::number(ranks));
    history.database().run("DROP TRIGGER stop");
    return finished;
}

/// A home with one stopped run. A request takes some tenths of a second to arrive, in which a fast machine may finish
/// a short run, so the run grows until it is caught.
std::unique_ptr<Program> homeWithStoppedRun(const QString& method, int ranks) {
    for (const int length : {1, 4, 16}) {
        auto paceline = std::make_unique<Program>();
        if (succeeded(runUntilStopped(*paceline, method, ranks, recipeFor(method, length))).json()["status"] ==
            "stopped") {
            return paceline;
        }
    }
    throw std::runtime_error("The run finished, though it was asked to stop.");
}

} // namespace

/// What every method promises, through the command line.
class MethodContractTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void stopsResumesRepeatsAndTravels_data() {
        QTest::addColumn<QString>("method");
        QTest::addColumn<int>("ranks");
        for (const std::string& method : optionFor("method").choiceNames()) {
            // A script has its own weights; scripts_test holds it to the rest.
            for (const int ranks : methodNamed(method).runsCommand ? std::vector<int>() : std::vector{1, 2}) {
                QTest::addRow("%s on %d", method.c_str(), ranks) << QString::fromStdString(method) << ranks;
            }
        }
    }
    void stopsResumesRepeatsAndTravels() {
        QFETCH(QString, method);
        QFETCH(int, ranks);
        const Recipe recipe = recipeFor(method);
        if (method == "sparse-sgd" && ranks > 1) {
            CHECK_CONTAINS(runUntilStopped(Program(), method, ranks, recipe).err, "cannot use several ranks");
            return;
        }
        const std::unique_ptr<Program> stopped = homeWithStoppedRun(method, ranks);
        const Program& paceline = *stopped;
        paceline.home.write("new.csv", "x,y\n5,10\n95,90\n");

        const auto exportWeights = [&](const Program& from, const std::string& name) {
            return from(QStringList{"export-weights", "1", pathIn(paceline, name)} + recipe.exported);
        };
        if (const Finished early = exportWeights(paceline, "early.safetensors"); method == "federated-tuning") {
            CHECK_CONTAINS(early.err, "may not have come that far"); // A client trains its model last.
        } else {
            succeeded(early);
            QVERIFY(!readSafetensors(paceline.home / "early.safetensors").empty());
        }
        succeeded(paceline({"export", "1", "--bundle", pathIn(paceline, "stopped.paceline")}));

        const Finished resumed = paceline({"resume", "1", "--json"});
        CHECK_CONTAINS(resumed.err, "Resumed from the checkpoint");
        const std::string weights = weightsOf(resumed);
        QCOMPARE(resumed.json()["results"].value("ranks", 1), ranks);
        QCOMPARE(weightsOf(paceline({"repeat", "1", "--json"})), weights);

        const Program elsewhere;
        succeeded(elsewhere({"import", pathIn(paceline, "stopped.paceline")}));
        QCOMPARE(weightsOf(elsewhere({"resume", "1", "--json", "--ranks", QString::number(ranks)})), weights);

        const Program reader;
        succeeded(paceline({"export", "1", "--bundle", pathIn(paceline, "finished.paceline")}));
        succeeded(reader({"import", pathIn(paceline, "finished.paceline")}));
        succeeded(exportWeights(paceline, "own.safetensors"));
        succeeded(exportWeights(reader, "imported.safetensors"));
        QVERIFY(readFile(paceline.home / "own.safetensors") == readFile(paceline.home / "imported.safetensors"));
        const QStringList predict =
            QStringList{"predict", "1", pathIn(paceline, "new.csv"), "--json"} + recipe.predicting;
        const Finished predicted = succeeded(reader(predict));
        QCOMPARE(predicted.json()["predictions"].dump(), R"(["low","high"])");
        QCOMPARE(paceline(predict).out, predicted.out);
    }
};

QTEST_GUILESS_MAIN(MethodContractTest)
#include "method_contract_test.moc"
