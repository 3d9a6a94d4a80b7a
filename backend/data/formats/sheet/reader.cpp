#include "base/spelling.h"
#include "data/formats/sheet/dates.h"
#include "data/formats/sheet/identifiers.h"
#include "data/formats/sheet/label_spellings.h"
#include "data/formats/sheet/row_stream.h"
#include "data/formats/sheet/sheet_columns.h"
#include "data/formats/sheet/survey.h"
#include "data/table/growing_cells.h"
#include "data/table/labels.h"
#include "data/table/pooling.h"
#include "data/table/row_hash.h"

#include <algorithm>

namespace paceline::sheet {
namespace {

std::vector<std::string> wordsToKeep(const Sheet& sheet, const ReadOptions& options) {
    std::vector<std::string> words = namesIn(options.notMissing);
    words.insert(words.end(), sheet.categories.begin(), sheet.categories.end());
    return words;
}

template <typename Record>
void addToSample(Source& source, const Record& cells, const Header& header, const ReadOptions& options) {
    constexpr std::size_t mostSampleCells = 2'000'000;
    if (source.sample.size() < std::min(options.sampleRows, mostSampleCells / header.names.size()) &&
        cells.size() >= header.names.size()) {
        std::ranges::transform(std::span(cells).first(header.names.size()),
                               std::back_inserter(source.sample.emplace_back()), tidyWord);
    }
}

class Reader {
public:
    Reader(const Sheet& sheet, const Header& header, const MissingMarks& missing, const ReadOptions& options)
        : sheet_(sheet), header_(header), missing_(missing), options_(options),
          roles_(Roles::of(sheet, header, options)), width_(roles_.features.size()), source_{.notes = firstNotes()},
          columns_(sheet, header, roles_, missing, options, source_.notes) {}

    Source read() {
        // A column may turn out to hold words only after the sample. The file is then read once more.
        while (readRows(), columns_.revise()) {
        }
        refuseSenselessLabel();
        columns_.refuseStrays();
        refuseEmptiness();
        columns_.noteFormats(source_.notes);
        source_.notes.insert(source_.notes.end(), skipped_.begin(), skipped_.end());
        source_.train.shape.channels = static_cast<std::int64_t>(width_);
        source_.train.cells = cells_.drain();
        describeFile();
        takeLabels();
        takeColumns();
        return std::move(source_);
    }

private:
    [[nodiscard]] std::vector<Text> firstNotes() const {
        std::vector<Text> notes = sheet_.notes;
        notes.insert(notes.end(), header_.notes.begin(), header_.notes.end());
        notes.insert(notes.end(), roles_.notes.begin(), roles_.notes.end());
        return notes;
    }

    [[nodiscard]] const ColumnReader& labelReader() const { return columns_.readers[width_]; }

    void readRows() {
        for (ColumnReader& reader : columns_.readers) {
            reader.restart(reader.holdsWords());
        }
        cells_ = {};
        spellings_ = {};
        incomplete_ = {};
        labels_.clear();
        source_ = {.notes = std::move(source_.notes)};
        RowStream rows(sheet_, header_, missing_, options_);
        const std::span<ColumnReader> readers = columns_.readers;
        const std::span<const std::size_t> places = columns_.places;
        std::vector<float> row(readers.size());
        while (const Cells* cells = rows.next()) {
            const std::int64_t line = rows.line();
            for (std::size_t i = 0; i < readers.size(); ++i) {
                row[i] = readers[i].read((*cells)[places[i]], line);
            }
            if (std::ranges::any_of(std::span(row).subspan(width_), [](float cell) { return std::isnan(cell); })) {
                incomplete_.add(line);
                continue;
            }
            if (std::ssize(labels_) == mostRows) {
                throw rows.error(line, Text::tr("The file has more than the limit of %1 rows.").arg(mostRows));
            }
            keepRow(*cells, row);
        }
        skipped_ = rows.notes();
        noteIncomplete();
    }

