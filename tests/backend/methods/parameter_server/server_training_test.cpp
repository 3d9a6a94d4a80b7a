#include "data/prepare/partition.h"
#include "tests/backend/methods/parameter_server/server_driver.h"
#include "tests/support/checks.h"

#include <mutex>

using namespace paceline;
using namespace paceline::test;

namespace {

Settings settingsIn(const QString& words) {
    Settings settings;
    for (const QString& word : words.split(' ')) {
        settings.push_back(word.toStdString());
    }
    return settings;
}

void addRows(std::initializer_list<const char*> rows) {
    QTest::addColumn<QString>("words");
    for (const char* row : rows) {
        QTest::newRow(row) << row;
    }
}

std::string weightsOf(const Settings& settings, int slices = 0) {
    return JobDriver(smallServer(settings)).finish(slices)["weights_sha256"];
}

/// Computes the gradients of a driver's steps, for a test to do the arithmetic itself.
class Gradients {
public:
    explicit Gradients(const JobDriver& driver)
        : rows_(driver.run.data->train), model_(startingModel(driver)),
          batches_(rows_.rows, 16, Batches::Remainder::Skip, 0), start(model_->weights().toHost()) {}

    std::vector<float> at(std::int64_t step, const std::vector<float>& weights) {
        model_->weights().assign(weights);
        model_->computeGradient(*rows_.table, batches_.at(step), Random(0, "unused"));
        return model_->gradient().toHost();
    }

private:
    Split rows_;
    std::unique_ptr<Problem> model_;
    Batches batches_;

public:
    const std::vector<float> start;
};

void addScaled(std::vector<float>& target, const std::vector<float>& other, float scale) {
    for (std::size_t i = 0; i < target.size(); ++i) {
        target[i] += scale * other[i];
    }
}

} // namespace

class ServerTrainingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void learnsTheSampleWithItsDefaults_data() {
        addRows({"server.rule=add", "server.rule=rmsprop", "server.rule=rmsprop server.rmsprop_mode=local",
                 "server.rule=adam", "server.rule=adamax", "server.rule=adagrad", "server.rule=adadelta",
                 "server.algorithm=easgd", "server.algorithm=eamsgd", "server.algorithm=single"});
    }
    void learnsTheSampleWithItsDefaults() {
        QFETCH(QString, words);
        // The bound keeps a loaded machine, which may stall a worker for long, from deciding the result.
        JobDriver job(Settings{"method=parameter-server", "data.source=fashion-sample", "model.hidden=[32]",
                               "train.steps=500", "train.evaluate_every=500", "server.max_staleness=8"} +
                      settingsIn(words));
        QCOMPARE_GE(job.finish()["validation_accuracy"].get<double>(), 0.65);
    }

    void oneWorkerEndsAlikeOnAnyShardsAndAfterAnyStop_data() {
        addRows({"server.rule=add", "server.rule=rmsprop", "server.rule=rmsprop server.rmsprop_mode=local",
                 "server.rule=adam server.period=7", "server.rule=adamax", "server.rule=adagrad",
                 "server.rule=adadelta", "server.algorithm=eamsgd server.period=3", "server.algorithm=single",
                 "compression.kind=top-k optimizer.momentum=0.5", "compression.kind=random-k compression.k=0.3",
                 "compression.kind=qsgd server.rule=adam", "schedule.kind=search",
                 "schedule.kind=autolrs server.rule=adam server.period=2", "train.patience=20"});
    }
    void oneWorkerEndsAlikeOnAnyShardsAndAfterAnyStop() {
        QFETCH(QString, words);
        const Settings one = Settings{"server.workers=1", "model.batch_norm=true"} + settingsIn(words);
        const std::string expected = weightsOf(one + Settings{"server.shards=1"});
        QCOMPARE(weightsOf(one + Settings{"server.shards=7"}), expected);
        QCOMPARE(weightsOf(one, 13), expected);
    }

    void workersTrainOnTheRowsDealtToThem() {
        const Settings skewed = {"server.workers=3", "server.max_staleness=0", "server.partition=dirichlet",
                                 "server.dirichlet_alpha=0.01", "optimizer.weight_decay=0"};
        // With one batch of all its rows, a round is the mean of the workers' own gradients.
        JobDriver job(smallServer(skewed + Settings{"train.steps=3", "optimizer.batch_size=1000"}));
        job.finish();
        const auto federated = experimentWith({"method=federated", "federated.clients=3", "federated.alpha=0.01"});
        const auto model = startingModel(job);
        std::vector<float> weights = model->weights().toHost();
        Json counts;
        for (const Split& rows : partition(job.run.data->train, federated)) {
            model->computeGradient(*rows.table, rows.rows, Random(0, "unused"));
            addScaled(weights, model->gradient().toHost(), -0.05F / 3);
            counts.push_back(labelCounts(rows));
            QCOMPARE_GT(std::ranges::max(labelCounts(rows)), 0.6 * rows.size());
        }
        QCOMPARE_LT(distanceFromFinal(job, weights), 1e-6);
        QCOMPARE(job.events.records("partition").at(0)["counts"].dump(), counts.dump());

        QCOMPARE(weightsOf(skewed, 13), weightsOf(skewed));
        const Settings tooMany = {"server.partition=iid", "server.workers=256", "data.validation=0.7"};
        CHECK_CONTAINS(refusal([&] { weightsOf(tooMany); }), "server.workers is 256");
    }

    void singleModeIsPlainTraining() {
        for (const std::string schedule : {"cosine", "search"}) {
            const Settings both = {"optimizer.lr=0.02", "optimizer.momentum=0.9", "schedule.kind=" + schedule,
                                   "model.batch_norm=true", "schedule.warmup=4"};
            QCOMPARE(weightsOf(both + Settings{"server.algorithm=single"}), weightsOf(both + Settings{"method=train"}));
        }
    }

    void boundZeroAveragesGradientsOfTheSameWeights() {
        const Settings settings = {"server.workers=3", "server.max_staleness=0", "train.steps=20",
                                   "optimizer.weight_decay=0", "server.stragglers=1"};
        JobDriver job(smallServer(settings));
        const Json results = job.finish();
        Gradients gradients(job);
        std::vector<float> weights = gradients.start;
        for (int first = 0; first < 20; first += 3) {
            const std::vector<float> shared = weights;
            const int count = std::min(3, 20 - first);
            for (int step = first; step < first + count; ++step) {
                addScaled(weights, gradients.at(step, shared), -0.05F / static_cast<float>(count));
            }
        }
        QCOMPARE_LE(distanceFromFinal(job, weights), 1e-5);
        QCOMPARE(results["max_staleness"].get<int>(), 0);
        QCOMPARE(weightsOf(settings, 4), results["weights_sha256"].get<std::string>());
    }

    void aRuleGetsTheSumOfAPeriodsGradientsAtItsOwnRate() {
        JobDriver job(smallServer({"server.workers=1", "server.rule=adadelta", "server.period=2", "train.steps=2",
                                   "server.lr=0.5", "optimizer.lr=0.1", "optimizer.weight_decay=0"}));
        job.finish();
        Gradients gradients(job);
        std::vector<float> sum = gradients.at(0, gradients.start);
        std::vector<float> local = gradients.start;
        addScaled(local, sum, -0.1F);
        addScaled(sum, gradients.at(1, local), 1);
        std::vector<float> expected = gradients.start;
        for (std::size_t i = 0; i < sum.size(); ++i) {
            expected[i] -= 0.5F * sum[i] * std::sqrt(1e-6F / (0.1F * sum[i] * sum[i] + 1e-6F));
        }
        QCOMPARE_LE(distanceFromFinal(job, expected), 1e-6);
        QCOMPARE(job.events.values("lr"), (std::vector{0.5, 0.5}));
    }

    void elasticAveragingMovesTheCentreAndTheWorker() {
        JobDriver job(smallServer({"server.workers=1", "server.algorithm=easgd", "server.period=2", "train.steps=10",
                                   "optimizer.weight_decay=0"}));
        job.finish();
        Gradients gradients(job);
        std::vector<float> centre = gradients.start;
        std::vector<float> own = centre;
        for (int step = 0; step < 10; ++step) {
            addScaled(own, gradients.at(step, own), -0.05F);
            if (step % 2 == 1) {
                std::vector<float> distance = own;
                addScaled(distance, centre, -1);
                addScaled(centre, distance, 0.05F);
                addScaled(own, distance, -0.05F);
            }
        }
        QCOMPARE_LE(distanceFromFinal(job, centre), 1e-5);
    }

    void localRmsPropWithOneWorkerIsGlobalRmsProp() {
        const Settings one = {"server.workers=1", "server.rule=rmsprop"};
        QCOMPARE(weightsOf(one + Settings{"server.rmsprop_mode=local"}), weightsOf(one));
    }

    void theFinalWeightsHoldEveryPushOfManyWorkers() {
        JobDriver job(smallServer(
            {"server.workers=12", "server.shards=3", "server.period=7", "train.steps=300", "optimizer.lr=0.002"}));
        std::vector<float> sum = startingModel(job)->weights().toHost();
        const ServerSettings settings(job.experiment, std::ssize(sum));
        std::mutex mutex;
        tapMessages(job, [&](int, int receiver, const Message& message) {
            if (message.kind == "push") {
                const std::scoped_lock lock(mutex);
                auto index = settings.shardStart(ServerSettings::shardAt(receiver));
                const auto part = unpack<server::Part>(message);
                for (const float value : valuesIn<float>(*part.values)) {
                    sum[index++] += value;
                }
            }
        });
        const Json results = job.finish();
        QCOMPARE_LE(distanceFromFinal(job, sum), 1e-6);
        QCOMPARE(results["pushes"].get<int>(), 43);
        QCOMPARE(results["bytes_up"].get<std::size_t>(), sum.size() * 4 * 43);
        QCOMPARE(results["bytes_down"].get<std::size_t>(), sum.size() * 4 * 43);
    }

    void eachKeptStepHasOnePoint_data() {
        addRows({"server.period=1", "server.period=7 schedule.kind=cosine", "server.max_staleness=0 server.period=9",
                 "schedule.kind=search schedule.max_lr=1000", "train.evaluate_every=1",
                 "schedule.kind=search server.rule=adam server.max_staleness=0", "server.workers=40 train.steps=7"});
    }
    void eachKeptStepHasOnePoint() {
        QFETCH(QString, words);
        JobDriver job(smallServer(settingsIn(words)));
        const Json results = job.finish(31);
        const std::int64_t steps = job.experiment[keys::train::steps];
        QCOMPARE(results["steps"].get<std::int64_t>(), steps);
        for (const char* metric : {"train_loss", "lr"}) {
            const auto points = job.events.points(metric);
            QCOMPARE(std::ssize(points), steps);
            for (std::size_t i = 0; i < points.size(); ++i) {
                QCOMPARE(points[i].at.step, i + 1);
            }
        }
        for (int worker = 0; const Json& count : results["worker_steps"]) {
            QCOMPARE(job.events.points("worker_loss", worker++).size(), count.get<std::size_t>());
        }
    }

    void topKSendsAFortiethOfTheBytes() {
        const Settings wide = {"model.hidden=[64]", "server.workers=2"};
        const Json dense = JobDriver(smallServer(wide)).finish();
        const Json sparse = JobDriver(smallServer(wide + Settings{"compression.kind=top-k"})).finish();
        QCOMPARE_GE(dense["bytes_up"].get<double>(), 40 * sparse["bytes_up"].get<double>());
        QCOMPARE_GE(sparse["validation_accuracy"].get<double>(), 0.9);
    }

    void refusesWhatCannotWork() {
        CHECK_CONTAINS(refusal([] { JobDriver(smallServer({"model.kind=linear", "server.shards=772"})); }),
                       "server.shards is 772, but the model has only 771 parameters");
        CHECK_CONTAINS(refusal([] { JobDriver(smallServer({"server.stragglers=5"})); }), "server.stragglers");
    }
};

QTEST_GUILESS_MAIN(ServerTrainingTest)
#include "server_training_test.moc"
