#include "base/numbers.h"
#include "base/spelling.h"
#include "data/formats/sheet/cells.h"
#include "data/prepare/clients.h"
#include "data/prepare/partition.h"
#include "data/prepare/preprocessing.h"
#include "tests/support/datasets.h"

#include <QStringEncoder>
#include <nlohmann/json.hpp>

#include <barrier>
#include <future>

using namespace paceline;
using namespace std::string_literals;
using namespace paceline::test;

namespace {

std::string notesOf(const Dataset& data) {
    return textOf(data.notes);
}

/// One of the ways in which a table is saved.
struct Style {
    char separator = ',';
    bool decimalComma = false;
    bool quotesAll = false;
    bool padsCells = false;
    bool endsInSeparator = false;
    bool hasBlankRows = false;
    int title = 0;
    int encoding = 0;
    std::string lineEnd;

    explicit Style(Random& random) {
        separator = ",;\t|"[random.below(4)];
        for (bool* flag : {&decimalComma, &quotesAll, &padsCells, &endsInSeparator, &hasBlankRows}) {
            *flag = random.below(2) == 1;
        }
        title = static_cast<int>(random.below(5));
        encoding = static_cast<int>(random.below(6));
        lineEnd = Names{"\n", "\r\n", "\r"}[random.below(3)];
    }

    [[nodiscard]] std::string line(Names cells) const {
        for (std::string& cell : cells) {
            if (decimalComma && parseReal(cell)) {
                std::ranges::replace(cell, '.', ',');
            }
            if (quotesAll || cell.find_first_of("\"\n"s + separator) != std::string::npos) {
                cell = '"' + QString::fromStdString(cell).replace("\"", "\"\"").toStdString() + '"';
            }
            cell.insert(0, padsCells ? " " : "");
        }
        cells.resize(cells.size() + (endsInSeparator ? 1 : 0));
        return joined(cells, std::string(1, separator)) + lineEnd;
    }

    [[nodiscard]] std::string file(const std::vector<Names>& rows, Random& random) const {
        Names padded(rows[0].size());
        const std::string blank = line(padded);
        padded[0] = "Messreihe 3, März 2024";
        const Names titles = {"", padded[0] + lineEnd, line(padded) + blank, "# a; b, c" + lineEnd + "# d" + lineEnd,
                              line({"Exported:", "2024-03-01"}) + line({"Rows:", "12"}) + lineEnd};
        std::string text = titles[title];
        for (const Names& row : rows) {
            text += line(row) + (hasBlankRows ? Names{"", "", lineEnd, blank}[random.below(4)] : "");
        }
        constexpr std::array encodings = {QStringEncoder::Utf8,    QStringEncoder::Utf8,    QStringEncoder::Latin1,
                                          QStringEncoder::Utf16LE, QStringEncoder::Utf16BE, QStringEncoder::Utf16LE};
        const bool hasMark = encoding == 1 || encoding == 3 || encoding == 4;
        QStringEncoder encoder(encodings[encoding],
                               hasMark ? QStringEncoder::Flag::WriteBom : QStringEncoder::Flag::Default);
        return QByteArray(encoder(QString::fromStdString(text))).toStdString();
    }
};

} // namespace

class TablesTest : public QObject {
    Q_OBJECT

    test::Scratch scratch;

    /// The file is its own test set, so that every row is a training row.
    Dataset load(const std::string& text, Names settings = {}) {
        const std::string file = scratch.write("rows.csv", text);
        settings.insert(settings.begin(), {"data.source=" + file, "data.test=" + file, "data.validation=0"});
        return loadDataset(experimentWith(settings));
    }

