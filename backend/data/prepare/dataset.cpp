#include "data/prepare/dataset.h"

#include "base/sha256.h"
#include "data/prepare/clients.h"
#include "data/prepare/column_encoding.h"
#include "data/prepare/holding_out.h"
#include "data/prepare/preprocessing.h"
#include "data/prepare/private_source.h"
#include "data/prepare/public_rows.h"
#include "data/prepare/split_record.h"
#include "data/prepare/task.h"
#include "data/table/disclosure.h"
#include "data/table/labels.h"
#include "experiment/method.h"
#include "methods/federated/description/keys.h"
#include "methods/federated/description/privacy.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace paceline {
namespace {

void hashTable(Sha256& hash, const Table& table) {
    hash.addAll(std::array{table.shape.height, table.shape.width, table.shape.channels, std::ssize(table.labels)});
    hash.addAll(table.labels);
    hashTargets(hash, table.targets, true);
    hash.addAll(table.clients);
    for (const auto bytes : table.rawCells()) {
        hash.add(bytes);
    }
}

/// `amount` is a count, or a fraction below 1. Any fraction above 0 gives at least one row.
std::size_t countOfRows(double amount, std::size_t rows) {
    const double count = amount < 1 ? std::round(amount * static_cast<double>(rows)) : amount;
    return static_cast<std::size_t>(amount > 0 ? std::max(count, 1.0) : 0);
}

/// Takes a source through its steps: classes, splits, clients, encoding.
class Splitter {
public:
    Splitter(Source source, const Experiment& experiment, Peers peers)
        : source_(std::move(source)), experiment_(experiment), peers_(std::move(peers)),
          partition_(experiment.applies(keys::federated::partition) ? experiment[keys::federated::partition]
                                                                    : PartitionKind::Iid) {}

    Dataset split() {
        makeTwoClasses(source_, experiment_);
        checkLabels();
        data_.isPrivate = isPrivate(experiment_);
        data_.notes = std::move(source_.notes);
        data_.warnings = std::move(source_.warnings);
        data_.fewestRows = peers_.fewestRows;
        for (Table* table : source_.tables()) {
            Split& split = table == &source_.train
                               ? data_.train
                               : (source_.test && table == &*source_.test ? data_.test : data_.validation);
            split = Split::wholeOf(tables_.emplace_back(std::make_shared<Table>(std::move(*table))));
        }
        if (peers_.size == 1 && method().trainsNetwork) {
            inherited_.emplace(experiment_, data_);
        }
        holdOutTest();
        holdOutValidation();
        recordSplit();
        if (partition_ == PartitionKind::Column || isByFile()) {
            findClients();
            leaveOutSmallClients();
        }
        const Json columns = encodeColumns();
        Json preprocessing = describePreprocessing(source_, *data_.train.table, columns);
        scale(!columns.is_null(), preprocessing);
        data_.preprocessing = sealPreprocessing(std::move(preprocessing));
        takeFingerprint();
        if (data_.isPrivate) {
            requirePublicClasses(data_);
            data_.notes = notesOnPublicRows(data_);
            data_.warnings.clear();
        }
        return std::move(data_);
    }

private:
    [[nodiscard]] bool isByFile() const { return partition_ == PartitionKind::Files; }
    [[nodiscard]] const Method& method() const { return methodOf(experiment_); }
    [[nodiscard]] Random random(std::string_view purpose) const {
        return {static_cast<std::uint64_t>(experiment_[keys::seed]), purpose};
    }

    void checkLabels() const {
        const Table& table = source_.train;
        const auto areAlike = [](const auto& values) {
            return std::ranges::adjacent_find(values, std::not_equal_to()) == values.end();
        };
        if (peers_.size == 1 && areAlike(table.labels) && areAlike(table.targets)) {
            throw InputError(Text::tr("Every row of “%1” has the same label, so there is nothing to learn.")
                                 .arg(experiment_[keys::data::source]));
        }
        if ((table.isRegression() && !method().learnsRegression) || (table.isText && !method().learnsText)) {
            throw InputError((table.isText ? Text::tr("The method %1 cannot learn plain text.")
                                           : Text::tr("The method %1 needs classes, but this is a regression. Choose "
                                                      "another data.label, or set data.task to classification."))
                                 .arg(experiment_[keys::method]));
        }
    }

