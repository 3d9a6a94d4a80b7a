#include "placement/helper_program.h"
#include "placement/slurm/job_folder.h"
#include "placement/slurm/options.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"

#include <nlohmann/json.hpp>

using namespace paceline;
using namespace paceline::test;

class SubmissionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void oneJobOfASubmissionBegins() {
        const Scratch scratch;
        const JobFolder folder(scratch.path());
        const auto begins = [&](const Path& script, const std::string& id) {
            return runProgram({"env", "SLURM_JOB_ID=" + id, "sh", script, "true", scratch.path()},
                              std::chrono::minutes(1))
                .succeeded;
        };
        folder.prepare(Json::object(), 0);
        const Path withdrawn = scratch.write("withdrawn", readFile(folder.script()));
        QVERIFY(folder.withdraw());
        folder.prepare(Json::object(), 0);
        QVERIFY(!begins(withdrawn, "7"));
        QVERIFY(begins(folder.script(), "8"));
        QVERIFY(!begins(folder.script(), "9") && !folder.withdraw());
        QCOMPARE(folder.jobId(), "8");

        scratch.write("journal", "read, unread");
        folder.prepare(Json::object(), 5);
        QCOMPARE(std::ranges::count_if(filesWorthKeeping(scratch.path()),
                                       [&](const Path& name) { return readFile(scratch / name) == "read, unread"; }),
                 1);
    }

    void sbatchTakesOnlyOptions() {
        const auto refusalOf = [](const std::vector<std::string>& arguments) {
            return refusal([&] { SlurmOptions{.arguments = arguments}.validate(); });
        };
        QCOMPARE(refusalOf({"--mem=4G", "-C", "a&b", "--qos", "long", "--account=x", "--exclusive"}), "accepted");
        CHECK_CONTAINS(refusalOf({"--mem=4G", "train.sh"}), "“train.sh” is no option");
        CHECK_CONTAINS(refusalOf({"--array=1-9"}), "one job");
        CHECK_CONTAINS(refusalOf({"--comment=a\nb"}), "one line");
    }

    void timeLimitsReadAsInSlurm() {
        for (const auto& [text, seconds] : {std::pair("90", 5400),
                                            {"2:30", 150},
                                            {"4:00:01", 14401},
                                            {"2-12", 216000},
                                            {"1-0:30", 88200},
                                            {"1-1:1:1", 90061},
                                            {"4h", -1},
                                            {"-5", -1},
                                            {"1:2:3:4", -1}}) {
            QCOMPARE(SlurmOptions{.time = text}.seconds().value_or(-1), seconds);
        }
    }
};

QTEST_GUILESS_MAIN(SubmissionTest)
#include "history/run_folder.h"
#include "submission_test.moc"
