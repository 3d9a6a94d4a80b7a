#include "history/erasure.h"
#include "history/home_folder.h"
#include "history/run_queries.h"
#include "placement/gathering.h"
#include "placement/launcher.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"

using namespace paceline;
using namespace paceline::test;

class PlacementTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachChoiceHasItsPlacement() {
        const Scratch home;
        History history(home.path());
        const RankPlan ranks{3, {"node2", "node3"}};
        std::set<const Placement*> found;
        for (const auto& [choice, words] :
             {std::pair(PlacementChoice{.ranks = ranks}, "queued"),
              {{.ranks = ranks, .slurm = SlurmOptions{.arguments = {"--mem=1G"}}}, "queued"},
              {{.hosts = {"lab"}, .ranks = ranks}, "queued on lab"}}) {
            const RunId id = history.insertQueued({});
            place(history, id, {}, choice);
            const RunRecord run = history.run(id);
            found.insert(&placementOf(run));
            QCOMPARE(run.isHere(), choice.isDirect());
            QCOMPARE(choiceOf(run).asArguments(), choice.asArguments());
            QCOMPARE(placementOf(run).describe(run, labelOf(run.status)).str(), words);
            QCOMPARE(placementOf(run).sharesRunFolder(), choice.slurm.has_value());
        }
        QCOMPARE(found.size(), placements().size());
    }

    void theFirstFormatKeepsItsRanksAndJobs() {
        const Scratch home;
        std::filesystem::copy(caseFile("../fixtures/history-1/home"), home.path(),
                              std::filesystem::copy_options::recursive);
        home.write("runs/1/ranks.json", R"({"ranks": 3, "hosts": ["node2", "node3"]})");
        home.write("runs/3/ranks.json", "{cut");
        Database(home / historyFileName)
            .run("UPDATE runs SET status = 'queued', remote = ? WHERE id = 2",
                 R"({"host":"lab","id":7,"link":"lost","slurm_job":"12","waiting":true,"hosts":["lab"],)"
                 R"("mpi":{"ranks":4,"hosts":[]},"slurm":null,"started":true,"request":"","events":5})");
        const auto check = [](const History& history) {
            QCOMPARE(choiceOf(history.run(1)).asArguments(), " --ranks 3 --rank-hosts node2,node3");
            QCOMPARE(choiceOf(history.run(2)).asArguments(), " --host lab --ranks 4");
            QCOMPARE(choiceOf(history.run(3)).asArguments() + choiceOf(history.run(4)).asArguments(), "");
            QVERIFY(hasLostLink(history.run(2)) && history.run(2).idOnHost == 7);
            QCOMPARE(runsOnHost(history, "lab"), std::vector<RunId>{2});
        };
        check(History::ofOtherMachine(home.path(), home.path()));
        check(History(home.path()));
    }

    void aHistoryInUseIsErasedFromOnceItIsClosed() {
        const Scratch home;
        const Path node = home / "machines/node";
        History here(home.path());
        std::optional<History> there(node);
        for (const char* name : {"name=secret", "name=kept"}) {
            there->setStatus(there->create(experimentWith({name})).id, Status::Finished);
        }
        home.write("machines/node/runs/1/final.safetensors", "weights");
        catchUp(here);
        deleteForEver(here, {1});
        QVERIFY(catchUp(here).empty());
        QVERIFY(!std::filesystem::exists(node / "runs/1"));
        there->setStatus(there->create(experimentWith({"name=later"})).id, Status::Finished);
        there.reset();
        QVERIFY(catchUp(here).empty());
        QCOMPARE(readFile(node / historyFileName).find("secret"), std::string::npos);
        QCOMPARE(History(node).runs().size(), 2U);
    }

    void aMachineThatComesBackKeepsItsHistory() {
        const Scratch home;
        History(home.path()).create({});
        std::filesystem::create_directories(home / "machines");
        replaceIdleHistory(home.path(), [&](const Path& replacement) {
            std::filesystem::copy(home / historyFileName, replacement);
            History(home.path()).create({});
        });
        QCOMPARE(History(home.path()).runs().size(), 2U);
    }
};

QTEST_GUILESS_MAIN(PlacementTest)
#include "placement_test.moc"
