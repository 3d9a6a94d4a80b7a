#include "base/random.h"
#include "base/spelling.h"
#include "exchange/backup.h"
#include "exchange/bundle.h"
#include "exchange/export_order.h"
#include "exchange/zip_file.h"
#include "experiment/rate_changes.h"
#include "history/erasure.h"
#include "history/recorder.h"
#include "history/run_edits.h"
#include "history/run_filter.h"
#include "history/studies.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"

#include <QtEndian>
#include <nlohmann/json.hpp>

#include <fstream>

using namespace paceline;
using namespace paceline::test;
namespace fs = std::filesystem;

namespace {

RunId addRun(History& history, const std::vector<std::string>& settings, double accuracy = 0.5, int points = 3) {
    const RunClaim claim = history.create(experimentWith(settings));
    {
        Recorder recorder(history.home(), claim.id);
        for (int step = 1; step <= points; ++step) {
            recorder.add({"train_loss"}, {{step, step, step * 0.5}, 1.5 / step});
            recorder.add({"lr"}, {{step, step, step * 0.5}, step < 3 ? 0.1 : 0.01});
        }
        recorder.log(LogLevel::Info, Text::tr("Stopped at a checkpoint."));
    }
    std::ofstream(history.runFolder(claim.id) / "final.safetensors") << "weights of " << claim.id;
    fs::create_directory(history.runFolder(claim.id) / "clients");
    std::ofstream(history.runFolder(claim.id) / "clients" / "0.bin") << "a client's";
    history.setResults(claim.id, {{"test_accuracy", accuracy}, {"ensemble", {{"fens", accuracy / 2}}}});
    history.setStatus(claim.id, Status::Finished);
    return claim.id;
}

std::string csvOf(const History& history, CsvForm form = {}, const std::vector<RunId>& ids = {}) {
    std::string text;
    exportCsv(history, ids, form, [&text](std::string_view piece) { text += piece; });
    return text;
}

std::string matches(const History& history, const std::string& text) {
    const std::vector<RunRecord> runs = history.runs();
    std::ranges::for_each(runs, &RunRecord::fields);
    const RunFilter filter(text, lowercase);
    std::string ids;
    for (const RunRecord& run : runs) {
        ids += filter.accepts(run) ? std::to_string(run.id) : "";
    }
    return ids;
}

/// Bit by bit from the definition, unlike the table of the code under test.
std::uint32_t referenceCrc32c(std::string_view bytes) {
    std::uint32_t crc = ~0U;
    for (const unsigned char byte : bytes) {
        crc ^= byte;
        for (int bit = 0; bit < 8; ++bit) {
            crc = (crc & 1U) != 0 ? (crc >> 1U) ^ 0x82F63B78U : crc >> 1U;
        }
    }
    return ~crc;
}

} // namespace

class WorkbenchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void filterTakesWordsAndConditions() {
        const Scratch home;
        History history(home.path());
        addRun(history, {"name=Base line", "schedule.kind=cosine", "optimizer.lr=0.1"}, 0.88);
        addRun(history, {"name==1+1", "schedule.kind=cosine", "optimizer.lr=0.01", "model.kind=lenet"}, 0.9);
        addRun(history, {"name=fed", "method=federated", "federated.alpha=0.1"}, 0.7);
        changeTags(history, {1, 3}, {"paper, Old ones"}, {});
        setNotes(history, 2, "looks promising");
        const std::vector<std::pair<std::string, std::string>> cases = {
            {"", "123"},
            {"test_accuracy > 0.88", "2"},
            {"test_accuracy>=88%", "12"},
            {"test_accuracy = 0,88", "1"},
            {"test_accuracy != 0.9 and method = train", "1"},
            {"ensemble.fens < 0.4", "3"},
            {"BASE", "1"},
            {"\"base line\"", "1"},
            {"=1+1", "2"},
            {"promising or fed", "23"},
            {"tag:paper -method:train", "3"},
            {"tag = \"old ones\"", "13"},
            {"tag:old", ""},
            {"tags ~ old", "13"},
            {"alpha=0.1, seed=0", "3"},
            {"model = lenet", "2"},
            {"lr < 0.05 schedule = cosine", "2"},
            {"#3", "3"},
            {"id <= 2", "12"},
            {"status:finished", "123"},
            {"created > 2020-01-01", "123"},
            {"test_accuracy > high", ""}};
        for (const auto& [text, expected] : cases) {
            QVERIFY2(matches(history, text) == expected, text.c_str());
        }
        CHECK_CONTAINS(RunFilter("test_acuracy > 0.5", lowercase).doubt().str(), "test_accuracy");
        CHECK_CONTAINS(RunFilter("seed >", lowercase).doubt().str(), "lacks a value");
    }

    void aTermAndItsNegationSplitTheRuns() {
        const Scratch home;
        History history(home.path());
        addRun(history, {"name=a'b"});
        const RunRecord run = history.run(1);
        const std::array parts = {"seed", "name", "a", "tag", "=", ">", "<", "~",
                                  ":",    "!",    "0", "1e",  "%", ",", ".", "\xC3"};
        Random random(9, "filters");
        for (int round = 0; round < 300; ++round) {
            std::string term;
            for (std::uint64_t count = 1 + random.below(5); count > 0; --count) {
                term += parts.at(random.below(parts.size()));
            }
            QVERIFY2(RunFilter(term, lowercase).accepts(run) != RunFilter("-" + term, lowercase).accepts(run),
                     term.c_str());
        }
    }

    void deletingCanBeUndoneUntilARunIsPurged() {
        const Scratch home;
        History history(home.path());
        addRun(history, {}, 0.5, 200'000);
        const std::string before = csvOf(history);
        const RunClaim live = history.create({});
        CHECK_CONTAINS(refusal([&] { deleteRuns(history, {1, live.id}); }), "Run 2 is active");
        QCOMPARE(history.runs().size(), 2U);

        deleteRuns(history, {1});
        QCOMPARE(runsInBin(history).at(0).id, 1);
        QCOMPARE(history.runs().size(), 1U);
        purgeExpiredRuns(history);
        restoreRuns(history, {1});
        purgeRuns(history, {1});
        QVERIFY(csvOf(history) == before);

        const std::int64_t pages = history.database().integer("PRAGMA page_count");
        CHECK_NEAR(history.run(1).diskBytes, pages * 4096, 0.1 * double(pages) * 4096);
        history.update(1, "deleted = unixepoch() - 31 * 86400");
        purgeExpiredRuns(history);
        QVERIFY(!fs::exists(history.runFolder(1)));
        QCOMPARE_LT(history.database().integer("PRAGMA page_count"), pages / 10);
        CHECK_CONTAINS(refusal([&] { restoreRuns(history, {1}); }), "no run 1");
        QCOMPARE(history.create({}).id, 3);
    }

    void namesNotesAndTagsStayText() {
        const Scratch home;
        History history(home.path());
        addRun(history, {});
        const std::string text = "'; drop table runs;-- \"ü\"";
        renameRun(history, 1, text);
        setNotes(history, 1, "=1+1\nsecond line");
        changeTags(history, {1}, {"b, a,a", "=cmd"}, {"b"});
        QCOMPARE(history.run(1).name, text);
        QCOMPARE(history.run(1).experiment().text("name"), text);
        QCOMPARE(joined(history.run(1).tags, "|"), "=cmd|a");
        CHECK_CONTAINS(csvOf(history, CsvLayout::Runs), "\"'=cmd, a\",\"'=1+1\nsecond line\"");
        CHECK_CONTAINS(refusal([&] { renameRun(history, 1, " "); }), "name");
        CHECK_CONTAINS(refusal([&] { renameRun(history, 1, "pasted\tcells"); }), "control characters");
        QCOMPARE(history.run(1).experiment().text("name"), text);
        CHECK_CONTAINS(refusal([&] { changeTags(history, {1}, {std::string(101, 'x')}, {}); }), "100");
    }

    void decimalCommaCsv() {
        const Scratch home;
        History history(home.path());
        addRun(history, {"name=v1.5; b"}, 0.5, 1);
        QCOMPARE(csvOf(history, {CsvLayout::Wide, true}),
                 "\xEF\xBB\xBFrun;step;stage;trial;client;total_steps;seconds;bytes;name;lr;train_loss\n"
                 "1;1;;;;1;0,5;0;\"v1.5; b\";0,1;1,5\n");
    }

    void aCancelledExportLeavesNothing() {
        const Scratch home;
        const Scratch out;
        History history(home.path());
        addRun(history, {}, 0.5, 20'000);
        for (const ExportFormat format :
             {ExportFormat::Csv, ExportFormat::TensorBoard, ExportFormat::Bundle, ExportFormat::Backup}) {
            const WorkProgress cancel = [](double fraction) {
                if (fraction > 0.5) {
                    throw InputError(Text::plain("cancelled"));
                }
            };
            QCOMPARE(refusal([&] { carryOut({format, {}, out / "x"}, history, cancel); }), "cancelled");
            QVERIFY(std::ranges::none_of(fs::recursive_directory_iterator(out.path()),
                                         [](const auto& entry) { return entry.is_regular_file(); }));
            fs::remove_all(out / "x");
        }
    }

    void schedulesReadBackHoweverTheyAreSaved() {
        const Scratch home;
        History history(home.path());
        addRun(history, {}, 0.5, 10);
        carryOut({ExportFormat::Schedule, {1}, home / "clean.csv"}, history);
        QCOMPARE(readFile(home / "clean.csv"), "step,lr\n1,0.1\n3,0.01\n");
        for (const char* saved :
             {"step,lr\n1,0.1\n3,0.01\n", "\xEF\xBB\xBFMy rates\r\n\r\nLR;Step\r\n0,1;1\r\n;\r\n1E-2;3",
              "\"\",\"step\",\"lr\"\r0,1,\"0,1\"\r1,3,0.01\r", "\tstep\tlr\n0\t1.0\t0.1\n1\t3.0\t0.01\n"}) {
            const RateChanges rates = readScheduleFile(home.write("saved.csv", saved));
            QVERIFY2(rates.size() == 2 && rateAfter(rates, 1) == 0.1 && rateAfter(rates, 2) == 0.01, saved);
        }
        CHECK_CONTAINS(refusal([&] { readScheduleFile(home.write("bad.csv", "step,lr\n5,0.1\n4,0.1\n")); }), "line 3");
        CHECK_CONTAINS(refusal([&] { readScheduleFile(home.write("bad.csv", "step,lr\n1,0,5\n")); }), "line 2");
        CHECK_CONTAINS(refusal([&] { readScheduleFile(home.write("bad.csv", "1,0.1\n")); }), "step and lr");
        CHECK_CONTAINS(refusal([&] { experimentWith({"schedule.manual=5: 0.1, 5: 0.2"}).validate(); }), "5: 0.2");
    }

    void eventFilesAreWellFramed() {
        QCOMPARE(referenceCrc32c("123456789"), 0xE3069283U);
        const Scratch home;
        History history(home.path());
        addRun(history, {"name=../a b"});
        carryOut({ExportFormat::TensorBoard, {}, home / "logs"}, history);
        const std::string bytes = readFile(fs::directory_iterator(home / "logs" / "1-.._a_b")->path());
        const auto wordAt = [&bytes](std::size_t at) { return qFromLittleEndian<std::uint32_t>(&bytes.at(at)); };
        const auto masked = [&bytes](std::size_t at, std::size_t size) {
            const std::uint32_t crc = referenceCrc32c(bytes.substr(at, size));
            return ((crc >> 15U) | (crc << 17U)) + 0xA282EAD8U;
        };
        int records = 0;
        for (std::size_t at = 0; at < bytes.size(); at += 16 + wordAt(at), ++records) {
            QCOMPARE(wordAt(at + 8), masked(at, 8));
            QCOMPARE(wordAt(at + 12 + wordAt(at)), masked(at + 12, wordAt(at)));
        }
        QCOMPARE(records, 2 + 6);
        // Summary.Value: the tag as field 1, and 1.5 as the float in field 2.
        CHECK_CONTAINS(bytes, std::string("\x0A\x0Atrain_loss\x15\x00\x00\xC0\x3F", 17));
    }

    void aBundleCarriesWholeRunsOnce() {
        const Scratch here;
        const Scratch there;
        History source(here.path());
        addRun(source, {"name=first"}, 0.75, 9000);
        createStudy(source, experimentWith({"name=sweep", "study.seeds=[1,2]"}));
        changeTags(source, {1}, {"paper"}, {});
        source.change(1, {.ranks = RankPlan{2, {"node7"}}});
        QCOMPARE(exportBundle(source, {}, here / "all.paceline"), 3);

        History target(there.path());
        QCOMPARE(importBundle(target, here / "all.paceline").ids, (std::vector<RunId>{1, 2, 3}));
        QVERIFY(csvOf(target) == csvOf(source));
        QCOMPARE(csvOf(target, CsvLayout::Runs, {1}), csvOf(source, CsvLayout::Runs, {1}));
        QCOMPARE(readFile(target.runFolder(1) / "final.safetensors"), "weights of 1");
        QCOMPARE(readFile(target.runFolder(1) / "clients" / "0.bin"), "a client's");
        QCOMPARE(target.run(1).ranks.count, 2);
        QVERIFY(target.run(1).ranks.hosts.empty());
        QCOMPARE(target.run(3).studyName, "sweep");
        QCOMPARE(target.run(3).status, Status::Stopped);

        deleteRuns(target, {1});
        QCOMPARE(importBundle(target, here / "all.paceline").known, 3U);
        QCOMPARE(target.runs().size(), 3U);
    }

    void aDamagedBundleIsRefusedOrImportsWhole() {
        const Scratch here;
        History source(here.path());
        addRun(source, {}, 0.75, 40);
        addRun(source, {}, 0.75, 40);
        exportBundle(source, {}, here / "good");
        const std::string good = readFile(here / "good");
        Random random(4, "damage");
        for (int round = 0; round < 40; ++round) {
            std::string bytes = good;
            bytes[random.below(bytes.size())] ^= static_cast<char>(1 + random.below(255));
            bytes.resize(round % 4 == 0 ? random.below(bytes.size()) : bytes.size());
            const Scratch there;
            History target(there.path());
            if (const std::string answer = refusal([&] { importBundle(target, here.write("bad", bytes)); });
                answer == "accepted") {
                QVERIFY(csvOf(target) == csvOf(source));
            } else {
                CHECK_CONTAINS(answer, (here / "bad").string());
                QVERIFY(target.runs().empty() && runsInBin(target).empty());
                QCOMPARE(target.database().integer("SELECT count(*) FROM events"), 0);
            }
        }
    }

    void aBundleCannotWriteOutsideItsRunNorComeFromTheFuture() {
        const Scratch here;
        History history(here.path());
        addRun(history, {});
        exportBundle(history, {}, here / "good");
        const auto rewritten = [&](const std::string& name, const std::string& manifest) {
            ZipReader good(here / "good");
            ZipWriter bad(here / "bad");
            while (const auto entry = good.next()) {
                bad.begin(entry->ends_with("safetensors") ? "1/files/" + name : *entry);
                bad.write(*entry == "paceline.json" ? manifest : good.read(1 << 20));
            }
            bad.commit();
            const Scratch there;
            History target(there.path());
            return refusal([&] { importBundle(target, here / "bad"); });
        };
        QCOMPARE(rewritten("x", R"({"format": 1, "runs": 1})"), "accepted");
        CHECK_CONTAINS(rewritten((here / "outside").string(), R"({"format": 1, "runs": 1})"), "damaged");
        CHECK_CONTAINS(rewritten("../../x", R"({"format": 1, "runs": 1})"), "damaged");
        CHECK_CONTAINS(rewritten("x", R"({"format": 2, "runs": 1})"), "newer version");
        CHECK_CONTAINS(rewritten("x", std::string(100'000, '[')), "damaged");
    }

    void aBackupIsAHomeOfItsOwn() {
        const Scratch home;
        const Scratch elsewhere;
        History history(home.path());
        addRun(history, {});
        const RunClaim live = history.create({});
        QCOMPARE(backUp(history, elsewhere / "copy/", {}), 2);
        const History copy(elsewhere / "copy");
        QCOMPARE(csvOf(copy), csvOf(history));
        QCOMPARE(readFile(copy.runFolder(1) / "final.safetensors"), "weights of 1");
        QCOMPARE(readFile(copy.runFolder(1) / "clients" / "0.bin"), "a client's");
        QCOMPARE(copy.run(live.id).status, Status::Stopped);
        QCOMPARE(history.run(live.id).status, Status::Running);
        CHECK_CONTAINS(refusal([&] { backUp(history, elsewhere / "copy", {}); }), "not empty");
        CHECK_CONTAINS(refusal([&] { backUp(history, home / "inside", {}); }), "own files");
    }
};

QTEST_GUILESS_MAIN(WorkbenchTest)
#include "workbench_test.moc"
