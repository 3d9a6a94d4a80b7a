#include "base/numbers.h"
#include "base/random.h"
#include "tests/end_to_end/program.h"
#include "tests/support/checks.h"

#include <QRegularExpression>
#include <QTcpSocket>

using namespace paceline;
using namespace paceline::test;
using namespace std::string_literals;

namespace {

constexpr int patience = 120'000;

/// A running service on a free port of the loopback interface.
class Service {
public:
    explicit Service(const Program& program, const QStringList& more = {})
        : process_(
              program.start(QStringList{"serve-autolrs", "--min_lr", "1e-4", "--max_lr=1", "--port", "0"} + more)) {
        process_->setReadChannel(QProcess::StandardError);
        while (!process_->canReadLine() && process_->waitForReadyRead(patience)) {
        }
        port = QRegularExpression(R"(127\.0\.0\.1:(\d+))").match(process_->readLine()).captured(1).toUShort();
    }
    ~Service() {
        process_->terminate();
        process_->waitForFinished(patience);
    }

    quint16 port = 0;

private:
    std::unique_ptr<QProcess> process_;
};

class Client {
public:
    explicit Client(const Service& service) {
        socket_.connectToHost(QHostAddress::LocalHost, service.port);
        socket_.waitForConnected(patience);
    }

    void send(const std::string& message) {
        socket_.write(QByteArray::fromStdString(message));
        socket_.flush();
    }
    /// Empty once the service has hung up.
    std::string receive() {
        socket_.waitForReadyRead(patience);
        return socket_.readAll().toStdString();
    }
    std::string ask(const std::string& message) {
        send(message);
        return receive();
    }

private:
    QTcpSocket socket_;
};

/// Waits until the run has ended.
Json endOf(const Program& program, int id) {
    Json run;
    (void)QTest::qWaitFor(
        [&] {
            run = Json::parse(program({"show", QString::number(id), "--json"}).out, nullptr, false);
            return run.is_object() && run["status"] != "running";
        },
        patience);
    return run;
}

/// y = 1000 + 50·x, and 200 more if it is red; `big` says whether that is above 1100.
std::string priceTable(int rows) {
    Random random(0, "prices");
    std::string text = "site,x,colour,price,big\n";
    for (int row = 0; row < rows; ++row) {
        const double x = std::round(100 * random.normal()) / 100;
        const double price = 1000 + 50 * x + (row % 2 == 0 ? 200 : 0);
        text += "s" + std::to_string(row % 3) + "," + formatExact(x) + (row % 2 == 0 ? ",red," : ",blue,") +
                formatFixed(price, 2) + (price > 1100 ? ",yes\n" : ",no\n");
    }
    return text;
}

} // namespace

/// Own data, own models and own scripts, through the real command line.
class OwnWorkTest : public QObject {
    Q_OBJECT

    static QString pathOf(const Path& path) { return QString::fromStdString(path.string()); }

private Q_SLOTS:
    void inspectCountsAndSaysWhatItAssumed() {
        const Program paceline;
        const QString file =
            pathOf(paceline.home.write("a.csv", "Title\n\nx;colour;kind\n1,5;red;a\n;blue;b\n2;red;a\n"));
        const Json report = paceline({"inspect", file, "--label", "kind", "--json"}).json();
        QCOMPARE(toString(Json::array({report["rows"], report["features"], report["classes"], report["class_rows"]})),
                 R"([3,3,2,{"a":2,"b":1}])");
        CHECK_CONTAINS(toString(report["assumptions"]), "decimal comma");
        CHECK_CONTAINS(paceline({"inspect", file}).out, "66.7%");
        QCOMPARE(paceline({"inspect", file, "--label", "none"}).status, 2);
    }

    void aRegressionPredictsInItsOwnUnits() {
        const Program paceline;
        const Finished run = paceline(runArguments(
            "defaults", {"data.source=" + pathOf(paceline.home.write("a.csv", priceTable(300))), "data.label=price",
                         "data.ignore=site, big", "model.kind=linear", "train.steps=400"}));
        QVERIFY2(run.status == 0, run.err.c_str());
        QCOMPARE_LT(run.json()["results"]["test_rmse"].get<double>(), 1.0);
        QVERIFY(!run.json()["results"].contains("test_accuracy"));
        const auto rows = parseCsv(
            paceline({"predict", "1", pathOf(paceline.home.write("b.csv", "colour;x\nred;0,5\nblue;-1\n"))}).out);
        CHECK_NEAR(*parseReal(rows.at(0).at("prediction")), 1225, 1);
        CHECK_NEAR(*parseReal(rows.at(1).at("prediction")), 950, 1);
    }

