#include "base/numbers.h"
#include "data/prepare/dataset.h"
#include "data/prepare/source.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"

#include <archive.h>
#include <archive_entry.h>

#include <numeric>

using namespace paceline;
using namespace std::string_literals;
using Rows = std::vector<std::vector<float>>;
using Labels = std::vector<std::int32_t>;
using Names = std::vector<std::string>;

namespace {

Rows rowsOf(const Table& table) {
    Rows rows(table.rows(), std::vector<float>(table.shape.size(), NAN));
    for (RowIndex row = 0; row < rows.size(); ++row) {
        table.copyRow(row, rows[row].data());
    }
    return rows;
}

std::string compressed(const std::string& text, int filter) {
    std::string bytes(text.size() + 1024, '\0');
    std::size_t used = 0;
    const std::unique_ptr<archive, int (*)(archive*)> writer(archive_write_new(), archive_write_free);
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(), archive_entry_free);
    archive_write_add_filter(writer.get(), filter);
    archive_write_set_format_raw(writer.get());
    archive_write_open_memory(writer.get(), bytes.data(), bytes.size(), &used);
    archive_entry_set_filetype(entry.get(), AE_IFREG);
    archive_write_header(writer.get(), entry.get());
    archive_write_data(writer.get(), text.data(), text.size());
    archive_write_close(writer.get());
    return bytes.substr(0, used);
}

std::string asUtf16(const std::string& text, bool bigEndian) {
    QStringEncoder encoder(bigEndian ? QStringEncoder::Utf16BE : QStringEncoder::Utf16LE,
                           QStringEncoder::Flag::WriteBom);
    return QByteArray(encoder(QString::fromStdString(text))).toStdString();
}

} // namespace

class LibsvmTest : public QObject {
    Q_OBJECT

    test::Scratch scratch;

    Source read(const std::string& train, const std::string& test = "") {
        return readSource(scratch.write("train.csv", train), test.empty() ? Path() : scratch.write("test", test));
    }

    std::string refusalOf(const std::string& train) {
        return test::refusal([&] { read(train); });
    }

    Dataset load(const std::string& text, Names assignments) {
        assignments.emplace_back("data.validation=0");
        return splitSource(read(text, text), test::experimentWith(assignments));
    }

private Q_SLOTS:
    void readsFilesAsPeopleSaveThem() {
        const std::string clean = "-1 1:0.5 3:-2\n1\n1 2:1e-3\n";
        for (const std::string& text : {
                 clean,
                 "# a comment\n-1 1:0.5 3:-2 # 4:1\n1 #\n1 2:1e-3#x\n"s,
                 "-1 qid:7 1:0.5 3:-2\n1 qid:7\n1 qid:8 2:1e-3\n"s,
                 "-1 1:0.5 3:-2\r\n1\r\n1 2:1e-3\r\n\x1A"s,
                 "-1 1:0.5 3:-2\r1\r1 2:1e-3"s,
                 "0 1:0.5 3:-2\n1\n1 2:1e-3\n"s,
                 "1 1:0.5 3:-2\n2\n2 2:1e-3\n"s,
                 "\xEF\xBB\xBF\n  -1.0\t3:-2.  1:+.5 \n \t\n+1 1:0 2:1e-60\n\n1e0 2:1E-03 \n\n"s,
                 "-1 0:0.5 2:-2\n1\n1 1:1e-3\n"s,
                 "# caf\xE9\n" + clean,
                 asUtf16("# café\r\n" + clean, false),
                 asUtf16(clean, true),
                 compressed(clean, ARCHIVE_FILTER_GZIP),
                 compressed(clean, ARCHIVE_FILTER_BZIP2),
                 compressed(clean, ARCHIVE_FILTER_XZ),
             }) {
            const Source source = read(text);
            QCOMPARE(source.format, "libsvm");
            QCOMPARE(rowsOf(source.train), (Rows{{0.5, 0, -2}, {0, 0, 0}, {0, 1e-3F, 0}}));
            QCOMPARE(source.train.labels, (Labels{0, 1, 1}));
        }
    }

    void trainAndTestShareBaseAndWidth() {
        Source source = read("1 1:1\n2 2:2\n", "2 0:3 3:4\n");
        QCOMPARE(rowsOf(source.train), (Rows{{0, 1, 0, 0}, {0, 0, 2, 0}}));
        QCOMPARE(rowsOf(*source.test), (Rows{{3, 0, 0, 4}}));
        QCOMPARE(source.test->labels, Labels{1});

        source = read("1 0:1\n2 2:2\n", "1 1:3\n");
        QCOMPARE(rowsOf(*source.test), (Rows{{0, 3, 0}}));
    }

    void namesTheLineOfAFault() {
        const std::vector<std::pair<std::string, std::string>> faults = {
            {"1 1:0,5", "decimals with a point"},
            {"1 1:nan", "“1:nan” is not a number"},
            {"1 1:1e39", "“1:1e39” is not a number"},
            {"1 1:", "“1:” is not a number"},
            {"1 1:+-2", "is not a number"},
            {"1 7", "index:value"},
            {"1 -1:2", "index:value"},
            {"1 2:1 1:1 2:3", "index 2 appears twice"},
            {"1 4294967297:1", "limit of 100000000"},
            {"1,2 1:1", "one label only"},
            {"1:1 2:1", "start with its label"},
            {"cat 1:1", "“cat” is not a number"},
        };
        for (const auto& [line, message] : faults) {
            const std::string text = "# rows\r\n\r\n" + line + "\r\n1 1:1\r\n";
            CHECK_CONTAINS(refusalOf(text), "train.csv: line 3: ");
            CHECK_CONTAINS(refusalOf(text), message);
        }
    }

