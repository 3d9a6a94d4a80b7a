#include "base/numbers.h"
#include "base/spelling.h"
#include "data/formats/sheet/dates.h"
#include "data/prepare/preprocessing.h"
#include "experiment/experiment_file.h"
#include "tests/support/datasets.h"

#include <nlohmann/json.hpp>

#include <charconv>

using namespace paceline;
using namespace paceline::test;

namespace {

/// Rows a,b,label that all differ.
std::string plainRows(int count, int first = 0) {
    std::string text;
    for (int row = first; row < first + count; ++row) {
        text += std::to_string(row * 37 % 101) + ".5," + std::to_string(row) + ".25," + (row % 2 == 0 ? "p\n" : "q\n");
    }
    return text;
}

} // namespace

/// Nothing is dropped or changed in silence.
class HonestReadingTest : public QObject {
    Q_OBJECT

    Scratch scratch;

    Source read(const std::string& text, const Names& settings = {}) {
        return readWith(scratch.write("rows.csv", text), settings);
    }

    std::string refusalOf(const std::string& text, const Names& settings = {}) {
        return refusal([&] { read(text, settings); });
    }

    Source readNew(const std::string& training, const std::string& text) {
        const std::string file = scratch.write("rows.csv", training);
        const Experiment experiment = experimentWith({"data.source=" + file, "data.test=" + file, "data.validation=0"});
        return readNewRows(scratch.write("new.csv", text), experiment,
                           Json::parse(loadDataset(experiment).preprocessing), {});
    }

    Path folderOf(const std::map<std::string, std::string>& files) {
        const Path name = "folder" + std::to_string(++folders);
        for (const auto& [file, text] : files) {
            std::filesystem::create_directories((scratch / name / file).parent_path());
            scratch.write(name / file, text);
        }
        return scratch / name;
    }

    int folders = 0;

private Q_SLOTS:
    void everyFileIsReadOrNamed() {
        const Names names = {"north.csv", "training_centre.csv", "train.csv", "test.csv", "dev.csv",
                             "all.csv",   "notes.txt",           "meta.json", "README.md"};
        for (int seed = 0; seed < 200; ++seed) {
            Random random(seed, "files");
            std::map<std::string, std::string> files = {{"south.csv", "a,b,label\n" + plainRows(2)}};
            for (int i = 0; i < std::ssize(names); ++i) {
                if (random.below(2) == 0) { // Each has its own power of two of rows.
                    files[names[i]] = "a,b,label\n" + plainRows(4 << i, 4 << i);
                }
            }
            Source source = readWith(folderOf(files));
            std::size_t rows = 0;
            for (const Table* table : source.tables()) {
                rows += table->rows();
            }
            const std::string said = textOf(source.notes);
            const std::string unread = said.substr(std::min(said.find("are not read"), said.size()));
            for (const auto& [name, text] : files) {
                const bool isRead = (rows & (std::ranges::count(text, '\n') - 1)) != 0;
                QVERIFY2(isRead != (unread.find(" " + name) != std::string::npos), (said + name).c_str());
            }
        }
    }

    void foldersAreReadAsTheirNamesSay() {
        const std::string rows = "a,b,label\n" + plainRows(10);
        const Path sites = folderOf({{"north.csv", rows}, {"south.csv", rows}, {"training_centre.csv", rows}});
        QCOMPARE(readWith(sites).train.rows(), 30U);
        QCOMPARE(readWith(sites, {"data.rules=1"}).train.rows(), 10U);
        QVERIFY(readWith(folderOf({{"train.csv", rows}, {"dev.csv", rows}})).validation.has_value());

        for (const char* test : {"a,b\n1,2\n3,4\n", "a,b,label\n1,2,\n3,4,?\n"}) {
            const Source unlabelled = readWith(folderOf({{"train.csv", rows}, {"test.csv", test}}));
            QVERIFY(!unlabelled.test);
            CHECK_CONTAINS(textOf(unlabelled.notes), "“test.csv” has no labels");
        }
        const std::string review = "It was a fine film and I would gladly see it again some day soon with my friends\n";
        const Path reviews = folderOf({{"good/1.txt", review}, {"bad/1.txt", review}});
        CHECK_CONTAINS(refusal([&] { readWith(reviews); }), "does not classify texts");
        QVERIFY(readWith(reviews, {"data.format=text"}).train.isText);
    }

