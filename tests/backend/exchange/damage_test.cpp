#include "base/random.h"
#include "base/safe_text.h"
#include "exchange/bundle.h"
#include "exchange/export_order.h"
#include "history/erasure.h"
#include "history/event_reader.h"
#include "history/kept_files.h"
#include "history/recorder.h"
#include "history/run_edits.h"
#include "history/studies.h"
#include "inputs/pinned_inputs.h"
#include "placement/gathering.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"

#include <nlohmann/json.hpp>

#include <sys/wait.h>
#include <unistd.h>

#include <future>

using namespace paceline;
using namespace paceline::test;
namespace fs = std::filesystem;

namespace {

/// Each text of the run has `word` in it.
RunId recordRun(History& history, const std::string& word, int batches) {
    const StudyId study = createStudy(history, experimentWith({"name=" + word, "study.seeds=[1]"}));
    const RunId id = history.runsOfStudy(study).front().id;
    const RunClaim claim = history.claim(id);
    Recorder recorder(history.home(), id);
    for (int batch = 0; batch < batches; ++batch) {
        for (int step = 5 * batch + 1; step <= 5 * batch + 5; ++step) {
            recorder.add({"loss_" + word, none, none, batch % 3}, {{step, step, step / 8.0}, 1.0 / step});
        }
        recorder.log(LogLevel::Info, Text::plain(word + std::string(batch * 7 % 300, '.')));
        recorder.mark();
    }
    recorder.rewind(recorder.mark() - 2);
    recorder.flush();
    history.setResults(id, {{word, 0.125}});
    history.setStatus(id, Status::Stopped, Text::plain(word));
    setNotes(history, id, word);
    changeTags(history, {id}, {word}, {});
    replaceFile(history.runFolder(id) / "final.safetensors", word);
    return id;
}

std::string csvOf(const History& history, CsvLayout layout = CsvLayout::Long) {
    std::string text;
    exportCsv(history, {1}, layout, [&text](std::string_view piece) { text += piece; });
    return text;
}

bool holds(const Path& home, const std::string& word) {
    return std::ranges::any_of(fs::recursive_directory_iterator(home), [&word](const Path& file) {
        return fs::is_regular_file(file) && readFile(file).find(word) != std::string::npos;
    });
}

} // namespace

class DamageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFlippedBitIsNamedOrChangesNoPoint() {
        const Scratch home;
        std::string expected;
        {
            History history(home.path());
            recordRun(history, "first", 150);
            expected = csvOf(history);
        }
        const std::string sound = readFile(home / "history.sqlite");
        Random random(0, "flips");
        int named = 0;
        for (int flip = 0; flip < 1500; ++flip) {
            std::string damaged = sound;
            // The schema is on the first pages, and SQLite checks that itself.
            const std::size_t place = 8192 + random.below(sound.size() - 8192);
            damaged[place] = static_cast<char>(damaged[place] ^ (1 << random.below(8)));
            home.write("history.sqlite", damaged);
            try {
                QVERIFY2(csvOf(History(home.path())) == expected, qPrintable(QString::number(place)));
            } catch (const Error& error) {
                named += std::string(error.what()).find("damaged") != std::string::npos ? 1 : 0;
            }
        }
        QCOMPARE_GT(named, 150);
    }

    void everyReaderNamesDamagedPoints() {
        const Scratch home;
        const Scratch out;
        fs::copy(caseFile("../fixtures/history-1/home"), home.path(), fs::copy_options::recursive);
        const History history(home.path());
        history.database().run("UPDATE events SET data = CAST(substr(data, 1, length(data) - 1) || x'11' AS BLOB) "
                               "WHERE run = 1 AND name = 'lr'");
        const auto isNamed = [](const std::function<void()>& read) {
            try {
                read();
            } catch (const Error& error) {
                return std::string(error.what()).starts_with("Run 1 is damaged") &&
                       std::strstr(error.what(), "of lr") != nullptr;
            }
            return false;
        };
        using enum ExportFormat;
        for (const ExportFormat format : {Csv, TensorBoard, Schedule, Bundle}) {
            QVERIFY(isNamed([&] { carryOut({format, {1}, out / std::to_string(int(format))}, history); }));
        }
        QVERIFY(isNamed([&] { EventReader(1).next(history); }));
        CHECK_CONTAINS(carryOut({.format = Backup, .target = out / "backup"}, history).str(), "earlier backup: 1.");
        QVERIFY(!EventReader(2).next(history).chunks.empty());
    }

    void damagedResultsSpoilOnlyTheirRun() {
        const Scratch home;
        {
            History history(home.path());
            recordRun(history, "first", 1);
            recordRun(history, "second", 1);
        }
        std::string file = readFile(home / "history.sqlite");
        for (std::size_t at = 0; (at = file.find("\"first\":0.125", at)) != std::string::npos; ++at) {
            file[at + 10] = '9';
        }
        home.write("history.sqlite", file);
        History history(home.path());
        QCOMPARE(history.runs().size(), 2U);
        QVERIFY(history.run(1).results().empty());
        CHECK_CONTAINS(history.run(1).toJson()["error"].dump(), "Run 1 is damaged");
        QCOMPARE(history.run(2).result("second"), 0.125);
        CHECK_CONTAINS(refusal([&] { csvOf(history, CsvLayout::Runs); }), "damaged");
        CHECK_CONTAINS(refusal([&] { history.claim(1); }), "damaged");
        CHECK_CONTAINS(refusal([&] { renameRun(history, 1, "sound again"); }), "damaged");
        deleteForEver(history, {1});
        QCOMPARE(history.runs().size(), 1U);
    }

    void deletingForEverLeavesNoWord() {
        const Scratch home;
        History history(home.path());
        const History window(home.path());
        std::vector<std::string> words;
        for (int run = 0; run < 6; ++run) {
            recordRun(history, words.emplace_back("secret" + std::to_string(run) + "x"), 40 + 90 * run);
        }
        const std::string kept = csvOf(history);
        for (const RunId id : {3, 6, 2, 5}) {
            QVERIFY(holds(home.path(), words[id - 1]));
            deleteForEver(history, {id});
            QVERIFY(!holds(home.path(), words[id - 1]));
        }
        QCOMPARE(csvOf(window), kept);
        QCOMPARE(window.run(4).studyName, words[3]);
    }

    void aKilledImportLeavesNothing() {
        const Scratch source;
        const Scratch home;
        {
            History history(source.path());
            recordRun(history, "secret", 50);
            recordRun(history, "secret", 50);
            exportBundle(history, {}, source / "runs.paceline");
        }
        const pid_t importer = fork();
        if (importer == 0) {
            History history(home.path());
            importBundle(history, source / "runs.paceline", [&history](double) {
                if (history.database().integer("SELECT count(*) FROM events") > 0) {
                    _exit(0);
                }
            });
            _exit(1);
        }
        int status = 1;
        waitpid(importer, &status, 0);
        QCOMPARE(status, 0);
        History history(home.path());
        QVERIFY(holds(home.path(), "secret"));
        catchUp(history);
        QVERIFY(history.runs().empty());
        QVERIFY(!holds(home.path(), "secret"));
        QCOMPARE(importBundle(history, source / "runs.paceline").known, 0U);
        QCOMPARE(history.runs().size(), 2U);
    }

    void twoImportsAtOnceAddEachRunOnce() {
        const Scratch source;
        const Scratch home;
        History origin(source.path());
        recordRun(origin, "first", 300);
        exportBundle(origin, {}, source / "runs.paceline");
        History history(home.path());
        std::future<ImportedRuns> second;
        const ImportedRuns first = importBundle(history, source / "runs.paceline", [&](double) {
            if (!second.valid()) {
                second = std::async(std::launch::async, [&] {
                    History own(home.path());
                    catchUp(own);
                    return importBundle(own, source / "runs.paceline");
                });
                second.wait_for(std::chrono::milliseconds(300));
            }
        });
        QCOMPARE(second.get().ids, first.ids);
        QCOMPARE(csvOf(history), csvOf(origin));

        deleteForEver(history, first.ids);
        QCOMPARE(importBundle(history, source / "runs.paceline").known, 0U);
        QCOMPARE(history.runs().at(0).uuid, origin.run(1).uuid);
    }

    void aStoredNameThatIsNotUtf8IsRepaired() {
        const Scratch home;
        fs::copy(caseFile("../fixtures/history-1/home"), home.path(), fs::copy_options::recursive);
        Database(home / "history.sqlite")
            .run("UPDATE runs SET name = ?1, notes = ?1, experiment = json_set(experiment, '$.name', ?1)", "caf\xE9");
        const Json run = History(home.path()).run(1).toJson();
        QCOMPARE(run["name"].dump() + run["notes"].dump() + run["experiment"]["name"].dump(), R"("café""café""café")");
    }

    void anUpgradeStopsTheOldQueueAndPinsItsRuns() {
        const Scratch home;
        const Scratch files;
        fs::copy(caseFile("../fixtures/history-1/home"), home.path(), fs::copy_options::recursive);
        const Path rates = files.write("rates.csv", "step,lr\n1,0.01\n");
        Database(home / "history.sqlite")
            .run("UPDATE runs SET status = iif(id = 2, 'queued', 'stopped'), fingerprint = iif(id = 2, '', "
                 "fingerprint), "
                 "experiment = json_set(experiment, '$.schedule', json_object('kind', 'file', 'file', ?)) WHERE id < 3",
                 rates.string());
        const std::optional<FileLock> oldQueue = FileLock::tryAcquire(home / "queue.lock");
        History history(home.path());
        QVERIFY(history.run(2).status == Status::Stopped);
        CHECK_CONTAINS(history.run(2).failure.str(), "upgraded");
        pinUpgradedRuns(history);
        files.write("rates.csv", "step,lr\n1,0.5\n");
        QCOMPARE(readFile(settingsWithKeptFiles(history, history.run(1)).text("schedule.file")), "step,lr\n1,0.01\n");
        CHECK_CONTAINS(refusal([&] { checkPinnedInputs(history, 2, history.run(2).experiment()); }), "has changed");
    }

    void anyPathSurvivesBeingStored() {
        Random random(0, "paths");
        for (int round = 0; round < 2000; ++round) {
            std::string path = "/";
            for (std::uint64_t left = random.below(12); left > 0; --left) {
                path += random.below(3) == 0 ? "%E9"[random.below(3)] : static_cast<char>(32 + random.below(224));
            }
            QCOMPARE(storedPath(Json::parse(Json(storablePath(path)).dump()).get<std::string>()), path);
        }
    }
};

QTEST_GUILESS_MAIN(DamageTest)
#include "damage_test.moc"
