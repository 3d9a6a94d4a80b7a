#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/experiment_file.h"

namespace paceline::cli {

int list(bool json) {
    History history;
    history.noticeDeadRuns();
    const std::vector<RunRecord> runs = history.runs();
    if (runs.empty() && !json) {
        tell(Text::tr("There are no runs yet. Try “paceline run quickstart”."));
    } else {
        printRuns(runs, json);
    }
    return Done;
}

int show(RunId id, bool json) {
    History history;
    history.noticeDeadRuns();
    const RunRecord run = history.run(id);
    printRun(run, history.runFolder(id), json);
    if (!json) {
        print("\n" +
              Text::tr("Started %1 on %2 with Paceline %3.")
                  .arg(formatTimestamp(run.created))
                  .arg(run.host)
                  .arg(run.version)
                  .str() +
              "\n" + Text::tr("Data fingerprint: %1").arg(run.fingerprint).str() + "\n\n" + toToml(run.experiment()));
    }
    return Done;
}

int exportRuns(const std::vector<RunId>& ids, const std::string& file, CsvLayout layout) {
    History history;
    history.noticeDeadRuns();
    if (file == "-") {
        exportCsv(history, ids, layout, print);
    } else {
        const std::int64_t rows = exportCsvFile(history, ids, layout, resolvePath(file, "."));
        tell(Text::tr("Rows written to “%1”: %2").arg(file).arg(rows));
    }
    return Done;
}

} // namespace paceline::cli
