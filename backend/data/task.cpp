#include "data/task.h"

#include "core/numbers.h"
#include "core/spelling.h"
#include "data/column_encoding.h"
#include "data/labels.h"
#include "data/pooling.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace paceline {
namespace {

/// What the training rows of all processes have between them.
struct LabelFacts {
    std::vector<std::string> classNames;
    std::size_t rows = 0;
    std::int64_t channels = 0;
    bool areMeasurements = false;
};

LabelFacts gatherLabelFacts(const Table& train, const ReadOptions& options) {
    // Measurements are not for other processes to see.
    const auto hasFraction = [](const std::string& name) { return name.find('.') != std::string::npos; };
    const bool withholds = options.task == "regression" || (options.task.empty() && options.peers.size > 1 &&
                                                            std::ranges::any_of(train.classNames, hasFraction) &&
                                                            looksLikeMeasurements(train.classNames, train.rows()));
    const bool areMeasurements = train.isRegression() || withholds;
    const std::vector<Json> all =
        options.peers.gather({{"classes", areMeasurements ? Json::array() : Json(train.classNames)},
                              {"rows", train.rows()},
                              {"channels", train.shape.channels},
                              {"measurements", areMeasurements}});
    LabelFacts facts{.classNames = all.front()["classes"]};
    for (const Json& peer : all) {
        if (const std::vector<std::string> names = peer["classes"]; names != facts.classNames) {
            facts.classNames = sortedNames(extendedNames(facts.classNames, names, train.isText));
        }
        facts.rows += peer["rows"].get<std::size_t>();
        facts.channels = std::max(facts.channels, peer["channels"].get<std::int64_t>());
        facts.areMeasurements = facts.areMeasurements || peer["measurements"].get<bool>();
    }
    return facts;
}

bool isRegression(const Source& source, const LabelFacts& facts, const ReadOptions& options) {
    if (facts.areMeasurements || !options.task.empty()) {
        return facts.areMeasurements;
    }
    // Formats made for classifiers get the benefit of the doubt.
    const bool mayBeEither = source.format == "csv" || source.format == "numpy" ||
                             (source.format == "libsvm" && facts.classNames.size() > 10);
    return mayBeEither && looksLikeMeasurements(facts.classNames, facts.rows);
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

void settleTask(Source& source, const Path& path, const ReadOptions& options) {
    LabelFacts facts = gatherLabelFacts(source.train, options);
    if (source.format == "libsvm") {
        for (const Table* table : source.tables()) {
            facts.channels = std::max(facts.channels, table->shape.channels);
        }
        for (Table* table : source.tables()) {
            widen(*table, facts.channels);
        }
        source.precedent.shape = source.train.shape;
    }
    if (options.task == "classification" || !isRegression(source, facts, options)) {
        shareClasses(source, path, facts.classNames);
        if (source.format == "csv" && options.peers.size == 1) {
            noteLoneClasses(source);
        }
        const bool areCounts = source.format == "csv" && options.task.empty() && facts.classNames.size() > 2 &&
                               parseReal(facts.classNames.back());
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
            throw errorIn(path,
                          Text::tr("A regression predicts numbers, but one label is “%1”.").arg(abbreviated(*word)));
        }
    }
    if (options.task.empty()) {
        source.notes.push_back(Text::tr("The labels look like measurements, so this is a regression. "
                                        "data.task can make them classes."));
    }
}

} // namespace paceline
