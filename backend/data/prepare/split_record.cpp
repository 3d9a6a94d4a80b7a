#include "data/prepare/split_record.h"

#include "base/safetensors.h"
#include "data/prepare/holding_out.h"
#include "data/prepare/scaling.h"
#include "data/table/row_hash.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <unordered_map>

namespace paceline {
namespace {

using RowUse = SplitRecord::Use;

/// A character has the uses of three rows, as the digits of a number to the base 3.
constexpr std::string_view useLetters = "0abcdefghijklmnopqrstuvwxyz";
constexpr std::array<std::size_t, 3> usePlaces = {1, 3, 9};

Json recordToJson(const SplitRecord& record) {
    std::string letters;
    for (std::size_t start = 0; start < record.uses.size(); start += usePlaces.size()) {
        std::size_t number = 0;
        for (std::size_t row = start; row < std::min(start + usePlaces.size(), record.uses.size()); ++row) {
            number += usePlaces[row - start] * static_cast<std::size_t>(record.uses[row]);
        }
        letters += useLetters[number];
    }
    return {{"rows", record.uses.size()},
            {"features", record.featureDigest},
            {"labels", record.labelDigest},
            {"uses", letters}};
}

/// Throws std::exception on anything that does not add up.
SplitRecord recordFromJson(const Json& json) {
    SplitRecord record{.featureDigest = json.at("features"), .labelDigest = json.at("labels")};
    const std::string letters = json.at("uses");
    const std::size_t rows = json.at("rows");
    if (rows == 0 || letters.find_first_not_of(useLetters) != std::string::npos) {
        throw std::out_of_range("uses");
    }
    for (std::size_t row = 0; row < rows; ++row) {
        const std::size_t number = useLetters.find(letters.at(row / usePlaces.size()));
        record.uses.push_back(static_cast<RowUse>(number / usePlaces[row % usePlaces.size()] % 3));
    }
    return record;
}

/// Empty if the run has no model.init, or one that is no safetensors file.
std::map<std::string, std::string> metadataOfInit(const Experiment& experiment) {
    try {
        return experiment.applies(keys::model::init) && experiment.has(keys::model::init)
                   ? readSafetensorsMetadata(experiment[keys::model::init])
                   : std::map<std::string, std::string>();
    } catch (const std::exception&) {
        return {}; // Loading the weights will say if something is wrong.
    }
}

std::vector<SplitRecord> recordsOfInit(const Experiment& experiment) {
    const auto metadata = metadataOfInit(experiment);
    std::vector<SplitRecord> records;
    try {
        if (metadata.contains(splitRecordsKey)) {
            std::ranges::transform(Json::parse(metadata.at(splitRecordsKey)), std::back_inserter(records),
                                   recordFromJson);
        }
    } catch (const std::exception&) {
        throw errorIn(experiment[keys::model::init], Text::tr("The file is damaged."));
    }
    return records;
}

class RowDigests {
public:
    explicit RowDigests(const Table& table) : table_(table), hashes_(hashesOfRows(table)) {
        std::ranges::transform(table.classNames, std::back_inserter(classes_), hashOfText);
    }

    /// With no uses yet.
    [[nodiscard]] SplitRecord ofFirst(std::size_t rows) const {
        SplitRecord record;
        std::size_t changes = 0;
        for (std::size_t row = 0; row < rows; ++row) {
            record.featureDigest = mixedHash(record.featureDigest, hashes_[row]);
            record.labelDigest = mixedHash(record.labelDigest, labelOf(row));
            changes += row > 0 && labelOf(row) != labelOf(row - 1) ? 1 : 0;
        }
        record.labelDigest = changes > table_.classNames.size() ? record.labelDigest : 0;
        return record;
    }

    [[nodiscard]] bool startWith(const SplitRecord& record) const {
        const SplitRecord own = ofFirst(std::min(record.uses.size(), table_.rows()));
        return own.featureDigest == record.featureDigest ||
               (own.labelDigest != 0 && own.labelDigest == record.labelDigest);
    }

private:
    [[nodiscard]] std::uint64_t labelOf(std::size_t row) const {
        return table_.isRegression() ? std::bit_cast<std::uint64_t>(table_.targets[row]) : classes_[table_.labels[row]];
    }

