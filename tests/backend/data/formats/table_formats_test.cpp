#include "data/prepare/preprocessing.h"
#include "tests/support/datasets.h"

#include <QStringEncoder>
#include <nlohmann/json.hpp>

using namespace paceline;
using namespace paceline::test;

namespace {

/// One made-up table, each file as the library of its name writes it. The JSON layouts are those of pandas.
/// xlsxwriter.xlsx has a title, formulas, rich text and dates from 1904, and xlwt.xls strings that span records.
const Names& tableFiles() {
    static const Names files = {"pandas.parquet", "openpyxl.xlsx", "xlsxwriter.xlsx", "xlwt.xls",   "pandas.jsonl",
                                "records.json",   "columns.json",  "split.json",      "index.json", "liac.arff"};
    return files;
}

/// moc cannot read raw strings.
std::string json(std::string text) {
    std::ranges::replace(text, '\'', '"');
    return text;
}

Path tableFile(const std::string& name) {
    return caseFile("tables/" + name);
}

Dataset loadTable(const Path& file) {
    return loadDataset(experimentWith({"data.source=" + file.string()}));
}

} // namespace

class TableFormatsTest : public QObject {
    Q_OBJECT

    Scratch scratch;

    Source read(const std::string& name, const std::string& text, const Names& settings = {}) {
        return readWith(scratch.write(name, text), settings);
    }

    std::string refusalOf(const std::string& name, const std::string& text) {
        return refusal([&] { read(name, text); });
    }

private Q_SLOTS:
    /// The fingerprint covers every cell and label, so with the same splits a run gives the same weights.
    void theSameTableGivesTheSameData() {
        const Dataset csv = loadTable(tableFile("pandas.csv"));
        QCOMPARE(csv.shape().channels, 1 + 1 + 3 + 2 + 1 + 1);
        const Json preprocessing = Json::parse(csv.preprocessing);
        for (const std::string& name : tableFiles()) {
            const Dataset data = loadTable(tableFile(name));
            QVERIFY2(data.fingerprint == csv.fingerprint, (name + "\n" + data.preprocessing).c_str());
            QCOMPARE(data.train.rows, csv.train.rows);
            QCOMPARE(data.classNames(), (Names{"40100101", "40100102"}));
            QVERIFY2(rowsOf(readNewRows(tableFile(name), {}, preprocessing, {}).train) == rowsOf(*csv.train.table),
                     name.c_str());
        }
    }

    void aSheetIsChosenByNameOrNumber() {
        const Path file = tableFile("xlsxwriter.xlsx");
        CHECK_CONTAINS(textOf(readWith(file).notes), "The sheet “Rows” is read. data.sheet chooses another: Other.");
        for (const char* sheet : {"data.sheet=other", "data.sheet=2"}) {
            QCOMPARE(rowsOf(readWith(file, {sheet}).train), (Rows{{1.234F}, {2.5}, {3.75}, {4.5}}));
        }
        CHECK_CONTAINS(refusal([&] { readWith(file, {"data.sheet=3"}); }), "no sheet “3”. Its sheets are Rows, Other.");
    }

    void nestedValuesBecomeColumns() {
        const std::string lines =
            json("{'x': [1, 2], 'of': {'age': 3}, 'label': 'p'}\n\n{'label': 'q', 'of': {'age': 9}, 'x': [NaN, 4]}");
        const std::string wide = QByteArray(QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(
                                                QString::fromStdString(lines)))
                                     .toStdString();
        for (const Source& source : {read("a.jsonl", lines), read("a.txt", wide),
                                     read("b.json", json("{'made': 1, 'data': [") + lines.substr(0, lines.find('\n')) +
                                                        "," + lines.substr(lines.find('\n')) + "]}"),
                                     read("a [1]*.parquet", readFile(tableFile("nested.parquet")))}) {
            QCOMPARE(source.trainingFormat.header, (Names{"x.1", "x.2", "of.age", "label"}));
            QCOMPARE(rowsOf(source.train)[0], (std::vector<float>{1, 2, 3}));
            QVERIFY(std::isnan(rowsOf(source.train)[1][0]));
        }
        QCOMPARE(rowsOf(read("c.json", json("[['a', 'b', 'label'], [1, 5, 'p'], [3, 2, 'q']]")).train),
                 (Rows{{1, 5}, {3, 2}}));
    }

