#include "data/prepare/private_source.h"

#include "data/formats/sheet/header.h"
#include "data/prepare/holding_out.h"
#include "data/prepare/leaks.h"
#include "data/prepare/public_rows.h"
#include "data/table/disclosure.h"
#include "data/table/labels.h"
#include "methods/federated/description/rounds.h"

#include <algorithm>
#include <map>
#include <utility>

namespace paceline {
namespace {

using sheet::keyOfName;

void requireOwnHeldOutRows(Source& source, const Experiment& experiment) {
    if (hasClientsInData(experiment) && source.testFile.empty()) {
        throw InputError(
            Text::tr("A private run cannot cut its test rows from the clients' rows. Set data.test to rows "
                     "that may be public."));
    }
    if (hasClientsInData(experiment) && !source.validation && experiment[keys::data::validation] > 0) {
        throw InputError(Text::tr("A private run cannot cut its validation rows from the clients' rows. Set "
                                  "data.validation to 0, or put a file called validation into the data's folder."));
    }
    source.warnings.clear();
    if (!source.testFile.empty() && !source.train.isText) {
        findOverlap(source, areCopiesNatural(source.train));
    }
    if (!source.warnings.empty()) {
        throw InputError(Text::tr("The test or validation rows are the clients' rows too, but a private run takes them "
                                  "as public. Set data.test to other rows."));
    }
}

/// The test rows, as they would be read if there were no clients.
Source readAlone(const Source& source, ReadOptions options) {
    std::vector<std::string> unused = namesIn(options.ignored);
    unused.insert(unused.end(), {source.trainingFormat.client, source.trainingFormat.group});
    options.label = source.trainingFormat.label;
    options.client = options.group = options.ignored = "";
    options.needsClient = options.byClient = false;
    options.peers = {};
    Source alone = readSource(source.testFile, "", options);
    std::erase_if(alone.trainingFormat.features, [&unused](const ColumnFormat& column) {
        return std::ranges::count(unused, keyOfName(column.name), keyOfName) > 0;
    });
    return alone;
}

/// One cell can decide how a column is read for all clients. That would be stored, and move all their updates.
void requireSameReading(const Source& source, const Source& alone) {
    const TrainingFormat& all = source.trainingFormat;
    const TrainingFormat& known = alone.trainingFormat;
    const Text unlike =
        Text::tr("The clients' rows are read otherwise than the test rows would be by themselves, which "
                 "a private run would give away.");
    const auto require = [&unlike](bool isAlike, const char* key) {
        if (!isAlike) {
            throw InputError(unlike.then(Text::tr("Set %1, or make the files alike.").arg(key)));
        }
    };
    require(source.train.isRegression() == alone.train.isRegression(), "data.task");
    require(all.hasDecimalComma == known.hasDecimalComma, "data.decimal");
    require(all.hasClassNa == known.hasClassNa, "data.not_missing");
    require(all.spellsLabels == known.spellsLabels, "data.task");
    require(all.firstIndex == known.firstIndex && all.isDeep == known.isDeep, "data.test");
    require(!source.train.shape.isImage() || source.train.shape == alone.train.shape, "data.image_size");
    for (const auto& [own, other] : {std::pair(&all, &known), std::pair(&known, &all)}) {
        for (const ColumnFormat& column : own->features) {
            const auto isAlike = [&column](ColumnFormat twin) {
                return keyOfName(std::exchange(twin.name, column.name)) == keyOfName(column.name) && twin == column;
            };
            if (std::ranges::none_of(other->features, isAlike)) {
                throw InputError(unlike.then(
                    Text::tr("For the column “%1”, set data.dates, data.categorical, data.keep or data.ignore.")
                        .arg(column.name)));
            }
        }
    }
}

void spellClassesAs(const Table& known, Source& source) {
    std::map<std::string, std::string> spellings;
    for (const std::string& name : known.classNames) {
        spellings[keyOfWord(name)] = name;
    }
    for (Table* table : source.tables()) {
        for (std::string& name : table->classNames) {
            const auto found = spellings.find(keyOfWord(name));
            if (found == spellings.end()) {
                throw unknownClass();
            }
            name = found->second;
        }
    }
}

bool hasOrigins(const TrainingFormat& format) {
    return !format.origins.empty() || !format.indexOrigins.empty() ||
           std::ranges::any_of(format.features, [](const ColumnFormat& column) { return column.origin != 0; });
}

Source readWithoutQuoting(const Experiment& experiment, const ReadOptions& options) {
    try {
        return readSource(experiment[keys::data::source], experiment[keys::data::test], options);
    } catch (const InputError& error) {
        // A run's failure is stored with it.
        throw InputError(
            withoutQuotes(error.text(), experiment[keys::data::source], {})
                .then(Text::tr("A private run quotes no cell; “paceline inspect” gives the whole message.")));
    }
}

} // namespace

Source readPrivateSource(const Experiment& experiment, const ReadOptions& options) {
    Source source = readWithoutQuoting(experiment, options);
    requireOwnHeldOutRows(source, experiment);
    if (hasOrigins(source.trainingFormat)) {
        throw InputError(
            Text::tr("Some numbers lie far from zero for their spread, and a private run cannot take their "
                     "offset from the clients' rows. Subtract it in the files."));
    }
    const bool hasClasses = !source.train.isRegression() && !source.train.isText;
    if (hasClientsInData(experiment)) {
        const Source alone = readAlone(source, options);
        requireSameReading(source, alone);
        if (hasClasses) {
            spellClassesAs(alone.train, source);
        }
    }
    // Otherwise a class that no client has would come last.
    const std::vector<std::string> sorted = sortedNames(source.train.classNames);
    for (Table* table : hasClasses ? source.tables() : std::vector<Table*>()) {
        renumberClasses(*table, sorted);
    }
    return source;
}

} // namespace paceline
