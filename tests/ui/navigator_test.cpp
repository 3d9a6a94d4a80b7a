#include "ui/shell/navigator.h"

#include <QTest>

using namespace paceline;
using Ids = std::vector<RunId>;

class NavigatorTest : public QObject {
    Q_OBJECT

    Ids selection;

    static RunRecord run(RunId id, Status status = Status::Finished, StudyId study = 0) {
        static int revision = 0;
        RunRecord record;
        record.revision = ++revision;
        record.id = id;
        record.status = status;
        record.study = study;
        record.experimentJson = record.resultsJson = "{}";
        return record;
    }

    static RunRecord binned(RunRecord record) {
        record.deleted.emplace();
        return record;
    }

    static Ids targetsOf(const Navigator& navigator) {
        Ids ids;
        std::ranges::transform(navigator.targets(), std::back_inserter(ids), &RunRecord::id);
        return ids;
    }

private Q_SLOTS:
    void init() { selection.clear(); }

    void commandsFollowThePageUnlessMoreIsSelected() {
        Navigator navigator([this] { return selection; });
        navigator.merge({run(1), run(2, Status::Finished, 7), run(3, Status::Finished, 7)});
        navigator.show(Page::Run, 1);
        QCOMPARE(targetsOf(navigator), Ids{1});
        selection = {1, 3};
        QCOMPARE(targetsOf(navigator), (Ids{1, 3}));
        selection = {};
        navigator.show(Page::Study, 7);
        QCOMPARE(targetsOf(navigator), (Ids{2, 3}));
        navigator.show(Page::Form);
        QCOMPARE(targetsOf(navigator), Ids{});
    }

    void comparingTakesTwoRunsAndKeepsThem() {
        Navigator navigator([this] { return selection; });
        navigator.merge({run(1), run(2)});
        selection = {1};
        QVERIFY(!navigator.compare());
        QCOMPARE(navigator.page(), Page::Table);
        selection = {1, 2};
        QVERIFY(navigator.compare());
        selection = {2};
        QCOMPARE(targetsOf(navigator), (Ids{1, 2}));
    }

    void aPageGoesWithItsRuns() {
        Navigator navigator([this] { return selection; });
        QVERIFY(navigator.merge({run(1), run(2), run(3, Status::Finished, 7)}).needsPage);
        navigator.show(Page::Study, 7);
        QVERIFY(!navigator.merge({binned(run(1))}).needsPage);
        QVERIFY(navigator.merge({binned(run(3, Status::Finished, 7))}).needsPage);
        QCOMPARE(navigator.newest()->id, 2);
        navigator.show(Page::Run, 2);
        QVERIFY(navigator.merge({binned(run(2))}).needsPage);
        QCOMPARE(navigator.newest(), nullptr);
        navigator.show(Page::Run, 1); // Opened from the bin.
        QVERIFY(!navigator.merge({binned(run(1))}).needsPage);
    }

    void aStudyEndsOnceWithItsLastRuns() {
        using enum Status;
        Navigator navigator([this] { return selection; });
        QCOMPARE(navigator.merge({run(1), run(2, Running), run(3, Running, 7), run(4, Running, 7), run(5, Running, 7)})
                     .ended.size(),
                 0U);
        QCOMPARE(navigator.merge({run(2, Failed)}).ended.at(0).id, 2);
        QCOMPARE(navigator.merge({run(3, Finished, 7)}).ended.size(), 0U);
        QCOMPARE(navigator.merge({run(4, Finished, 7), run(5, Finished, 7)}).ended.size(), 1U);
    }
};

QTEST_GUILESS_MAIN(NavigatorTest)
#include "navigator_test.moc"