    void theLabelIsNeitherAKeyThatCameLateNorATicketsClass() {
        const Source late = read(
            "a.jsonl", json("{'a': 1, 'price': 'p'}\n{'a': 2, 'b': 5, 'price': 'q'}\n{'a': 1, 'b': 4, 'price': 'p'}"));
        QCOMPARE(late.trainingFormat.header, (Names{"a", "b", "price"}));
        QCOMPARE(late.trainingFormat.label, "price");
        QCOMPARE(
            read("b.csv", "survived,class,age\n0,first,30\n1,third,4\n1,first,9\n0,third,4\n").trainingFormat.label,
            "survived");
    }

    void leafHasItsUsersAsClients() {
        const auto leaf = [](const std::string& one, const std::string& other) {
            return json("{'users': [], 'user_data': {'") + one + json("': {'x': [[0, 7], [4, 1]], 'y': [0, 1]}, '") +
                   other + json("': {'x': [[2, 2]], 'y': [1]}}}");
        };
        for (const char* folder : {"leaf/train", "leaf/test"}) {
            std::filesystem::create_directories(scratch / folder);
            scratch.write(Path(folder) / "all_data_0.json", leaf("u0", "u1"));
            scratch.write(Path(folder) / "all_data_1.json", leaf("u2", "u3"));
        }
        QCOMPARE(clientColumnOf(scratch / "leaf", {}), "user");
        const Dataset data = loadDataset(experimentWith({"method=federated", "data.client=user", "data.validation=0",
                                                         "data.source=" + (scratch / "leaf").string()}));
        QCOMPARE(data.clients.size(), 4U);
        QCOMPARE(rowsOf(data.clients[2]), (Rows{{0, 7}, {4, 1}}));
        QCOMPARE(data.test.size(), 6U);
    }

    void arffDeclaresItsColumns() {
        const std::string header = "% Made up\n@RELATION r\n@attribute 'a b' real\n@attribute grade {3, 1}\n@attribute "
                                   "kind{NA,'x, y'}\n@data\n";
        const Source source = read("a.arff", header + "1.5, 1, NA % first\n{2 'x, y'}\n");
        QCOMPARE(source.train.columns[1].words, (Names{"1", "3"}));
        QCOMPARE(rowsOf(source.train), (Rows{{1.5, 0}, {0, 1}}));
        QCOMPARE(labelsOf(source.train), (Names{"NA", "x, y"}));
        CHECK_CONTAINS(refusalOf("a.arff", header + "1,1\n"), "line 7: The row has 2 cells");
        CHECK_CONTAINS(refusalOf("a.arff", header + "1,1,NA,{5}\n"), "line 7: The row has a weight");
    }

    void faultsAreNamed() {
        CHECK_CONTAINS(refusalOf("a.json", "// A comment\n[]"), "line 1: Each row must be a JSON object");
        CHECK_CONTAINS(refusalOf("a.jsonl", "{\"a\": 1}\n{\"a\": 2}\n{a: 3}\n"), "line 3: This is not valid JSON");
        CHECK_CONTAINS(refusalOf("a.json", "[{\"a\": 1}, {\"a\": 2}"), "cut short");
        CHECK_CONTAINS(refusalOf("a.json", "{\"a\": " + std::string(99, '[') + std::string(99, ']') + "}"), "nested");
        std::string sparse;
        for (int row = 0; row < 20'000; ++row) {
            sparse += "{\"key" + std::to_string(row) + "\": 1}\n";
        }
        CHECK_CONTAINS(refusalOf("a.jsonl", sparse), "nearly all empty");
        for (const char* name : {"pandas.parquet", "openpyxl.xlsx", "xlwt.xls"}) {
            const std::string bytes = readFile(tableFile(name));
            CHECK_CONTAINS(refusalOf(name, bytes.substr(0, bytes.size() / 3)), name);
        }
    }

    void changedBytesAreReadOrRefused() {
        for (const std::string& name : tableFiles()) {
            Random random(0, name);
            const std::string whole = readFile(tableFile(name));
            for (int round = 0; round < (name.ends_with("parquet") ? 10 : 150); ++round) {
                std::string bytes = whole;
                bytes[random.below(bytes.size())] = static_cast<char>(random.below(256));
                const std::string said = refusalOf(name, bytes);
                QVERIFY2(said == "accepted" || said.find(name) != std::string::npos, said.c_str());
            }
        }
    }
};

QTEST_GUILESS_MAIN(TableFormatsTest)
#include "table_formats_test.moc"
