#include "app/common/translation.h"
#include "core/schema.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"

#include <QProcess>
#include <QTranslator>

using namespace paceline;

namespace {

QString cancelButton() {
    return QCoreApplication::translate("QPlatformTheme", "Cancel");
}

} // namespace

/// Starts from what lupdate finds in the sources, so it fails if the contexts there and at run time differ.
class TranslationTest : public QObject {
    Q_OBJECT

    test::Scratch scratch_;
    QString extracted_;

    void install(const std::map<QString, QString>& translations) {
        QString catalogue = extracted_;
        for (const auto& [source, translation] : translations) {
            const QRegularExpression entry("(<source>" + QRegularExpression::escape(source) +
                                           "</source>\\s*)<translation[^\n]*");
            QVERIFY(catalogue.contains(entry));
            catalogue.replace(entry, "\\1<translation>" + translation + "</translation>");
        }
        const Path file = scratch_.write("paceline_de.ts", catalogue.toStdString());
        QCOMPARE(QProcess::execute(PACELINE_LRELEASE, {"-silent", QString::fromStdString(file)}), 0);
        installTranslation(QLocale(QLocale::German), scratch_.path());
    }

private Q_SLOTS:
    void initTestCase() {
        const QString file = QString::fromStdString(scratch_ / "extracted_de.ts");
        const QString root = PACELINE_SOURCE;
        QCOMPARE(
            QProcess::execute(PACELINE_LUPDATE, {"-silent", "-locations", "none", "-I", root, "-I", root + "/backend",
                                                 root + "/backend/core", root + "/ui", "-ts", file}),
            0);
        extracted_ = QString::fromStdString(test::readFile(file.toStdString()));
    }

    void cleanup() { qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>()); }

    void everyContextIsOneThatIsLookedUp() {
        static const QRegularExpression context("<name>(.*)</name>");
        for (const QRegularExpressionMatch& match : context.globalMatch(extracted_)) {
            QVERIFY2(match.captured(1).startsWith("paceline::"), qPrintable(match.captured(1)));
        }
    }

    void helpAndErrorsAreTranslated() {
        install({{"Rows in one step.", "Zeilen je Schritt."},
                 {"%1 must be %2, not “%3”.", "„%3“ ist für %1 nicht %2."},
                 {"a number", "eine Zahl"}});
        QCOMPARE(optionFor("optimizer.batch_size").help.str(), "Zeilen je Schritt.");
        QCOMPARE(test::refusal([] { test::experimentWith({"seed=x"}); }), "„x“ ist für seed nicht eine Zahl.");
        QCOMPARE(cancelButton(), "Abbrechen");
    }

    void qtStaysEnglishWhileWeDo() {
        install({});
        QCOMPARE(optionFor("optimizer.batch_size").help.str(), "Rows in one step.");
        QCOMPARE(cancelButton(), "Cancel");
    }
};

QTEST_GUILESS_MAIN(TranslationTest)
#include "translation_test.moc"
