#include "data/io/line_reader.h"
#include "data/prepare/dataset.h"
#include "data/prepare/source.h"
#include "history/run_record.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"

#include <QStringEncoder>
#include <nlohmann/json.hpp>

using namespace paceline;
using Names = std::vector<std::string>;

class LineReaderTest : public QObject {
    Q_OBJECT

    test::Scratch scratch;

    static std::string repeated(const std::string& text, int times) {
        return QByteArray::fromStdString(text).repeated(times).toStdString();
    }

    Source read(const std::string& bytes, const std::string& encoding = "auto") {
        return readSource(scratch.write("rows.csv", bytes), "", {.encoding = encoding});
    }

    static bool namesOption(const Source& source) {
        return std::ranges::any_of(
            source.notes, [](const Text& note) { return note.str().find("data.encoding") != std::string::npos; });
    }

private Q_SLOTS:
    void linesSurviveTheEndsOfBlocks() {
        const QByteArray wide = QStringEncoder(QStringEncoder::Utf16LE)(QString("a😀😀\r\n"));
        // Five and seven are odd, so that a block ends at every place within a line.
        for (const auto& [bytes, encoding, line] :
             std::vector<std::array<std::string, 3>>{{"abc\r\n", "auto", "abc"},
                                                     {"abcd\r", "auto", "abcd"},
                                                     {wide.toStdString(), "auto", "a😀😀"},
                                                     {"\xC3\xA8\xB9\xB7\n", "gbk", "猫狗"}}) {
            LineReader lines(scratch.write("lines", repeated(bytes, 270'000)), encoding, {});
            int same = 0;
            while (lines.next() == line) {
                ++same;
            }
            QCOMPARE(same, 270'000);
        }
    }

    void utf8IsNeverTakenForLatin1() {
        const Source early = read("temp °C,label\n" + repeated("1,a\n2,b\n", 15));
        QCOMPARE(early.trainingFormat.header, (Names{"temp °C", "label"}));
        QVERIFY(!namesOption(early));
        const std::string plain = "the size,label\n" + repeated("1,a\n", 40'000);
        QCOMPARE(read(plain + "2,é\n").train.classNames, (Names{"a", "é"}));
        QCOMPARE(read(plain + "2,\xE9\n").train.classNames, (Names{"a", "é"}));
    }

    void otherEncodingsAreDetectedAndNamed() {
        // The bytes are from Python's codecs.
        for (const auto& [rows, classes] : std::vector<std::pair<std::string, Names>>{
                 {"1,gro\xDF\n2,\x80uro\n", {"groß", "€uro"}},
                 {"1,\x82\xCB\x82\xB1\n2,\x82\xA2\x82\xCA\n", {"いぬ", "ねこ"}},
                 {"1,\xD6\xD0\xB9\xFA\n2,\xC3\xC0\xB9\xFA\n", {"中国", "美国"}}}) {
            const Source source = read("x,label\n" + repeated(rows, 15));
            QCOMPARE(source.train.classNames, classes);
            QVERIFY(namesOption(source));
        }
    }

    void westernTablesKeepTheirLetters() {
        const QStringList words =
            QString("Köln élève crème niño São Tromsø Åre Genève name price type city").split(' ');
        Random random(0, "words");
        for (int round = 0; round < 200; ++round) {
            const auto word = [&] { return words[static_cast<qsizetype>(random.below(words.size()))]; };
            const QString line = word() + ";" + word() + ";" + word();
            LineReader lines(scratch.write("lines", repeated(line.toLatin1().toStdString() + "\n", 10)), "auto", {});
            QCOMPARE(lines.next().value_or(""), line.toStdString());
        }
    }

    void theOptionOverridesWhatIsDetected() {
        const std::string bytes = "x,label\n1,gr\x94\xE1"
                                  "er\n2,klein\n";
        QCOMPARE(read(bytes, "cp850").train.classNames, (Names{"größer", "klein"}));
        QVERIFY(!namesOption(read(bytes, "cp850")));
        CHECK_CONTAINS(test::refusal([&] { read(bytes, "klingon"); }), "data.encoding is “klingon”");
    }

    void aRunThatBeganWithoutTheOptionKeepsItsClasses() {
        const Path file =
            scratch.write("old.csv", "x,label\n" + repeated("1,\xD6\xD0\xB9\xFA\n2,\xC3\xC0\xB9\xFA\n", 15));
        RunRecord run;
        run.experimentJson = toString(Experiment().with({{"data.source", file.string()}}).toJson());
        QCOMPARE(loadDataset(run.experiment()).classNames(), (Names{"中国", "美国"}));
        run.fingerprint = "taken";
        QCOMPARE(loadDataset(run.experiment()).classNames(), (Names{"ÃÀ¹ú", "ÖÐ¹ú"}));
    }
};

QTEST_APPLESS_MAIN(LineReaderTest)
#include "line_reader_test.moc"