    void predictionsMatchTheTestScore_data() {
        QTest::addColumn<QStringList>("settings");
        QTest::addRow("federated") << QStringList{"method=federated", "data.client=site", "federated.rounds=3"};
        QTest::addRow("ensemble") << QStringList{"method=ensemble", "data.client=site", "ensemble.fens_rounds=20",
                                                 "ensemble.pooled_steps=5"};
        QTest::addRow("sparse-sgd") << QStringList{"method=sparse-sgd"};
    }

    void predictionsMatchTheTestScore() {
        QFETCH(const QStringList, settings);
        const Program paceline;
        const std::string table = priceTable(200);
        const QString file = pathOf(paceline.home.write("a.csv", table));
        const Finished run = paceline(runArguments(
            "defaults", settings + QStringList{"data.source=" + file, "data.test=" + file, "data.ignore=price"}));
        QVERIFY2(run.status == 0, run.err.c_str());
        const auto truth = parseCsv(table);
        const auto predicted = parseCsv(paceline({"predict", "1", file}).out);
        double loss = 0;
        for (std::size_t row = 0; row < truth.size(); ++row) {
            loss -= std::log(*parseReal(predicted.at(row).at("probability_" + truth[row].at("big")))) / 200;
        }
        CHECK_NEAR(loss, run.json()["results"]["test_loss"].get<double>(), 1e-5);
    }

    void anLstmLearnsWhatOnlyMemoryCanTell() {
        const Program paceline;
        std::string text;
        for (int i = 0; i < 1500; ++i) {
            text += "aab";
        }
        const QString source = "data.source=" + pathOf(paceline.home.write("a.txt", text));
        CHECK_CONTAINS(paceline(runArguments("defaults", {source, "model.kind=mlp"})).err, "set model.kind to lstm");
        const Finished run = paceline(runArguments(
            "defaults", {source, "model.hidden=16", "data.context=16", "optimizer.kind=adam", "optimizer.lr=0.03",
                         "optimizer.batch_size=16", "schedule.kind=constant", "train.steps=100"}));
        QVERIFY2(run.status == 0, run.err.c_str());
        QCOMPARE(run.json()["experiment"]["model"]["kind"], "lstm");
        // By the last character alone, two in three can be right.
        QCOMPARE_GT(run.json()["results"]["test_accuracy"].get<double>(), 0.95);
        QCOMPARE(parseCsv(paceline({"predict", "1", pathOf(paceline.home.write("b.txt", "baabaa"))}).out)
                     .back()
                     .at("prediction"),
                 "b");
    }