    std::string refusalOf(const std::string& text, const Names& settings = {}) {
        return test::refusal([&] { load(text, settings); });
    }

private Q_SLOTS:
    void readsNumeralsAsPeopleWriteThem() {
        const std::vector<std::pair<std::string, double>> numerals = {{"1,5", 1.5},
                                                                      {"1.234,5", 1234.5},
                                                                      {"1,234.5", 1234.5},
                                                                      {"1 234,5", 1234.5},
                                                                      {"1'234.5", 1234.5},
                                                                      {"1,234,567", 1234567},
                                                                      {"12,34,567", 1234567},
                                                                      {"0,123", 0.123},
                                                                      {"−2.5", -2.5},
                                                                      {"(2.5)", -2.5},
                                                                      {"2.5-", -2.5},
                                                                      {"+3", 3},
                                                                      {"1,5E-2", 0.015},
                                                                      {"-$1.50", -1.5},
                                                                      {"12,5 %", 12.5},
                                                                      {"１２.５", 12.5},
                                                                      {"1\xA0"
                                                                       "234,5",
                                                                       1234.5}};
        for (const auto& [text, value] : numerals) {
            QVERIFY2(sheet::isNumber(text), text.c_str());
            QCOMPARE(sheet::parseNumeral(text)->value(false), value);
        }
        for (const char* text :
             {"2024-03-01", "01.03.2024", "12:30", "1/2", "1,2,3", "1.2.3", "e5", "-", "A4", "1-2"}) {
            QVERIFY2(!sheet::isNumber(text), text);
        }
    }

    void everyWayOfSavingGivesTheSameData() {
        const Names colours = {"grün", "red; dark", "say \"hi\", twice"};
        const Names kinds = {"Käfer", "moth"};
        for (int seed = 0; seed < 400; ++seed) {
            Random random(seed, "tables");
            const std::size_t numbers = 1 + random.below(4);
            const bool hasColour = random.below(2) == 1;
            std::vector<Names> cells(1);
            Rows expected;
            Names labels;
            for (std::size_t i = 0; i < numbers; ++i) {
                cells[0].push_back("Länge " + std::to_string(i) + ", cm");
            }
            cells[0].insert(cells[0].end(), hasColour ? 1 : 0, "colour");
            cells[0].emplace_back("kind");
            for (std::size_t row = 0, count = 6 + random.below(20); row < count; ++row) {
                cells.emplace_back();
                expected.emplace_back();
                for (std::size_t i = 0; i < numbers; ++i) {
                    const double value = static_cast<double>(random.below(8000)) / 4 - 1000;
                    cells.back().push_back(formatFixed(value, 2));
                    expected.back().push_back(static_cast<float>(value));
                }
                for (std::size_t colour = 0; hasColour && colour < colours.size(); ++colour) {
                    cells.back().insert(cells.back().end(), colour == row % 3 ? 1 : 0, colours[colour]);
                    expected.back().push_back(colour == row % 3 ? 1 : 0);
                }
                cells.back().push_back(labels.emplace_back(kinds[row % 2]));
            }
            const std::string text = Style(random).file(cells, random);
            const auto failure = [&] {
                return "seed " + std::to_string(seed) + ": " +
                       QByteArray::fromStdString(text).replace('\0', "").toStdString();
            };
            QVERIFY2(refusalOf(text) == "accepted", (refusalOf(text) + failure()).c_str());
            const Dataset data = load(text);
            QVERIFY2(rowsOf(data.train) == expected && labelsOf(data.train) == labels,
                     (notesOf(data) + failure()).c_str());
        }
    }

