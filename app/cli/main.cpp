#include "app/cli/commands.h"
#include "app/cli/host_commands.h"
#include "app/cli/terminal.h"
#include "app/common/translation.h"
#include "base/error.h"

#include <QCoreApplication>
#include <QLoggingCategory>

int main(int argc, char** argv) {
    using namespace paceline;
    // Qt warns of a locale that is not UTF-8, which is usual on servers and makes no difference here.
    QLoggingCategory::setFilterRules("default.warning=false");
    int programNameOnly = 1;
    const QCoreApplication application(programNameOnly, argv);
    if (const std::optional<int> status = relayPrompt(argc, argv)) {
        return *status;
    }
    try {
        installTranslation();
        keepFreedMemory();
        cli::CommandLine line;
        cli::addRunCommands(line);
        cli::addHostCommands(line);
        cli::addDeriveCommands(line);
        cli::addHistoryCommands(line);
        cli::addTableCommand(line);
        cli::addScriptCommands(line);
        cli::addEditCommands(line);
        cli::addExchangeCommands(line);
        cli::addDataCommands(line);
        cli::addServiceCommands(line);
        cli::addReferenceCommands(line);
        return line.execute(argc, argv);
    } catch (const std::exception& exception) {
        cli::tell(Text::plain("paceline: " + explain(exception).str()));
        return isRefusal(exception) ? cli::Refused : cli::RunFailed;
    }
}
