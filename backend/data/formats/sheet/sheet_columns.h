#pragma once

#include "data/formats/sheet/column_reader.h"
#include "data/formats/sheet/roles.h"

namespace paceline::sheet {

constexpr std::size_t mostCategories = 10'000;

/// The columns that are read, each with its reader: the features, then any label, then any client.
/// It decides from the first rows how they are read, and revises that as the others come.
class SheetColumns {
public:
    /// Says in `notes` what it assumes.
    SheetColumns(const Sheet& sheet, const Header& header, const Roles& roles, const MissingMarks& missing,
                 const ReadOptions& options, std::vector<Text>& notes);

    /// Whether the cells so far have shown that a column must be read in another way, from the start.
    bool revise();
    /// Throws InputError for a cell that does not fit its column, or a column with too many words.
    void refuseStrays() const;
    /// Of units and dates, once all is read.
    void noteFormats(std::vector<Text>& notes) const;

    [[nodiscard]] std::string nameOf(std::size_t i) const;
    [[nodiscard]] bool hasDecimalComma() const { return hasDecimalComma_; }

    /// The place in a record of each reader's column.
    std::vector<std::size_t> places;
    std::vector<ColumnReader> readers;

private:
    /// The cells of a reader's column in the sample.
    [[nodiscard]] std::vector<std::string_view> sampled(std::size_t i) const;
    [[nodiscard]] bool followsTraining() const { return options_.trainingFormat && !options_.isSurvey; }
    void studySample(std::vector<Text>& notes);
    void chooseDecimalMarks(std::vector<Text>& notes);
    bool settleDoubt(const ColumnReader::Stray& doubt, std::vector<Text>& notes) const;
    [[nodiscard]] Text explainStray(std::size_t i) const;

    const Sheet& sheet_;
    const Header& header_;
    const Roles& roles_;
    const ReadOptions& options_;
    /// Of the sample.
    std::vector<const Record*> rows_;
    bool hasDecimalComma_ = false;
};

} // namespace paceline::sheet