    void findsTheRowsAmongOtherLines() {
        const std::string rows = "1.5,2,a\n3,4.5,b\n5,6,a\n";
        for (const std::string& text : {
                 rows,
                 "Title\n" + rows,
                 "x,y,kind\ncm,kg,\n" + rows,
                 "Sizes,,\nx,y,kind\n---,---,---\n" + rows + "Total,12.5,\nSource: a survey\n",
                 "sep=;\nx;y;kind\n1.5;2;a\n3;4.5;b\n5;6;a"s,
                 "x,y,kind\n1.5,2,a\nx,y,kind\n3,4.5,b\n# note\n5,6,a\n\x1A"s,
                 "\"x\",\"y\",\"kind\"\n\"r1\",1.5,2,a\n\"r2\",3,4.5,b\n\"r3\",5,6,a\n"s,
                 ",x,y,kind\n0,1.5,2,a\n1,3,4.5,b\n2,5,6,a\n"s,
                 "0,1,2\n" + rows,
                 "2019,2020,kind\n" + rows,
                 "  x   y  kind\n1.5   2  a\n  3 4.5  b\n  5   6  a\n"s,
                 "x,y,kind\n1.5 kg,$2,a\n3 kg,$4.5,b\n5 kg,$6,a\n"s,
                 "x,y,kind,\n1.5,2,a\n3,4.5,b\n5,6,a\n"s,
             }) {
            QVERIFY2(refusalOf(text) == "accepted", (refusalOf(text) + text).c_str());
            const Dataset data = load(text);
            QVERIFY2(rowsOf(data.train) == (Rows{{1.5, 2}, {3, 4.5}, {5, 6}}), (notesOf(data) + text).c_str());
            QCOMPARE(labelsOf(data.train), (Names{"a", "b", "a"}));
        }
    }

    void encodesFillsAndLeavesOutAndSaysSo() {
        const Dataset data =
            load("id,size,colour,note,kind\n1,2,red,,Yes\n2,NA,blue,,no\n3,4,,,yes\n4,,Red,,no\n5,9,red,,\n");
        QCOMPARE(rowsOf(data.train), (Rows{{2, 0, 1}, {3, 1, 0}, {4, 0, 0}, {3, 0, 1}}));
        QCOMPARE(data.train.labels(), (std::vector{1, 0, 1, 0}));
        for (const char* said :
             {"identifiers are left out, unless they are in data.keep: id", "Empty columns are left out: note",
              "colour (2)", "mean of the training rows: size (2)",
              "without a label are left out: 1, the first on line 6"}) {
            CHECK_CONTAINS(notesOf(data), said);
        }
        const Scaling scaling = Scaling::fit(data.train);
        QCOMPARE(scaling.mean, (std::vector<float>{3, 0, 0}));
        CHECK_NEAR(scaling.factor[0], std::sqrt(2), 1e-6);
    }

    void keepsWhatOnlyLooksLikeNoise() {
        QCOMPARE(rowsOf(load("label,x1,b\np,0,\nq,1,4\np,2,2\nq,,\n").train), (Rows{{0, 3}, {1, 4}, {2, 2}, {1, 3}}));
        QCOMPARE(rowsOf(load("x,b,kind\n0,5,p\n1,4,q\n2,2,p\n").train), (Rows{{0, 5}, {1, 4}, {2, 2}}));
        QCOMPARE(labelsOf(load("Report, 2024\n\ncolour,kind\nred,a\nblue,b\nred,a\n").train), (Names{"a", "b", "a"}));
    }

    void learnsNothingFromHeldOutRows() {
        const std::string test = scratch.write("test.csv", "kind;colour;size\nb;green;\na;red;1000,5\n");
        const Dataset data = load("size,colour,kind\n1,red,a\n3,blue,b\n", {"data.test=" + test});
        QCOMPARE(rowsOf(data.test), (Rows{{2, 0, 0}, {1000.5, 0, 1}}));
        CHECK_CONTAINS(notesOf(data), "colour = green");

        std::string text = "size,kind\n";
        for (int row = 0; row < 200; ++row) {
            text += (row % 2 == 0 ? std::to_string(row * row) : "") + (row % 3 == 0 ? ",a\n" : ",b\n");
        }
        const Dataset split = load(text, {"data.test=", "data.validation=0.3"});
        CHECK_CONTAINS(notesOf(split), "a tenth of the rows (20) was split off");
        double sum = 0;
        double count = 0;
        for (const RowIndex row : split.train.rows) {
            sum += row % 2 == 0 ? row * row : 0;
            count += row % 2 == 0 ? 1 : 0;
        }
        QCOMPARE(rowsOf(Split{split.train.table, {1}})[0][0], static_cast<float>(sum / count));
    }

