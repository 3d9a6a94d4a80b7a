#include "app/common/translation.h"
#include "base/wording.h"
#include "experiment/schema.h"
#include "tests/end_to_end/program.h"
#include "tests/support/checks.h"
#include "ui/shell/window_keeper.h"
#include "ui/theme/format.h"

#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QMenuBar>
#include <QToolBar>

using namespace paceline;

namespace {

QString cancelButton() {
    return QCoreApplication::translate("QPlatformTheme", "Cancel");
}

Text runCount(int count) {
    return Plural::tr("%Ln run(s)", nullptr, count);
}

QString installBuiltTranslation(const QString& language) {
    return installTranslation(language);
}

QString firstMenu(const WindowKeeper& keeper) {
    return keeper.window().menuBar()->actions().front()->text();
}

void speakGerman(test::Program& program) {
    program.variables.insert("LC_ALL", "de_DE.UTF-8");
}

} // namespace

class TranslationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        QLocale::setDefault(QLocale(QLocale::English));
        installTranslation("en");
    }

    void helpErrorsAndQtAreTranslated() {
        installTranslation("de_AT");
        QCOMPARE(optionFor("optimizer.batch_size").help.str(), "Zeilen in einem Schritt.");
        QCOMPARE(test::refusal([] { test::experimentWith({"seed=x"}); }), "seed muss eine Zahl sein, nicht „x“.");
        QCOMPARE(cancelButton(), "Abbrechen");
        QCOMPARE(installTranslation("zh_CN"), "zh_CN");
        QCOMPARE(optionFor("optimizer.lr").label.str(), "学习率");
        QCOMPARE(cancelButton(), "取消");
    }

    void qtStaysEnglishWhileWeDo() {
        installTranslation("de");
        QCOMPARE(installTranslation("fr"), "en");
        QCOMPARE(optionFor("optimizer.batch_size").help.str(), "Rows in one step.");
        QCOMPARE(cancelButton(), "Cancel");
    }

    void pluralsFollowTheCountAlsoOnceStored() {
        const Text done = Text::deserialise(Plural::tr("%1 of %n run(s) done", nullptr, 3).arg(1).serialise());
        QCOMPARE(runCount(1).str(), "1 run");
        QCOMPARE(runCount(0).str(), "0 runs");
        QCOMPARE(runCount(1200).str(), "1,200 runs");
        installTranslation("de");
        QCOMPARE(runCount(1).str(), "1 Lauf");
        QCOMPARE(runCount(2).str(), "2 Läufe");
        QCOMPARE(done.str(), "1 von 3 Läufen fertig");
        QCOMPARE(inEnglish(done), "1 of 3 runs done");
    }

    void onlyTheWindowShowsTheLocalesDecimalSign() {
        QLocale::setDefault(QLocale(QLocale::German));
        const Text stored = Text::deserialise(Text::tr("%1: %2").arg("v1.5").arg(0.25).serialise());
        QCOMPARE(shown(stored), "v1.5: 0,25");
        QCOMPARE(stored.str(), "v1.5: 0.25");
    }

    void theMenuChangesTheLanguageAndKeepsTheDraft() {
        const test::Scratch home;
        {
            const WindowKeeper keeper(home.path(), installBuiltTranslation);
            keeper.window().findChild<QAction*>("new")->trigger();
            auto* rows = keeper.window().findChild<QLineEdit*>("optimizer.batch_size");
            rows->selectAll();
            QTest::keyClicks(rows, "77");
            keeper.window().findChild<QAction*>("de")->trigger();
            QTRY_COMPARE(firstMenu(keeper), "&Datei");
            rows = keeper.window().findChild<QLineEdit*>("optimizer.batch_size");
            QVERIFY(rows->isVisible());
            QCOMPARE(rows->text(), "77");
        }
        installTranslation("en");
        const WindowKeeper later(home.path(), installBuiltTranslation);
        QCOMPARE(firstMenu(later), "&Datei");
        QVERIFY(later.window().findChild<QAction*>("de")->isChecked());
    }

    void anotherLanguageKeepsTheComparisonOpen() {
        const test::Scratch home;
        History history(home.path());
        for (const char* seed : {"seed=1", "seed=2", "seed=3"}) {
            history.setStatus(history.create(test::experimentWith({seed})).id, Status::Finished);
        }
        const WindowKeeper keeper(home.path(), installBuiltTranslation);
        auto* list = keeper.window().findChild<QListView*>("runs");
        QTRY_COMPARE(list->model()->rowCount(), 3);
        list->selectAll();
        keeper.window().findChild<QAction*>("compare")->trigger();
        keeper.window().findChild<QAction*>("de")->trigger();
        QTRY_COMPARE(firstMenu(keeper), "&Datei");
        QTRY_VERIFY(keeper.window().findChild<QLabel*>("comparisonTitle") != nullptr);
        QTRY_VERIFY(keeper.window().findChild<QLabel*>("comparisonTitle")->text().contains('3'));
        QVERIFY(keeper.window().findChild<QLabel*>("comparisonTitle")->isVisible());
    }

    void noMenuHasAMnemonicTwice() {
        const test::Scratch home;
        for (const char* language : {"en", "de", "zh_CN"}) {
            installTranslation(language);
            const MainWindow window(home.path());
            QList<QWidget*> menus = {window.menuBar()};
            std::ranges::copy(window.menuBar()->findChildren<QMenu*>(), std::back_inserter(menus));
            for (const QWidget* menu : menus) {
                QSet<QKeySequence> taken;
                for (const QAction* action : menu->actions()) {
                    const QKeySequence key = QKeySequence::mnemonic(action->text());
                    QVERIFY2(key.isEmpty() || !taken.contains(key), qPrintable(action->text()));
                    taken.insert(key);
                }
            }
            for (const QAction* action : window.findChild<QToolBar*>()->actions()) {
                QVERIFY2(!action->iconText().contains('('), qPrintable(action->iconText()));
            }
        }
    }

    void theCommandLineTakesTheFirstLanguageThatItHas() {
        for (const auto& [languages, words] : {std::pair("fr:de", "Es gibt noch keine Läufe"),
                                               {"en:de", "There are no runs yet"},
                                               {"zh_CN", "还没有运行记录"}}) {
            test::Program program;
            program.variables.insert("LANG", "C.UTF-8");
            program.variables.insert("LANGUAGE", languages);
            const test::Finished listing = program({"list"});
            CHECK_CONTAINS(listing.out + listing.err, words);
        }
    }

    void filesAndJsonAreTheSameInGerman() {
        const test::Program english;
        test::Program german;
        speakGerman(german);
        CHECK_CONTAINS(german({"show", "9"}).err, "Es gibt keinen Lauf 9");

        const test::Scratch folder;
        const QString table = QString::fromStdString(folder.write("t.csv", "x;label\n0,5;a\n1,5;b\n2,5;a\n3,5;b\n"));
        for (const QStringList& arguments : {QStringList{"presets", "--json"}, {"inspect", table, "--json"}}) {
            const test::Finished expected = english(arguments);
            QCOMPARE(expected.status, 0);
            QCOMPARE(german(arguments).out, expected.out);
        }

        const QStringList diverging = test::runArguments(
            "cosine", {"train.steps=40", "optimizer.kind=sgd", "optimizer.lr=1000", "optimizer.weight_decay=0.5"});
        const Json expected = english(diverging).json();
        const Json found = german(diverging).json();
        CHECK_CONTAINS(toString(expected["error"]), "The loss diverged");
        QCOMPARE(found["error"], expected["error"]);
        QCOMPARE(found["experiment"], expected["experiment"]);
        const auto values = [](const test::Program& program) {
            std::vector<std::string> column;
            for (const test::CsvRow& row : program.points(1)) {
                column.push_back(row.at("value"));
            }
            return column;
        };
        QVERIFY(!values(english).empty());
        QCOMPARE(values(german), values(english));
    }
};

QTEST_MAIN(TranslationTest)
#include "translation_test.moc"
