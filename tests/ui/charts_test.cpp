#include "tests/support/checks.h"
#include "tests/support/scratch.h"
#include "ui/charts/chart.h"
#include "ui/charts/decimation.h"
#include "ui/charts/reading.h"
#include "ui/theme/theme.h"

#include <QXmlStreamReader>

#include <random>

using namespace paceline;

namespace {

constexpr double infinite = std::numeric_limits<double>::infinity();
constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();

CurvePointer curveOf(const std::vector<double>& values) {
    auto curve = std::make_shared<Curve>();
    std::int64_t step = 0;
    for (const double value : values) {
        ++step;
        curve->append({{step, 3 * step}, value});
    }
    return curve;
}

struct ShownChart {
    Chart chart;

    explicit ShownChart(const std::vector<double>& values, const QString& text = "loss") {
        chart.resize(600, 300);
        chart.setPlot(
            {.title = text, .layers = {{.name = text, .legend = text, .curve = curveOf(values), .noisy = true}}});
    }

    const Figure& draw() {
        picture = chart.grab().toImage();
        return chart.figure();
    }

    std::vector<double> valuesDrawn() {
        std::vector<double> values;
        std::ranges::transform(draw().traces.back().points, std::back_inserter(values), &FigurePoint::value);
        return values;
    }

    /// Whether a pixel near `at` has the blue of the first series.
    [[nodiscard]] bool hasInkNear(QPointF at) const {
        for (int offset = 0; offset < 25; ++offset) {
            const QColor pixel = picture.pixelColor(at.toPoint() + QPoint(offset % 5 - 2, offset / 5 - 2));
            if (pixel.blue() - pixel.red() > 60) {
                return true;
            }
        }
        return false;
    }

    QImage picture;
};

} // namespace

class ChartsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { applyTheme(Theme::Light); }

    void aSpikeInAMillionPointsShowsAtEveryZoom() {
        constexpr double spikeStep = 654'321;
        std::vector<double> values(1'000'000, 1);
        values[654'320] = 9;
        ShownChart shown(values);
        for (const double reach : {2e6, 6e5, 1e5, 1e4, 777.0, 50.0, 2.0}) {
            shown.chart.setViewpoint({.xSpan = Span{spikeStep - reach, spikeStep + reach / 2}});
            const Figure& figure = shown.draw();
            QCOMPARE_LE(figure.pointCount(), 4 * 600U);
            const QPointF tip(figure.pixelOfX(spikeStep), figure.pixelOfY(figure.y, 9));
            QVERIFY(figure.area.contains(tip));
            QVERIFY(shown.hasInkNear(tip));
            QVERIFY(!shown.hasInkNear(tip + QPointF(30, 0)));
        }
    }

    void smoothingRemovesItsStartUpBias() {
        ShownChart shown({10, 0, 0});
        shown.chart.setSmoothing(0.9);
        const std::vector<double> values = shown.valuesDrawn();
        QCOMPARE(values.size(), 3U);
        CHECK_NEAR(values[0], 10, 1e-12);
        CHECK_NEAR(values[1], 4.7368, 1e-4);
        CHECK_NEAR(values[2], 2.9889, 1e-4);
    }

    void smoothingGoesOnAsPointsArriveAndSkipsNonFiniteOnes() {
        Curve curve;
        curve.append(1, 10);
        curve.append(2, notANumber);
        QVERIFY(std::isnan(curve.smoothed(0.9)[1]));
        curve.append(3, 0);
        CHECK_NEAR(curve.smoothed(0.9)[2], 4.7368, 1e-4);
    }

    void nonFiniteValuesAreMarkedAndTheRestDrawn() {
        ShownChart shown({1, notANumber, 2, infinite, 3, -infinite, 4});
        QCOMPARE(shown.valuesDrawn(), std::vector<double>({1, 2, 3, 4}));
        const Figure& figure = shown.chart.figure();
        QCOMPARE_LT(figure.y.scale.span.high, 5);
        QStringList readings;
        for (const FigurePoint& mark : figure.traces.back().offScale) {
            QVERIFY(shown.hasInkNear(mark.pixel));
            readings << readingAt(figure, mark.pixel).rows.at(0).value;
        }
        QCOMPARE(readings, QStringList({"nan", "inf", "-inf"}));
    }

    void aLogAxisDropsOnlyThePointsUpToZero() {
        ShownChart shown({100, 0, 10, -5, 1});
        shown.chart.setLogScale(true);
        QCOMPARE(shown.valuesDrawn(), std::vector<double>({100, 10, 1}));
        const Figure& figure = shown.chart.figure();
        CHECK_NEAR(figure.traces.back().points[1].pixel.y(), figure.area.center().y(), 1e-6);
        QVERIFY(shown.hasInkNear(figure.area.center()));
    }

    void extremeDataStillGiveAnAxis() {
        for (const std::vector<double>& values : std::vector<std::vector<double>>{
                 {0}, {5, 5}, {notANumber}, {-1.7e308, 1.7e308}, {5e-324, 1e-320}, {-1, -2}, {1, 1 + 1e-15}}) {
            for (const bool log : {false, true}) {
                ShownChart shown(values);
                shown.chart.setLogScale(log);
                const FigureAxis& y = shown.draw().y;
                QVERIFY(std::isfinite(y.scale.span.high - y.scale.span.low) && y.scale.span.low < y.scale.span.high);
                QVERIFY(!y.ticks.empty() && y.ticks.size() < 20);
            }
        }
    }

    void decimationKeepsTheEndsAndExtremesOfEachPixel() {
        std::mt19937 random(7); // NOLINT(bugprone-random-generator-seed): a test must repeat.
        for (int round = 0; round < 40; ++round) {
            Curve curve;
            const auto count = 1 + random() % 5000;
            const int columns = 1 << (random() % 6);
            std::map<int, std::vector<std::size_t>> byPixel;
            double x = 0.25;
            for (std::size_t index = 0; index < count && x < 4096; ++index) {
                curve.append(x, static_cast<double>(random()));
                byPixel[static_cast<int>(x / 4096 * columns)].push_back(index);
                x += round % 2 == 0 ? 1 : static_cast<double>(random() % 3);
            }
            std::set<std::size_t> expected;
            for (const auto& [pixel, indices] : byPixel) {
                const auto [low, high] =
                    std::ranges::minmax(indices, {}, [&](std::size_t index) { return curve.values()[index]; });
                expected.insert({indices.front(), low, high, indices.back()});
            }
            QCOMPARE(decimate(curve.x(XAxis::Step), curve.values(), {{0, 4096}}, columns, false).drawn,
                     std::vector(expected.begin(), expected.end()));
        }
    }

    void aColumnGivesBackExactlyWhatItWasGiven() {
        std::mt19937 random(3); // NOLINT(bugprone-random-generator-seed): a test must repeat.
        PackedColumn column;
        std::vector<double> given;
        for (int index = 0; index < 5000; ++index) {
            const double odd = std::array{infinite, -infinite, 0.1, 1e308}.at(random() % 4);
            column.append(given.emplace_back(random() % 200 == 0 ? odd : index * (index < 2500 ? 1 : 0.1)));
        }
        for (std::size_t index = 0; index < given.size(); ++index) {
            QVERIFY(column[index] == given[index]);
        }
    }

    void ticksAreRoundNumbers() {
        const auto labels = [](const Scale& scale, Unit unit) {
            QStringList texts;
            std::ranges::transform(scale.ticks(5, unit), std::back_inserter(texts), &Tick::label);
            return texts.join(' ');
        };
        QLocale::setDefault(QLocale::c());
        QCOMPARE(labels({{0.03, 0.93}}, Unit::Plain), "0.2 0.4 0.6 0.8");
        QCOMPARE(labels({{0.79, 0.91}}, Unit::Percent), "80% 85% 90%");
        QCOMPARE(labels({{5e-6, 0.2}, true}, Unit::Plain), "1e-5 0.0001 0.001 0.01 0.1");
        QCOMPARE(labels({{0.5, 2e20}, true}, Unit::Plain), "1 100000 1e10 1e15 1e20");
        QCOMPARE(labels({{-1, 1}}, Unit::Count), "0 1");
    }

    void noShareIsLabelledAboveTheWhole() {
        ShownChart shown({});
        shown.chart.setPlot(
            {.y = {.unit = Unit::Percent}, .layers = {{.shape = LayerShape::Bars, .curve = curveOf({0.5, 1})}}});
        const FigureAxis& side = shown.draw().y;
        QVERIFY(side.scale.span.high > 1.1);
        CHECK_NEAR(side.ticks.back().value, 1, 1e-9);
    }

    void zoomsPansAndResets() {
        ShownChart shown(std::vector<double>(1001, 1));
        const Span whole = shown.draw().x.scale.span;
        QTest::keyClick(&shown.chart, Qt::Key_Plus);
        const Span zoomed = shown.draw().x.scale.span;
        QVERIFY(zoomed.low > whole.low && zoomed.high < whole.high);
        QTest::mousePress(&shown.chart, Qt::LeftButton, {}, {300, 150});
        QTest::mouseMove(&shown.chart, {250, 150});
        QTest::mouseRelease(&shown.chart, Qt::LeftButton, {}, {250, 150});
        const Figure& figure = shown.draw();
        CHECK_NEAR(figure.x.scale.span.low - zoomed.low, (zoomed.high - zoomed.low) * 50 / figure.area.width(), 1e-6);
        QTest::mouseDClick(&shown.chart, Qt::LeftButton);
        QCOMPARE(shown.draw().x.scale.span.high, whole.high);
        shown.chart.setXAxis(XAxis::TotalSteps);
        QCOMPARE(shown.draw().traces.back().points.back().x, 3003);
    }

    void savesMarkupInNamesAsPlainText() {
        const test::Scratch scratch;
        ShownChart shown({1, 2, 3}, "<b>x</b>");
        shown.chart.save(QString::fromStdString(scratch / "chart.svg"));
        QXmlStreamReader svg(QByteArray::fromStdString(test::readFile(scratch / "chart.svg")));
        int titleAndLegend = 0;
        while (!svg.atEnd()) {
            titleAndLegend += svg.readNext() == QXmlStreamReader::Characters && svg.text() == u"<b>x</b>" ? 1 : 0;
        }
        QVERIFY(!svg.hasError());
        QCOMPARE(titleAndLegend, 2);
        shown.chart.save(QString::fromStdString(scratch / "chart.png"));
        QCOMPARE(QImage(QString::fromStdString(scratch / "chart.png")).size(), QSize(990, 780));
        QVERIFY_THROWS_EXCEPTION(Error, shown.chart.save(QString::fromStdString(scratch / "no/such/chart.png")));
    }
};

QTEST_MAIN(ChartsTest)
#include "charts_test.moc"
