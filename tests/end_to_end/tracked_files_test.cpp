#include "base/random.h"
#include "tests/end_to_end/script_program.h"
#include "tests/support/checks.h"

using namespace paceline;
using namespace paceline::test;

namespace {

std::string initLine(char key, const std::string& resume = "never") {
    return Json{{"init",
                 {{"protocol", 1},
                  {"key", std::string(32, key)},
                  {"id", "job"},
                  {"resume", resume},
                  {"name", "base"},
                  {"config", {{"width", 8}}},
                  {"tags", {"a"}},
                  {"started", 86400 + 10 * (key - 'a')}}}}
               .dump() +
           "\n";
}

std::string pointsLine(const std::string& metric, const std::vector<int>& steps, const std::vector<int>& values) {
    return Json{{"points", {{metric, {{"step", steps}, {"seconds", steps}, {"value", values}}}}}}.dump() + "\n";
}

const std::string finishLine = R"({"finish": {"status": "finished"}})"
                               "\n";

Finished import(const ScriptProgram& paceline, const std::string& lines) {
    return paceline({"import", QString::fromStdString(paceline.folder.write("a.paceline.jsonl", lines)), "--json"});
}

} // namespace

/// The lines of the Python package, through the file that it writes where there is no Paceline.
class TrackedFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFileBecomesARunOnce() {
        const ScriptProgram paceline;
        const std::string lines = initLine('a') +
                                  R"({"metric": {"name": "val/loss", "goal": "min"}})"
                                  "\n" +
                                  pointsLine("val/loss", {0, 1, 7}, {5, 2, 3}) + "[1]\n" +
                                  R"({"points": {"x": 5}})"
                                  "\n"
                                  R"({"output": "hello\n"})"
                                  "\n"
                                  R"({"config": {"depth": 2}})"
                                  "\n"
                                  R"({"summary": {"test/accuracy": 0.9}})"
                                  "\n" +
                                  finishLine;
        import(paceline, lines);
        const Json run = import(paceline, lines).json().at(0);
        QCOMPARE(run["id"], 1);
        QCOMPARE(run["status"], "finished");
        QCOMPARE(run["created"], "1970-01-02T00:00:00Z");
        QCOMPARE(run["tags"].dump(), R"(["a"])");
        QCOMPARE(run["experiment"]["params"].dump(), R"({"depth":2,"width":8})");
        CHECK_CONTAINS(run["results"].dump(), R"({"test/accuracy":0.9,"val/loss":3.0,"val/loss/best":2.0,)");
        CHECK_NEAR(run["results"]["train_seconds"].get<double>(), 7, 0.5);
        QCOMPARE(paceline.curve(1, "val/loss"), "0:5 1:2 7:3");
        const QString log = QString::fromStdString(paceline.log(1));
        QCOMPARE(log.count("hello"), 1);
        QCOMPARE(log.count("makes no sense"), 2);
    }

    void aFileThatGrowsIsImportedAgain() {
        const ScriptProgram paceline;
        const std::string start = initLine('a') + pointsLine("loss", {1, 2}, {1, 2});
        const std::string rest = pointsLine("loss", {3}, {3}) + finishLine;
        QCOMPARE(import(paceline, start + rest.substr(0, 20)).json()[0]["status"], "failed");
        QCOMPARE(import(paceline, start + rest).json()[0]["status"], "finished");
        QCOMPARE(paceline.curve(1, "loss"), "1:1 2:2 3:3");
        CHECK_NEAR(std::stod(paceline.points(1).back().at("seconds")), 3, 0.5);
    }

    void attemptsAreImportedInTheirOrder() {
        const ScriptProgram paceline;
        const Path first =
            paceline.folder.write("j.paceline.jsonl", initLine('a', "allow") + pointsLine("loss", {1, 2}, {1, 1}));
        const Path second =
            paceline.folder.write("j.2.paceline.jsonl", initLine('b', "allow") + pointsLine("loss", {2, 3}, {2, 2}) +
                                                            finishLine.substr(0, finishLine.size() - 1));
        const Json runs = paceline({"import", second.c_str(), first.c_str(), "--json"}).json();
        QCOMPARE(runs.size(), 1);
        QCOMPARE(runs[0]["status"], "finished");
        QCOMPARE(paceline.curve(1, "loss"), "1:1 2:2 3:2");
    }

    void aDamagedLineIsNamed() {
        const ScriptProgram paceline;
        CHECK_CONTAINS(import(paceline, initLine('a') + "{\"points\n" + finishLine).err, "a.paceline.jsonl, line 2");
        QCOMPARE(paceline({"list", "--json"}).json().size(), 0);
    }

    void refusesAnotherKindOfFile() {
        const ScriptProgram paceline;
        for (const char* text : {"", "{\"a\": 1}\n", "{\"init\": {\"protocol\": 1, \"command\": 5}}\n"}) {
            const Finished finished = import(paceline, text);
            QCOMPARE(finished.status, 2);
            CHECK_CONTAINS(finished.err, "a.paceline.jsonl: The first line");
        }
        QCOMPARE(paceline({"list", "--json"}).json().size(), 0);
    }

    /// Whatever steps each start goes back to and however often it logs one, a metric has each step's newest value.
    void resumesLeaveEachStepOnce() {
        for (int seed = 0; seed < 3; ++seed) {
            const ScriptProgram paceline;
            Random random(seed, "resumes");
            const auto below = [&random](int end) { return static_cast<int>(random.uniform() * end); };
            std::map<std::string, std::map<int, int>> expected;
            int value = 0;
            for (const char start : {'a', 'b', 'c', 'd'}) {
                std::string lines = initLine(start, "allow");
                std::map<std::string, int> steps;
                for (int line = 0; line < 8; ++line) {
                    const std::string metric(1, static_cast<char>('x' + below(3)));
                    if (steps.emplace(metric, below(12)).second) {
                        expected[metric].erase(expected[metric].lower_bound(steps[metric]), expected[metric].end());
                    }
                    std::vector<int> at;
                    std::vector<int> values;
                    for (int point = below(4); point >= 0; --point, steps[metric] += below(3)) {
                        at.push_back(steps[metric]);
                        values.push_back(expected[metric][steps[metric]] = ++value);
                    }
                    lines += pointsLine(metric, at, values);
                }
                QCOMPARE(import(paceline, lines + finishLine).json()[0]["id"], 1);
            }
            for (const auto& [metric, points] : expected) {
                std::string curve;
                for (const auto& [step, newest] : points) {
                    curve += (curve.empty() ? "" : " ") + std::to_string(step) + ":" + std::to_string(newest);
                }
                QCOMPARE(paceline.curve(1, metric), curve);
                QCOMPARE(paceline.show(1)["results"][metric], points.rbegin()->second);
            }
        }
    }
};

QTEST_GUILESS_MAIN(TrackedFilesTest)
#include "tracked_files_test.moc"
