#include "experiment/method.h"

#include <QTest>

#include <set>

using namespace paceline;

class MetricTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachIsDeclaredOnceAndEveryMainResultIs() {
        std::set<std::string> names;
        for (const Method& method : methods()) {
            for (const Metric& metric : method.metrics) {
                QVERIFY2(names.insert(metric.name).second, metric.name.c_str());
                QVERIFY2(metric.title.empty() || metricNamed(metric.name).title == metric.title, metric.name.c_str());
            }
            for (const MainResult& result : method.results) {
                QVERIFY2(metricNamed(result.key).title.str() != result.key, result.key.c_str());
            }
        }
    }

    void aDeclarationGivesTheUnitAndTheGoal() {
        QCOMPARE(metricNamed("test_accuracy").quantity.unit, Unit::Percent);
        QCOMPARE(metricNamed("test_accuracy").quantity.goal, Goal::Max);
        QCOMPARE(metricNamed("worker_loss").quantity.goal, Goal::Min);
        QCOMPARE(metricNamed("ensemble_bytes.voting").quantity.unit, Unit::ByteCount);
        QCOMPARE(metricNamed("ensemble.voting").title.str(), "Voting: Test accuracy");
    }

    void nothingIsGuessedFromAName() {
        for (const char* name : {"val/loss", "top5_accuracy", "bytes_per_token", "test_accuracy.cats", ""}) {
            const Metric metric = metricNamed(name);
            QCOMPARE(metric.title.str(), name);
            QCOMPARE(metric.quantity.unit, Unit::Plain);
            QCOMPARE(metric.quantity.goal, Goal::None);
        }
    }

    void aRunDeclaresItsOwn() {
        Metric metric = metricNamed("bleu");
        for (const char* record : {R"({"name": "ter", "goal": "min"})", R"({"name": "bleu", "goal": 1})", "[]", "{"}) {
            QVERIFY(!metric.adopt(record));
        }
        QCOMPARE(metric.quantity.goal, Goal::None);
        QVERIFY(metric.adopt(R"({"name": "bleu", "goal": "max"})"));
        QCOMPARE(metric.quantity.goal, Goal::Max);
    }
};

QTEST_APPLESS_MAIN(MetricTest)
#include "metric_test.moc"