    void theServiceRepliesInThePublishedOrder() {
        const Program paceline;
        const Service service(paceline);
        std::vector<std::string> expected;
        const Json cases = Json::parse(readFile(caseFile("autolrs_replies.json")));
        for (const Json& run : cases["replies"]) {
            expected.insert(expected.end(), run[1].get<std::size_t>(), run[0].get<std::string>());
        }
        expected.erase(expected.begin() + 1); // The first trial's extra step.
        {
            Client client(service);
            double rate = 0;
            double loss = 2;
            double saved = loss;
            for (std::size_t i = 0; i < expected.size(); ++i) {
                const std::string reply = client.ask((i == 0 ? "startBO," : "loss,") + formatExact(loss));
                const std::string kind = parseReal(reply) ? "lr" : reply.substr(0, reply.find(','));
                QVERIFY2(kind == expected[i], (std::to_string(i) + ": " + reply).c_str());
                rate = parseReal(reply.substr(reply.find(',') + 1)).value_or(rate);
                QVERIFY(rate >= 1e-4 && rate <= 1);
                if (kind == "evaluate") {
                    QCOMPARE(parseReal(client.ask("val_loss," + formatExact(loss))), rate);
                }
                saved = kind == "ckpt" ? loss : saved;
                // The faster the better, up to a rate that diverges.
                loss = rate > 0.3 ? std::nan("") : (kind == "restore" ? saved : loss) * (1 - rate / 1000);
                QVERIFY(kind != "save" || (rate > 0.05 && rate <= 0.3));
            }
        }
        const Json run = endOf(paceline, 1);
        QCOMPARE(run["status"], "finished");
        QCOMPARE(run["results"]["steps"], 23'000 + 9);
        QCOMPARE(run["results"]["total_steps"], expected.size() - 1);
        CHECK_CONTAINS(paceline({"predict", "1", "fashion-sample"}).err, "script of its own");
    }

    void ranksShareOneSearch() {
        const Program paceline;
        const Service service(paceline, {"--ranks", "2"});
        {
            const Client silent(service);
            Client minion(service);
            Client leader(service);
            for (int step = 0; step < 3; ++step) {
                minion.send("minion,3");
                const std::string reply = leader.ask(step == 0 ? "startBO,1" : "loss,1");
                QCOMPARE(minion.receive(), reply);
            }
            leader.send("loss,1");
        }
        QCOMPARE_NE(endOf(paceline, 1)["error"], nullptr);
        const auto points = paceline.points(1);
        QCOMPARE(points.size(), 2U);
        QCOMPARE(points[1].at("value"), "2");
    }

    void aFaultEndsThatRunAlone() {
        const Program paceline;
        const Service service(paceline);
        Client steady(service);
        QVERIFY(steady.ask("startBO,2").starts_with("ckpt,"));
        int id = 1;
        for (const auto& [message, reason] : {std::pair("loss,abc"s, "sent “loss,abc”"),
                                              {"\0\xFF"s, "sent “??”"},
                                              {std::string(2000, '1'), "longer than"}}) {
            for (const bool isFirst : {true, false}) {
                Client faulty(service);
                QVERIFY(isFirst || faulty.ask("startBO,2").starts_with("ckpt,"));
                QCOMPARE(faulty.ask(message), "");
                const Json run = endOf(paceline, ++id);
                QCOMPARE(run["status"], "failed");
                CHECK_CONTAINS(toString(run["error"]), reason);
            }
        }
        CHECK_CONTAINS(Client(service).ask(R"({"protocol": 1, "settings": {"model.init": "a"}})"
                                           "\n"),
                       "cannot set");
        QVERIFY(parseReal(steady.ask("loss,1.5\n")));
        QCOMPARE(paceline({"stop", "1"}).status, 0);
        QCOMPARE(steady.receive(), "");
        const Json before = paceline({"list", "--json"}).json();
        for (const char* command : {"resume", "repeat", "branch"}) {
            CHECK_CONTAINS(paceline({command, "1"}).err, "script");
        }
        QVERIFY(paceline({"list", "--json"}).json() == before);
        QCOMPARE(paceline({"serve-autolrs", "--min_lr", "1", "--max_lr", "2", "--port", QString::number(service.port)})
                     .status,
                 2);
    }

    void withRealPyTorch_data() {
        QTest::addColumn<QString>("script");
        QTest::addRow("models and weights") << "models_test.py";
        QTest::addRow("the search through a service") << "package_test.py";
        QTest::addRow("tracking") << "tracking_test.py";
        QTest::addRow("the search in a script") << "search_test.py";
        QTest::addRow("TensorBoard's files") << "tensorboard_test.py";
        QTest::addRow("what the search chooses") << "choice_test.py";
        QTest::addRow("Lightning and Hugging Face") << "frameworks_test.py";
        QTest::addRow("a federated algorithm") << "algorithm_test.py";
    }

    void withRealPyTorch() {
        QFETCH(const QString, script);
        const QString python = qEnvironmentVariable("PACELINE_TEST_PYTHON");
        if (python.isEmpty()) {
            QSKIP("PACELINE_TEST_PYTHON must name a Python with PyTorch, as it does in .ci/run.");
        }
        Program paceline;
        const Service service(paceline);
        paceline.variables.insert("PACELINE", Program::path());
        paceline.variables.insert("PACELINE_PORT", QString::number(service.port));
        paceline.variables.insert("PYTHONPATH", pathOf(resourceFolder() / "python"));
        const Finished done =
            Program::wait(*paceline.start({"-B", pathOf(caseFile("../pytorch") / script.toStdString())}, python));
        QVERIFY2(done.status == 0, done.err.c_str());
    }
};

QTEST_GUILESS_MAIN(OwnWorkTest)
#include "own_work_test.moc"