    /// The built-in data is balanced, and the classes of a text are its characters, so both are split at random.
    Split takeRows(std::size_t count, SplitRecord::Use use) {
        if (inherited_ && inherited_->applies()) {
            return inherited_->take(data_.train, use, count);
        }
        const std::string_view purpose = use == SplitRecord::Use::Test ? "test rows" : "validation rows";
        if (!experiment_.applies(keys::data::rules) || experiment_[keys::data::rules] == 1 ||
            data_.train.table->isText) {
            return splitOff(data_.train, count, random(purpose));
        }
        Split taken = holdOut(data_.train, count, random(purpose));
        if (count > 0 && taken.empty()) {
            throw InputError(source_.trainingFormat.group.empty()
                                 ? Text::tr("There are too few rows to hold any out.")
                                 : Text::tr("The column “%1” has too few groups to hold one out. Choose another "
                                            "data.group.")
                                       .arg(source_.trainingFormat.group));
        }
        return taken;
    }

    void holdOutTest() {
        if (source_.test || !method().needsTestRows) {
            return;
        }
        if (peers_.size > 1) {
            throw InputError(
                Text::tr("The clients' rows never leave their ranks, so none can be split off for testing. "
                         "Set data.test, or put a file called test into the folder."));
        }
        data_.test = takeRows(countOfRows(0.1, data_.train.size()), SplitRecord::Use::Test);
        data_.notes.push_back(
            Text::tr("There is no test set, so a tenth of the rows (%1) was split off as one.").arg(data_.test.size()));
    }

    void holdOutValidation() {
        if (source_.validation) {
            data_.notes.push_back(Text::tr("The data brings its own validation rows, so data.validation takes none."));
            return;
        }
        const std::size_t count = countOfRows(experiment_[keys::data::validation], data_.train.size());
        if (count > 0 && peers_.size > 1) {
            throw InputError(Text::tr("The clients' rows never leave their ranks, so data.validation cannot take any. "
                                      "Set it to 0, or put a file called validation into the folder."));
        }
        if (count >= data_.train.size()) {
            throw InputError(
                Text::tr("data.validation takes %1 of the %2 training rows, which leaves none to train on. "
                         "Try a fraction such as 0.1.")
                    .arg(count)
                    .arg(data_.train.size()));
        }
        data_.validation = takeRows(count, SplitRecord::Use::Validation);
    }

    void recordSplit() {
        // Its digest of the rows would confirm a guess at who took part.
        if (!inherited_ || data_.isPrivate) {
            return;
        }
        tables_.front()->splitRecords = std::make_shared<const std::string>(inherited_->describe(data_));
        if (inherited_->applies()) {
            data_.notes.push_back(Text::tr("model.init was trained on this data, so only rows that it has not been "
                                           "trained on are held out, whatever the seed."));
        }
    }

    void findClients() {
        const std::vector<std::string>& names = data_.train.table->clientNames;
        if (names.empty()) {
            throw InputError(Text::tr("federated.partition is %1, but “%2” does not say whose its rows are. That takes "
                                      "a table with a client column, or a folder with a file for each client.")
                                 .arg(experiment_.text(keys::federated::partition))
                                 .arg(experiment_[keys::data::source]));
        }
        std::vector<std::string> kept;
        std::vector<std::string> empty;
        for (std::size_t client = 0; Split& rows : rowsByClient(data_.train)) {
            const bool isEmpty = rows.empty() && peers_.owns(client) && peers_.fewestRows == 1;
            if (isEmpty && peers_.size > 1) {
                throw InputError(Text::tr("The client “%1” has no row to train on.").arg(names[client]));
            }
            (isEmpty ? empty : kept).push_back(names[client++]);
            if (!isEmpty) {
                data_.clients.push_back(std::move(rows));
            }
        }
        noteNames(data_.notes, Text::tr("Clients with no training row are left out: %1."), empty);
        noteNames(data_.notes, Text::tr("The clients, numbered from 0, are %1."), kept);
    }

    /// They keep their numbers, which decide the ranks of the others.
    void leaveOutSmallClients() {
        if (peers_.fewestRows == 1) {
            return;
        }
        const std::vector<Json> isSmall = peers_.gatherByClient(
            data_.clients.size(), [this](std::size_t i) { return Json(data_.clients[i].size() < peers_.fewestRows); });
        std::vector<std::string> names;
        for (std::size_t client = 0; client < isSmall.size(); ++client) {
            if (isSmall[client].get<bool>()) {
                names.push_back(data_.train.table->clientNames[client]);
                data_.clients[client].rows.clear();
            }
        }
        if (names.size() == isSmall.size()) {
            throw noLargeClient(peers_.fewestRows);
        }
        if (!names.empty() && method().models != Models::Shared) {
            throw InputError(Text::tr("The client “%1” has fewer than %2 rows, so its model would give them away. Take "
                                      "it out of the folder, or lower federated.min_rows.")
                                 .arg(names.front())
                                 .arg(peers_.fewestRows));
        }
        noteNames(data_.notes,
                  Text::tr("Clients with fewer than federated.min_rows, %1, are left out, as their updates would give "
                           "their rows away: %2.")
                      .arg(peers_.fewestRows),
                  names);
    }