    const Table& table_;
    std::vector<std::uint64_t> hashes_;
    std::vector<std::uint64_t> classes_;
};

} // namespace

InheritedSplit::InheritedSplit(const Experiment& experiment, const Dataset& data)
    : others_(recordsOfInit(experiment)), hasTestFile_(!data.test.empty()) {
    weights_ = others_.empty() ? Path() : Path(experiment[keys::model::init]);
    const Table& table = *data.train.table;
    const RowDigests digests(table);
    own_ = digests.ofFirst(table.rows());
    for (const Split* held : {&data.test, &data.validation}) {
        const std::uint64_t digest =
            held->empty() || others_.empty() ? 0 : RowDigests(*held->table).ofFirst(held->size()).featureDigest;
        // A test file that is the training file has its own warning.
        if (digest != own_.featureDigest && std::ranges::count(others_, digest, &SplitRecord::featureDigest) > 0) {
            throw errorIn(weights_, Text::tr("These weights were trained on the rows that are to score this run. "
                                             "Choose another data.test."));
        }
    }
    std::erase_if(others_, [&](const SplitRecord& record) {
        if (!digests.startWith(record)) {
            return false;
        }
        earlier_.resize(table.rows());
        for (std::size_t row = 0; row < std::min(record.uses.size(), table.rows()); ++row) {
            earlier_[row] = std::min(earlier_[row].value_or(RowUse::Test), record.uses[row]);
        }
        return true;
    });
    if (applies()) {
        followGroups(table, experiment.has(keys::data::group));
    }
}

void InheritedSplit::followGroups(const Table& table, bool areNamed) {
    std::unordered_map<std::uint64_t, RowUse> byGroup;
    for (std::size_t row = 0; row < table.groups.size(); ++row) {
        const auto known = table.groups[row] == noGroup ? byGroup.end() : byGroup.find(table.groups[row]);
        if (known == byGroup.end() && earlier_[row]) {
            byGroup[table.groups[row]] = earlier_[row].value_or(RowUse::Training);
        } else if (known != byGroup.end()) {
            earlier_[row] = earlier_[row].value_or(known->second);
            splitsGroups_ = splitsGroups_ || (areNamed && earlier_[row] != known->second);
        }
    }
}

Split InheritedSplit::take(Split& from, RowUse use, std::size_t count) const {
    if (count == 0) {
        return {from.table, {}};
    }
    Split taken{from.table, {}};
    Split fresh{from.table, {}};
    for (const RowIndex row : from.rows) {
        // Beside a test file, the earlier test rows are as good as validation rows.
        if (earlier_[row] == use || (earlier_[row] == RowUse::Test && hasTestFile_)) {
            taken.rows.push_back(row);
        } else if (!earlier_[row]) {
            fresh.rows.push_back(row);
        }
    }
    // Not the run's seed: runs that differ only in that are scored on the same rows.
    const Random random(0, "inherited rows");
    std::ranges::copy(holdOut(fresh, count * fresh.size() / from.size(), random).rows, std::back_inserter(taken.rows));
    std::ranges::sort(taken.rows);
    // Groups make a count approximate.
    if (use == RowUse::Validation && count < (from.table->groups.empty() ? taken.size() : taken.size() * 3 / 4)) {
        taken = holdOut(taken, count, random);
    }
    if (splitsGroups_) {
        throw errorIn(weights_,
                      Text::tr("These weights were trained on this data, split without regard to data.group, "
                               "so they have seen the groups that would score them. Train them again with it."));
    }
    if (taken.empty()) {
        throw errorIn(weights_,
                      use == RowUse::Test
                          ? Text::tr("These weights were trained on this data with no test rows split off, so "
                                     "none of its rows can test them. Set data.test.")
                          : Text::tr("These weights were trained on this data with no validation rows, so "
                                     "none of its rows can validate them. Set data.validation to 0."));
    }
    std::erase_if(from.rows, [&taken](RowIndex row) { return std::ranges::binary_search(taken.rows, row); });
    return taken;
}

std::string InheritedSplit::describe(const Dataset& data) const {
    SplitRecord record = own_;
    record.uses.assign(data.train.table->rows(), RowUse::Training);
    for (const auto& [held, use] : {std::pair(&data.validation, RowUse::Validation), {&data.test, RowUse::Test}}) {
        for (std::size_t i = 0; held->table == data.train.table && i < held->size(); ++i) {
            record.uses[held->rows[i]] = use;
        }
    }
    Json records = Json::array();
    std::ranges::transform(others_, std::back_inserter(records), recordToJson);
    records.push_back(recordToJson(record));
    return toString(records);
}

void refuseUnrecordedSplit(const Experiment& experiment, const Dataset& data) {
    const auto metadata = metadataOfInit(experiment);
    if (metadata.contains(splitRecordsKey) || !metadata.contains("input_mean") || data.test.empty() ||
        data.test.table != data.train.table || !experiment.applies(keys::data::rules) ||
        experiment[keys::data::rules] == 1) {
        return;
    }
    const Json means = Json::parse(metadata.at("input_mean"), nullptr, false);
    const Scaling own = data.clientScaling ? *data.clientScaling : Scaling::fit(data.train);
    if (!means.is_array() || means.size() != own.mean.size() || !std::ranges::all_of(means, &Json::is_number)) {
        return;
    }
    double farthest = 0;
    for (std::size_t i = 0; i < own.mean.size(); ++i) {
        farthest = std::max<double>(farthest, std::abs(means[i].get<float>() - own.mean[i]) * own.factor[i]);
    }
    // In standard errors, by which two splits of one table differ by less than 1.
    if (farthest > 0 && farthest * std::sqrt(static_cast<double>(data.train.size())) < 4) {
        throw errorIn(experiment[keys::model::init],
                      Text::tr("These weights seem to come from another split of this data, so they may have been "
                               "trained on this run's test rows. Set data.test; or give this run the seed, "
                               "data.validation and data.rules of the run that they are from."));
    }
}

} // namespace paceline
