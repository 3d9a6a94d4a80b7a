#include "app/cli/commands.h"
#include "app/cli/progress_printer.h"
#include "app/cli/signals.h"
#include "app/cli/terminal.h"
#include "base/error.h"
#include "base/spelling.h"
#include "exchange/bundle.h"
#include "exchange/export_order.h"
#include "methods/script/tracking.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace paceline::cli {
namespace {

struct ExportArguments {
    std::vector<std::string> ids;
    std::string filter;
    std::map<ExportFormat, std::string> targets;
    std::string layout = "long";
    bool decimalComma = false;
};

CsvLayout parseLayout(const std::string& name) {
    if (name == "long" || name == "wide") {
        return name == "long" ? CsvLayout::Long : CsvLayout::Wide;
    }
    if (name != "runs") {
        throw InputError(Text::tr("--layout must be long, wide or runs, not “%1”.").arg(abbreviated(name)));
    }
    return CsvLayout::Runs;
}

/// Shows the progress of `work`, and lets Ctrl-C cancel it without leaving half a file.
template <typename Work>
auto withProgress(const Work& work) {
    const std::atomic<bool>& interrupted = catchInterrupts();
    StatusLine status;
    long shown = 0;
    return work([&](double fraction) {
        if (interrupted) {
            throw Error(Text::tr("Cancelled."));
        }
        if (const long percent = std::lround(100 * fraction); std::exchange(shown, percent) != percent) {
            status.show(Text::tr("%1%").arg(percent).str());
        }
    });
}

std::vector<RunId> chosenRuns(const History& history, const ExportArguments& given) {
    std::vector<RunId> ids = parseRunIds(given.ids);
    if (!given.filter.empty()) {
        std::vector<RunRecord> runs = runsToExport(history, std::exchange(ids, {}));
        keepMatches(runs, given.filter);
        if (runs.empty()) {
            throw InputError(Text::tr("No run matches."));
        }
        std::ranges::transform(runs, std::back_inserter(ids), &RunRecord::id);
    }
    return ids;
}

int exportRuns(ExportArguments given) {
    std::erase_if(given.targets, [](const auto& entry) { return entry.second.empty(); });
    if (given.targets.empty()) {
        throw InputError(
            Text::tr("Say what to write: --csv FILE, --tensorboard FOLDER, --schedule FILE or --bundle FILE."));
    }
    const CsvForm form(parseLayout(given.layout), given.decimalComma);
    std::set<Path> targets;
    for (const auto& [format, target] : given.targets) {
        if (!targets.insert(resolvePath(target, ".")).second) {
            throw InputError(Text::tr("“%1” is named twice. Give each format a file of its own.").arg(target));
        }
    }
    const History history = openHistory();
    const std::vector<RunId> ids = chosenRuns(history, given);
    for (const auto& [format, target] : given.targets) {
        if (target == "-" && format == ExportFormat::Csv) {
            exportCsv(history, ids, form, printData);
        } else if (target == "-") {
            throw InputError(Text::tr("Only --csv can write to standard output. Name a file."));
        } else {
            const ExportOrder order{format, ids, resolvePath(target, "."), form};
            tell(withProgress([&](const WorkProgress& progress) { return carryOut(order, history, progress); }));
        }
    }
    return Done;
}

int importRuns(const Strings& files, const std::string& eventFolder, bool json) {
    if (files.empty() == eventFolder.empty()) {
        throw InputError(Text::tr("Name either files, or a folder after --tensorboard."));
    }
    History history = openHistory();
    if (!eventFolder.empty()) {
        const std::vector<RunRecord> runs =
            runsToExport(history, importEventFiles(history, resolvePath(eventFolder, ".")));
        printRuns(runs, json);
        int status = Done;
        for (const RunRecord& run : runs) {
            if (run.status == Status::Failed) {
                tell(Text::tr("Run %1 failed. %2").arg(run.id).arg(run.failure));
                status = RunFailed;
            }
        }
        return status;
    }
    std::set<RunId> ids;
    for (const std::string& file : files) {
        if (script::isTrackedFile(file)) {
            ids.insert(importTracked(history, resolvePath(file, ".")));
            continue;
        }
        const ImportedRuns imported = withProgress(
            [&](const WorkProgress& progress) { return importBundle(history, resolvePath(file, "."), progress); });
        tell(imported.describe());
        ids.insert(imported.ids.begin(), imported.ids.end());
    }
    printRuns(ids.empty() ? std::vector<RunRecord>() : runsToExport(history, {ids.begin(), ids.end()}), json);
    return Done;
}

} // namespace

void addExchangeCommands(CommandLine& line) {
    auto& given = line.keep<ExportArguments>();
    auto& path = line.keep<std::string>();
    auto& files = line.keep<Strings>();
    auto& eventFolder = line.keep<std::string>();
    auto& json = line.keep<bool>();
    using enum ExportFormat;
    line.add("export", Text::tr("Write runs to CSV or another format"), [&] { return exportRuns(given); })
        .words("ID", given.ids, Text::tr("The runs' numbers; all runs if there are none"))
        .option("--filter", "TEXT", given.filter, Text::tr("Words and conditions, such as “test_accuracy > 0.88”"))
        .option("--csv", "FILE", given.targets[Csv], Text::tr("The file to write, or - for standard output"))
        .option("--layout", "LAYOUT", given.layout,
                Text::tr("long (a row a point), wide (a row a step) or runs (a row a run)"))
        .flag("--decimal-comma", given.decimalComma, Text::tr("CSV with decimal commas and semicolons"))
        .option("--tensorboard", "FOLDER", given.targets[TensorBoard], Text::tr("Write TensorBoard event files"))
        .option("--schedule", "FILE", given.targets[Schedule], Text::tr("Write one run's rates, for schedule.file"))
        .option("--bundle", "FILE", given.targets[Bundle], Text::tr("Write whole runs, for “paceline import”"));
    line.add("import", Text::tr("Add the runs of a bundle, or of a script"),
             [&] { return importRuns(files, eventFolder, json); })
        .words("FILE", files, Text::tr("A file that export --bundle or the Python package wrote"))
        .option("--tensorboard", "FOLDER", eventFolder, Text::tr("Make a run of each folder of event files in it"))
        .json(json);
    line.add("backup", Text::tr("Copy the history and the runs' files, also while runs are active"),
             [&] {
                 const ExportOrder order{.format = Backup, .target = resolvePath(path, ".")};
                 tell(withProgress(
                     [&](const WorkProgress& progress) { return carryOut(order, openHistory(), progress); }));
                 return Done;
             })
        .word("FOLDER", path, Text::tr("A new folder; set PACELINE_HOME to it to use the copy"));
}

} // namespace paceline::cli
