#include "data/prepare/public_rows.h"

#include "base/sha256.h"

#include <algorithm>

namespace paceline {
namespace {

/// Their range is known without looking, so the test rows need not be.
bool hasFixedScaling(const Dataset& data) {
    return data.validation.empty() && !data.isRegression() &&
           std::holds_alternative<Table::Pixels>(data.test.table->cells);
}

} // namespace

const Split& publicRowsOf(const Dataset& data) {
    return data.validation.empty() ? data.test : data.validation;
}

InputError unknownClass() {
    return InputError(Text::tr("The clients have a class or a character that the test rows lack, and the model of a "
                               "private run would give it away. Put a row of each into the test data."));
}

void requirePublicClasses(const Dataset& data) {
    std::vector<bool> isPublic(data.classes());
    std::vector<float> characters(data.shape().size());
    for (const Split* rows : {&data.validation, &data.test}) {
        for (const RowIndex row : data.isRegression() ? std::span<const RowIndex>() : rows->rows) {
            isPublic[rows->table->labels[row]] = true;
            if (rows->table->isText) {
                rows->table->copyRow(row, characters.data());
                std::ranges::for_each(characters, [&](float cell) { isPublic[static_cast<std::size_t>(cell)] = true; });
            }
        }
    }
    if (std::ranges::count(isPublic, false) > 0) {
        throw unknownClass();
    }
}

Scaling publicScaling(const Dataset& data) {
    if (!hasFixedScaling(data)) {
        return Scaling::fit(publicRowsOf(data));
    }
    Scaling scaling = Scaling::identity(data.shape().channels);
    std::ranges::fill(scaling.factor, 1.0F / 255);
    return scaling;
}

std::vector<Text> notesOnPublicRows(const Dataset& data) {
    const Text source = hasFixedScaling(data) ? Text::tr("Pixels are divided by 255.")
                        : data.validation.empty()
                            ? Text::tr("The scaling and the categories are those of the test rows.")
                            : Text::tr("The scaling and the categories are those of the validation rows.");
    std::vector<Text> notes = {
        Text::tr("The %1 validation and %2 test rows count as public: ε does not cover them.")
            .arg(data.validation.size())
            .arg(data.test.size())
            .then(source),
        Text::tr("Notes on the clients' rows are left out of this log. “paceline inspect” shows them.")};
    if (data.fewestRows > 1) {
        notes.push_back(
            Text::tr("Any client with fewer than federated.min_rows, %1, takes no part.").arg(data.fewestRows));
    }
    return notes;
}

std::string publicFingerprint(const Dataset& data) {
    Sha256 hash;
    std::vector<float> cells(data.shape().size() + 1);
    for (const Split* rows : {&data.validation, &data.test}) {
        for (const RowIndex row : rows->rows) {
            const Table& table = *rows->table;
            table.copyRow(row, cells.data());
            cells.back() = static_cast<float>(table.labels[row]);
            hash.addAll(cells);
        }
    }
    return hash.hex();
}

} // namespace paceline