    /// What each client tells of its columns.
    std::vector<Json> gatherTallies() {
        std::vector<Json> tallies = peers_.gatherByClient(data_.clients.size(), [this](std::size_t client) {
            const Split& rows = data_.clients[client];
            const std::vector<std::string> blanked = blankThinColumns(*tables_.front(), rows, peers_.fewestRows);
            Json tally = ColumnEncoding::tally(rows, peers_.fewestRows);
            tally["blanked"] = blanked;
            return tally;
        });
        std::vector<std::string> blanked;
        for (const Json& tally : tallies) {
            blanked.insert(blanked.end(), tally["blanked"].begin(), tally["blanked"].end());
        }
        noteNames(data_.notes,
                  Text::tr("A client's numbers count as missing in a column where it has fewer than "
                           "federated.min_rows, %1: %2.")
                      .arg(peers_.fewestRows),
                  sortedNames(blanked));
        if (peers_.fewestRows > 1 &&
            std::ranges::count(tables_.front()->columns, Column::Kind::Words, &Column::kind) > 0) {
            data_.notes.push_back(Text::tr("A category counts as missing unless one client has it in as many rows as "
                                           "federated.min_rows, %1.")
                                      .arg(peers_.fewestRows));
        }
        return tallies;
    }

    /// Null if the rows are no spreadsheet's.
    Json encodeColumns() {
        if (data_.train.table->columns.empty()) {
            return {};
        }
        const Split& known = data_.isPrivate ? publicRowsOf(data_) : data_.train;
        const std::vector<Json> tallies =
            isByFile() && !data_.isPrivate ? gatherTallies() : std::vector<Json>(1, ColumnEncoding::tally(known));
        const auto encoding = ColumnEncoding::fit(known.table->columns, tallies, data_.notes);
        for (const auto& table : tables_) {
            encoding.apply(*table, data_.notes);
        }
        return encoding.toJson();
    }

    /// Trainers fit the scaling themselves, where they can see all the training rows.
    void scale(bool isSpreadsheet, Json& preprocessing) {
        const bool scalesCells = !method().trainsNetwork && isSpreadsheet;
        const bool hasOwnScaling = isByFile() || data_.isPrivate;
        if (!hasOwnScaling && !data_.isRegression() && !scalesCells) {
            return;
        }
        const Scaling scaling = data_.isPrivate ? publicScaling(data_)
                                : isByFile()    ? gatherScaling(data_.clients, peers_)
                                                : Scaling::fit(data_.train);
        data_.clientScaling = hasOwnScaling ? std::make_shared<const Scaling>(scaling) : nullptr;
        for (const auto& table : tables_) {
            if (table->isRegression()) {
                bandTargets(*table, scaling.targetMean, scaling.targetDeviation);
            }
            if (scalesCells) {
                scaleInPlace(*table, scaling);
                preprocessing["input_mean"] = scaling.mean;
                preprocessing["input_factor"] = scaling.factor;
            }
        }
    }

    void takeFingerprint() {
        Sha256 hash;
        for (const std::string& client : isByFile() ? gatherClients(data_, peers_) : std::vector<std::string>()) {
            hash.addAll(client);
        }
        for (const auto& table : std::span(tables_).subspan(isByFile() ? 1 : 0)) {
            hashTable(hash, *table);
        }
        data_.fingerprint = hash.hex();
    }

    Source source_;
    const Experiment& experiment_;
    Peers peers_;
    PartitionKind partition_;
    /// Those of data_, which may still be changed here. The training rows' comes first.
    std::vector<std::shared_ptr<Table>> tables_;
    Dataset data_;
    std::optional<InheritedSplit> inherited_;
};

} // namespace

Dataset splitSource(Source source, const Experiment& experiment) {
    return Splitter(std::move(source), experiment, {}).split();
}

Dataset loadDataset(const Experiment& experiment, const ReadProgress& progress, const Peers& peers) {
    ReadOptions options = ReadOptions::of(experiment, progress);
    options.peers = options.byClient ? peers : Peers();
    options.peers.fewestRows = options.peers.size > 1 ? experiment[keys::federated::minRows] : 1;
    Source source = isPrivate(experiment)
                        ? readPrivateSource(experiment, options)
                        : readSource(experiment[keys::data::source], experiment[keys::data::test], options);
    return Splitter(std::move(source), experiment, options.peers).split();
}

} // namespace paceline