    void takesTheUsersChoiceOfColumns() {
        const std::string text = "No,Zip Code,y,\"a, b\",z\n1,70,p,5,-999\n2,80,q,6,1\n3,70,p,7,3\n";
        const Dataset data = load(text, {"data.label=Y", "data.ignore=a, b", "data.categorical=zip_code", "data.keep=1",
                                         "data.missing=-999"});
        QCOMPARE(rowsOf(data.train), (Rows{{1, 1, 0, 2}, {2, 0, 1, 1}, {3, 1, 0, 3}}));
        CHECK_CONTAINS(refusalOf(text, {"data.label=zipcod"}), "Did you mean “Zip Code”?");
        CHECK_CONTAINS(refusalOf(text, {"data.label=y", "data.ignore=y"}), "is the label");
    }

    void wordsMayBeginAfterTheSample() {
        std::string text = "doors,name,kind\n";
        for (int row = 0; row < 3000; ++row) {
            text += (row < 2990 ? std::to_string(2 + row % 2) : "5more") + ",n" + std::to_string(row) +
                    (row % 2 == 0 ? ",a\n" : ",b\n");
        }
        const Dataset data = load(text);
        QCOMPARE(rowsOf(Split{data.train.table, {0, 2999}}), (Rows{{1, 0, 0}, {0, 0, 1}}));
        CHECK_CONTAINS(notesOf(data),
                       "very many different values are left out, unless they are in data.categorical: name");
    }

    void tellsRegressionFromClasses() {
        const Dataset prices = load("x,price\n1,10.5\n5,20\n2,-3\n");
        QCOMPARE(prices.train.table->targets, (std::vector<double>{10.5, 20, -3}));
        QCOMPARE(prices.classes(), 0);
        const std::string grades = "x,grade\n1,3\n5,1.0\n2,2\n";
        QCOMPARE(load(grades).classNames(), (Names{"1.0", "2", "3"}));
        QVERIFY(load(grades, {"data.task=regression"}).isRegression());
        CHECK_CONTAINS(refusalOf("x,y\n1,a\n2,b\n", {"data.task=regression"}), "line 2");
        CHECK_CONTAINS(refusalOf(grades, {"data.task=regression", "method=ensemble"}), "needs classes");
    }

    void namesFaultsAndAmbiguities() {
        const std::string start = "x,y,kind\n1.5,2,a\n3.5,4,b\n5.5,6,a\n";
        CHECK_CONTAINS(refusalOf(start + "7,8\n"), "rows.csv: line 5: The row has 2 cells");
        CHECK_CONTAINS(refusalOf(start + "7,8,9,a\n"), "line 5: The row has 4 cells");
        CHECK_CONTAINS(refusalOf(start + "7.O,8,a\n"), "line 5: The column “x” holds numbers, but “7.O”");
        CHECK_CONTAINS(refusalOf(start + "1e39,8,a\n"), "“1e39”");
        CHECK_CONTAINS(refusalOf(start + "7,8,\"a\n9,9,b\n"), "line 5: A quote opens");
        CHECK_CONTAINS(refusalOf("x,y,kind\n1,5,2,5,a\n1,5,4,5,b\n"), "decimal commas");
        CHECK_CONTAINS(refusalOf("x,y,kind\n"), "no rows");
        const std::string doubtful = "x\tkind\n1,234\ta\n950\tb\n";
        CHECK_CONTAINS(refusalOf(doubtful), "line 2: “1,234” could be 1.234 or 1234. Set data.decimal");
        QCOMPARE(rowsOf(load(doubtful, {"data.decimal=point"}).train), (Rows{{1234}, {950}}));
    }

