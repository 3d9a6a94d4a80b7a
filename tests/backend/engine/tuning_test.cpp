#include "methods/federated_tuning/tuning_job.h"
#include "tests/backend/engine/job_driver.h"
#include "tests/support/checks.h"

#include <set>

using namespace paceline;
using namespace paceline::test;

namespace {

using Settings = std::vector<std::string>;

const Settings small = {"method=federated-tuning",   "federated.clients=3",     "federated.partition=iid",
                        "model.hidden=[8]",          "optimizer.batch_size=16", "tuning.iterations=4",
                        "tuning.local_iterations=3", "tuning.features=20",      "tuning.own_features=20",
                        "tuning.candidates=100",     "tuning.targets=[0, 2]",   "threads=2"};

struct Wiretap {
    std::mutex mutex;
    std::vector<Message> messages;
};

class TappedTransport final : public Transport {
public:
    TappedTransport(std::unique_ptr<Transport> inner, Wiretap& tap) : inner_(std::move(inner)), tap_(tap) {}

    [[nodiscard]] int rank() const override { return inner_->rank(); }
    std::optional<Message> receive(std::chrono::milliseconds patience) override { return inner_->receive(patience); }
    void send(int receiver, Message message) override {
        message.sender = rank();
        {
            const std::scoped_lock lock(tap_.mutex);
            tap_.messages.push_back(message);
        }
        inner_->send(receiver, std::move(message));
    }

private:
    std::unique_ptr<Transport> inner_;
    Wiretap& tap_;
};

} // namespace

class TuningTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void targetsReportTheirBestTrial() {
        JobDriver job(small);
        const Json results = job.finish();
        QCOMPARE(results["trials"].get<int>(), 3 * 6 + 2 * 4);
        QCOMPARE(results["tuned"].size(), 2U);
        const Json& report = results["tuned"][1];
        QCOMPARE(report["client"].get<int>(), 2);
        QCOMPARE(report["settings"].size(), 3U);
        QCOMPARE(report["validation_loss"].get<double>(),
                 std::min(std::ranges::min(job.events.values("local_loss", 2)),
                          std::ranges::min(job.events.values("federated_loss", 2))));
        QCOMPARE_GE(report["test_accuracy"].get<double>(), 0.9);
    }

    void onlyTheSeedAndVectorsTravel() {
        Wiretap tap;
        JobDriver job(small);
        job.ranks.wrap = [&tap](auto end) { return std::make_unique<TappedTransport>(std::move(end), tap); };
        job.run.job = makeTuningJob(job.experiment.resolved(), job.run.data, job.ranks);
        const Json results = job.finish();
        job.run = {};
        std::set<std::string> fromServer;
        std::vector<std::string> fromClients;
        std::size_t bytesUp = 0;
        for (const Message& message : tap.messages) {
            for (const auto& [field, bytes] : message.body) {
                if (message.sender == 0) {
                    fromServer.insert(field);
                } else {
                    fromClients.push_back(field);
                    bytesUp += bytes->size();
                }
            }
        }
        QVERIFY(fromServer == (std::set<std::string>{"client", "feature_seed", "senders", "vectors"}));
        QCOMPARE(fromClients, Settings(3, "vectors"));
        QCOMPARE(bytesUp, sizeof(double) * 3 * 20);
        QCOMPARE(results["bytes_up"].get<std::size_t>(), bytesUp);
    }

    void threadsAndRestoresChangeNothing() {
        for (const std::string setting : {"tuning.newcomers=true", "tuning.sharing=1-1/sqrt(t)"}) {
            JobDriver straight(small + Settings{setting, "threads=1"});
            JobDriver interrupted(small + Settings{setting, "threads=3"});
            QCOMPARE(interrupted.finish(12).dump(), straight.finish().dump());
            QCOMPARE(interrupted.events.values("federated_loss", 0), straight.events.values("federated_loss", 0));
        }
    }

    void bothScoresFollowTheirFormulas() {
        std::set<long> baselines;
        for (const std::string score : {"loss", "diff"}) {
            JobDriver job(small + Settings{"tuning.score=" + score, "federated.clients=1", "tuning.targets=[0]",
                                           "tuning.space=[{key='optimizer.lr', low=1e-3, high=0.1}]"});
            job.finish();
            for (const Json& trial : job.events.records("evaluation")) {
                baselines.insert(
                    std::lround(1e6 * (trial["score"].get<double>() + trial["validation_loss"].get<double>())));
            }
        }
        QCOMPARE(baselines.size(), 2U);
        CHECK_NEAR(*baselines.begin() / 1e6, std::log(3), 0.3); // The loss of an untrained model of three classes.
        QCOMPARE(*baselines.rbegin(), 5'000'000);
    }

    void savedVectorsAreReusedOrRefused() {
        JobDriver first(small + Settings{"tuning.newcomers=true", "tuning.targets=[0]"});
        const std::string tuned = first.finish()["tuned"].dump();
        const Settings reusing =
            small + Settings{"tuning.targets=[0]", "tuning.vectors=" + first.folder.path().string()};
        const Json results = JobDriver(reusing).finish();
        QCOMPARE(results["tuned"].dump(), tuned);
        QCOMPARE(results["trials"].get<int>(), 7);
        for (const std::string other :
             {"tuning.features=21", "tuning.feature_seed=1", "tuning.space=[{key='optimizer.lr', low=1, high=2}]"}) {
            CHECK_CONTAINS(refusal([&] { const JobDriver job(reusing + Settings{other}); }),
                           "were made with " + other.substr(0, other.find('=')));
        }
        (void)first.folder.write("vectors.json", readFile(first.folder / "vectors.json").substr(0, 500));
        CHECK_CONTAINS(refusal([&] { const JobDriver job(reusing); }), "vectors.json” is damaged");
    }

    void divergedTrialsHarmNothingElse() {
        JobDriver job(small + Settings{"tuning.local_iterations=12",
                                       "tuning.space=[{key='optimizer.lr', low=1e-3, high=1e12, log=true}]"});
        const Json results = job.finish();
        QVERIFY(std::ranges::any_of(job.events.records("evaluation"),
                                    [](const Json& trial) { return trial["score"].is_null(); }));
        QCOMPARE_GE(results["test_accuracy"].get<double>(), 0.9);
    }
};

QTEST_APPLESS_MAIN(TuningTest)
#include "tuning_test.moc"