    void columnsAreDecidedOverAllFiles() {
        const Source source =
            readWith(folderOf({{"a.csv", "doors,town,own,label\n2,,1,p\n4,,5,q\n"},
                               {"b.csv", "label,doors,town,extra\np,many,Ulm,1\nq,many,Bonn,7\n,2,Ulm,3\n"}}));
        QCOMPARE(source.train.columns.size(), 2U);
        QCOMPARE(source.train.columns[0].words, (Names{"2", "4", "many"}));
        QCOMPARE(source.train.columns[1].words, (Names{"Bonn", "Ulm"}));
        CHECK_CONTAINS(textOf(source.notes), "not every file has are left out: extra, own");
        CHECK_CONTAINS(textOf(source.notes), "b.csv: Rows without a label are left out: 1");

        const Source sites =
            readWith(folderOf({{"1.csv", "site,x,label\nb,1,p\na,7,q\n"}, {"2.csv", "site,x,label\nc,2,p\nb,5,q\n"}}),
                     {"method=federated", "data.client=site"});
        QCOMPARE(sites.train.clientNames, (Names{"a", "b", "c"}));
        QCOMPARE(sites.train.clients, (std::vector{1, 0, 2, 1}));
    }

    void everyRowAndColumnIsUsedOrNamed() {
        const Names items = {"# 2 pencil", "#3", "Total", "ruler", "sum"};
        for (int seed = 0; seed < 300; ++seed) {
            Random random(seed, "rows");
            std::string text = "item,size,remark,nothing,label\npen,1.5,r,,p\npen,2.5,s,,q\n";
            std::size_t rows = 2;
            std::size_t comments = 0;
            for (int line = 0; line < 40; ++line) {
                const bool isComment = random.below(10) == 0;
                text += isComment ? "# so, this, is, no, row\n"
                                  : items[random.below(items.size())] + "," + formatFixed(random.normal(), 2) +
                                        ",note " + std::to_string(line) + (line % 2 == 0 ? ",,p\n" : ",,q\n");
                ++(isComment ? comments : rows);
            }
            const std::string file = scratch.write("rows.csv", text + "pen,0.5,t,,p\n");
            const Dataset data = loadDataset(experimentWith({"data.source=" + file}));
            QCOMPARE(data.train.table->rows(), rows + 1);
            CHECK_CONTAINS(textOf(data.notes), comments > 0 ? "skipped: " + std::to_string(comments) + "," : "");
            CHECK_CONTAINS(textOf(data.notes), "data.categorical: remark");
            CHECK_CONTAINS(textOf(data.notes), "Empty columns are left out: nothing");
        }
        QCOMPARE(read("cover,x,label\nPart,1,p\nPart,2,q\nTotal,7,p\nTotal,4,q\n").train.rows(), 4U);
    }

