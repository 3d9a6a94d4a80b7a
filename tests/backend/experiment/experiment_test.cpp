#include "base/random.h"
#include "experiment/experiment_file.h"
#include "experiment/presets.h"
#include "experiment/schema.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"

#include <nlohmann/json.hpp>

using namespace paceline;
using namespace paceline::test;

namespace {

std::string utf16(const QString& text) {
    return "\xFF\xFE" + std::string(reinterpret_cast<const char*>(text.utf16()), 2 * text.size());
}

/// A random value that `option` accepts, for the types that have more than a few.
Value randomValue(const Option& option, Random& random) {
    const double low = std::max(option.range.low, -1e6);
    const double high = std::min(option.range.high, 1e6);
    switch (option.type) {
    case OptionType::Flag: return random.below(2) == 1;
    case OptionType::Integer: return static_cast<std::int64_t>(std::ceil(random.uniform(low, high)));
    case OptionType::Real: return random.uniform(low, high);
    case OptionType::Choice: return option.choices[random.below(option.choices.size())].name;
    case OptionType::IntegerList: return Integers(random.below(4), static_cast<std::int64_t>(high));
    case OptionType::Interval: return Reals{random.uniform(low, high), high};
    case OptionType::Space:
        return SearchSpace{{"optimizer.lr", random.uniform(1e-9, 1), 2, true}, {"train.steps", 1, 9, false, true}};
    default: return std::string("/a \"b\" \\ 'ü' #") + std::to_string(random.next());
    }
}

} // namespace

class ExperimentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nothingAfterTheSignTakesBackAnOptionalNumber() {
        QVERIFY(!experimentWith({"privacy.epsilon=3", "privacy.epsilon="}).has("privacy.epsilon"));
        CHECK_CONTAINS(refusal([] { experimentWith({"optimizer.lr="}); }), "must be a number");
    }

    void refusesByNameWithASuggestion_data() {
        QTest::addColumn<QString>("assignment");
        QTest::addColumn<QString>("message");
        QTest::newRow("misspelt") << "optimizer.momentun=0.5" << "Did you mean “optimizer.momentum”?";
        QTest::newRow("British") << "optimiser.lr=0.5" << "Did you mean “optimizer.lr”?";
        QTest::newRow("no table") << "batch_size=5" << "Did you mean “optimizer.batch_size”?";
        QTest::newRow("synonym") << "optimizer.learning_rate=1" << "Did you mean “optimizer.lr”?";
        QTest::newRow("unknown") << "model.zzzzzz=1" << "That table has the keys kind, hidden";
        QTest::newRow("range") << "optimizer.momentum=1" << "optimizer.momentum must be at least 0 and below 1";
        QTest::newRow("negative") << "optimizer.lr=-1" << "optimizer.lr must be above 0";
        QTest::newRow("nan") << "optimizer.lr=nan" << "optimizer.lr must be a number";
        QTest::newRow("comma") << "optimizer.lr=0,01" << "Write decimals with a point";
        QTest::newRow("fraction") << "train.steps=1.5" << "train.steps must be a whole number";
        QTest::newRow("choice") << "model.kind=lenett" << "Did you mean “lenet”?";
        QTest::newRow("element") << "model.hidden=[8, 0]" << "model.hidden must be at least 1";
        QTest::newRow("control") << "name=a\033[2Jb" << "no control characters";
        QTest::newRow("no equals") << "seed" << "KEY=VALUE";
        QTest::newRow("built-in") << "data.source=fashion-sampel" << "Did you mean “fashion-sample”?";
        QTest::newRow("empty range") << "schedule.min_lr=500" << "schedule.min_lr (500) is above schedule.max_lr (100)";
        QTest::newRow("short name") << "lr=0.1" << "Did you mean “optimizer.lr”?";
        QTest::newRow("all warm-up") << "schedule.warmup=5000" << "leaves nothing to search";
        QTest::newRow("device") << "device=gpu" << "auto, cpu, cuda or cuda:N";
    }
    void refusesByNameWithASuggestion() {
        QFETCH(QString, assignment);
        QFETCH(QString, message);
        CHECK_CONTAINS(refusal([&] { experimentWith({assignment.toStdString()}).validate(); }), message.toStdString());
    }

    void missingFileSuggestsItsNeighbour() {
        const Scratch scratch;
        (void)scratch.write("images/a", "");
        const Path file = scratch.write("run.toml", "[data]\nsource = \"imagez/a\"\n");
        const std::string message = refusal([&] { readExperimentFile(file).validate(); });
        CHECK_CONTAINS(message, "data.source: “" + (scratch / "imagez/a").string() + "” does not exist");
        CHECK_CONTAINS(message, "Did you mean “images”?");
    }

    void fileErrorsNameTheLine() {
        const Scratch scratch;
        const auto reading = [&](const std::string& text) {
            return refusal([&] { readExperimentFile(scratch.write("run.toml", text)); });
        };
        CHECK_CONTAINS(reading("seed = 1\n\n[train]\nstep = 5\n"), "run.toml, line 4: Unknown key “train.step”");
        CHECK_CONTAINS(reading("[optimizer]\nlr = 0,1\n"), "Write decimals with a point");
        CHECK_CONTAINS(reading("[model]\nkind = lenet\n"), "Put text in quotes");
        CHECK_CONTAINS(reading("name = “a”\n"), "Use straight quotes");
        CHECK_CONTAINS(reading("name = 2026-01-01\n"), "name takes no date");
        CHECK_CONTAINS(reading(std::string(300'000, '\n')), "limit of 256 KB");
        CHECK_CONTAINS(reading("a = " + std::string(4000, '[')), "line 1");
        CHECK_CONTAINS(reading(std::string(9000, 'a')), "longer than the limit");
    }

    void readsFilesAsEditorsSaveThem() {
        const Scratch scratch;
        const Experiment expected = experimentWith({"name=Größe", "train.steps=10000"});
        const std::vector<std::string> variants = {
            "name = \"Größe\"\n[train]\nsteps = 10_000",
            "\xEF\xBB\xBFname = \"Größe\"\r\n[train]\r\nsteps = 1e4\r\n",
            "name = \"Gr\xF6\xDF\x65\"\r[train]\rsteps = \"10000\"\r",
            "name = 'Größe'\n\u00A0train.steps = 10000\n",
            utf16("name = \"Größe\"\r\n[train]\r\nsteps = 10000\r\n"),
        };
        for (const std::string& text : variants) {
            QVERIFY(readExperimentFile(scratch.write("run.toml", text)) == expected);
        }
    }

    void defaultsFollowTheOptimiser() {
        QCOMPARE(experimentWith({})[keys::optimizer::momentum], 0.9);
        QCOMPARE(experimentWith({"optimizer.kind=Adam"})[keys::optimizer::lr], 1e-3);
        QCOMPARE(experimentWith({}).text("schedule.kind"), "search");
        QCOMPARE(experimentWith({"schedule.kind=autolrs"})[keys::schedule::laterTrials], 10);
        QCOMPARE(experimentWith({"optimizer.momentum=0.99"})[keys::schedule::startLr], 5e-4);
        QCOMPARE(experimentWith({"schedule.kind=autolrs", "data.validation=0"}).objections().at(0).key,
                 "data.validation");
    }

    void keyThatDoesNotApplyIsNotedAndDropped() {
        const Experiment experiment = experimentWith({"model.kind=lenet", "model.hidden=[3]"});
        QCOMPARE(experiment.notes().size(), 1U);
        CHECK_CONTAINS(experiment.notes()[0].str(), "model.hidden is ignored");
        QVERIFY(!experiment.resolved().given().contains("model.hidden"));
        QVERIFY(experiment.resolved().given().contains("optimizer.batch_size"));
    }

    void anyExperimentSurvivesFilesJsonAndSet() {
        const Scratch scratch;
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            Random random(seed, "experiment");
            Experiment experiment;
            Experiment typed;
            for (const Section& section : schema()) {
                for (const Option& option : section.options) {
                    // A folder that is left out is the file's own.
                    if ((random.below(2) == 1 || option.type == OptionType::Folder) && section.name != "study") {
                        experiment.set(option.key, randomValue(option, random));
                        typed.assign(option.key + "=" + experiment.text(option.key));
                    }
                }
            }
            writeExperimentFile(experiment, scratch / "run.toml");
            QVERIFY(readExperimentFile(scratch / "run.toml") == experiment);
            QVERIFY(Experiment::fromJson(Json::parse(toString(experiment.toJson()))) == experiment);
            QVERIFY(typed == experiment);
        }
    }

    void everyMethodHasValidDefaults() {
        for (const Choice& method : optionFor("method").choices) {
            const Experiment experiment = experimentWith({"method=" + method.name, "script.command=true"});
            QCOMPARE(refusal([&] { experiment.validate(); }), "accepted");
            QVERIFY(experiment.resolved().resolved() == experiment.resolved());
        }
    }

    void presetsSetNothingThatIsIgnored() {
        for (const Preset& preset : presets()) {
            QVERIFY2(preset.load().notes().empty(), preset.name.c_str());
        }
    }

    void commandQuotesWhatAShellWouldExpand() {
        QCOMPARE(equivalentCommand(experimentWith({"name=it's $(date)", "seed=3", "model.kind=mlp"})),
                 "paceline run defaults --set 'name=it'\\''s $(date)' --set seed=3");
    }

    void textKeepsItsArgumentsApart() {
        const Text text = Text::tr("%2, then %1 at 100%").arg("%2").arg(Text::tr("run %1").arg(7));
        QCOMPARE(text.str(), "run 7, then %2 at 100%");
        QVERIFY(Text::deserialise(text.serialise()) == text);
    }
};

QTEST_GUILESS_MAIN(ExperimentTest)
#include "experiment_test.moc"