    void keepRow(const Cells& cells, std::span<const float> row) {
        cells_.append(row.first(width_));
        labels_.push_back(roles_.label ? row[width_] : 0);
        if (roles_.label && !labelReader().holdsWords() && !options_.firstRules) {
            spellings_.add(cells[*roles_.label], row[width_], labelReader().hasDecimalComma());
        }
        if (roles_.client) {
            source_.train.clients.push_back(static_cast<std::int32_t>(row.back()));
        }
        if (roles_.group) {
            const std::string group = tidyWord(cells[*roles_.group]);
            source_.train.groups.push_back(missing_.amongWords(group) && group != "NA" ? noGroup
                                                                                       : hashOfText(keyOfWord(group)));
        }
        if (roles_.truth) {
            source_.truths.push_back(tidyWord(cells[*roles_.truth]));
        }
        addToSample(source_, cells, header_, options_);
    }

    void noteIncomplete() {
        const Text note = roles_.client
                              ? Text::tr("Rows without a label or a client are left out: %1, the first on line %2.")
                              : Text::tr("Rows without a label are left out: %1, the first on line %2.");
        incomplete_.tell(note, skipped_);
        if (incomplete_.count > 0 && !labelReader().missingWord().empty()) {
            skipped_.push_back(
                Text::tr("If “%1” is a class, add it to data.not_missing.").arg(labelReader().missingWord()));
        }
    }

    /// Why the column that was guessed cannot be the label, if it cannot.
    [[nodiscard]] Text objectionToLabel() const {
        const ColumnReader& reader = labelReader();
        const std::size_t rows = labels_.size();
        const std::vector<std::string>& words = reader.words();
        if (reader.hasTooManyWords() ||
            (words.size() > 7 && 2 * words.size() > rows && (!options_.isPart || rows >= 20))) {
            return Text::tr("The column “%1” has a different value in most rows, so it can hardly be the label.");
        }
        if (!words.empty() &&
            std::ranges::all_of(words, [](const std::string& word) { return parseDate(word).has_value(); })) {
            return Text::tr("The column “%1” holds dates, so it can hardly be the label.");
        }
        if (rows > 7 && !reader.holdsWords() && reader.isWhole() && numbersRows(wholeNumbers(width_))) {
            return Text::tr("The column “%1” numbers the rows, so it can hardly be the label.");
        }
        const bool isMostlyEmpty = !roles_.client && rows > 0 && incomplete_.count > std::ssize(labels_);
        return isMostlyEmpty ? Text::tr("The column “%1” is empty in most rows, so it can hardly be the label.")
                             : Text();
    }

    void refuseSenselessLabel() const {
        const Text objection = roles_.isLabelGuessed && !options_.firstRules ? objectionToLabel() : Text();
        if (!objection.empty()) {
            std::vector<Text> question;
            noteNames(question, Text::tr("Which is? Set data.label to one of %1."), header_.names);
            throw errorIn(sheet_.file, objection.arg(header_.names[*roles_.label]).then(question.front()));
        }
    }

    void refuseEmptiness() const {
        if (labels_.empty() && incomplete_.count > 0) {
            throw MissingLabels(errorIn(
                sheet_.file, Text::tr("No row has a label in the column “%1”.").arg(header_.names[*roles_.label])));
        }
        if (labels_.empty()) {
            throw errorIn(sheet_.file, Text::tr("The file has no rows."));
        }
    }

    void describeFile() {
        const auto nameOf = [this](std::optional<std::size_t> column) { return column ? header_.names[*column] : ""; };
        source_.trainingFormat = {.header = header_.names,
                                  .label = nameOf(roles_.label),
                                  .client = nameOf(roles_.client),
                                  .group = nameOf(roles_.group),
                                  .separator = sheet_.separator,
                                  .hasDecimalComma = columns_.hasDecimalComma(),
                                  .hasClassNa = roles_.label && labelReader().keepsNa()};
    }

    void takeLabels() {
        Table& table = source_.train;
        if (roles_.client) {
            table.clientNames = columns_.readers.back().words();
            renumber(table.clients, table.clientNames, sortedNames(table.clientNames));
        }
        if (!roles_.label) {
            setNoLabels(table, labels_.size());
        } else if (labelReader().holdsWords()) {
            table.labels.assign(labels_.begin(), labels_.end());
            table.classNames = labelReader().words();
            renumberClasses(table, sortedNames(table.classNames));
            noteNames(source_.notes, Text::tr("Labels that are spelt in several ways are one class: %1."),
                      labelReader().respellings());
            source_.declaresClasses = roles_.isCategorical[*roles_.label] && !options_.firstRules;
        } else if (options_.firstRules) {
            setNumberLabels(table, labels_);
        } else if (!spellings_.isComplete()) {
            setExactLabels(table, spellings_.values());
        } else {
            spellings_.moveTo(table);
            const bool areClasses = options_.task == Task::Detect
                                        ? !looksLikeMeasurements(table.classNames, table.rows())
                                        : options_.task == Task::Classification;
            // One file of several cannot tell whether they are classes.
            if (options_.trainingFormat ? options_.trainingFormat->spellsLabels : areClasses && !options_.isPart) {
                source_.trainingFormat.spellsLabels = spellings_.respell(table);
            }
        }
    }

