#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/experiment_file.h"
#include "core/numbers.h"
#include "core/spelling.h"

#include <nlohmann/json.hpp>

namespace paceline::cli {

int list(bool json) {
    History history;
    history.noticeDeadRuns();
    const std::vector<RunRecord> runs = history.runs();
    if (json) {
        Json array = Json::array();
        for (const RunRecord& run : runs) {
            array.push_back(run.toJson());
        }
        printJson(array);
        return Done;
    }
    if (runs.empty()) {
        tell(Text::tr("There are no runs yet. Try “paceline run quickstart”."));
        return Done;
    }
    std::vector<std::vector<std::string>> rows = {
        {Text::tr("ID").str(), Text::tr("Name").str(), Text::tr("Method").str(), Text::tr("Status").str(),
         Text::tr("Done").str(), Text::tr("Test accuracy").str(), Text::tr("Started").str()}};
    for (const RunRecord& run : runs) {
        const auto accuracy = run.result("test_accuracy");
        rows.push_back({std::to_string(run.id), abbreviated(run.name), run.method, labelOf(run.status).str(),
                        formatFixed(100 * run.progress.fraction, 0) + "%",
                        accuracy ? formatFixed(100 * *accuracy, 2) + "%" : "", formatTimestamp(run.created)});
    }
    printTable(rows);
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
