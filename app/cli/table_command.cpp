#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "base/error.h"
#include "base/spelling.h"
#include "comparison/table_formats.h"
#include "history/run_abilities.h"
#include "history/studies.h"
#include "history/study_scores.h"

#include <nlohmann/json.hpp>

#include <set>

namespace paceline::cli {
namespace {

struct TableArguments {
    Strings ids;
    std::string filter;
    bool wholeStudies = false;
    Strings rows;
    std::string columns;
    Strings values;
    std::string target;
    std::string format = "markdown";
    bool json = false;
};

TableFormat tableFormatNamed(const std::string& name) {
    static const std::map<std::string, TableFormat> formats = {
        {"markdown", TableFormat::Markdown}, {"latex", TableFormat::Latex}, {"csv", TableFormat::Csv}};
    if (!formats.contains(name)) {
        throw InputError(Text::tr("--format must be markdown, latex or csv, not “%1”.").arg(abbreviated(name)));
    }
    return formats.at(name);
}

std::vector<RunRecord> chosenRuns(const History& history, const TableArguments& given) {
    std::set<RunId> ids;
    std::set<StudyId> studies;
    for (const RunId id : parseRunIds(given.ids)) {
        const RunRecord run = history.run(id);
        refuseIfDeleted(run);
        refuseIfDamaged(run);
        ids.insert(id);
        if (given.wholeStudies && run.study != 0) {
            studies.insert(run.study);
        }
    }
    std::vector<RunRecord> runs = history.runs();
    std::erase_if(runs, [&](const RunRecord& run) {
        return !ids.empty() && !ids.contains(run.id) && !studies.contains(run.study);
    });
    keepMatches(runs, given.filter);
    return runs;
}

[[noreturn]] void refuseField(const char* flag, const std::string& name, const RunSet& runs) {
    std::set<std::string> known = {namedVariantKey};
    for (const RunRecord* run : runs) {
        for (const auto* entries : {&run->fields().results(), &run->fields().settings()}) {
            std::ranges::transform(*entries, std::inserter(known, known.end()),
                                   [](const auto& entry) { return *entry.first; });
        }
    }
    const auto whole =
        std::ranges::find_if(known, [&name](const std::string& key) { return key.ends_with("." + name); });
    throw InputError(Text::tr("%1: none of the finished runs has “%2”.")
                         .arg(flag)
                         .arg(abbreviated(name))
                         .then(whole != known.end() ? Text::tr("Did you mean “%1”?").arg(*whole)
                                                    : didYouMean(name, {known.begin(), known.end()})));
}

/// Leaves out the runs that have none of the keys, as they are of another experiment.
void keepRunsWithKeys(RunSet& runs, const TableArguments& given) {
    Strings keys = given.rows;
    if (!given.columns.empty()) {
        keys.push_back(given.columns);
    }
    std::set<RunId> having;
    for (const std::string& key : keys) {
        const char* flag = key == given.columns ? "--columns" : "--rows";
        if (std::ranges::count(keys, key) > 1) {
            throw InputError(Text::tr("%1: “%2” is given twice.").arg(flag).arg(abbreviated(key)));
        }
        const Factor factor(key, runs);
        if (factor.levels == std::vector{FieldValue()}) {
            refuseField(flag, key, runs);
        }
        for (const auto& [id, level] : factor.levelOfRun) {
            if (factor.levels[level] != FieldValue()) {
                having.insert(id);
            }
        }
    }
    if (const auto others =
            std::erase_if(runs, [&](const RunRecord* run) { return !keys.empty() && !having.contains(run->id); })) {
        tell(Text::tr("Runs that are left out, as they lack the settings: %1").arg(others));
    }
}

std::vector<Measure> measuresOfCosts(const History& history, const RunSet& runs, const TableArguments& given) {
    const Target target = Target::parse(given.target);
    std::vector<RunId> ids;
    std::ranges::transform(runs, std::back_inserter(ids), &RunRecord::id);
    if (std::ranges::all_of(ids, [&](RunId id) { return curveUpTo(history, id, target.metric, 0).empty(); })) {
        throw InputError(Text::tr("--target: none of the runs has points of “%1”.").arg(abbreviated(target.metric)));
    }
    const Arrivals arrivals = arrivalsAt(target, history, ids);
    std::vector<Measure> measures;
    for (const std::string& key : given.values.empty() ? Strings{costKeys().front()} : given.values) {
        if (std::ranges::count(costKeys(), key) == 0) {
            throw InputError(Text::tr("With --target, --value must be one of %1, not “%2”.")
                                 .arg(joined(costKeys(), ", "))
                                 .arg(abbreviated(key)));
        }
        measures.push_back(measureOfCost(key, target, arrivals, *runs.front()));
    }
    return measures;
}

std::vector<Measure> measuresOfResults(const RunSet& runs, const Experiment& study, const TableArguments& given) {
    Strings keys = given.values.empty() ? mainResultsOf(runs, study[keys::study::metric]) : given.values;
    keys.resize(given.values.empty() && !given.columns.empty() ? 1 : keys.size());
    std::vector<Measure> measures;
    for (const std::string& key : keys) {
        const auto example =
            std::ranges::find_if(runs, [&key](const RunRecord* run) { return resultOf(*run, key).has_value(); });
        if (example == runs.end()) {
            refuseField("--value", key, runs);
        }
        measures.push_back(measureOfResult(key, **example, study));
    }
    return measures;
}

int printResultTable(const TableArguments& given) {
    const TableFormat format = tableFormatNamed(given.format);
    const History history = openHistory();
    const std::vector<RunRecord> records = chosenRuns(history, given);
    RunSet runs;
    for (const RunRecord& run : records) {
        if (run.status == Status::Finished || (run.status == Status::Failed && !run.isDamaged)) {
            runs.push_back(&run);
        }
    }
    if (std::ranges::count(runs, Status::Finished, &RunRecord::status) == 0) {
        throw InputError(records.empty() ? Text::tr("No run matches.") : Text::tr("None of these runs has finished."));
    }
    if (runs.size() < records.size()) {
        tell(Text::tr("Runs that are left out, as they have not finished: %1").arg(records.size() - runs.size()));
    }
    keepRunsWithKeys(runs, given);
    const StudyId first = runs.front()->study;
    const bool isOneStudy = first != 0 && std::ranges::count(runs, first, &RunRecord::study) == std::ssize(runs);
    const Experiment study = isOneStudy ? studyExperiment(history, first) : Experiment();
    Factors rows;
    for (const std::string& key : given.rows) {
        rows.emplace_back(key, runs, study);
    }
    const ResultTable table(
        runs, rows, given.columns.empty() ? std::nullopt : std::optional(Factor(given.columns, runs, study)),
        given.target.empty() ? measuresOfResults(runs, study, given) : measuresOfCosts(history, runs, given),
        factorsOf(runs, study));
    for (std::size_t place = rows.size(); !rows.empty() && place < table.down.size(); ++place) {
        tell(Text::tr("The runs also differ in %1, so the rows go by that too.").arg(table.down[place].key));
    }
    if (table.duplicates > 0) {
        tell(Text::tr("Runs that are left out, as they repeat another exactly: %1").arg(table.duplicates));
    }
    given.json ? printJson(tableToJson(table)) : printData(formatTable(table, format));
    return Done;
}

} // namespace

void addTableCommand(CommandLine& line) {
    auto& given = line.keep<TableArguments>();
    line.add("table", Text::tr("Print the mean and standard deviation of results over seeds"),
             [&] { return printResultTable(given); })
        .words("ID", given.ids, Text::tr("The runs; all if there are none"))
        .flag("--study", given.wholeStudies, Text::tr("Also every other run of their studies"))
        .option("--filter", "TEXT", given.filter, Text::tr("Words and conditions, such as “test_accuracy > 0.88”"))
        .repeated("--rows", "KEY", given.rows, Text::tr("The setting of the rows; may be repeated"))
        .option("--columns", "KEY", given.columns, Text::tr("The setting of the columns"))
        .repeated("--value", "RESULT", given.values, Text::tr("The result in the cells; may be repeated"))
        .option("--target", "TARGET", given.target,
                Text::tr("Count steps, bytes or seconds until, say, “validation_accuracy >= 80%”"))
        .option("--format", "FORMAT", given.format, Text::tr("markdown, latex or csv"))
        .json(given.json);
}

} // namespace paceline::cli
