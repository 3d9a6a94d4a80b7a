#include "base/safetensors.h"
#include "methods/sparse_sgd/sparse_job.h"
#include "tests/support/checks.h"
#include "tests/support/memory_sink.h"
#include "tests/support/scratch.h"

#include <nlohmann/json.hpp>

#include <numeric>

using namespace paceline;
using Assignments = std::vector<std::string>;

namespace {

/// A run of sparse-sgd, by default on small.libsvm.
struct SparseRun {
    explicit SparseRun(Assignments assignments) {
        assignments.insert(assignments.begin(),
                           {"method=sparse-sgd", "data.source=" + test::caseFile("small.libsvm").string()});
        experiment = test::experimentWith(assignments);
        experiment.validate();
        experiment = experiment.resolved();
        data = std::make_shared<const Dataset>(loadDataset(experiment));
        job = std::make_unique<SparseJob>(experiment, data);
    }

    Json finish() {
        while (job->advance(context)) {
        }
        return job->finish(context);
    }

    void restartFromSnapshot() {
        const Snapshot snapshot = snapshotOf(*job);
        job = std::make_unique<SparseJob>(experiment, data);
        restore(*job, snapshot);
    }

    test::Scratch folder;
    test::MemorySink events;
    Stopwatch clock;
    RunContext context{events, clock, folder.path()};
    Experiment experiment;
    std::shared_ptr<const Dataset> data;
    std::unique_ptr<Job> job;
};

/// Notes whether the clock was running as each record came.
struct ClockWatcher final : EventSink {
    explicit ClockWatcher(const Stopwatch& watched) : clock(watched) {}

    [[nodiscard]] bool clockRuns() const {
        const double before = clock.seconds();
        QTest::qSleep(1);
        return clock.seconds() > before;
    }

    void record(const std::string& name, const Json&) override { ranDuring[name] = clockRuns(); }
    void add(const Series&, const Point&) override {}
    void log(LogLevel, const Text&) override {}
    EventNumber mark() override { return 0; }
    void rewind(EventNumber) override {}

    const Stopwatch& clock;
    std::map<std::string, bool> ranDuring;
};

} // namespace

class SparseJobTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void trainsOnEveryRowAndReportsAsItGoes() {
        SparseRun run({"sparse.tau=1000", "sparse.shuffle=false", "sparse.init_std=0"});
        const Json results = run.finish();
        CHECK_NEAR(results.at("objective").get<double>(), 0.404389, 1e-5); // From sparse_sgd.json.
        QCOMPARE(results.at("steps"), 360);
        QCOMPARE(results.at("bytes_up"), 360 * 12 * 4);
        QVERIFY(!results.contains("test_accuracy") && !results.contains("validation_accuracy"));
        const std::vector<Point> objective = run.events.points("objective");
        QCOMPARE(objective.size(), 31U);
        QCOMPARE(objective[1].at.step, 12);
        CHECK_NEAR(objective[0].value, std::log(2), 1e-12);
        QCOMPARE(objective.back().at.bytes, results.at("bytes_up"));
        QCOMPARE(run.events.points("train_accuracy").size(), 4U);
        QCOMPARE(run.events.records("problem").at(0).at("rows"), 120);
    }

    void theOptimumIsThatOfScikitLearn() {
        // LogisticRegression(C=1, fit_intercept=False, solver="newton-cholesky", tol=1e-12) of scikit-learn.
        SparseRun run({});
        const Json results = run.finish();
        CHECK_NEAR(results.at("optimum").get<double>(), 0.37247200945864, 1e-9);
        QCOMPARE(run.events.records("optimum").at(0).at("objective"), results.at("optimum"));
        QVERIFY(std::ranges::all_of(run.events.values("objective_gap"), [](double gap) { return gap > 0; }));
        QVERIFY(!SparseRun({"sparse.find_optimum=false"}).finish().contains("optimum"));
    }

    void theDefaultsSuitUnscaledRows() {
        const std::string source = "data.source=" + test::caseFile("unscaled.libsvm").string();
        for (const char* kind : {"none", "top-k", "qsgd"}) {
            const Json results =
                SparseRun({source, std::string("compression.kind=") + kind, "compression.k=2"}).finish();
            CHECK_NEAR(results.at("optimum").get<double>(), 0.5598869557, 1e-8); // Of scikit-learn, as above.
            QCOMPARE_LT(results.at("objective_gap").get<double>(), 0.01);
        }
        // A rate that is given is used as it is.
        QCOMPARE_GT(SparseRun({source, "sparse.lr=2"}).finish().at("objective").get<double>(), 1000);
    }

    void rowsOfLengthOneAreNotPreconditioned() {
        const Assignments images = {"data.source=fashion-sample", "sparse.epochs=1", "sparse.find_optimum=false"};
        Assignments plain = images;
        plain.emplace_back("sparse.precondition=false");
        QCOMPARE(SparseRun(images).finish().at("weights_sha256"), SparseRun(plain).finish().at("weights_sha256"));
    }

    void solvingIsNotTrainingTime() {
        SparseRun run({});
        ClockWatcher watcher(run.clock);
        RunContext context{watcher, run.clock, run.folder.path()};
        while (run.job->advance(context)) {
        }
        QCOMPARE(watcher.ranDuring, (std::map<std::string, bool>{{"problem", true}, {"optimum", false}}));
        QVERIFY(watcher.clockRuns());
    }

    void resumesBitForBit() {
        for (const char* kind : {"none", "top-k", "random-k", "qsgd"}) {
            const Assignments settings = {std::string("compression.kind=") + kind, "compression.k=2",
                                          "data.source=" + test::caseFile("unscaled.libsvm").string()};
            SparseRun whole(settings);
            SparseRun broken(settings);
            broken.restartFromSnapshot();
            while (broken.job->advance(broken.context)) {
                if (!broken.events.records("optimum").empty()) {
                    broken.restartFromSnapshot();
                }
            }
            const Json expected = whole.finish();
            const Json results = broken.finish();
            for (const char* name : {"weights_sha256", "objective", "bytes_up", "optimum"}) {
                QCOMPARE(results.at(name), expected.at(name));
            }
            QCOMPARE(broken.events.values("objective"), whole.events.values("objective"));
            QCOMPARE(broken.events.records("problem").size(), 1U);
        }
    }

    void stopsAtTheTarget() {
        SparseRun run({"sparse.target=0.45"});
        const Json results = run.finish();
        const std::vector<double> objective = run.events.values("objective");
        QVERIFY(objective.back() <= 0.45 && objective[objective.size() - 2] > 0.45);
        QCOMPARE(results.at("target_reached"), true);
        QVERIFY(results.at("steps") < 360 && results.at("seconds_to_target") > 0);

        const Json missed = SparseRun({"sparse.target=0.1"}).finish();
        QCOMPARE(missed.at("target_reached"), false);
        QVERIFY(missed.at("steps") == 360 && !missed.contains("seconds_to_target"));
    }

    void theSavedWeightsGiveTheReportedAccuracy() {
        SparseRun run({"data.source=fashion-sample", "data.validation=100", "sparse.find_optimum=false"});
        const Json results = run.finish();
        QVERIFY(results.at("test_accuracy") > 0.9 && results.at("validation_accuracy") > 0.85);
        QCOMPARE(run.events.points("validation_loss").size(), 4U);

        const std::vector<NamedTensor> saved = readSafetensors(run.folder / "final.safetensors");
        const auto& weights = std::ranges::find(saved, "weight", &NamedTensor::name)->values;
        const auto& mean = std::ranges::find(saved, "pixel_mean", &NamedTensor::name)->values;
        const double threshold = std::inner_product(mean.begin(), mean.end(), weights.begin(), 0.0);
        const Table& table = *run.data->test.table;
        std::vector<float> image(weights.size());
        double right = 0;
        for (RowIndex row = 0; row < table.rows(); ++row) {
            table.copyRow(row, image.data());
            const bool positive = std::inner_product(image.begin(), image.end(), weights.begin(), 0.0) > threshold;
            right += positive == (table.labels[row] == 1) ? 1 : 0;
        }
        CHECK_NEAR(right / double(table.rows()), results.at("test_accuracy").get<double>(), 1e-3);
    }

    void saysWhatToChange() {
        const test::Scratch scratch;
        const std::string threeClasses = "data.source=" + scratch.write("rows", "1 1:1\n2 1:2\n3 1:3\n").string();
        CHECK_CONTAINS(test::refusal([&] { SparseRun({threeClasses}).finish(); }), "data.positive_classes");
        QCOMPARE(SparseRun({threeClasses, "data.positive_classes=3"}).finish().at("steps"), 9);
        CHECK_CONTAINS(test::refusal([] { SparseRun({"sparse.l2=0"}).finish(); }), "sparse.rate");

        SparseRun tooFast({"sparse.rate=constant", "sparse.lr=30", "sparse.estimate=final"});
        tooFast.finish();
        CHECK_CONTAINS(tooFast.events.logText(), "lower sparse.lr");

        SparseRun diverging({"sparse.rate=constant", "sparse.lr=100", "sparse.l2=1"});
        QVERIFY_THROWS_EXCEPTION(Error, diverging.finish());
        QVERIFY(!std::isfinite(diverging.events.values("objective").back()));
    }
};

QTEST_APPLESS_MAIN(SparseJobTest)
#include "sparse_job_test.moc"
