#include "data/prepare/task.h"

#include "base/numbers.h"
#include "base/spelling.h"
#include "data/table/disclosure.h"
#include "data/table/labels.h"
#include "data/table/pooling.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <ranges>
#include <set>

namespace paceline {
namespace {

/// What the training rows of all processes have between them.
struct LabelFacts {
    std::vector<std::string> classNames;
    std::size_t rows = 0;
    std::int64_t channels = 0;
    bool areMeasurements = false;
};

bool areMeasurementsIn(const std::string& format, const std::vector<std::string>& classNames, std::size_t rows) {
    return classNames.size() > formatNamed(format).sureClasses && looksLikeMeasurements(classNames, rows);
}

/// This process's labels, parted into those that the others may hear of and those that they may not.
struct OwnLabels {
    OwnLabels(Source& source, const Peers& peers) {
        const Table& train = source.train;
        // A text cannot be encoded without its characters.
        if (peers.fewestRows == 1 || train.isRegression() || train.isText || formatNamed(source.format).listsClasses) {
            told = train.classNames;
            return;
        }
        std::set<std::string> heldOut; // Every rank has those rows.
        for (const Table* table : source.tables() | std::views::drop(1)) {
            std::ranges::transform(table->classNames, std::inserter(heldOut, heldOut.end()), keyOfWord);
        }
        const std::vector<std::size_t> rows = classRowsOfLargeClients(train, peers.fewestRows);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const std::string& name = train.classNames[i];
            const bool isRare = rows[i] < peers.fewestRows;
            hasRare = hasRare || (isRare && rows[i] > 0);
            (rows[i] == 0 ? unused : isRare && !heldOut.contains(keyOfWord(name)) ? withheld : told).push_back(name);
        }
    }

    std::vector<std::string> told;
    std::vector<std::string> withheld;
    /// Only clients that are left out have these.
    std::vector<std::string> unused;
    bool hasRare = false;
};

/// Whether this process can tell by itself that the labels are measurements, which are not for the others to see.
bool holdsMeasurements(const Source& source, const OwnLabels& own, const ReadOptions& options) {
    const Table& train = source.train;
    if (train.isRegression() || options.task != Task::Detect || options.peers.size == 1) {
        return train.isRegression() || options.task == Task::Regression;
    }
    const auto hasFraction = [](const std::string& name) { return name.find('.') != std::string::npos; };
    if (std::ranges::any_of(train.classNames, hasFraction) && looksLikeMeasurements(train.classNames, train.rows())) {
        return true;
    }
    // A share of many numbered classes has gaps, which the test rows fill.
    const Table none;
    const Table& test = source.test ? *source.test : none;
    return own.hasRare && (test.isRegression() ||
                           areMeasurementsIn(source.format, extendedNames(train.classNames, test.classNames, false),
                                             train.rows() + test.rows()));
}

LabelFacts gatherLabelFacts(const Source& source, const OwnLabels& own, const ReadOptions& options) {
    const Table& train = source.train;
    // This is settled first, so that no rank names a label of what turns out to be a regression.
    const bool areMeasurements =
        std::ranges::count(options.peers.gather(holdsMeasurements(source, own, options)), Json(true)) > 0;
    const std::vector<Json> all = options.peers.gather({{"classes", areMeasurements ? Json::array() : Json(own.told)},
                                                        {"rows", train.rows()},
                                                        {"channels", train.shape.channels}});
    LabelFacts facts{.classNames = all.front()["classes"], .areMeasurements = areMeasurements};
    for (const Json& peer : all) {
        if (const std::vector<std::string> names = peer["classes"]; names != facts.classNames) {
            facts.classNames = sortedNames(extendedNames(facts.classNames, names, train.isText));
        }
        facts.rows += peer["rows"].get<std::size_t>();
        facts.channels = std::max(facts.channels, peer["channels"].get<std::int64_t>());
    }
    return facts;
}

bool isRegression(const Source& source, const LabelFacts& facts, const ReadOptions& options) {
    if (facts.areMeasurements || options.task != Task::Detect) {
        return facts.areMeasurements;
    }
    return areMeasurementsIn(source.format, facts.classNames, facts.rows);
}

/// Leaves the table with no class but those that the processes have told each other.
void keepToldClasses(Table& train, const OwnLabels& own, const LabelFacts& facts, const Peers& peers) {
    if (extendedNames(facts.classNames, own.withheld, train.isText).size() > facts.classNames.size()) {
        throw InputError(Text::tr("A class has fewer than %1 rows on this rank, and no other rank names it, so its "
                                  "name would give their labels away. Put a row of each class into the test file, set "
                                  "data.task to regression, or lower federated.min_rows.")
                             .arg(peers.fewestRows));
    }
    if (facts.classNames.empty()) {
        throw noLargeClient(peers.fewestRows);
    }
    const std::set<std::string> unused(own.unused.begin(), own.unused.end());
    std::ranges::replace_if(
        train.classNames, [&unused](const std::string& name) { return unused.contains(name); },
        facts.classNames.front());
}

void shareClasses(Source& source, const Path& path, const std::vector<std::string>& trained) {
    std::vector<std::string> names = trained;
    for (const Table* table : source.tables()) {
        names = extendedNames(std::move(names), table->classNames, table->isText);
        if (table->isRegression() || names.size() > mostClasses) {
            throw errorIn(path, Text::tr("It has more than %1 different labels.").arg(mostClasses));
        }
    }
    for (Table* table : source.tables()) {
        renumberClasses(*table, names);
    }
    if (names.size() > trained.size()) {
        source.notes.push_back(
            Text::tr("The test rows have the class “%1”, which no training row has.").arg(names.back()));
    }
}

/// A label that is spelt differently once would otherwise pass for a class.
void noteLoneClasses(Source& source) {
    const Table& table = source.train;
    std::vector<std::size_t> counts(table.classNames.size());
    for (const std::int32_t label : table.labels) {
        ++counts[label];
    }
    std::vector<std::string> lone;
    for (std::size_t i = 0; i < counts.size() && table.rows() > 5 * counts.size(); ++i) {
        if (counts[i] == 1) {
            lone.push_back(table.classNames[i]);
        }
    }
    noteNames(source.notes, Text::tr("These classes have one row each, so check their spelling: %1."), lone);
}

} // namespace