    void aLabelComesBackAsItWasWritten() {
        const std::vector<Names> kinds = {{"40100101", "40100102", "40100103", "40100104"},
                                          {"12345678901234567", "12345678901234568", "12345678901234569"},
                                          {"01", "02", "007", "7"},
                                          {"1.0", "2.0", "3.0"},
                                          {"+1", "-1"},
                                          {"10%", "20%", "50%"},
                                          {"0,5", "1,5"},
                                          {"EU", "NA", "SA"},
                                          {"None", "Low", "-"},
                                          {"1e3", "2e3"},
                                          {"Aa", "aa", "AA"},
                                          {"café", "tea"}};
        for (int seed = 0; seed < 240; ++seed) {
            Random random(seed, "labels");
            const Names& kind = kinds[seed % kinds.size()];
            Names labels;
            for (int copy = 0; copy < 8; ++copy) {
                labels.insert(labels.end(), kind.begin(), kind.end());
            }
            random.shuffle(labels);
            std::string text = "size;label\n";
            for (const std::string& label : labels) {
                text += std::to_string(random.below(900)) + ";" + label + "\n";
            }
            QCOMPARE(labelsOf(read(text).train), labels);
        }
        QCOMPARE(read("x,label\n1,caf\u00E9\n5,cafe\u0301\n2,tea\n").train.classNames, (Names{"caf\u00E9", "tea"}));
        const std::string nulls = "x,label\n1,null\n5,one\n2,two\n";
        CHECK_CONTAINS(textOf(read(nulls).notes), "If “null” is a class, add it to data.not_missing");
        QCOMPARE(labelsOf(read(nulls, {"data.not_missing=null"}).train), (Names{"null", "one", "two"}));
        QCOMPARE(readWith(scratch.write("rows.svm", "40100101 1:1\n40100102 1:2\n")).train.classNames,
                 (Names{"40100101", "40100102"}));
    }

    void eachRowToPredictGetsOneAnswerInOrder() {
        const Names words = {"", "# 2", "Mon 9", "Sun 7", "Total"};
        for (int seed = 0; seed < 400; ++seed) {
            Random random(seed, "new rows");
            const bool hasNumber = random.below(3) > 0;
            const std::string separator(1, ",;\t"[random.below(3)]);
            const auto line = [&](const std::string& word, const std::string& number) {
                return hasNumber ? joined({word, number}, separator) : word;
            };
            std::string training = line("slot", "size") + separator + "label\n";
            for (int row = 0; row < 16; ++row) {
                training +=
                    line(words[4 - row % 4], row % 2 == 0 ? "1" : "3") + separator + (row % 3 == 0 ? "p\n" : "q\n");
            }
            std::string text = line("slot", "size") + "\n";
            Rows expected;
            for (std::size_t left = 1 + random.below(8); left > 0; --left) {
                // In one column, empty lines at the end are no rows.
                const std::size_t word = left == 1 && !hasNumber ? 1 + random.below(4) : random.below(5);
                const std::size_t number = random.below(3) * 5;
                text += line(words[word], number == 0 ? "" : std::to_string(number)) + "\n";
                std::vector<float>& row = expected.emplace_back(4);
                row[std::max<std::size_t>(word, 1) - 1] = word == 0 ? 0 : 1;
                row.insert(row.end(), hasNumber ? 1 : 0, number == 0 ? 2 : static_cast<float>(number));
            }
            const std::string said = refusal([&] { readNew(training, text); });
            QVERIFY2(said == "accepted", (text + said).c_str());
            QVERIFY2(rowsOf(readNew(training, text).train) == expected, (training + text).c_str());
        }
    }

    void newRowsKeepTheUnit() {
        const std::string training = "weight,price,label\n2 kg,$1,p\n10 kg,$7,q\n";
        QCOMPARE(rowsOf(readNew(training, "weight,price\n3 kg,2\n4,$3\n").train), (Rows{{3, 2}, {4, 3}}));
        CHECK_CONTAINS(refusal([&] { readNew(training, "weight,price\n2000 g,$1\n"); }), "“2000 g” has another unit");
        CHECK_CONTAINS(refusal([&] { readNew(training, "weight,price\n2 kg,€1\n"); }), "“€1” has another unit");
    }

    void aSenselessGuessIsAQuestion() {
        for (int seed = 0; seed < 100; ++seed) {
            Random random(seed, "guesses");
            std::string text = "kind,size,last\n";
            for (int row = 0, rows = 10 + static_cast<int>(random.below(40)); row < rows; ++row) {
                const Names cells = {"note " + std::to_string(row), "2031-05-0" + std::to_string(1 + row % 3),
                                     row % 4 == 0 ? std::to_string(row % 8) : ""};
                text += (row % 2 == 0 ? "p," : "q,") + formatFixed(random.normal(), 2) + "," + cells[seed % 3] + "\n";
            }
            CHECK_CONTAINS(refusalOf(text), "Set data.label to one of kind, size, last.");
            QCOMPARE(refusalOf(text, {"data.label=kind"}), "accepted");
        }
    }

