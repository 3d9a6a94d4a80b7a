#include "base/numbers.h"
#include "base/safetensors.h"
#include "base/sha256.h"
#include "history/checkpoint_file.h"
#include "tests/backend/engine/job_driver.h"
#include "tests/support/checks.h"

using namespace paceline;
using namespace paceline::test;

namespace {

const std::vector<std::string> small = {"model.hidden=[16]", "model.batch_norm=true", "optimizer.batch_size=16",
                                        "train.steps=200", "threads=1"};

/// The fields of the job's snapshot that belong to the model and its optimiser.
std::map<std::string, Bytes> trainerState(Job& job) {
    std::map<std::string, Bytes> state;
    for (const auto& [name, bytes] : snapshotOf(job)) {
        if (name.starts_with("path/trainer/")) {
            state[name] = *bytes;
        }
    }
    return state;
}

} // namespace

class TrainTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyModelAndOptimiserLearns_data() {
        QTest::addColumn<QString>("setting");
        for (const char* setting :
             {"model.kind=linear", "model.kind=lenet", "model.kind=resnet8", "optimizer.kind=sgd",
              "optimizer.kind=adam", "optimizer.kind=adamw", "optimizer.kind=adamax", "optimizer.kind=rmsprop",
              "optimizer.kind=adagrad", "optimizer.kind=adadelta", "optimizer.kind=prodigy", "data.crop=1"}) {
            QTest::newRow(setting) << setting;
        }
    }
    void everyModelAndOptimiserLearns() {
        QFETCH(QString, setting);
        JobDriver job(small +
                      std::vector<std::string>{"schedule.kind=constant", "train.steps=100", setting.toStdString()});
        QCOMPARE_GE(job.finish()["test_accuracy"].get<double>(), 0.9);
    }

    void eachKeptStepHasOnePointAndEveryStepIsCounted() {
        for (const std::string kind : {"search", "autolrs", "cosine"}) {
            JobDriver job(small + std::vector<std::string>{"schedule.kind=" + kind, "schedule.trial_fraction=0.1"});
            const Json results = job.finish();
            for (const char* metric : {"train_loss", "lr"}) {
                const auto points = job.events.points(metric);
                QCOMPARE(points.size(), 200U);
                for (std::size_t i = 0; i < points.size(); ++i) {
                    QCOMPARE(points[i].at.step, i + 1);
                }
            }
            std::int64_t computed = 200 + std::ssize(job.events.points("trial_loss"));
            if (kind == "search") {
                // The steps of a climb up to its winner are both.
                computed -= job.events.records("stage").back()["trial_steps"].get<int>() *
                            job.events.records("choice").at(0)["trial"].get<int>();
            }
            QCOMPARE(results["steps"].get<int>(), 200);
            QCOMPARE(results["total_steps"].get<int>(), computed);
        }
    }

    void trialsLeaveNoTraceInTheKeptPath() {
        // The run must equal a replay of its kept rates, bit for bit.
        for (const std::string kind : {"schedule.kind=search", "schedule.kind=autolrs", "schedule.keep_winner=false"}) {
            const auto base =
                small + std::vector<std::string>{"data.flip=true", "train.steps=1700", "model.batch_norm=false"};
            JobDriver searched(base + std::vector{kind});
            searched.finish();
            std::string rates = "step,lr\n";
            for (const Point& point : searched.events.points("lr")) {
                rates += std::to_string(point.at.step) + "," + formatExact(point.value) + "\n";
            }
            JobDriver fixed(
                base + std::vector<std::string>{"schedule.kind=file",
                                                "schedule.file=" + searched.folder.write("rates.csv", rates).string()});
            fixed.finish();
            QVERIFY(trainerState(*fixed.run.job) == trainerState(*searched.run.job));
            QCOMPARE(fixed.events.values("train_loss"), searched.events.values("train_loss"));
        }
    }

    void trialAtRate1000IsUndoneBitForBit() {
        JobDriver job(small + std::vector<std::string>{"optimizer.kind=adam", "schedule.warmup=5",
                                                       "data.source=fashion-sample", "schedule.min_lr=1000",
                                                       "schedule.max_lr=1000"});
        while (job.events.records("trial").empty()) {
            job.advance();
        }
        const auto before = trainerState(*job.run.job);
        QCOMPARE(before.size(), 4U);
        job.advance();
        QVERIFY(trainerState(*job.run.job) != before);
        while (job.events.records("stage").size() < 2) {
            QVERIFY(job.advance());
        }
        QVERIFY(trainerState(*job.run.job) == before);
        QCOMPARE_GE(job.finish()["test_accuracy"].get<double>(), 0.6);
        CHECK_CONTAINS(job.events.logText(), "the climb began too high");
    }

    void restoringAnywhereChangesNothing() {
        for (const std::string kind : {"search", "autolrs", "step"}) {
            const auto settings =
                small + std::vector<std::string>{"schedule.kind=" + kind, "optimizer.kind=adamw", "data.crop=2",
                                                 "schedule.stage_steps=30", "schedule.training_loss_stages=1"};
            JobDriver straight(settings);
            JobDriver interrupted(settings);
            QCOMPARE(interrupted.finish(7).dump(), straight.finish().dump());
            QCOMPARE(interrupted.events.values("train_loss"), straight.events.values("train_loss"));
            QCOMPARE(interrupted.events.values("validation_loss"), straight.events.values("validation_loss"));
        }
    }

    void savedWeightsAreTheFinalAndTheBest() {
        JobDriver job({"model.kind=linear", "schedule.kind=constant", "train.steps=40", "optimizer.lr=1e-4"});
        const Json results = job.finish();
        Sha256 hash;
        for (const NamedTensor& tensor : readSafetensors(job.folder / "final.safetensors")) {
            hash.addAll(tensor.values);
        }
        QCOMPARE(results["weights_sha256"].get<std::string>(), hash.hex());
        JobDriver fromBest({"model.kind=linear", "model.init=" + (job.folder / "best.safetensors").string()});
        fromBest.advance();
        QCOMPARE(fromBest.events.values("validation_accuracy").at(0),
                 std::ranges::max(job.events.values("validation_accuracy")));
    }

    void stopsEarlyOnPatienceAndOnTheFloor() {
        const auto frozen =
            small + std::vector<std::string>{"model.kind=linear", "schedule.kind=constant", "optimizer.lr=1e-30"};
        QCOMPARE(JobDriver(frozen + std::vector<std::string>{"train.patience=30"}).finish()["steps"].get<int>(), 30);
        QCOMPARE(JobDriver(frozen + std::vector<std::string>{"train.floor=1", "train.floor_step=17"})
                     .finish()["steps"]
                     .get<int>(),
                 17);
    }

    void aModelThatOnlyGuessesGetsANote() {
        for (const std::string rate : {"1e-30", "0.03"}) {
            JobDriver run(small + std::vector<std::string>{"schedule.kind=constant", "optimizer.lr=" + rate});
            run.finish();
            QCOMPARE(run.events.logText().find("about that of guessing") != std::string::npos, rate == "1e-30");
        }
    }

    void damagedCheckpointIsRefused() {
        JobDriver job(small);
        const Path file = job.folder / "checkpoint";
        const Snapshot snapshot = snapshotOf(*job.run.job);
        writeCheckpoint(file, snapshot);
        QVERIFY(*readCheckpoint(file).at("path/trainer/weights") == *snapshot.at("path/trainer/weights"));
        const std::string whole = readFile(file);
        Random random(0, "damage");
        for (int i = 0; i < 50; ++i) {
            std::string bytes = i % 2 == 0 ? whole : whole.substr(0, 1 + random.below(whole.size() - 1));
            bytes[random.below(bytes.size())] ^= 0x40;
            CHECK_CONTAINS(refusal([&] { readCheckpoint(job.folder.write("checkpoint", bytes)); }), file.string());
        }
    }
};

QTEST_APPLESS_MAIN(TrainTest)
#include "train_test.moc"