void settleTask(Source& source, const Path& path, ReadOptions options) {
    options.task = options.task == Task::Detect && source.declaresClasses ? Task::Classification : options.task;
    const OwnLabels own(source, options.peers);
    LabelFacts facts = gatherLabelFacts(source, own, options);
    if (formatNamed(source.format).canWiden) {
        for (const Table* table : source.tables()) {
            facts.channels = std::max(facts.channels, table->shape.channels);
        }
        for (Table* table : source.tables()) {
            widen(*table, facts.channels);
        }
        source.trainingFormat.shape = source.train.shape;
    }
    if (options.task == Task::Classification || !isRegression(source, facts, options)) {
        if (options.peers.fewestRows > 1 && !facts.areMeasurements) {
            keepToldClasses(source.train, own, facts, options.peers);
        }
        shareClasses(source, path, facts.classNames);
        if (formatNamed(source.format).hasColumns && options.peers.size == 1) {
            noteLoneClasses(source);
        }
        const bool areCounts = formatNamed(source.format).hasColumns && options.task == Task::Detect &&
                               facts.classNames.size() > 2 && parseReal(facts.classNames.back());
        if (areCounts) {
            source.notes.push_back(
                Text::tr("The labels are whole numbers with %1 values, so they are taken as classes. "
                         "data.task can make them a regression.")
                    .arg(facts.classNames.size()));
        }
        return;
    }
    if (source.train.isText) {
        throw errorIn(path, Text::tr("The characters of a text are classes, so data.task cannot be regression."));
    }
    for (Table* table : source.tables()) {
        if (const std::string* word = makeRegression(*table)) {
            const InputError error = errorIn(
                path, Text::tr("A regression predicts numbers, but one label is “%1”.").arg(abbreviated(*word)));
            throw options.peers.rank == 0 ? error : withoutCells(error, path, {});
        }
        if (options.firstRules) {
            std::ranges::transform(table->targets, table->targets.begin(),
                                   [](double target) { return static_cast<float>(target); });
        }
    }
    if (options.task == Task::Detect) {
        source.notes.push_back(Text::tr("The labels look like measurements, so this is a regression. "
                                        "data.task can make them classes."));
    }
}

} // namespace paceline
