#include "base/random.h"
#include "learning/search/forecast.h"
#include "learning/search/gaussian_process.h"
#include "learning/search/rate_model.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"

#include <nlohmann/json.hpp>

#include <numbers>

using namespace paceline;
using namespace paceline::test;

class ForecastTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void matchesThePublishedServer() {
        const Json cases = Json::parse(readFile(caseFile("forecast.json")))["cases"];
        QCOMPARE(cases.size(), 9U);
        for (const Json& one : cases) {
            const OutlierFilter filter = one["signal"] == "training" ? OutlierFilter{10, 0.03} : OutlierFilter{1, 0};
            const DecayCurve curve = forecastLoss(one["losses"].get<std::vector<double>>(), filter);
            CHECK_NEAR(curve(one["horizon"].get<double>()), one["forecast"].get<double>(), 0.003);
        }
    }

    void degenerateSeriesHaveTheObviousForecast() {
        CHECK_NEAR(forecastLoss(std::vector<double>(100, 0.7), {})(1000), 0.7, 1e-6);
        CHECK_NEAR(forecastLoss(std::vector{3.0, 2.0, 1.0}, {})(30), -27, 1e-3);
        CHECK_NEAR(forecastLoss(std::vector{4.0, 2.0, 1.0}, {1, 0})(30), 0, 1e-3);
        QCOMPARE(forecastLoss(std::vector{5.0}, {})(10), 5.0);
    }

    void anySeriesHasAFiniteForecast() {
        Random random(0, "series");
        for (int i = 0; i < 200; ++i) {
            std::vector<double> losses(1 + random.below(40));
            const double scale = std::exp(20 * random.normal());
            std::ranges::generate(losses, [&] { return scale * static_cast<double>(random.below(3)); });
            QVERIFY(std::isfinite(forecastLoss(losses, {10, 0.5 * random.uniform()})(8000)));
        }
    }

    void processMatchesTheFormulaForOnePoint() {
        const Kernel kernel{.length = 2, .variance = 3, .noise = 1};
        const GaussianProcess process(kernel, Eigen::MatrixXd::Zero(1, 1), Eigen::VectorXd::Constant(1, 8));
        const auto prediction = process.predict(Eigen::MatrixXd::Constant(1, 1, 2));
        const double k = 3 * (1 + std::sqrt(5) + 5.0 / 3) * std::exp(-std::sqrt(5));
        CHECK_NEAR(prediction.mean[0], k * 8 / 4, 1e-12);
        CHECK_NEAR(prediction.deviation[0], std::sqrt(3 - k * k / 4), 1e-12);
        CHECK_NEAR(process.logMarginalLikelihood(), -64.0 / 8 - std::log(2 * std::numbers::pi * 4) / 2, 1e-12);
    }

    void lowestFiniteScoreWins() {
        QCOMPARE(bestTrial(std::vector<Trial>{{1, std::nan("")}, {2, 0.5}, {3, 0.2}, {4, HUGE_VAL}}), 2);
        QCOMPARE(bestTrial(std::vector<Trial>{{1, std::nan("")}, {2, -HUGE_VAL}}), -1);
    }

    void divergedTrialsDoNotWreckTheModel() {
        const RateModel model =
            RateModel::fit(1e-4, 1, std::vector<Trial>{{1e-4, 2}, {1e-2, 0.5}, {0.3, 1e6}, {1, std::nan("")}});
        CHECK_NEAR(model.mean.front(), 2, 0.05);
        CHECK_NEAR(model.mean[model.mean.size() / 2], 0.5, 0.05);
        QVERIFY(model.mean.back() > 2 && model.mean.back() < 20);
    }
};

QTEST_APPLESS_MAIN(ForecastTest)
#include "forecast_test.moc"
