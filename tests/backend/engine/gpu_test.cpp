#include "learning/steering/steered_job.h"
#include "methods/train/block_trainer.h"
#include "tests/backend/engine/job_driver.h"
#include "tests/backend/engine/mock_gpu.h"
#include "tests/backend/learning/models/routes.h"

#include <ATen/ops/randn.h>
#include <ATen/ops/tensor.h>
#include <torch/csrc/jit/api/module.h>

using namespace paceline;
using namespace paceline::test;

namespace {

using Settings = std::vector<std::string>;

void compareDevices(const Settings& settings, const Split& data, double tolerance = 1e-4) {
    const Scaling scaling = Scaling::fit(data);
    Problem onGpu(experimentWith(settings), *data.table, scaling);
    Problem onProcessor(experimentWith(settings + Settings{"device=cpu"}), *data.table, scaling,
                        Problem::Route::General);
    QCOMPARE(onGpu.device(), "mock:0");
    // The first batch is uploaded whole. The prediction after it leaves the table on the device.
    compareProblems(onGpu, onProcessor, data, tolerance);
}

gpu::Counts countsOf(const Settings& settings) {
    gpu::takeCounts();
    JobDriver(Settings{"model.hidden=[8]", "optimizer.batch_size=16"} + settings).finish();
    return gpu::takeCounts();
}

} // namespace

/// What a run asks of a GPU, on one that is none.
class GpuTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { gpu::install(); }

    void computesWhatTheProcessorDoes() {
        Random random(0, "rows");
        compareDevices({"model.kind=lenet", "data.crop=3", "data.flip=true"}, randomRows({16, 19, 3}, 4, 20, random));
        compareDevices({"model.batch_norm=true", "model.hidden=[7]"}, randomRows({1, 1, 5}, 0, 20, random), 1e-3);
        gpu::takeCounts();
        compareDevices({"model.kind=lstm", "model.hidden=[5, 5]", "model.embedding=3"}, randomText(4, 7, 20, random));
        QCOMPARE(gpu::takeCounts().repacks, 0);
    }

    void aScriptsMasksAndAttributesGoToTheDevice() {
        torch::jit::Module module("Model");
        module.register_attribute("training", c10::BoolType::get(), true);
        module.register_parameter("weight", at::randn({3, 4}).requires_grad_(), false);
        module.register_buffer("mask", at::tensor({0.0F, 0.0F, -INFINITY}));
        module.register_attribute("scale", c10::TensorType::get(), at::randn({4}));
        module.define("def forward(self, x):\n"
                      "  y = torch.linear(x * self.scale, self.weight)\n"
                      "  return y + (y + self.mask).softmax(1)\n");
        const Scratch scratch;
        module.save((scratch / "model.pt").string());
        Random random(0, "rows");
        compareDevices({"model.kind=torchscript", "model.file=" + (scratch / "model.pt").string()},
                       randomRows({1, 1, 4}, 3, 20, random));
    }

    void aStepUploadsItsRowNumbersAndWaitsForNothing_data() {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("stepsKey");
        QTest::addColumn<int>("waits");
        const int blocks = 128 / BlockTrainer::longestBlock;
        QTest::newRow("train") << "schedule.kind=cosine train.evaluate_every=1000" << "train.steps" << blocks;
        QTest::newRow("adam") << "schedule.kind=constant train.evaluate_every=1000 optimizer.kind=adam "
                                 "optimizer.clip_norm=1 model.batch_norm=true"
                              << "train.steps" << blocks;
        QTest::newRow("federated") << "method=federated federated.clients=1 federated.rounds=1"
                                   << "federated.local_steps" << 0;
    }
    void aStepUploadsItsRowNumbersAndWaitsForNothing() {
        QFETCH(QString, words);
        QFETCH(QString, stepsKey);
        QFETCH(int, waits);
        const auto countsAfter = [&](int steps) {
            Settings settings = {stepsKey.toStdString() + "=" + std::to_string(steps)};
            for (const QString& word : words.split(' ')) {
                settings.push_back(word.toStdString());
            }
            return countsOf(settings + Settings{"data.validation=0"});
        };
        const gpu::Counts few = countsAfter(64);
        const gpu::Counts many = countsAfter(64 + 128);
        QCOMPARE(many.queuedUploads - few.queuedUploads, 128);
        QCOMPARE_LE(many.bytesUp - few.bytesUp, std::int64_t{128 * 16 * sizeof(std::int64_t)});
        QCOMPARE(many.waits - few.waits, waits);
    }

    void aServersWorkerWaitsOnlyAtItsPullsAndPushes() {
        const auto waitsWith = [](int period) {
            return countsOf({"method=parameter-server", "server.workers=1", "data.validation=0",
                             "train.evaluate_every=1000", "server.period=" + std::to_string(period),
                             "train.steps=" + std::to_string(3 * period)})
                .waits;
        };
        QCOMPARE(waitsWith(20), waitsWith(2));
    }

    void theSearchesSnapshotsStayOnTheDevice() {
        gpu::takeCounts();
        JobDriver job({"model.hidden=[8]", "model.batch_norm=true", "schedule.kind=search", "train.steps=200"});
        const Json results = job.finish();
        QCOMPARE_GT(results["total_steps"].get<int>(), 200);
        // Only the optimiser's state has the size of the parameters alone.
        const Layout layout = buildNetwork(job.experiment, job.run.data->shape(), 3).layout;
        QCOMPARE(gpu::takeCounts().downloads.count(sizeof(float) * layout.parameterCount()), 0U);
    }

    void blocksChangeNoResult_data() {
        QTest::addColumn<QString>("setting");
        for (const char* setting : {"schedule.kind=search", "schedule.kind=cosine", "schedule.manual=37: 0.02"}) {
            QTest::newRow(setting) << setting;
        }
    }
    void blocksChangeNoResult() {
        QFETCH(QString, setting);
        const Settings settings = {"model.hidden=[8]", "model.batch_norm=true",   "optimizer.batch_size=16",
                                   "train.steps=120",  "train.evaluate_every=50", setting.toStdString()};
        JobDriver stepwise(settings);
        const Experiment resolved = stepwise.experiment.resolved();
        stepwise.run.job =
            makeSteeredJob(resolved, stepwise.run.data, std::make_unique<SingleTrainer>(resolved, *stepwise.run.data));
        const Json expected = stepwise.finish();
        for (const int slices : {0, 29}) {
            JobDriver inBlocks(settings);
            QCOMPARE(inBlocks.finish(slices).dump(), expected.dump());
            QCOMPARE(inBlocks.events.values("train_loss"), stepwise.events.values("train_loss"));
        }
    }
};

QTEST_APPLESS_MAIN(GpuTest)
#include "gpu_test.moc"
