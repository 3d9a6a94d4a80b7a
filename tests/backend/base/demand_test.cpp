#include "base/demand.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"

using namespace paceline;
using namespace paceline::test;

class DemandTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesTheLargestPartOfWhatRunsOut() {
        Demand demand;
        demand.memory(2e9, Text::plain("small")).memory(3e9, Text::plain("large")).threads(500, Text::plain("many"));
        const auto under = [&demand](const Allowance& allowance) {
            return refusal([&] { demand.require(allowance); });
        };
        QCOMPARE(under({.memoryBytes = 6e9, .addressBytes = 1e10, .threads = 500, .stackBytes = 8e6}), "accepted");
        CHECK_CONTAINS(under({.memoryBytes = 4e9}), "5000 MB of memory, but only 4000 MB");
        CHECK_CONTAINS(under({.memoryBytes = 4e9}), "for large");
        CHECK_CONTAINS(under({.threads = 499}), "for many");
        CHECK_CONTAINS(under({.addressBytes = 8e9, .stackBytes = 8e6}), "for many");
    }

    void theLowestLimitOfTheControlGroupsHolds_data() {
        QTest::addColumn<QString>("groups");
        QTest::addColumn<QString>("memoryFile");
        QTest::addColumn<QString>("threadsFile");
        QTest::newRow("version 2") << "0::/job/step\n" << "job/memory.max" << "job/step/pids.max";
        QTest::newRow("version 1") << "8:pids:/job\n4:memory:/job/step\n0::/\n"
                                   << "memory/job/memory.limit_in_bytes" << "pids/job/pids.max";
    }
    void theLowestLimitOfTheControlGroupsHolds() {
        QFETCH(QString, groups);
        QFETCH(QString, memoryFile);
        QFETCH(QString, threadsFile);
        const Scratch root;
        const auto write = [&root](const Path& name, std::string_view text) {
            std::filesystem::create_directories((root / name).parent_path());
            root.write(name, text);
        };
        write("proc/self/cgroup", groups.toStdString());
        write("proc/self/status", "Name:\tpaceline\nGroups:\t\nRssAnon:\t  1000 kB\nThreads:\t3\n");
        write("sys/fs/cgroup/job/step/memory.max", "max\n");
        write("sys/fs/cgroup/" + memoryFile.toStdString(), "50000000\n");
        write("sys/fs/cgroup/" + threadsFile.toStdString(), "20\n");
        QCOMPARE(Allowance::now(root.path()).memoryBytes, 50'000'000 - 1'024'000);
        QCOMPARE(Allowance::now(root.path()).threads, 17);
    }
};

QTEST_APPLESS_MAIN(DemandTest)
#include "demand_test.moc"
