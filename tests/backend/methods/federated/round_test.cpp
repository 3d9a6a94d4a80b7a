#include "methods/federated/buffered_rounds.h"
#include "methods/federated/round_client.h"
#include "methods/federated/round_plan.h"
#include "methods/federated/round_server.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"
#include "updates/compression/compression.h"

#include <set>

using namespace paceline;
using namespace paceline::test;

namespace {

/// A server and its clients, with training replaced by given changes.
struct Bench {
    Bench(std::vector<std::string> settings, const Floats& weights, std::int64_t parameters = 1)
        : experiment(withDefaults(std::move(settings))), server(experiment, weights, parameters),
          client(experiment, parameters) {}

    static Experiment withDefaults(std::vector<std::string> settings) {
        settings.insert(settings.begin(), {"method=federated", "optimizer.momentum=0"});
        return experimentWith(settings);
    }

    [[nodiscard]] ClientUpdate update(const Floats& change, std::int64_t steps = 1, const Snapshot& state = {}) const {
        Floats trained = server.weights();
        std::ranges::transform(trained, change, trained.begin(), std::plus());
        return client.answer({.steps = steps,
                              .rate = 0.1,
                              .weights = shareValues<float>(server.weights()),
                              .broadcast = server.broadcast(),
                              .state = state},
                             trained);
    }

    float round(float change) {
        server.add(update({change}), 1);
        server.finishRound();
        return server.weights()[0];
    }

    Experiment experiment;
    RoundServer server;
    RoundClient client;
};

Floats controlIn(const Snapshot& vectors) {
    Floats control;
    Archive::restoring(vectors).field("control", control);
    return control;
}

RoundPlanner plannerOf(const std::vector<std::size_t>& rows, std::vector<std::string> settings) {
    Federation federation;
    for (const std::size_t count : rows) {
        federation.clients.push_back({.train = {nullptr, std::vector<RowIndex>(count)}});
    }
    settings.insert(settings.begin(), {"method=federated", "optimizer.batch_size=10",
                                       "federated.clients=" + std::to_string(rows.size())});
    return {experimentWith(settings), federation};
}

} // namespace

class RoundTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fedAdamAndFedYogiFollowTheirFormulas() {
        Bench adam({"federated.algorithm=fedadam", "federated.server_lr=0.1"}, {0});
        Bench yogi({"federated.algorithm=fedyogi", "federated.server_lr=0.1"}, {0});
        CHECK_NEAR(adam.round(0.1F), 0.090909, 1e-6);
        CHECK_NEAR(yogi.round(0.1F), 0.090909, 1e-6);
        // Now v = 1e-4 is above Δ² = 2.5e-5, so Yogi's v falls by (1 − β₂)·Δ².
        const double m = 0.9 * 0.01 + 0.1 * 0.005;
        CHECK_NEAR(adam.round(0.005F), 1.0 / 11 + 0.1 * m / (std::sqrt(0.99e-4 + 2.5e-7) + 1e-3), 1e-6);
        CHECK_NEAR(yogi.round(0.005F), 1.0 / 11 + 0.1 * m / (std::sqrt(1e-4 - 2.5e-7) + 1e-3), 1e-6);
    }

    void fedNovaNormalisesByTheSteps() {
        Bench bench({"federated.algorithm=fednova"}, {0});
        bench.server.add(bench.update({1}, 1), 1);
        bench.server.add(bench.update({8}, 4), 1);
        bench.server.finishRound();
        CHECK_NEAR(bench.server.weights()[0], 3.75, 1e-6);
        CHECK_NEAR(Bench({"optimizer.momentum=0.5"}, {0}).update({1}, 3).effectiveSteps, 1 + 1.5 + 1.75, 1e-12);
    }

    void serverMomentumCarriesTheLastStep() {
        Bench bench({"federated.server_momentum=0.5", "federated.server_lr=2"}, {0});
        QCOMPARE(bench.round(1), 2.0F);
        QCOMPARE(bench.round(1), 5.0F);
    }

    void scaffoldControlsWithOneClientOfFour() {
        Bench bench({"federated.algorithm=scaffold", "federated.clients=4"}, {1});
        const ClientUpdate update = bench.update({-5 * 0.1F * 2}, 5);
        bench.server.add(update, 1);
        bench.server.finishRound();
        CHECK_NEAR(controlIn(update.state)[0], 2, 1e-6);
        CHECK_NEAR(controlIn(bench.server.broadcast())[0], 0.5, 1e-6);
    }

    void compressedScaffoldKeepsTheControlAtTheClientsMean() {
        for (const std::string kind : {"top-k", "random-k", "qsgd"}) {
            Bench bench({"federated.algorithm=scaffold", "federated.clients=2", "compression.kind=" + kind,
                         "compression.k=2", "compression.levels=2"},
                        Floats(20), 20);
            Random random(0, "changes");
            std::array<Snapshot, 2> states;
            for (int round = 0; round < 10; ++round) {
                Floats change(20);
                std::ranges::generate(change, [&] { return static_cast<float>(random.normal()); });
                const ClientUpdate update = bench.update(change, 3, states.at(round % 2));
                states.at(round % 2) = update.state;
                bench.server.add(update, 1);
                bench.server.finishRound();
            }
            for (std::size_t i = 0; i < 20; ++i) {
                CHECK_NEAR(2 * controlIn(bench.server.broadcast())[i],
                           controlIn(states[0])[i] + controlIn(states[1])[i], 1e-4);
            }
        }
    }

    void fedDynFollowsItsFormula() {
        Bench bench({"federated.algorithm=feddyn", "federated.dyn_alpha=0.5", "federated.clients=4"}, {1});
        const ClientUpdate update = bench.update({2});
        bench.server.add(update, 1);
        bench.server.add(bench.update({4}), 1);
        bench.server.finishRound();
        // h = −0.5 · (2 + 4)/4, and x is the clients' mean less h/α.
        QCOMPARE(bench.server.weights()[0], (3 + 5) / 2.0F + 0.75F / 0.5F);
        // g = −0.5 · 2, so the next gradient gains 0.5 · (xᵢ − 5.5) + 1.
        const Correction next =
            bench.client.correction({.weights = shareValues<float>(bench.server.weights()), .state = update.state});
        QCOMPARE(next.pull, 0.5);
        QCOMPARE(next.offset, Floats{1 - 0.5F * 5.5F});
    }

    void fedDynEndsAtTheMinimumOfTheMeanLoss() {
        // Client i has the loss aᵢ(x − bᵢ)²/2, and solves its own problem exactly. Two of the three take part in a
        // round.
        const std::array<float, 3> a = {1, 4, 0.5};
        const std::array<float, 3> b = {-1, 2, 5};
        Bench bench({"federated.algorithm=feddyn", "federated.dyn_alpha=2", "federated.clients=3"}, {0});
        std::array<Snapshot, 3> states;
        for (int round = 0; round < 300; ++round) {
            for (const int i : {round % 3, (round + 1) % 3}) {
                const auto [pull, offset] = bench.client.correction(
                    {.weights = shareValues<float>(bench.server.weights()), .state = states.at(i)});
                const auto minimum = static_cast<float>((a.at(i) * b.at(i) - offset[0]) / (a.at(i) + pull));
                const ClientUpdate update = bench.update({minimum - bench.server.weights()[0]}, 1, states.at(i));
                states.at(i) = update.state;
                bench.server.add(update, 1);
            }
            bench.server.finishRound();
        }
        CHECK_NEAR(bench.server.weights()[0], (-1 + 8 + 2.5) / 5.5, 1e-4);
    }

    void buffersAreTheWeightedMeanUnderFedAdam() {
        Bench bench({"federated.algorithm=fedadam", "federated.server_lr=100"}, {0, 1});
        bench.server.add(bench.update({0, -0.75}), 3);
        bench.server.add(bench.update({0, -0.25}), 1);
        bench.server.finishRound();
        QCOMPARE(bench.server.weights()[1], (3 * 0.25F + 0.75F) / 4);
    }

    void clientThatSendsNanIsLeftOut() {
        for (const bool answers : {true, false}) {
            Bench bench({}, {0});
            QVERIFY(bench.server.add(bench.update({1}), 10));
            QVERIFY(bench.server.add(bench.update({3}), 30));
            QVERIFY(!answers || !bench.server.add(bench.update({NAN}), 60));
            bench.server.finishRound();
            QCOMPARE(bench.server.weights()[0], 2.5F);
        }
    }

    void anUpdateOfAnotherLengthIsRefused() {
        Bench bench({"federated.algorithm=scaffold"}, {0, 1});
        for (const auto& spoil : std::vector<std::function<void(ClientUpdate&)>>{
                 [](ClientUpdate& update) { update.buffers = shareValues<float>(Floats(2)); },
                 [](ClientUpdate& update) { update.change = shareValues<float>(Floats(2)); },
                 [](ClientUpdate& update) { update.vectors.begin()->second = shareValues<float>(Floats(2)); },
                 [](ClientUpdate& update) { update.vectors.clear(); }}) {
            ClientUpdate update = bench.update({1, 1});
            spoil(update);
            QVERIFY_THROWS_EXCEPTION(Error, bench.server.add(update, 1));
        }
        bench.server.finishRound();
        QCOMPARE(bench.server.weights(), (Floats{0, 1}));
    }

    void eachClientRemembersWhatCompressionHeldBack() {
        const Bench bench({"compression.kind=top-k", "compression.k=1"}, Floats(3), 3);
        const ClientUpdate first = bench.update({3, -4, 1});
        Floats sent(3);
        Compression::of(bench.experiment).addTo(sent, *bench.update({0, 0, 0}, 1, first.state).change);
        QCOMPARE(sent, (Floats{3, 0, 0}));
    }

    void localWorkAndWeightsFollowTheOptions() {
        const auto work = [](const std::vector<std::string>& settings) {
            const Participant who = plannerOf({95}, settings).participant(0, 0);
            return std::pair<std::int64_t, double>(who.steps, who.weight);
        };
        using Work = std::pair<std::int64_t, double>;
        QCOMPARE(work({"federated.local_epochs=2"}), Work(20, 95));
        QCOMPARE(work({"federated.local_epochs=0.35"}), Work(3, 30));
        QCOMPARE(work({"federated.local_epochs=0.001"}), Work(1, 10));
        QCOMPARE(work({"federated.local_steps=7"}), Work(7, 70));
        QCOMPARE(work({"federated.local_epochs=5", "federated.max_local_steps=4"}), Work(4, 40));
        QCOMPARE(work({"federated.weighting=size", "federated.local_steps=1"}), Work(1, 95));
        QCOMPARE(work({"federated.weighting=uniform"}), Work(10, 1));
    }

    void speedsAreLogNormalAndADeadlineEndsTheRound() {
        const std::vector<std::size_t> rows(2000, 40);
        const RoundPlanner planner = plannerOf(rows, {"federated.step_seconds=0.5", "federated.speed_spread=0.7"});
        const Cohort all = planner.waitFor(planner.plan(0));
        QCOMPARE(all.seconds, std::ranges::max(all.participants, {}, &Participant::seconds).seconds);
        // Four steps take the median client 2 s, and one deviation slower are 15.9% of the clients.
        for (const auto& [deadline, share] : {std::pair(2.0, 0.5), std::pair(2 * std::exp(0.7), 0.159)}) {
            const RoundPlanner hasty = plannerOf(rows, {"federated.step_seconds=0.5", "federated.speed_spread=0.7",
                                                        "federated.deadline=" + formatValue(deadline)});
            const Cohort cohort = hasty.waitFor(hasty.plan(0));
            QCOMPARE(cohort.seconds, deadline);
            CHECK_NEAR(std::ranges::count_if(cohort.participants, &Participant::isLate), 2000 * share, 70.0);
        }
    }

    void fedBuffStepsWhenItsBufferIsFull() {
        const std::vector<std::string> settings = {"method=federated",         "federated.algorithm=fedbuff",
                                                   "federated.clients=3",      "federated.buffer=2",
                                                   "federated.speed_spread=0", "federated.step_seconds=1"};
        // The clients take 2, 3 and 7 seconds.
        const RoundPlanner planner = plannerOf({20, 30, 70}, settings);
        BufferedRounds timeline(experimentWith(settings));
        std::vector<std::vector<std::int64_t>> rounds;
        for (int round = 0; round < 3; ++round) {
            const Cohort cohort =
                timeline.advance(planner, round, shareValues<float>(Floats(1, static_cast<float>(round))));
            const Participant& first = cohort.participants.at(0);
            rounds.push_back({std::llround(cohort.seconds), cohort.started, first.client, first.staleness,
                              cohort.participants.at(1).client});
            QVERIFY(first.staleness == 0 || valuesIn<float>(*first.staleWeights)[0] == 0);
        }
        QCOMPARE(rounds, (std::vector<std::vector<std::int64_t>>{{3, 3, 0, 0, 1}, {3, 2, 0, 0, 1}, {2, 2, 2, 2, 0}}));

        Bench bench({"federated.algorithm=fedbuff"}, {0});
        bench.server.add(bench.update({4}), 1, Participant{.staleness = 3}.discount());
        bench.server.add(bench.update({1}), 1, Participant{}.discount());
        bench.server.finishRound();
        QCOMPARE(bench.server.weights()[0], (4 / 2.0F + 1) / 2);
    }

    void roundsDrawClientsEvenlyWithoutReplacement() {
        const RoundPlanner planner =
            plannerOf(std::vector<std::size_t>(10, 50),
                      {"federated.clients_per_round=3", "federated.local_steps=[2, 4]", "federated.dropout=0.25"});
        std::array<double, 10> drawn{};
        std::set<std::int64_t> steps;
        double dropped = 0;
        for (int round = 0; round < 2000; ++round) {
            std::set<int> clients;
            for (const Participant& who : planner.plan(round)) {
                clients.insert(who.client);
                steps.insert(who.steps);
                ++drawn.at(who.client);
                dropped += who.dropsOut ? 1 : 0;
            }
            QCOMPARE(clients.size(), 3U);
        }
        QVERIFY(steps == (std::set<std::int64_t>{2, 3, 4}));
        CHECK_NEAR(dropped / 6000, 0.25, 0.02);
        for (const double count : drawn) {
            CHECK_NEAR(count, 600, 80);
        }
    }
};

QTEST_APPLESS_MAIN(RoundTest)
#include "round_test.moc"