    void anEmptyExperimentNamesNoData() {
        CHECK_CONTAINS(refusal([&] { readExperimentFile(scratch.write("a.toml", " \n")); }), "a.toml” is empty");
        writeExperimentFile({}, scratch / "saved.toml");
        QVERIFY(readExperimentFile(scratch / "saved.toml").given().empty());
    }

    void largeOffsetsKeepTheirDifferences() {
        std::string text = "unix_time,x,label\n";
        for (int row = 0; row < 60; ++row) {
            text += std::to_string(1'800'000'000 + row) + ",1," + (row < 30 ? "early\n" : "late\n");
        }
        const Rows rows = rowsOf(read(text).train);
        QCOMPARE(rows[59][0] - rows[0][0], 59.0F);
        QCOMPARE(rowsOf(readNew(text, "unix_time,x\n1800000007,1\n").train)[0][0], rows[7][0]);
        QCOMPARE(rowsOf(read(text, {"data.rules=1"}).train)[7][0], 1.8e9F);
    }

    void aNumberIsTheNearestFloat() {
        Random random(0, "numbers");
        std::string text = "x,label\n";
        Rows expected;
        for (int row = 0; row < 20'000; ++row) {
            const std::string cell =
                formatFixed(random.normal() * std::pow(10, random.below(8)), static_cast<int>(random.below(8)));
            text += cell + (row % 2 == 0 ? ",p\n" : ",q\n");
            std::from_chars(cell.data(), cell.data() + cell.size(), expected.emplace_back(1).front());
        }
        QVERIFY(rowsOf(read(text).train) == expected);
    }

    void datesAreNumbers() {
        // The 2nd of January 2031 is 61 years, 15 leap days and one more after 1970 began.
        constexpr double day = 61 * 365 + 15 + 1;
        for (const char* text :
             {"2031-01-02", "2031/1/2", "02.01.2031", "2 Jan 2031", "January 2, 2031", "02-Jan-31", "1/2/2031",
              "2031-01-02T01:30:00+01:30", "2031-01-02 12:00 AM", "2031-01-02T00:00:00.000Z"}) {
            QVERIFY2(sheet::parseDate(text).value_or(sheet::Date()).monthFirst == day, text);
        }
        QCOMPARE(sheet::parseDate("18:00").value_or(sheet::Date()).dayFirst, 0.75);
        for (const char* text : {"2031-02-30", "1.2.10", "10-11-12", "10-19", "May", "3:1", "2031", "12.5", "1/2"}) {
            QVERIFY2(!sheet::parseDate(text), text);
        }
        std::string text = "day,sales\n01/02/2031,1.5\n";
        for (int row = 0; row < 1500; ++row) {
            text += "02/02/2031," + std::to_string(row) + ".5\n";
        }
        const auto gap = [&](const std::string& more, const Names& settings = {}) {
            const Rows rows = rowsOf(read(text + more, settings).train);
            return rows[1][0] - rows[0][0];
        };
        QCOMPARE(gap(""), 31.0F);
        CHECK_CONTAINS(textOf(read(text).notes), "“01/02/2031” on line 2 is read with the month first");
        QCOMPARE(gap("", {"data.dates=day-first"}), 1.0F);
        QCOMPARE(gap("13/02/2031,7\n"), 1.0F);
        CHECK_CONTAINS(refusalOf(text + "02/13/2031,7\n13/02/2031,7\n"), "line 1504: The column “day” holds dates");
        QCOMPARE(read("shop,opened,closed,label\n2,2031-05-01 08:11:00,2031-05-01 17:21:00,1\n"
                      "7,2031-05-02 08:12:00,2031-05-02 17:22:00,0\n")
                     .format,
                 "csv");
    }
};

QTEST_GUILESS_MAIN(HonestReadingTest)
#include "honest_reading_test.moc"
