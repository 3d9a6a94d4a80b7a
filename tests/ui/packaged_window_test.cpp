#include "tests/end_to_end/servers.h"

using namespace paceline;
using namespace paceline::test;
namespace fs = std::filesystem;

class PackagedWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsTheSystemsFontRulesAndKeepsThatToItself() {
        SKIP_UNLESS(fs::exists("/etc/fonts/conf.d"), "fontconfig-config");
        // Laid out as a package is. In the place of the command line is a program that shows its environment.
        const Scratch package;
        writeScript(package, "bin/paceline", R"(env >"$0.partial"; mv "$0.partial" "$0.env")");
        fs::copy(programFolder().parent_path() / "bin/paceline-desktop", package / "bin");
        fs::create_directories(package / "share/paceline/licences");
        fs::create_directory_symlink(resourceFolder() / "presets", package / "share/paceline/presets");

        Program window;
        window.variables.insert("QT_QPA_PLATFORM", "offscreen");
        window.variables.insert("HOME", QString::fromStdString(window.home.path()));
        window.variables.insert("FC_DEBUG", "1024");
        const auto process = window.start({"-oL", QString::fromStdString(package / "bin/paceline-desktop"),
                                           QString::fromStdString(package.write("rows.csv", "a,b\n1,2\n"))},
                                          systemProgram("stdbuf"));
        await([&] { return fs::exists(package / "bin/paceline.env"); }, "the window to look at the data");
        process->kill();
        const std::string log = Program::wait(*process).out;

        int rules = 0;
        for (const auto& rule : fs::directory_iterator("/etc/fonts/conf.d")) {
            if (rule.path().extension() == ".conf") {
                CHECK_CONTAINS(log, "Loading config file from " + rule.path().string());
                ++rules;
            }
        }
        QCOMPARE_GT(rules, 0);
        QVERIFY(readFile(package / "bin/paceline.env").find("FONTCONFIG") == std::string::npos);
    }
};

QTEST_GUILESS_MAIN(PackagedWindowTest)
#include "packaged_window_test.moc"
