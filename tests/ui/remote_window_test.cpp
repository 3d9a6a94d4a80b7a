#include "history/run_edits.h"
#include "placement/ssh/hosts.h"
#include "tests/end_to_end/servers.h"
#include "tests/ui/support/window_driver.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

using namespace paceline;
using namespace paceline::test;

namespace {

QDialog& awaitPrompt(const WindowDriver& app) {
    QDialog* prompt = nullptr;
    await([&] { return (prompt = app.window->findChild<QDialog*>("sshPrompt")) != nullptr && prompt->isVisible(); },
          "ssh's question");
    return *prompt;
}

void awaitText(const WindowDriver& app, const QString& label, const QString& part) {
    await([&] { return app.text(label).contains(part); }, qPrintable(part));
}

} // namespace

class RemoteWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void asksInTheWindowAndDrawsARemoteRun() {
        SKIP_UNLESS(!systemProgram("sshd").isEmpty(), "sshd, of openssh-server");
        SshServer server;
        server.makeKey("locked_key", "open sesame");
        server.folder.write("authorized_keys", readFile(server.folder / "locked_key.pub"));
        server.addAlias("lab-server", "locked_key", "new_hosts");
        qputenv("PACELINE_SSH_CONFIG", (server.folder / "ssh_config").string());
        WindowDriver app;
        const auto endRuns = qScopeGuard([&] {
            endRunsIn(app.home.path());
            endRunsIn(server.home());
        });
        app.open();
        app.trigger("hosts");

        QMenu* offers = app.find<QPushButton>("addHost").menu();
        Q_EMIT offers->aboutToShow();
        QCOMPARE(offers->actions().at(1)->text(), "lab-server");
        offers->actions().at(1)->trigger();
        awaitPrompt(app).close();
        awaitText(app, "hostProblem", "host key of lab-server is not known");

        app.click("testHost");
        QVERIFY(dynamic_cast<QMessageBox&>(awaitPrompt(app)).informativeText().contains("SHA256:"));
        app.click("agree");
        const auto unlock = [&app] {
            await([&] { return app.window->findChild<QLineEdit*>("secret") != nullptr; }, "the passphrase");
            app.type("secret", "open sesame");
            QTest::keyClick(&app.find<QLineEdit>("secret"), Qt::Key_Return);
        };
        unlock();
        awaitText(app, "hostStatus", "Ready");
        dynamic_cast<QDialog&>(*app.find<QLabel>("hostStatus").window()).close();

        app.trigger("new");
        app.type("train.steps", "100000000");
        QTest::keyClick(&app.find<QComboBox>("runOn"), Qt::Key_Down);
        QVERIFY(app.find<QLineEdit>("command").text().endsWith(" --host lab-server"));
        app.click("start");
        QTRY_VERIFY_WITH_TIMEOUT(app.pointsDrawn("loss") > 0, patience);
        awaitText(app, "runState", "running on lab-server");

        // The link is a process of its own, and its question comes to the window too.
        server.cut();
        awaitText(app, "runState", "link lost");
        server.start();
        unlock();
        app.trigger("stop");
        awaitText(app, "runState", "stopped on lab-server");
        QVERIFY(storedEvents(History(app.home.path()), 1) == storedEvents(History(server.home()), 1));

        app.trigger("fetch");
        awaitText(app, "notice", "files fetched");
        QVERIFY(readFile(app.home / "runs/1/checkpoint") == readFile(server.home() / "runs/1/checkpoint"));

        // The bin empties itself when a window opens, and a host that is away is named.
        History(app.home.path()).update(1, "deleted = unixepoch() - ? * 86400", daysInBin + 1);
        server.cut();
        app.open();
        awaitText(app, "notice", "A host still has data of deleted runs");
        server.start();
        app.open();
        unlock();
        await([&] { return !std::filesystem::exists(server.home() / "runs/1"); }, "the host's copy to go");
    }

    void sbatchArgumentsAreSetForAHostAndForARun() {
        WindowDriver app;
        saveHost(app.home.path(), {"cluster", "cluster", "", SlurmOptions{.arguments = {R"(--comment=a "b")"}}});
        app.open();
        app.trigger("hosts");
        auto& hosts = app.find<QLineEdit>("hostSbatch");
        QTest::keyClick(&hosts, Qt::Key_End);
        QTest::keyClicks(&hosts, " --qos=long");
        QCOMPARE(savedHosts(app.home.path()).at(0).slurm->arguments,
                 (std::vector<std::string>{R"(--comment=a "b")", "--qos=long"}));
        dynamic_cast<QDialog&>(*hosts.window()).close();

        app.trigger("new");
        QVERIFY(!app.find<QLineEdit>("sbatch").isVisible());
        QTest::keyClick(&app.find<QComboBox>("runOn"), Qt::Key_Down);
        app.type("sbatch", R"(--mem=16G -C "a&b")");
        QVERIFY(app.find<QLineEdit>("command").text().endsWith("--sbatch --mem=16G --sbatch -C --sbatch 'a&b'"));
        QTest::keyClick(&app.find<QComboBox>("runOn"), Qt::Key_Up);
        QVERIFY(!app.find<QLineEdit>("command").text().contains("--sbatch"));
    }
};

QTEST_MAIN(RemoteWindowTest)
#include "remote_window_test.moc"