    void clientsComeFromAColumn() {
        const std::string text = "site,x,kind\nb10,1,a\nb2,2,b\nb10,7,b\n";
        const Dataset data = load(text, {"method=federated", "data.client=site"});
        QCOMPARE(data.clients.size(), 2U);
        QCOMPARE(rowsOf(data.clients[0]), (Rows{{2}}));
        QCOMPARE(rowsOf(data.clients[1]), (Rows{{1}, {7}}));
        CHECK_CONTAINS(refusalOf("x,kind\n1,a\n2,b\n", {"method=federated", "federated.partition=column"}),
                       "data.client must name");
    }

    void peersReadOnlyTheirOwnClients() {
        const Names files = {"x,colour,kind\n1,red,a\n,red,b\n", "kind;colour;x\nc;blue;4,5\nb;red;2\n",
                             "x,colour,kind\n8,green,a\n"};
        const auto experimentIn = [&](const std::string& folder, std::initializer_list<int> clients) {
            std::filesystem::create_directory(scratch / folder);
            scratch.write(folder + "/test.csv", files[0]);
            for (const int client : clients) {
                scratch.write(folder + "/site" + std::to_string(client) + ".csv", files[client]);
            }
            return experimentWith({"method=federated", "federated.partition=files", "federated.min_rows=1",
                                   "data.source=" + (scratch / folder).string()});
        };
        const Dataset together = loadDataset(experimentIn("all", {0, 1, 2}));
        QCOMPARE(rowsOf(together.clients[0]), (Rows{{1, 0, 0, 1}, {15.5 / 4, 0, 0, 1}}));
        QCOMPARE(rowsOf(together.clients[1]), (Rows{{4.5, 1, 0, 0}, {2, 0, 0, 1}}));
        QCOMPARE(labelsOf(together.clients[1]), (Names{"c", "b"}));
        CHECK_NEAR(together.clientScaling->factor[0], Scaling::fit(together.train).factor[0], 1e-6);

        std::barrier meeting(2);
        Names board(2);
        const auto loadAs = [&](int rank, const Experiment& experiment) {
            const auto exchange = [&](const std::string& own) {
                board[rank] = own;
                meeting.arrive_and_wait();
                Names all = board;
                meeting.arrive_and_wait();
                return all;
            };
            return loadDataset(experiment, {}, {rank, 2, exchange});
        };
        auto other = std::async(std::launch::async, loadAs, 1, experimentIn("odd", {1}));
        const Dataset even = loadAs(0, experimentIn("even", {0, 2}));
        const Dataset odd = other.get();
        QCOMPARE(rowsOf(even.clients[2]), rowsOf(together.clients[2]));
        QCOMPARE(rowsOf(odd.clients[1]), rowsOf(together.clients[1]));
        QCOMPARE(labelCounts(even.clients[1]), labelCounts(together.clients[1]));
        QVERIFY(even.clients[1].table->rawCells().front().empty());
        for (const Dataset* data : {&even, &odd}) {
            QCOMPARE(data->fingerprint, together.fingerprint);
            QCOMPARE(data->clientScaling->factor, together.clientScaling->factor);
        }
    }

    void newRowsArePreparedAsTheTrainingRowsWere() {
        const Json kept = Json::parse(load("id,size,colour,kind\n1,1,red,a\n2,3,blue,b\n3,2,blue,b\n").preprocessing);
        const auto prepare = [&](const std::string& text) {
            Source source = readNewRows(scratch.write("new.csv", text), {}, kept, {});
            return rowsOf(Split::wholeOf(std::make_shared<Table>(std::move(source.train))));
        };
        QCOMPARE(prepare("Colour,extra,size\nred,x,\npink,y,7\n"), (Rows{{2, 0, 1}, {7, 0, 0}}));
        QCOMPARE(prepare("9,5,blue\n"), (Rows{{5, 1, 0}}));
        CHECK_CONTAINS(test::refusal([&] { prepare("size,kind\n1,a\n"); }), "no column “colour”");
    }
};

QTEST_GUILESS_MAIN(TablesTest)
#include "tables_test.moc"
