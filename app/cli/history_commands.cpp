#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/error.h"
#include "core/experiment_file.h"
#include "core/spelling.h"
#include "history/csv_export.h"

namespace paceline::cli {
namespace {

CsvLayout parseLayout(const std::string& name) {
    if (name == "long" || name == "wide") {
        return name == "long" ? CsvLayout::Long : CsvLayout::Wide;
    }
    if (name != "runs") {
        throw InputError(Text::tr("--layout must be long, wide or runs, not “%1”.").arg(abbreviated(name)));
    }
    return CsvLayout::Runs;
}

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

} // namespace

void addHistoryCommands(CommandLine& line) {
    auto& json = line.keep<bool>();
    auto& word = line.keep<std::string>();
    auto& words = line.keep<std::vector<std::string>>();
    auto& layout = line.keep<std::string>() = "long";
    line.add("list", Text::tr("List the runs"), [&] { return list(json); }).json(json);
    line.add("show", Text::tr("Show a run's results and settings"), [&] { return show(parseRunId(word), json); })
        .runId(word)
        .json(json);
    line.add("export", Text::tr("Write runs to CSV"),
             [&] {
                 if (word.empty()) {
                     throw InputError(Text::tr("Say what to write, as in --csv FILE."));
                 }
                 return exportRuns(parseRunIds(words), word, parseLayout(layout));
             })
        .words("ID", words, Text::tr("The runs' numbers; all runs if there are none"))
        .option("--csv", "FILE", word, Text::tr("The file to write, or - for standard output"))
        .option("--layout", "LAYOUT", layout,
                Text::tr("long (a row a point), wide (a row a step) or runs (a row a run)"));
}

} // namespace paceline::cli