    [[nodiscard]] WholeNumbers wholeNumbers(std::size_t i) const {
        const std::size_t place = columns_.places[i];
        const std::string name = columns_.nameOf(i);
        const bool isNameless =
            !header_.cells.empty() && (header_.isUnnamed(place) || keyOfName(name).starts_with("unnamed:"));
        return {name, place == 0, isNameless, columns_.readers[i].countsFrom()};
    }

    [[nodiscard]] bool isIdentifier(std::size_t i) const {
        constexpr std::size_t mostLookedAt = 100'000;
        const WholeNumbers column = wholeNumbers(i);
        if (numbersRows(column) || options_.firstRules || !mayIdentifyRows(column)) {
            return numbersRows(column);
        }
        const Table& table = source_.train;
        std::vector<float> values(std::min(table.rows(), mostLookedAt));
        for (std::size_t row = 0; row < values.size(); ++row) {
            values[row] = std::get<Table::Numbers>(table.cells)[row * width_ + i];
        }
        return identifiesRows(column, std::move(values),
                              !table.isRegression() && !looksLikeMeasurements(table.classNames, table.rows()));
    }

    [[nodiscard]] Column::Kind kindOf(std::size_t i) const {
        const ColumnReader& reader = columns_.readers[i];
        const std::size_t place = columns_.places[i];
        const bool isKept = roles_.isKept[place] || width_ == 1;
        if (!reader.holdsWords()) {
            const bool mayIdentify = !isKept && reader.isWhole() && !reader.format().holdsDates;
            return mayIdentify && isIdentifier(i) ? Column::Kind::RowNumbers : Column::Kind::Numbers;
        }
        // Names and remarks: most rows have a word of their own.
        const std::size_t words = reader.words().size();
        const std::size_t rows = labels_.size();
        if (!isKept && place == 0 && !header_.cells.empty() && header_.isUnnamed(0) && words == rows) {
            return Column::Kind::RowNumbers;
        }
        const bool isFree = words > 1000 || (words > 20 && 2 * words > rows) || (words > 7 && words == rows);
        return reader.hasTooManyWords() || (isFree && !isKept) ? Column::Kind::FreeText : Column::Kind::Words;
    }

    void takeColumns() {
        Table& table = source_.train;
        for (std::size_t i = 0; i < width_; ++i) {
            const std::size_t place = columns_.places[i];
            ColumnFormat format = columns_.readers[i].format();
            format.name = columns_.nameOf(i);
            format.kind = kindOf(i);
            table.columns.push_back(
                {format.name, format.kind, columns_.readers[i].words(), format.origin, format.holdsDates});
            source_.survey.push_back({format, columns_.readers[i].filled(), roles_.isKept[place]});
        }
        dropUnusedColumns(table);
        source_.trainingFormat.features = featuresOf(source_.survey);
        if (!options_.isSurvey) {
            noteLeftOut(sheet_.file, source_.survey, source_.notes);
        }
    }

    const Sheet& sheet_;
    const Header& header_;
    const MissingMarks& missing_;
    const ReadOptions& options_;
    const Roles roles_;
    /// The number of features.
    const std::size_t width_;
    Source source_;
    SheetColumns columns_;
    GrowingCells<float> cells_;
    std::vector<float> labels_;
    LabelSpellings spellings_;
    SkippedLines incomplete_;
    std::vector<Text> skipped_;
};

} // namespace

Source readSheet(const Sheet& sheet, const ReadOptions& options) {
    const MissingMarks missing(options.missing, wordsToKeep(sheet, options));
    const Header header = Header::of(sheet, missing, options);
    if (!options.onlySample) {
        return Reader(sheet, header, missing, options).read();
    }
    Source source{.trainingFormat = {.header = header.names, .client = sheet.client}};
    for (const Record& row : header.rows) {
        addToSample(source, row.cells, header, options);
    }
    return source;
}

} // namespace paceline::sheet
