#include "experiment/search_space.h"
#include "learning/search/random_features.h"
#include "learning/search/thompson_sampler.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"

#include <Eigen/LU>

using namespace paceline;
using namespace paceline::test;

namespace {

Eigen::MatrixXd randomPoints(Eigen::Index count, Eigen::Index dimensions) {
    Random random(0, "points");
    return Eigen::MatrixXd::NullaryExpr(count, dimensions, [&random] { return random.uniform(); });
}

SamplerSettings settingsWith(std::vector<std::string> assignments) {
    assignments.insert(assignments.begin(), {"method=federated-tuning", "tuning.candidates=300", "tuning.features=100",
                                             "tuning.own_features=100"});
    SamplerSettings settings(experimentWith(assignments));
    settings.dimensions = 2;
    return settings;
}

double missOf(const Observation& trial) {
    return std::hypot(trial.point[0] - 0.7, trial.point[1] - 0.3);
}

/// A cone with its top at (0.7, 0.3), that diverges just to the right of it.
std::vector<Observation> searchCone(const ThompsonSampler& sampler, int count) {
    std::vector<Observation> trials;
    for (int i = 0; i < count; ++i) {
        Observation trial = sampler.propose(trials, i);
        trial.score = trial.point[0] > 0.9 ? std::nan("") : -missOf(trial);
        trials.push_back(trial);
    }
    return trials;
}

} // namespace

class ThompsonTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void featuresApproximateTheRbfKernel() {
        const Eigen::MatrixXd points = randomPoints(8, 3);
        const RandomFeatures features(3, 20000, 0.4, 2, Random(1, "features"));
        const Eigen::MatrixXd phi = features(points);
        for (Eigen::Index i = 0; i < 8; ++i) {
            CHECK_NEAR(phi.row(i).squaredNorm(), 2, 1e-9);
            for (Eigen::Index j = 0; j < i; ++j) {
                CHECK_NEAR(phi.row(i).dot(phi.row(j)),
                           2 * std::exp(-(points.row(i) - points.row(j)).squaredNorm() / (2 * 0.16)), 0.05);
            }
        }
        CHECK_NEAR(features.evaluate(points, phi.row(0).transpose())[5], phi.row(5).dot(phi.row(0)), 1e-4);
    }

    void drawsHaveTheStatedMeanAndCovariance() {
        constexpr double noise = 0.1;
        constexpr int draws = 6000;
        const Eigen::MatrixXd points = randomPoints(3, 2);
        const Eigen::VectorXd values = Eigen::Vector3d(1, -2, 0.5);
        const RandomFeatures features(2, 4, 0.3, 1, Random(2, "features"));
        const Eigen::Matrix<double, 3, 4> phi = features(points);
        const Eigen::Matrix4d inverse = (phi.transpose() * phi + noise * Eigen::Matrix4d::Identity()).inverse();
        const Eigen::Vector4d mean = inverse * phi.transpose() * values;
        Eigen::Vector4d sum = Eigen::Vector4d::Zero();
        Eigen::Matrix4d squares = Eigen::Matrix4d::Zero();
        Random random(3, "draws");
        for (int i = 0; i < draws; ++i) {
            const Eigen::Vector4d offset = features.drawWeights(points, values, noise, random) - mean;
            sum += offset;
            squares += offset * offset.transpose();
        }
        CHECK_NEAR((sum / draws).cwiseAbs().maxCoeff(), 0, 0.04);
        CHECK_NEAR((squares / draws - noise * inverse).cwiseAbs().maxCoeff(), 0, 0.04);
    }

    void scoresAreCentredAndScaledAndDivergenceIsTheWorst() {
        std::vector<Observation> trials;
        for (const double score : {4.6, 4.5, 4.4, -1e30, std::nan("")}) {
            trials.push_back({{}, score});
        }
        const std::vector<double> scores = standardisedScores(trials);
        const Eigen::Map<const Eigen::ArrayXd> array(scores.data(), 5);
        CHECK_NEAR(array.mean(), 0, 1e-12);
        CHECK_NEAR(array.square().mean(), 1, 1e-12);
        QVERIFY(std::ranges::is_sorted(scores, std::greater()));
        QCOMPARE_GT(scores[0] - scores[2], 0.5);
        QCOMPARE(standardisedScores(std::span(trials).last(1)), std::vector{0.0});
    }

    void findsTheTopBesideACliffAndPassesItOn() {
        const SamplerSettings settings = settingsWith({});
        SharedVectors vectors;
        for (const int client : {1, 2, 3}) {
            const ThompsonSampler alone(settings, client);
            const std::vector<Observation> trials = searchCone(alone, 25);
            QCOMPARE_LT(missOf(std::ranges::min(trials, {}, missOf)), 0.05);
            vectors[client] = alone.summarise(trials);
        }
        const Observation first = ThompsonSampler(settings, 0, vectors).propose({}, 0);
        QCOMPARE(first.proposer, OthersTogether);
        QCOMPARE_LT(missOf(first), 0.15);
    }

    void othersAreAskedAsOftenAsTheScheduleSays() {
        const std::vector<Observation> known = searchCone(ThompsonSampler(settingsWith({}), 0), 6); // So t = 4.
        for (const auto& [sharing, chance] : {std::pair("1-1/t^2", 1.0 / 16), std::pair("1-1/sqrt(t)", 0.5)}) {
            const SamplerSettings settings =
                settingsWith({std::string("tuning.sharing=") + sharing, "tuning.features=2", "tuning.own_features=2",
                              "tuning.refit_every=0"});
            const ThompsonSampler sampler(settings, 0, {{0, {1, 1}}, {1, {1, 0}}, {2, {0, 1}}});
            std::map<int, double> shares;
            for (int number = 0; number < 1000; ++number) {
                shares[sampler.propose(known, number).proposer] += 1e-3;
            }
            QCOMPARE(shares[0], 0.0);
            CHECK_NEAR(shares[1], chance / 2, 0.15 * std::sqrt(chance / 2));
            CHECK_NEAR(shares[OwnDraw], 1 - chance, 0.08 * std::sqrt(chance));
        }
    }

    void spaceMapsLinearLogAndIntegerRanges() {
        const SearchSpace space = parseSearchSpace(R"([{key = "optimizer.lr", low = 1e-4, high = 1, log = true},
            {key = "optimizer.momentum", low = 0.5, high = 0.9}, {key = "optimizer.batch_size", low = 1, high = 4}])");
        const Values expected = {
            {"optimizer.lr", 0.01}, {"optimizer.momentum", 0.6}, {"optimizer.batch_size", std::int64_t{4}}};
        QVERIFY(valuesAt(space, std::vector{0.5, 0.25, 0.76}) == expected);
        QVERIFY(valuesAt(space, std::vector{0.5, 0.25, 1.0}) == expected);
        CHECK_NEAR(pointOf(space, Experiment().with(expected))[0], 0.5, 1e-12);
    }

    void unsuitableSpacesAreRefusedByName() {
        const auto trying = [](const std::string& entry) {
            return refusal(
                [&] { experimentWith({"method=federated-tuning", "tuning.space=[{" + entry + "}]"}).validate(); });
        };
        QCOMPARE(trying("key = 'federated.local_epochs', low = 1, high = 3"), "accepted");
        CHECK_CONTAINS(trying("key = 'model.kind', low = 0, high = 1"), "model.kind is not a number");
        CHECK_CONTAINS(trying("key = 'optimizer.lrr', low = 1, high = 2"), "Did you mean “optimizer.lr”");
        CHECK_CONTAINS(trying("key = 'optimizer.lr', low = 1, high = 1"), "range of optimizer.lr is empty");
        CHECK_CONTAINS(trying("key = 'optimizer.momentum', low = 0, high = 2"), "range of optimizer.momentum must be");
        CHECK_CONTAINS(trying("key = 'optimizer.momentum', low = 0, high = 0.5, log = true"), "must start above 0");
        CHECK_CONTAINS(trying("key = 'optimizer.beta1', low = 0, high = 0.5"), "optimizer.beta1 cannot be tuned");
        CHECK_CONTAINS(trying("key = 'federated.clients', low = 1, high = 5"), "federated.clients cannot be tuned");
        CHECK_CONTAINS(trying("key = 'optimizer.lr', lo = 1, high = 5"), "needs a key, and the numbers low and high");
    }
};

QTEST_APPLESS_MAIN(ThompsonTest)
#include "thompson_test.moc"