    void refusesOtherFiles() {
        for (const char* text : {"a,b\n1,2\n", "1 2 3\n", "2020-01-01 12:30 5\n"}) {
            QVERIFY(formatOf({scratch.write("other", text), nullptr, {}}).name != "libsvm");
        }
        CHECK_CONTAINS(refusalOf("\x7F\1\2\3\4"), "in no format");
        CHECK_CONTAINS(refusalOf(""), "is empty");
        CHECK_CONTAINS(refusalOf("1 qid:1\n"), "has a feature");
        CHECK_CONTAINS(test::refusal([&] { read("1 1:1\n", "# nothing\n"); }), "no rows");
    }

    void refusesACutArchive() {
        const std::string text = test::readFile(test::caseFile("small.libsvm"));
        for (const int filter : {ARCHIVE_FILTER_GZIP, ARCHIVE_FILTER_BZIP2, ARCHIVE_FILTER_XZ}) {
            const std::string bytes = compressed(text, filter);
            CHECK_CONTAINS(refusalOf(bytes.substr(0, bytes.size() / 2)), "train.csv: The file is damaged");
        }
    }

    void readsBackRandomTablesInTheSmallerForm() {
        Random random(1, "test");
        for (const double density : {0.02, 0.4, 0.6, 1.0}) {
            Rows rows(400, std::vector<float>(150));
            std::string text;
            for (auto& row : rows) {
                text += "1";
                for (std::size_t i = 0; i < row.size(); ++i) {
                    if (random.uniform() < density) {
                        row[i] = static_cast<float>(random.normal());
                        text += " " + std::to_string(i + 1) + ":" + formatExact(row[i]);
                    }
                }
                text += "\r\n";
            }
            std::vector<double> progress;
            const Table table = readSource(scratch.write("random", text), "",
                                           {.progress = [&](double share) { progress.push_back(share); }})
                                    .train;
            QVERIFY(rowsOf(table) == rows);
            QCOMPARE(std::holds_alternative<Table::Sparse>(table.cells), density < 0.5);
            QVERIFY(std::ranges::is_sorted(progress) && progress.back() == 1);
        }
    }

    void damagedTextIsReadOrRefused() {
        constexpr std::string_view letters = "01-+.e:# \r\n,q\xFF";
        const std::string clean = test::readFile(test::caseFile("small.libsvm")).substr(0, 400);
        Random random(2, "test");
        for (int round = 0; round < 500; ++round) {
            std::string text = clean.substr(0, 1 + random.below(clean.size()));
            text[random.below(text.size())] = letters[random.below(letters.size())];
            const std::string refusal = refusalOf(text);
            QVERIFY2(refusal == "accepted" || refusal.find("train.csv") != std::string::npos, refusal.c_str());
        }
    }

    void namedClassesMakeTheDataBinary() {
        for (const std::string text : {"3 1:1\n0.1 1:2\n7 1:3\n3 1:4\n", "3 1:1 9:0\n0.1 1:2\n7 1:3\n3 1:4\n"}) {
            Dataset data = load(text, {"data.positive_classes=[0.1, +7]"});
            QCOMPARE(data.train.labels(), (Labels{0, 1, 1, 0}));
            QCOMPARE(data.train.table->classNames, (Names{"3", "0.1, 7"}));

            data = load(text, {"data.positive_classes=3", "data.negative_classes=7"});
            QCOMPARE(data.test.labels(), (Labels{1, 0, 1}));
            const Rows rows = rowsOf(*data.train.table);
            QCOMPARE((std::vector{rows[0][0], rows[1][0], rows[2][0]}), (std::vector<float>{1, 3, 4}));
        }
    }

    void refusesUnsuitableClassNames() {
        const auto refusal = [this](const Names& assignments) {
            return test::refusal([&] { load("1 1:1\n2 1:1\n", assignments); });
        };
        CHECK_CONTAINS(refusal({"data.positive_classes=5"}), "the classes are 1, 2");
        CHECK_CONTAINS(refusal({"data.positive_classes=1,2"}), "every class");
        CHECK_CONTAINS(refusal({"data.positive_classes=1", "data.negative_classes=1,2"}), "in both");
    }

    void generatedRowsSaySoAndHaveUnitLength() {
        for (const auto& [name, nonZeros] : {std::pair("generated-sparse", 30), std::pair("generated-dense", 500)}) {
            const Source source = readSource(name, "");
            CHECK_CONTAINS(source.notes.front().str(), "generated");
            std::vector<float> row(source.train.shape.size());
            source.train.copyRow(source.train.rows() - 1, row.data());
            CHECK_NEAR(std::inner_product(row.begin(), row.end(), row.begin(), 0.0), 1, 1e-5);
            QCOMPARE(std::ssize(row) - std::ranges::count(row, 0.0F), nonZeros);
        }
    }
};

QTEST_APPLESS_MAIN(LibsvmTest)
#include "libsvm_test.moc"
