#include "base/wording.h"
#include "comparison/table_formats.h"
#include "comparison/time_estimate.h"
#include "history/run_edits.h"
#include "history/study_edits.h"
#include "tests/support/checks.h"
#include "tests/support/made_up_study.h"

#include <QTest>

using namespace paceline;

namespace {

struct StoredGrid {
    test::Scratch home;
    History history{home.path()};
    StudyId study = test::storeSmallGrid(history);
    std::vector<RunRecord> records;

    RunSet runs() {
        records = history.runs();
        RunSet all;
        std::ranges::transform(records, std::back_inserter(all), [](const RunRecord& run) { return &run; });
        return all;
    }

    ResultTable table(const std::optional<Measure>& measure = {}) {
        const RunSet all = runs();
        const Experiment settings = studyExperiment(history, study);
        return {all,
                {Factor("federated.algorithm", all, settings)},
                Factor("federated.alpha", all, settings),
                {measure.value_or(measureOfResult("test_accuracy", records.front()))},
                factorsOf(all, settings)};
    }

    StudyGrowth growth(const Strings& assignments, Experiment& edited) const {
        edited = studyExperiment(history, study);
        std::ranges::for_each(assignments, [&](const std::string& assignment) { edited.assign(assignment); });
        return {studyExperiment(history, study), history.runsOfStudy(study), edited};
    }
};

Strings keysOf(const Factors& factors) {
    Strings keys;
    std::ranges::transform(factors, std::back_inserter(keys), &Factor::key);
    return keys;
}

} // namespace

class ResultTableTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // Two values 0.12 apart have the deviation 0.12 / √2 = 0.0849.
    void markdownHasMeansDeviationsCountsAndTheBest() {
        StoredGrid grid;
        QCOMPARE(formatTable(grid.table(), TableFormat::Markdown),
                 "| Algorithm | Dirichlet α = 0.1 | Dirichlet α = 1 |\n| --- | ---: | ---: |\n"
                 "| FedAvg | 58.00 ± 8.49 (2) | 60.00 ± 8.49 (2) |\n| FedProx | 62.00 ± 8.49 (2) | 64.00 ± 8.49 (2) |\n"
                 "| SCAFFOLD | **66.00 ± 8.49** (2) | **68.00 ± 8.49** (2) |\n\nTest accuracy (%): mean ± standard "
                 "deviation (runs).\n");
        const std::string latex = formatTable(grid.table(), TableFormat::Latex);
        CHECK_CONTAINS(latex, R"(\multicolumn{2}{c}{Test accuracy (\%), $n = 2$})");
        CHECK_CONTAINS(latex, R"(Algorithm & Dirichlet $\alpha$ = 0.1 & )");
        QVERIFY(std::ranges::all_of(latex, [](char c) { return c > 0; }));
    }

    void aCellWithAFailedRunIsNeverTheBest() {
        StoredGrid grid;
        grid.history.setStatus(5, Status::Failed);
        CHECK_CONTAINS(formatTable(grid.table(), TableFormat::Markdown),
                       "| **62.00 ± 8.49** (2) | 64.00 ± 8.49 (2) |\n| SCAFFOLD | 72.00 (1/2) |");
    }

    void noCellMixesSettingsOrCountsARepeatTwice() {
        StoredGrid grid;
        const RunSet runs = grid.runs();
        const ResultTable table(runs, {Factor("federated.algorithm", runs)}, {},
                                {measureOfResult("test_accuracy", *runs[0])}, factorsOf(runs));
        QCOMPARE(keysOf(table.down), (Strings{"federated.algorithm", "federated.alpha"}));
        const RunId repeat = grid.history.insertQueued(runs[0]->experiment());
        for (const RunId id : {RunId{1}, repeat}) {
            grid.history.change(
                id, {.status = Status::Finished, .resultsJson = R"({"test_accuracy": 0.52, "weights_sha256": "ab"})"});
        }
        QCOMPARE(grid.table().duplicates, 1U);
        QCOMPARE(grid.table().rows[0].cells[0].count, 2U);
    }

    void anAlgorithmsOwnOptionIsNoFactor() {
        StoredGrid grid;
        QCOMPARE(keysOf(factorsOf(grid.runs())), (Strings{"federated.algorithm", "federated.alpha"}));
        const RunSet loose = grid.runs();
        for (RunRecord& run : grid.records) {
            run.study = 0;
            run.variant.clear();
        }
        QCOMPARE(keysOf(factorsOf(loose)), (Strings{"federated.algorithm", "federated.alpha"}));
    }

    void stepsAndBytesToATargetAreResults() {
        StoredGrid grid;
        const Target target = Target::parse("validation_accuracy >= 54%");
        const Arrivals arrivals = arrivalsAt(target, grid.history, {1, 2, 7, 8});
        // Run 1 ends at 0.52. Run 2 reaches 0.54 in round 10, run 7 passes it in round 9, and so does run 8.
        const ResultTable table = grid.table(measureOfCost("bytes", target, arrivals, grid.history.run(1)));
        CHECK_CONTAINS(formatTable(table, TableFormat::Markdown), "| FedAvg | 9.00 (1/2) | **9.50 ± 0.71** (2) |");
        QCOMPARE(inEnglish(TableText(table).caption()), "Traffic to target, Validation accuracy ≥ 54% (kB)");
        CHECK_CONTAINS(test::refusal([] { Target::parse("loss = 3"); }), "is no target");
    }

    void usersTextStaysText() {
        const test::Scratch home;
        History history(home.path());
        Experiment study;
        study.addVariant({R"(=1+1 | \end{tabular} 5% & a_b)", {}});
        study.addVariant({"[plain], or so", {{"optimizer.batch_size", std::int64_t{8}}}});
        const std::vector<RunRecord> records = history.runsOfStudy(createStudy(history, study));
        const RunSet runs = {&records.front(), &records.back()};
        const ResultTable table(runs, {}, {}, {measureOfResult("test_accuracy", records[0])}, factorsOf(runs));
        CHECK_CONTAINS(formatTable(table, TableFormat::Latex),
                       R"(=1+1 $|$ \textbackslash{}end\{tabular\} 5\% \& a\_b & -- \\)");
        CHECK_CONTAINS(formatTable(table, TableFormat::Latex), "\n{[}plain], or so &");
        CHECK_CONTAINS(formatTable(table, TableFormat::Markdown), R"(| =1+1 \| \\end)");
        CHECK_CONTAINS(formatTable(table, TableFormat::Csv), "\n'=1+1");
    }

    void everyResultOfAMethodHasALabel() {
        for (const char* key :
             {"peak_memory_bytes", "cpu_seconds", "steps_per_second", "best_step", "weights_sha256",
              "best_validation_accuracy", "ensemble_best_bytes.voting", "max_staleness", "step_seconds", "data.task"}) {
            QVERIFY2(labelOfField(key).str().find_first_of("_.") == std::string::npos, key);
        }
    }

    void aScriptsMainResultIsOfHeldOutData() {
        const RunRecord run{.method = "script",
                            .experimentJson = "{}",
                            .resultsJson = R"({"epoch": 3, "loss": 1, "eval/f1": 0.5, "train_seconds": 2})"};
        QCOMPARE(mainResultsOf({&run}), (Strings{"eval/f1", "loss", "train_seconds"}));
        QCOMPARE(quantityOf("eval/f1", run).goal, Goal::Max);
    }

    void aStudyGrowsByWhatIsNew() {
        StoredGrid grid;
        Experiment edited;
        QCOMPARE(grid.growth({}, edited).added.size(), 0U);
        QCOMPARE(
            grid.growth({"study.seeds=[0, 1, 2]", "study.grid.federated.alpha=[0.1, 0.5, 1]"}, edited).added.size(),
            27U - 12U);
        const std::string rounds = test::smallGrid().text("federated.rounds");
        CHECK_CONTAINS(test::refusal([&] { grid.growth({"federated.rounds=7"}, edited); }),
                       "Run 1 has federated.rounds = " + rounds);

        renameRun(grid.history, 2, "mine");
        const StudyGrowth wider = grid.growth({"study.grid.federated.rounds=[" + rounds + ", 7]"}, edited);
        QCOMPARE(growStudy(grid.history, grid.study, edited, wider).size(), 12U);
        QVERIFY(grid.history.run(1).name.ends_with("federated.rounds=" + rounds + ", seed=0"));
        QCOMPARE(grid.history.run(2).name, "mine");
        const RunSet grown = grid.runs();
        QCOMPARE(groupBy(factorsOf(grown), grown).size(), 12U);
        QCOMPARE(grid.growth({}, edited).added.size(), 0U);
    }

    void newSeedsGetTheDefaultsThatTheOldOnesHad() {
        StoredGrid grid;
        for (const RunRecord& run : grid.history.runs()) {
            grid.history.change(
                run.id, {.experimentJson =
                             toString(run.experiment().with({{"optimizer.batch_size", std::int64_t{7}}}).toJson())});
        }
        Experiment edited;
        const StudyGrowth growth = grid.growth({"study.seeds=[0, 1, 2]"}, edited);
        QCOMPARE(growth.added.size(), 6U);
        for (const StudyRun& run : growth.added) {
            QCOMPARE(run.experiment[keys::optimizer::batchSize], 7);
        }
    }

    void aStudyThatTunesGrowsByItsRunsAlone() {
        const Experiment before = test::experimentWith({"schedule.kind=cosine", "study.tune=3"});
        const std::vector<RunRecord> runs(3);
        QCOMPARE(StudyGrowth(before, runs, before.with({{"study.tune", std::int64_t{5}}})).added.size(), 2U);
        CHECK_CONTAINS(
            test::refusal([&] { const StudyGrowth growth(before, runs, before.with({{"seed", std::int64_t{5}}})); }),
            "study.tune");
    }

    void timeFollowsTheLengthOfRuns() {
        StoredGrid grid;
        Experiment longer = expandStudy(test::smallGrid()).front().experiment;
        longer.set("federated.rounds", 3 * longer.number("federated.rounds"));
        CHECK_NEAR(secondsOf(plannedRun(longer), grid.runs()).value_or(0), 30, 1e-9);
        QVERIFY(!secondsOf(plannedRun(longer.with({{"model.kind", std::string("lenet")}})), grid.runs()));
    }
};

QTEST_GUILESS_MAIN(ResultTableTest)
#include "result_table_test.moc"
