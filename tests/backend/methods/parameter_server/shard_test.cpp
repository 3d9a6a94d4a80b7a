#include "methods/parameter_server/description/keys.h"
#include "methods/parameter_server/shard.h"
#include "methods/parameter_server/shard_client.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"

#include <algorithm>
#include <atomic>
#include <thread>

using namespace paceline;
using namespace paceline::server;
using namespace paceline::test;

namespace {

/// The published formulas for one coordinate, in double precision and with the published defaults.
struct Formula {
    std::string rule;
    double p = 0;
    double a = 0;
    double s = 0;
    double u = 0;
    int t = 0;

    void push(double g) {
        ++t;
        if (rule == "add") {
            p += g;
        } else if (rule == "rmsprop") {
            a = 0.95 * a + 0.05 * g;
            s = 0.95 * s + 0.05 * g * g;
            u = 0.9 * u - 1e-4 * g / std::sqrt(s - a * a + 1e-4);
            p += u;
        } else if (rule == "adam") {
            a = 0.9 * a + 0.1 * g;
            s = 0.999 * s + 0.001 * g * g;
            const int n = t / 72 + 1;
            p -= 1e-3 * std::sqrt(1 - std::pow(0.999, n)) / (1 - std::pow(0.9, n)) * a / (std::sqrt(s) + 1e-8);
        } else if (rule == "adamax") {
            a = 0.9 * a + 0.1 * g;
            u = std::max(0.999 * u, std::abs(g) + 1e-8);
            p -= 1e-3 / (1 - std::pow(0.9, t)) * a / u;
        } else if (rule == "adagrad") {
            s += g * g;
            p -= 1e-3 / (1 + (t - 1) * 1e-6) * g / (std::sqrt(s) + 1e-10);
        } else {
            s = 0.9 * s + 0.1 * g * g;
            const double delta = g * std::sqrt(u + 1e-6) / std::sqrt(s + 1e-6);
            p -= delta;
            u = 0.9 * u + 0.1 * delta * delta;
        }
    }
};

/// Shards on their threads, for a test that plays the workers.
class Shards {
public:
    Shards(const std::vector<std::string>& assignments, std::int64_t parameters)
        : experiment(experimentWith(assignments)), settings(experiment, parameters),
          ends(connectThreads(settings.ranks())) {
        for (int shard = 0; shard < settings.shards; ++shard) {
            threads_.emplace_back([this, shard] {
                serve(*ends[ServerSettings::shardRank(shard)], 0,
                      [&](Link& link) { Shard(experiment, settings, shard).run(link); });
            });
        }
    }
    ~Shards() {
        for (int shard = 0; shard < settings.shards; ++shard) {
            ends[0]->send(ServerSettings::shardRank(shard), {"quit"});
        }
    }

    Experiment experiment;
    ServerSettings settings;
    std::vector<std::unique_ptr<Transport>> ends;

private:
    std::vector<std::jthread> threads_;
};

struct Client {
    Client(Shards& shards, int worker)
        : settings(shards.settings), link(*shards.ends[settings.workerRank(worker)]), client(settings, link) {}

    std::vector<float> pull() {
        std::vector<float> weights(settings.parameters);
        Cycle cycle{.bytesDown = std::vector<std::int64_t>(settings.shards)};
        client.pull(weights, cycle);
        return weights;
    }

    /// Returns the staleness.
    std::int64_t push(float value, double rate = 0) {
        std::vector<SharedBytes> messages(settings.shards);
        for (int shard = 0; shard < settings.shards; ++shard) {
            messages[shard] = shareValues<float>(std::vector(settings.shardSize(shard), value));
        }
        Cycle cycle{.bytesUp = std::vector<std::int64_t>(settings.shards)};
        client.push(messages, {}, rate, cycle);
        return cycle.staleness;
    }

    ServerSettings settings;
    Link link;
    ShardClient client;
};

} // namespace

class ShardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachRuleMatchesItsFormula_data() {
        QTest::addColumn<QString>("rule");
        for (const char* rule : {"add", "rmsprop", "adam", "adamax", "adagrad", "adadelta"}) {
            QTest::newRow(rule) << rule;
        }
    }
    void eachRuleMatchesItsFormula() {
        QFETCH(QString, rule);
        Shards shards({"method=parameter-server", "server.rule=" + rule.toStdString()}, 5);
        Client worker(shards, 0);
        worker.client.set(std::vector<float>(5));
        Formula formula{rule.toStdString()};
        Random random(0, "pushes");
        // Past Adam's second change of n.
        for (int push = 0; push < 150; ++push) {
            const auto gradient = static_cast<float>(0.3 + random.normal());
            worker.push(gradient, shards.experiment[keys::server::lr]);
            formula.push(gradient);
            for (const float value : worker.pull()) {
                CHECK_NEAR(value, formula.p, rule == "add" ? 1e-4 : 1e-6);
            }
        }
    }

    void theLastShardTakesTheRemainder() {
        const ServerSettings settings(experimentWith({"method=parameter-server", "server.shards=3"}), 11);
        QCOMPARE(settings.shardSize(1), 3);
        QCOMPARE(settings.shardStart(2), 6);
        QCOMPARE(settings.shardSize(2), 5);
    }

    void nothingIsServedBeforeTheStartingWeights() {
        Shards shards({"method=parameter-server", "server.shards=1"}, 2);
        Client first(shards, 0);
        Client early(shards, 1);
        early.link.send(ServerSettings::shardRank(0), {"pull"});
        first.client.set(std::vector<float>{3, 4});
        QCOMPARE(valuesIn<float>(*unpack<Part>(early.link.next()).values)[1], 4);
    }

    void stalenessCountsTheUpdatesSinceThePull() {
        Shards shards({"method=parameter-server"}, 4);
        Client slow(shards, 0);
        Client quick(shards, 1);
        slow.client.set(std::vector<float>(4));
        slow.pull();
        for (int i = 0; i < 3; ++i) {
            quick.pull();
            QCOMPARE(quick.push(1), 0);
        }
        QCOMPARE(slow.push(1), 3);
    }

    void noPushIsLostAndNoPullSeesHalfOfOne() {
        constexpr std::ptrdiff_t shardSize = 2000;
        Shards shards({"method=parameter-server", "server.shards=3", "server.workers=16"}, 3 * shardSize);
        Client(shards, 0).client.set(std::vector<float>(3 * shardSize));
        std::atomic<int> tornPulls = 0;
        {
            std::vector<std::jthread> workers(16);
            for (int number = 0; number < 16; ++number) {
                workers[number] = std::jthread([&, number] {
                    Client worker(shards, number);
                    for (int push = 0; push < 100; ++push) {
                        const std::vector<float> weights = worker.pull();
                        for (auto start = weights.begin(); start != weights.end(); start += shardSize) {
                            tornPulls += std::count(start, start + shardSize, *start) == shardSize ? 0 : 1;
                        }
                        worker.push(static_cast<float>(number + 1));
                    }
                });
            }
        }
        QCOMPARE(tornPulls, 0);
        QVERIFY(Client(shards, 0).pull() == std::vector<float>(3 * shardSize, 100.0F * 16 * 17 / 2));
    }
};

QTEST_GUILESS_MAIN(ShardTest)
#include "shard_test.moc"
