#include "base/random.h"
#include "history/csv_export.h"
#include "history/recorder.h"
#include "tests/support/checks.h"
#include "tests/support/csv_table.h"
#include "tests/support/scratch.h"

#include <nlohmann/json.hpp>

using namespace paceline;
using namespace paceline::test;

class CsvExportTest : public QObject {
    Q_OBJECT

    RunId record(const std::string& name, const std::function<void(EventSink&)>& events) {
        Experiment experiment;
        experiment.set("name", name);
        const RunClaim claim = history_.create(experiment);
        Recorder recorder(home_.path(), claim.id);
        events(recorder);
        return claim.id;
    }

    std::vector<CsvRow> exported(const std::vector<RunId>& ids, CsvLayout layout) {
        exportCsvFile(history_, ids, layout, home_ / "out.csv");
        return parseCsv(readFile(home_ / "out.csv"));
    }

    Scratch home_;
    History history_{home_.path()};

private Q_SLOTS:
    void everyPointReadsBackExactly() {
        Random random(0, "losses");
        std::vector<double> losses;
        const RunId id = record("long", [&](EventSink& events) {
            for (int step = 1; step <= 14000; ++step) {
                losses.push_back(std::exp(10 * random.normal()));
                events.add({"train_loss", step / 5000 + 1}, {{step}, losses.back()});
            }
        });
        const auto rows = exported({id}, CsvLayout::Long);
        QCOMPARE(rows.size(), 14000U);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            QCOMPARE(rows[i].at("step"), std::to_string(i + 1));
            QVERIFY(std::stod(rows[i].at("value")) == losses[i]);
        }
        QCOMPARE(rows.back().at("stage"), "3");
        QCOMPARE(rows.back().at("trial") + rows.back().at("client"), "");
    }

    void nonFiniteValuesStayAsTheyWere() {
        const RunId id = record("odd", [](EventSink& events) {
            for (const double value : {std::nan(""), HUGE_VAL, -HUGE_VAL}) {
                events.add({"loss"}, {{}, value});
            }
        });
        const auto rows = exported({id}, CsvLayout::Long);
        QCOMPARE(rows.at(0).at("value") + " " + rows.at(1).at("value") + " " + rows.at(2).at("value"), "nan inf -inf");
    }

    void namesStayText() {
        const std::map<std::string, std::string> cells = {
            {"=1+1", "'=1+1"},        {" @SUM(A1)", "' @SUM(A1)"}, {"-2", "'-2"},
            {"<b>x</b>", "<b>x</b>"}, {"$(date)", "$(date)"},      {"'; drop table runs;--", "'; drop table runs;--"},
            {"a,\"b\"", "a,\"b\""}};
        for (const auto& [name, cell] : cells) {
            const RunId id = record(name, [](EventSink& events) { events.add({"loss"}, {}); });
            for (const CsvLayout layout : {CsvLayout::Long, CsvLayout::Wide, CsvLayout::Runs}) {
                QCOMPARE(exported({id}, layout).at(0).at("name"), cell);
            }
        }
    }

    void wideKeepsTrialsApartFromKeptSteps() {
        const RunId id = record("wide", [](EventSink& events) {
            events.add({"trial_loss", 1, 1}, {{1}, 7});
            events.add({"trial_loss", 2, 1}, {{2}, 8});
            events.add({"train_loss", 1}, {{1}, 5});
            const EventNumber mark = events.mark();
            events.add({"train_loss", 2}, {{2}, 99});
            events.rewind(mark);
            events.add({"train_loss", 2}, {{2}, 4});
            events.add({"validation_loss"}, {{2}, 6});
        });
        std::vector<std::string> lines;
        for (const CsvRow& row : exported({id}, CsvLayout::Wide)) {
            std::string& line = lines.emplace_back();
            for (const char* column : {"step", "stage", "trial", "train_loss", "validation_loss", "trial_loss"}) {
                line += row.at(column) + "|";
            }
        }
        QCOMPARE(lines, (std::vector<std::string>{"1|1||5|||", "2|2||4|6||", "1|1|1|||7|", "2|2|1|||8|"}));
    }

    void runsLayoutHasResultsAndSettings() {
        const RunId first = record("first", [](EventSink&) {});
        const RunId second = record("second", [](EventSink&) {});
        history_.setResults(second, Json::parse(R"({"test_accuracy": 0.875, "ensemble": {"fens": 0.5}})"));
        const auto rows = exported({first, second}, CsvLayout::Runs);
        QCOMPARE(rows.at(0).at("test_accuracy"), "");
        QCOMPARE(rows.at(1).at("test_accuracy"), "0.875");
        QCOMPARE(rows.at(1).at("ensemble.fens"), "0.5");
        QCOMPARE(rows.at(1).at("model.hidden"), "[256,128]");
    }

    void refusedExportKeepsTheOldFile() {
        const Path file = home_.write("kept.csv", "old");
        CHECK_CONTAINS(refusal([&] { exportCsvFile(history_, {12345}, CsvLayout::Long, file); }), "no run 12345");
        QCOMPARE(readFile(file), "old");
    }
};

QTEST_APPLESS_MAIN(CsvExportTest)
#include "csv_export_test.moc"
