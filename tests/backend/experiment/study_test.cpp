#include "experiment/experiment_file.h"
#include "experiment/presets.h"
#include "experiment/study.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"

#include <nlohmann/json.hpp>

using namespace paceline;
using namespace paceline::test;

class StudyTest : public QObject {
    Q_OBJECT

    [[nodiscard]] Experiment read(const std::string& text) const {
        return readExperimentFile(scratch_.write("study.toml", text));
    }

    [[nodiscard]] Experiment example() const {
        return read(R"(name = "s"
                       optimizer.lr = 0.5
                       [study]
                       seeds = [7, 8]
                       grid = { "model.hidden" = [[4], [4, 2]], train.steps = [10] }
                       [[study.variants]]
                       name = "searched"
                       [[study.variants]]
                       name = "fixed"
                       schedule = { kind = "cosine" }
                       train.steps = 99)");
    }

    Scratch scratch_;

private Q_SLOTS:
    void expandsToEveryCombination() {
        const std::vector<StudyRun> runs = expandStudy(example());
        QCOMPARE(runs.size(), 8U);
        QCOMPARE(runs[3].variant, "fixed, model.hidden=[4, 2], train.steps=10");
        QCOMPARE(runs[7].variant, runs[3].variant);
        QVERIFY(runs[7].experiment ==
                experimentWith({"name=s: " + runs[7].variant + ", seed=8", "seed=8", "optimizer.lr=0.5",
                                "schedule.kind=cosine", "model.hidden=[4, 2]", "train.steps=10"}));
        QVERIFY(example().notes().empty()); // optimizer.lr applies to one variant.
    }

    void survivesFilesAndJson() {
        QVERIFY(read(toToml(example())) == example());
        QVERIFY(Experiment::fromJson(example().toJson()) == example());
    }

    void setHoldsForEveryRun() {
        Experiment study = example();
        for (const char* assignment : {"train.steps=3", "seed=1", "study.grid.model.hidden=[[1, 2], [3], []]"}) {
            study.assign(assignment);
        }
        const std::vector<StudyRun> runs = expandStudy(study);
        QCOMPARE(runs.size(), 6U);
        QCOMPARE(runs[3].experiment[keys::model::hidden], (Integers{1, 2}));
        QCOMPARE(runs[3].experiment[keys::train::steps] + runs[3].experiment[keys::seed], 4);
    }

    void mistakesAreNamed() {
        const auto reading = [this](const std::string& text) { return refusal([&] { read(text).validate(); }); };
        CHECK_CONTAINS(reading("[study.grid]\noptimizer.lrr = [1]"), "line 2: Unknown key “optimizer.lrr”");
        CHECK_CONTAINS(reading("[study.grid]\noptimizer.lr = [1, -1]"), "optimizer.lr must be above 0");
        CHECK_CONTAINS(reading("[study.grid]\noptimizer.lr = 1"), "needs a list of values");
        CHECK_CONTAINS(reading("[study.variants]\nname = 'a'"), "double brackets");
        CHECK_CONTAINS(reading("[[study.variants]]\nname = 'a'\n\nsede = 1"), "line 4: Unknown key “sede”");
        CHECK_CONTAINS(reading("[[study.variants]]\nname = 'a'\n[[study.variants]]\nname = 'a'"),
                       "line 3: Each variant");
        CHECK_CONTAINS(reading("[study.grid]\nschedule.min_lr = [0.1, 500]"), "run “schedule.min_lr=500”");
        CHECK_CONTAINS(reading("[study.grid]\noptimizer.lr = [0.1, 1]"), "Choose a fixed schedule.kind");
        CHECK_CONTAINS(reading("[study]\nseeds = [1, 2, 1]"), "lists 1 twice");
        std::string huge = "[study.grid]\n";
        for (const char* key : {"seed", "threads", "train.steps", "data.crop", "optimizer.lr"}) {
            huge += std::string(key) + " = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]\n";
        }
        CHECK_CONTAINS(reading(huge), "100000 runs; the limit is 10000");
    }

    void publishedStudiesHaveAllTheirRunsAndSayWhereTheDataIs() {
        const std::map<std::string, double> runs = {
            {"epsilon-th", 10}, {"epsilon-quant", 7}, {"epsilon-parallel", 3 * 13 * 3},
            {"rcv1-th", 9},     {"rcv1-quant", 9},    {"rcv1-parallel", 3 * 13 * 3}};
        for (const Preset& preset : presets()) {
            Experiment experiment = preset.load();
            QCOMPARE(preset.needsData, runs.contains(preset.name));
            if (preset.needsData) {
                QCOMPARE(countRuns(experiment), runs.at(preset.name));
                experiment.set("data.source", (scratch_ / "missing").string());
            }
            CHECK_CONTAINS(refusal([&] { experiment.validate(); }),
                           preset.needsData ? "Get the data from https://" : "accepted");
        }
    }
};

QTEST_APPLESS_MAIN(StudyTest)
#include "study_test.moc"
