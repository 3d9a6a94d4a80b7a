#include "history/recorder.h"
#include "tests/support/checks.h"
#include "tests/ui/support/window_driver.h"
#include "ui/methods/train/stage_selector.h"
#include "ui/theme/theme.h"

#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextDocumentFragment>
#include <nlohmann/json.hpp>

using namespace paceline;
using test::patience;

namespace {

/// A live run that the test itself writes.
struct FakeRun {
    History history;
    RunClaim claim;
    Recorder recorder;

    FakeRun(const Path& home, const std::vector<std::string>& settings)
        : history(home), claim(history.create(test::experimentWith(settings))), recorder(home, claim.id) {}

    void addTrial(int stage, int trial, double rate, double lastLoss, double score) {
        recorder.record("stage", {{"stage", stage}, {"step", 0}, {"trial_steps", 2}, {"low", 1e-3}, {"high", 1}});
        recorder.add({"trial_loss", stage, trial}, {{1}, 2});
        recorder.add({"trial_loss", stage, trial}, {{2}, lastLoss});
        recorder.add({"trial_lr", stage, trial}, {{2}, rate});
        recorder.record("score", {{"stage", stage}, {"trial", trial}, {"rate", rate}, {"score", score}});
    }
};

Ink inkOf(const Chart& chart, const QString& namePart) {
    for (const Layer& layer : chart.plot().layers) {
        if (layer.name.contains(namePart, Qt::CaseInsensitive)) {
            return layer.ink;
        }
    }
    return textInk;
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void helpFollowsLinksAndSearches() {
        test::WindowDriver app;
        app.open();
        app.trigger("shortcuts");
        auto& page = app.find<QTextBrowser>("helpPage");
        const auto topLine = [&] { return page.cursorForPosition({page.width() / 2, 30}).block().text(); };
        QTRY_COMPARE(topLine(), "Shortcuts");
        Q_EMIT page.anchorClicked(QUrl("data.md#libsvm"));
        QCOMPARE(topLine(), "LIBSVM");
        app.click("helpBack");
        QCOMPARE(topLine(), "Shortcuts");

        auto& topics = app.find<QListWidget>("helpTopics");
        app.type("helpSearch", "STRAGGLERS staleness");
        QCOMPARE(topics.item(0)->text(), "Staleness and stragglers");
        QTest::keyClick(&app.find<QLineEdit>("helpSearch"), Qt::Key_Return);
        QCOMPARE(topLine(), "Staleness and stragglers");
        QVERIFY(page.extraSelections().size() >= 2);
        app.type("helpSearch", "staleness zzz");
        QCOMPARE(topics.count(), 0);
        QVERIFY(page.extraSelections().isEmpty());
        app.type("helpSearch", "resume");
        QVERIFY(topics.item(0)->text().contains("resuming"));
    }

    void helpHasEveryPageWithItsImages() {
        test::WindowDriver app;
        app.open();
        app.trigger("manual");
        auto& page = app.find<QTextBrowser>("helpPage");
        auto& topics = app.find<QListWidget>("helpTopics");
        QSet<QString> titles;
        for (int row = 0; row < topics.count(); ++row) {
            topics.setCurrentRow(row);
            titles << page.document()->begin().text();
            QCOMPARE(page.document()->begin().blockFormat().headingLevel(), 1);
            for (const QTextFormat& format : page.document()->allFormats()) {
                QVERIFY(!format.isImageFormat() ||
                        page.loadResource(QTextDocument::ImageResource, format.toImageFormat().name()).isValid());
            }
        }
        const QDir manual(QString::fromStdString(resourceFolder() / "manual"), "*.md");
        QCOMPARE(titles.size(), manual.count() - 1); // All but the contents.
    }

    void hostileNamesStayPlainText() {
        for (const std::string name : {"=1+1", "<b>x</b>", "'; drop table runs;--", "$(date)", "a &amp; %1"}) {
            test::WindowDriver app;
            History history(app.home.path());
            history.setStatus(history.create(test::experimentWith({"name=" + name})).id, Status::Failed,
                              Text::plain(name));
            app.open();
            QCOMPARE(app.text("runName").toStdString(), name);
            QCOMPARE(app.text("failure").toStdString(), name);
            const QModelIndex row = app.find<QListView>("runs").currentIndex();
            QCOMPARE(row.data().toString().toStdString(), name);
            for (const QString& tip : {row.data(Qt::ToolTipRole).toString(), app.find<QLabel>("runName").toolTip()}) {
                CHECK_CONTAINS(QTextDocumentFragment::fromHtml(tip).toPlainText().toStdString(), name);
            }
            for (const QLabel* label : app.window->findChildren<QLabel*>()) {
                QCOMPARE(label->textFormat(), Qt::PlainText);
            }
        }
    }

    void divergedTrialsLeaveTheAxesAloneAndRatesKeepTheirColours() {
        test::WindowDriver app;
        FakeRun run(app.home.path(), {});
        run.addTrial(1, 1, 0.01, 1, 0.9);
        run.addTrial(1, 2, 0.1, 0.5, 0.6);
        run.addTrial(1, 3, 0.5, 1e30, 1e28);
        run.addTrial(1, 4, 1, std::nan(""), std::nan(""));
        run.recorder.flush();
        app.open();
        QTRY_COMPARE_WITH_TIMEOUT(app.pointsDrawn("rate"), 4U, patience);
        QTRY_COMPARE_WITH_TIMEOUT(app.pointsDrawn("scores"), 2U, patience);
        for (const char* chart : {"loss", "trials", "scores"}) {
            QCOMPARE_LT(app.find<Chart>(chart).figure().y.scale.span.high, 4);
        }
        const Ink ink = inkOf(app.find<Chart>("loss"), "rate 0.5");
        QCOMPARE_NE(inkOf(app.find<Chart>("loss"), "rate 0.1"), ink);
        for (const char* chart : {"trials", "scores", "rate"}) {
            QCOMPARE(inkOf(app.find<Chart>(chart), "rate 0.5"), ink);
        }

        // In another stage, as another trial, and chosen.
        run.addTrial(2, 1, 0.5, 0.4, 0.3);
        run.recorder.record("choice", {{"stage", 2}, {"trial", 1}, {"rate", 0.5}, {"score", 0.3}, {"limit", 0.31}});
        const auto layers = [&app] { return app.find<Chart>("scores").plot().layers; };
        QTRY_COMPARE_WITH_TIMEOUT(layers().back().legend, "Chosen: 0.5", patience);
        QCOMPARE(layers().back().shape, LayerShape::Rings);
        QCOMPARE(layers().back().curve->values()[0], 0.3);
        QCOMPARE(inkOf(app.find<Chart>("scores"), "rate 0.5"), ink);
    }

    void anOddFirstLossHidesNoTrial() {
        test::WindowDriver app;
        FakeRun run(app.home.path(), {});
        run.addTrial(1, 1, 0.01, 50, 1);
        run.addTrial(1, 2, 0.1, 60, 1);
        run.recorder.flush();
        app.open();
        QTRY_COMPARE_WITH_TIMEOUT(app.pointsDrawn("rate"), 2U, patience);
        // The smoothed curves end at about half of their last losses.
        QTRY_COMPARE_GE_WITH_TIMEOUT(app.find<Chart>("trials").figure().y.scale.span.high, 25, patience);
    }

    void theStageFollowsTheRunUntilOneIsPicked() {
        test::WindowDriver app;
        FakeRun run(app.home.path(), {});
        app.open();
        run.addTrial(1, 1, 0.1, 1, 1);
        run.addTrial(2, 1, 0.1, 1, 1);
        QTRY_COMPARE_WITH_TIMEOUT(app.find<StageSelector>().stage(), 2, patience);
        app.click("previousStage");
        run.addTrial(3, 1, 0.1, 1, 1);
        QTRY_COMPARE_WITH_TIMEOUT(app.pointsDrawn("rate"), 3U, patience);
        QCOMPARE(app.find<Chart>("scores").plot().title, "Scores of stage 1");
        app.click("followStages");
        QCOMPARE(app.find<Chart>("scores").plot().title, "Scores of stage 3");
    }

    void aRewindTakesPointsBack() {
        test::WindowDriver app;
        FakeRun run(app.home.path(), {"schedule.kind=cosine"});
        run.recorder.add({"lr"}, {{1}, 0.1});
        const EventNumber mark = run.recorder.mark();
        run.recorder.add({"lr"}, {{2}, 0.2});
        run.recorder.add({"lr"}, {{3}, 0.3});
        app.open();
        QTRY_COMPARE_WITH_TIMEOUT(app.pointsDrawn("rate"), 3U, patience);
        run.recorder.rewind(mark);
        QTRY_COMPARE_WITH_TIMEOUT(app.pointsDrawn("rate"), 1U, patience);
    }

    void everyStoredMetricGetsAChart() {
        test::WindowDriver app;
        FakeRun run(app.home.path(), {});
        run.recorder.add({.metric = "<i>own</i>", .client = 4}, {{1}, 0.5});
        app.open();
        app.trigger("nextTab");
        const auto isOwn = [](const Chart* chart) {
            return chart->figure().title == "<i>own</i>" && chart->figure().pointCount() == 1;
        };
        QTRY_VERIFY_WITH_TIMEOUT(std::ranges::any_of(app.window->findChildren<Chart*>(), isOwn), patience);
    }

    void aRunDeclaresTheGoalOfItsOwnMetric() {
        test::WindowDriver app;
        FakeRun run(app.home.path(), {});
        run.recorder.record("metric", {{"name", "bleu"}, {"goal", "max"}});
        run.recorder.add({"bleu"}, {{1}, 0.5});
        app.open();
        app.trigger("nextTab");
        const auto saysSo = [](const Chart* chart) { return chart->figure().y.axis.title == "Higher is better"; };
        QTRY_VERIFY_WITH_TIMEOUT(std::ranges::any_of(app.window->findChildren<Chart*>(), saysSo), patience);
    }

    void filtersTheList() {
        test::WindowDriver app;
        for (const char* name : {"name=alpha", "name=beta", "name=Alphabet"}) {
            History(app.home.path()).create(test::experimentWith({name}));
        }
        app.open();
        app.type("filter", "alpha");
        QCOMPARE(app.find<QListView>("runs").model()->rowCount(), 2);
    }

    void closingAsksAboutLiveRuns() {
        for (const auto& [answer, request] : {std::pair("leave", Request::None), {"stop", Request::Stop}}) {
            test::WindowDriver app;
            const FakeRun run(app.home.path(), {});
            app.open();
            QVERIFY(!app.window->close());
            app.click(answer);
            QTRY_VERIFY_WITH_TIMEOUT(!app.window->isVisible(), patience);
            app.window.reset();
            QCOMPARE(run.history.run(run.claim.id).request, request);
        }
    }

    void explainsAHistoryThatCannotBeOpened() {
        test::WindowDriver app;
        const Path file = app.home.write("history.sqlite", std::string(5000, 'x'));
        app.open();
        CHECK_CONTAINS(app.text("historyProblem").toStdString(), file.string());
        QCOMPARE(test::readFile(file), std::string(5000, 'x'));
    }

    void remembersTheTheme() {
        test::WindowDriver app;
        app.open();
        app.trigger("dark");
        app.window.reset();
        applyTheme(Theme::Light);
        app.open();
        QCOMPARE_LT(app.window->palette().window().color().lightness(), 60);
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
