#include "experiment/experiment_file.h"
#include "experiment/presets.h"
#include "methods/federated_tuning/description/keys.h"
#include "tests/support/checks.h"
#include "tests/ui/support/window_driver.h"
#include "ui/forms/form_page.h"
#include "ui/forms/typed_value.h"
#include "ui/theme/format.h"

#include <QComboBox>
#include <QLineEdit>

#include <QSpinBox>
#include <random>

using namespace paceline;

namespace {

struct OpenForm : test::WindowDriver {
    OpenForm() {
        open();
        trigger("new");
    }

    [[nodiscard]] Experiment experiment() const { return find<ExperimentForm>().experiment(); }
    [[nodiscard]] QString shownIn(const QString& key) const { return find<QLineEdit>(key).text(); }
    [[nodiscard]] bool isMarked(const QString& key) const { return find<QWidget>(key).property("invalid").toBool(); }

    void choose(const QString& key, const QString& name) const {
        auto& box = find<QComboBox>(key);
        box.setCurrentIndex(box.findData(name));
        Q_EMIT box.activated(box.currentIndex());
    }
};

} // namespace

class FormTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { QLocale::setDefault(QLocale(QLocale::English)); }

    void hasANamedFieldWithHelpForEveryOption() {
        const OpenForm form;
        for (const Section& section : schema()) {
            for (const Option& option : section.options) {
                const auto& editor = form.find<QWidget>(QString::fromStdString(option.key));
                QCOMPARE(editor.accessibleName().toStdString(), option.label.str());
                QCOMPARE(editor.accessibleDescription(), shown(option.help));
                QCOMPARE(editor.isVisible(), option.common && Experiment().applies(option.key));
            }
        }
    }

    void fieldsAndDefaultsFollowOtherOptions() {
        const OpenForm form;
        form.type("schedule.max_lr", "oops");
        form.choose("schedule.kind", "cosine");
        QVERIFY(!form.find<QWidget>("schedule.max_lr").isVisible());
        QCOMPARE(form.shownIn("optimizer.lr"), "0.01");
        form.choose("optimizer.kind", "adadelta");
        QCOMPARE(form.shownIn("optimizer.lr"), "1");
        QCOMPARE(form.shownIn("command"),
                 "paceline run defaults --set optimizer.kind=adadelta --set schedule.kind=cosine");
    }

    void aSmallTableGetsAShortRunUnlessItsLengthIsTyped() {
        const OpenForm form;
        form.type("data.source", QString::fromStdString(test::caseFile("small-noisy.csv")));
        QTRY_COMPARE_WITH_TIMEOUT(form.shownIn("train.steps"), "500", test::patience);
        form.type("optimizer.batch_size", "20");
        QCOMPARE(form.experiment()[keys::train::steps], 100 * 500 / 20);
        form.type("train.steps", "77");
        form.type("optimizer.batch_size", "10");
        QCOMPARE(form.experiment()[keys::train::steps], 77);
    }

    void aWrongValueIsMarkedAndNothingStarts() {
        const OpenForm form;
        form.type("optimizer.batch_size", "0");
        form.type("schedule.min_lr", "500");
        QVERIFY(form.isMarked("optimizer.batch_size") && form.isMarked("schedule.min_lr"));
        CHECK_CONTAINS(form.find<QWidget>("schedule.min_lr").accessibleDescription().toStdString(), "“Highest rate”");
        form.click("start");
        QCOMPARE(form.window->focusWidget()->objectName(), "optimizer.batch_size");
        QVERIFY(History(form.home.path()).runs().empty());
        form.type("schedule.max_lr", "600");
        QVERIFY(!form.isMarked("schedule.min_lr"));
    }

    void takesDecimalCommasAndPointsInGerman() {
        QLocale::setDefault(QLocale(QLocale::German));
        const OpenForm form;
        QCOMPARE(form.shownIn("data.validation"), "0,1");
        form.type("schedule.min_lr", "0,000012345678");
        form.type("schedule.max_lr", "0.125");
        form.type("train.steps", "23.000");
        form.type("model.hidden", "64,32");
        QCOMPARE(form.experiment()[keys::schedule::minLr], 0.000012345678);
        QCOMPARE(form.experiment()[keys::schedule::maxLr], 0.125);
        QCOMPARE(form.experiment()[keys::train::steps], 23000);
        QCOMPARE(form.experiment()[keys::model::hidden], Integers({64, 32}));
        CHECK_CONTAINS(form.shownIn("command").toStdString(), "schedule.max_lr=0.125");
        form.type("data.validation", "5.000");
        QVERIFY(form.isMarked("data.validation"));
    }

    void everyNumberReadsBackFromItsField() {
        const Option real{.key = "x"};
        const Option interval{.key = "x", .type = OptionType::Interval};
        std::mt19937_64 random(11); // NOLINT(bugprone-random-generator-seed): a test must repeat.
        for (const auto language : {QLocale::English, QLocale::German, QLocale::French, QLocale::C}) {
            QLocale::setDefault(QLocale(language));
            for (int round = 0; round < 300; ++round) {
                const double number =
                    round == 0 ? 1.125
                               : std::ldexp(static_cast<double>(random() >> 11), static_cast<int>(random() % 90) - 110);
                QVERIFY(fieldValue(real, fieldText(real, number)) == Value(number));
                const Reals ends = {number, number * (1 + round % 2)};
                QVERIFY(fieldValue(interval, fieldText(interval, ends)) == Value(ends));
            }
        }
        QLocale::setDefault(QLocale(QLocale::English));
        CHECK_CONTAINS(test::refusal([&] { fieldValue(real, "0,001"); }), "point");
    }

    void aStoredRunLoadsUnchangedAndItsDefaultsFollowAgain() {
        const OpenForm form;
        for (const Preset& preset : presets()) {
            form.find<ExperimentForm>().load(preset.load().resolved());
            QVERIFY(form.experiment().resolved() == preset.load().resolved());
        }
        form.find<ExperimentForm>().load(Experiment().resolved());
        form.choose("optimizer.kind", "adam");
        QCOMPARE(form.shownIn("schedule.max_lr"), "10");
    }

    void editsTheSearchSpace() {
        QLocale::setDefault(QLocale(QLocale::German));
        const OpenForm form;
        const auto& editor = form.find<QWidget>("tuning.space");
        QVERIFY(!editor.isVisible());
        form.type("study.tune", "5");
        QVERIFY(editor.isVisible());
        // A searched rate cannot be tuned.
        QCOMPARE(form.find<QComboBox>("dimension").findData("optimizer.lr"), -1);

        form.choose("dimension", "optimizer.batch_size");
        form.type("low", "16");
        form.type("high", "8");
        QVERIFY(form.isMarked("tuning.space"));
        CHECK_CONTAINS(editor.accessibleDescription().toStdString(), "“Batch size” is empty");
        form.type("high", "many");
        CHECK_CONTAINS(editor.accessibleDescription().toStdString(), "many");
        form.type("high", "64");
        QVERIFY(!form.isMarked("tuning.space"));
        QVERIFY(form.experiment()[keys::tuning::space].front() ==
                (Dimension{"optimizer.batch_size", 16, 64, true, true}));

        form.click("removeDimension");
        QTRY_COMPARE(editor.findChildren<QLineEdit*>("high").size(), 1);
        form.type("high", "0,25");
        QVERIFY(form.experiment()[keys::tuning::space] == (SearchSpace{{"optimizer.weight_decay", 1e-6, 0.25, true}}));
        form.click("addDimension");
        QCOMPARE(form.experiment()[keys::tuning::space].size(), 2U);
        QVERIFY(!form.isMarked("tuning.space"));
    }

    void keepsWhatAppliesToOnlySomeVariants() {
        const OpenForm form;
        Experiment study = test::experimentWith({"optimizer.lr=0.03", "schedule.cooldown=0.3", "federated.rounds=3"});
        study.addVariant({"searched", {}});
        study.addVariant({"fixed", {{"schedule.kind", std::string("cosine")}}});
        form.find<ExperimentForm>().load(study);
        study.unset("federated.rounds");
        QVERIFY(form.experiment() == study);
    }

    void everyKindOfFieldVaries() {
        const OpenForm form;
        const auto axis = [&form](const char* key) { return form.experiment().grid().at(key); };
        form.click("model.hidden/vary");
        form.type("model.hidden/values", "64; 64, 32");
        QVERIFY(axis("model.hidden") == (std::vector<Value>{Integers{64}, Integers{64, 32}}));
        form.click("schedule.kind/vary");
        QVERIFY(!form.find<QWidget>("optimizer.lr").isVisible());
        form.click("schedule.kind/cosine");
        form.click("schedule.kind/search");
        form.click("optimizer.lr/vary");
        form.type("optimizer.lr/values", "0.001, 1");
        form.pick("optimizer.lr/mode", "Range");
        form.find<QSpinBox>("optimizer.lr/count").setValue(4);
        QVERIFY(axis("optimizer.lr") == (std::vector<Value>{0.001, 0.01, 0.1, 1.0}));
        QCOMPARE(form.text("studyCount"), "8 runs");
        form.type("optimizer.lr/to", "fast");
        CHECK_CONTAINS(form.text("optimizer.lr/remark").toStdString(), "“Learning rate” must be a number");
        QVERIFY(form.find<ExperimentForm>().firstProblem() != nullptr);
        form.type("optimizer.lr/to", "1");

        form.click("model.hidden/end");
        QCOMPARE(form.shownIn("model.hidden"), "64");
        form.click("schedule.kind/end");
        form.pick("optimizer.lr/mode", "Tune");
        QVERIFY(form.experiment().grid().empty() && form.find<ExperimentForm>().firstProblem() == nullptr);
        QVERIFY(form.experiment()[keys::tuning::space] == (SearchSpace{{"optimizer.lr", 0.001, 1, true}}));
        QCOMPARE(form.text("studyCount"), "20 runs");
        form.click("optimizer.lr/end");
        QVERIFY(!form.experiment().isStudy());
    }

    void variantsAreEditedInTheSameFields() {
        const OpenForm form;
        form.type("optimizer.batch_size", "32");
        form.click("addVariant");
        form.type("name", "large");
        form.type("optimizer.batch_size", "512");
        QVERIFY(form.experiment().variants() ==
                (std::vector<Variant>{{"baseline", {}}, {"large", {{"optimizer.batch_size", std::int64_t{512}}}}}));
        form.showTab("All variants");
        QCOMPARE(form.shownIn("optimizer.batch_size"), "32");
        CHECK_CONTAINS(form.find<QWidget>("optimizer.batch_size").accessibleDescription().toStdString(), "large");
        form.showTab("large");
        form.click("optimizer.batch_size/reset");
        QCOMPARE(form.shownIn("optimizer.batch_size"), "32");
        form.click("removeVariant");
        QVERIFY(!form.experiment().isStudy());
    }

    void aScriptsParameterVaries() {
        const OpenForm form;
        form.find<ExperimentForm>().load(
            test::experimentWith({"method=script", "script.command=true {width}", "params.width=8"}));
        form.click("params.width/vary");
        form.type("params.width/values", R"(8, 0.5, wide, "a, b")");
        QVERIFY(form.experiment().grid().at("params.width") ==
                (std::vector<Value>{std::int64_t{8}, 0.5, std::string("wide"), std::string("a, b")}));
        QVERIFY(!form.find<QWidget>("params.width").isVisible());
    }

    void listsReadBackInEveryLocale() {
        const std::vector<Value> rates = {0.001, 0.5, 1.25, 2.0};
        for (const auto language : {QLocale::English, QLocale::German, QLocale::French}) {
            QLocale::setDefault(QLocale(language));
            QVERIFY(valuesInList(optionFor("optimizer.lr"), listText(optionFor("optimizer.lr"), rates)) == rates);
        }
        QLocale::setDefault(QLocale(QLocale::German));
        QVERIFY(valuesInList(optionFor("optimizer.lr"), "0,001, 0,5; 1,25 2") == rates);
        QLocale::setDefault(QLocale(QLocale::English));
        QCOMPARE(listText(optionFor("train.steps"), valuesInList(optionFor("train.steps"), "128,256, 1,000")),
                 "128, 256, 1000");
    }

    void aStateDictIsRefusedAsTheModelFile() {
        const OpenForm form;
        // The names that torch.save and torch.jit.save give the entries of their zip files.
        const std::string weights = "PK\3\4 net/data.pkl net/data/0 net/version PK\5\6";
        form.find<ExperimentForm>().enter("model.file", QString::fromStdString(form.home.write("weights.pt", weights)));
        QVERIFY(form.isMarked("model.file"));
        CHECK_CONTAINS(form.find<QWidget>("model.file").accessibleDescription().toStdString(), "“Starting weights”");
        form.find<ExperimentForm>().enter(
            "model.file", QString::fromStdString(form.home.write("net.pt", weights + " net/constants.pkl")));
        QVERIFY(!form.isMarked("model.file"));
    }

    void messagesNameOptionsByTheirLabels() {
        QCOMPARE(withLabels("Set data.task, not /tmp/data.task, “data.task”, data.task.csv or --set data.task=x."),
                 "Set “" + shown(optionFor("data.task").label) +
                     "”, not /tmp/data.task, “data.task”, data.task.csv or --set data.task=x.");
        QCOMPARE(shown(Text::plain("a script prints data.task")), "a script prints data.task");
    }

    void opensDroppedFilesAndSaves() {
        const OpenForm form;
        form.drop(form.home.write("in.toml", "seed = 7\n[optimizer]\nweight_decay = 1.2345e-7\n"));
        QVERIFY(form.find<QWidget>("seed").isVisible());
        const Path data = form.home.write("my data/rows", "");
        form.drop(data.parent_path());
        form.find<FormPage>().saveFile(QString::fromStdString(form.home / "out.toml"));
        QVERIFY(readExperimentFile(form.home / "out.toml") ==
                test::experimentWith(
                    {"seed=7", "optimizer.weight_decay=1.2345e-7", "data.source=" + data.parent_path().string()}));
    }

    void aBadFileIsExplainedInPlainTextAndChangesNothing() {
        const OpenForm form;
        form.type("name", "draft");
        form.drop(form.home.write("bad.toml", "method = '<b>x</b>'\n"));
        for (const QLabel* label : form.find<QMessageBox>().findChildren<QLabel*>()) {
            QCOMPARE(label->textFormat(), Qt::PlainText);
        }
        CHECK_CONTAINS(form.find<QMessageBox>().informativeText().toStdString(), "bad.toml, line 1");
        QCOMPARE(form.experiment().text("name"), "draft");
    }
};

QTEST_MAIN(FormTest)
#include "form_test.moc"
