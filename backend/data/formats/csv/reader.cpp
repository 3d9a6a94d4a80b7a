#include "base/spelling.h"
#include "data/formats/csv/column_reader.h"
#include "data/formats/csv/roles.h"
#include "data/formats/csv/row_stream.h"
#include "data/formats/format.h"
#include "data/io/file_names.h"
#include "data/table/growing_cells.h"
#include "data/table/labels.h"
#include "data/table/pooling.h"

#include <algorithm>
#include <map>

// Spreadsheets saved as text: CSV, TSV and their kin.
namespace paceline {
namespace csv {
namespace {

constexpr std::size_t mostColumns = 1'000'000;
constexpr std::size_t mostCategories = 10'000;
constexpr std::size_t shownRows = 8;

Sample checkedSample(const Path& file, const ReadOptions& options) {
    Sample sample = Sample::of(file, options);
    if (sample.width > mostColumns) {
        throw errorIn(file, Text::tr("It has more than the limit of %1 columns.").arg(mostColumns));
    }
    return sample;
}

Text describeSeparator(char separator) {
    switch (separator) {
    case ';': return Text::tr("Cells are separated by semicolons.");
    case '\t': return Text::tr("Cells are separated by tabs.");
    case ' ': return Text::tr("Cells are separated by spaces.");
    case ',': return Text::tr("Cells are separated by commas.");
    default: return Text::tr("Cells are separated by “%1”.").arg(tidyWord({&separator, 1}));
    }
}

/// Reads a table with a cell for each feature column: a number, a word's index or NaN. See ColumnEncoding.
class Reader {
public:
    Reader(const Path& file, const ReadOptions& options)
        : file_(file), options_(options), missing_(options.missing), sample_(checkedSample(file, options)),
          header_(Header::of(file, sample_, missing_, options)), roles_(Roles::of(file, header_, options)) {
        used_ = roles_.features;
        readers_.assign(used_.size(), ColumnReader(missing_, mostCategories));
        for (const auto& [column, most] : {std::pair(roles_.label, mostClasses), {roles_.client, mostClients}}) {
            if (column) {
                used_.push_back(*column);
                readers_.emplace_back(missing_, most);
            }
        }
        source_.notes.push_back(describeSeparator(sample_.separator));
        addNotes(header_.notes);
        addNotes(roles_.notes);
    }

    Source read() {
        studySample();
        // A column may turn out to hold words only after the sample. The file is then read once more.
        while (readRows(), switchToWords()) {
        }
        refuseStrays();
        addNotes(skipped_);
        Table& table = source_.train;
        table.shape.channels = std::ssize(roles_.features);
        table.cells = cells_.drain();
        source_.trainingFormat.header = header_.names;
        for (std::size_t i = 0; i < roles_.features.size(); ++i) {
            table.columns.push_back({nameOf(i), kindOf(i), readers_[i].words()});
        }
        noteColumns(Column::Kind::RowNumbers,
                    Text::tr("Columns of row numbers are left out, unless they are in data.keep: %1."));
        noteColumns(
            Column::Kind::FreeText,
            Text::tr(
                "Text columns with very many different values are left out, unless they are in data.categorical: %1."));
        dropUnusedColumns(table);
        if (table.columns.empty()) {
            throw errorIn(file_, Text::tr("No column is left to learn from.").then(source_.notes.back()));
        }
        for (const Column& column : table.columns) {
            source_.trainingFormat.kinds.emplace_back(column.name, column.kind);
        }
        takeLabels();
        return std::move(source_);
    }

private:
    [[nodiscard]] std::string nameOf(std::size_t i) const {
        const bool isInherited = options_.trainingFormat && i < roles_.features.size();
        return isInherited ? options_.trainingFormat->kinds[i].first : header_.names[used_[i]];
    }

    void addNotes(const std::vector<Text>& notes) {
        source_.notes.insert(source_.notes.end(), notes.begin(), notes.end());
    }

    void noteColumns(Column::Kind kind, const Text& note) {
        std::vector<std::string> names;
        for (const Column& column : source_.train.columns) {
            if (column.kind == kind) {
                names.push_back(column.name);
            }
        }
        noteNames(source_.notes, note, names);
    }

    template <typename Visitor>
    void visitSample(Visitor visit) {
        for (const Record& row : header_.rows) {
            const bool isRow = row.cells.size() >= header_.names.size() && row.cells != header_.cells;
            for (std::size_t i = 0; isRow && i < used_.size(); ++i) {
                visit(readers_[i], row.cells[used_[i]], row.line);
            }
        }
    }

    void studySample() {
        for (std::size_t i = 0; i < used_.size(); ++i) {
            readers_[i].restart(roles_.isCategorical[used_[i]] || used_[i] == roles_.client);
        }
        visitSample([](ColumnReader& reader, std::string_view cell, std::int64_t line) { reader.study(cell, line); });
        visitSample([](ColumnReader& reader, std::string_view cell, std::int64_t line) { reader.read(cell, line); });
        switchToWords();
        chooseDecimalMarks();
        for (std::size_t i = 0; i < used_.size(); ++i) {
            if (const std::string unit = readers_[i].unit(); !unit.empty() && !readers_[i].holdsWords()) {
                source_.notes.push_back(
                    Text::tr("The unit “%1” is dropped from the column “%2”.").arg(unit).arg(nameOf(i)));
            }
        }
    }

    /// A column goes by its own cells, else by the other columns, else by what is usual with the separator.
    void chooseDecimalMarks() {
        int balance = 0;
        for (const ColumnReader& reader : readers_) {
            const auto proven = reader.holdsWords() ? std::nullopt : reader.provenDecimalComma();
            balance += proven ? (*proven ? 1 : -1) : 0;
        }
        std::optional<bool> ofFile = options_.decimalComma;
        if (!ofFile && (balance != 0 || options_.trainingFormat)) {
            ofFile = balance != 0 ? balance > 0 : options_.trainingFormat->hasDecimalComma;
        }
        for (ColumnReader& reader : readers_) {
            if (!ofFile && !reader.holdsWords() && !reader.provenDecimalComma() && reader.doubt().line > 0) {
                ofFile = settleDoubt(reader.doubt());
            }
            reader.setDecimalComma(
                options_.decimalComma.value_or(reader.provenDecimalComma().value_or(ofFile == true)));
        }
        source_.trainingFormat.hasDecimalComma = ofFile == true;
        if (ofFile == true) {
            source_.notes.push_back(Text::tr("Numbers have a decimal comma."));
        }
    }

    bool settleDoubt(const ColumnReader::Stray& doubt) {
        const bool hasComma = doubt.cell.find(',') != std::string::npos;
        const Numeral numeral = *parseNumeral(doubt.cell);
        const auto spelt = [&numeral](bool comma) { return formatValue(numeral.value(comma)); };
        if (hasComma && sample_.separator != ',' && sample_.separator != ';') {
            throw errorIn(file_, Text::tr("line %1: “%2” could be %3 or %4. Set data.decimal to comma or point.")
                                     .arg(doubt.line)
                                     .arg(tidyWord(doubt.cell))
                                     .arg(spelt(true))
                                     .arg(spelt(false)));
        }
        const bool isComma = hasComma && sample_.separator == ';';
        if (hasComma || sample_.separator == ';') {
            source_.notes.push_back(Text::tr("“%1” on line %2 is read as %3, not %4. data.decimal changes that.")
                                        .arg(tidyWord(doubt.cell))
                                        .arg(doubt.line)
                                        .arg(spelt(isComma))
                                        .arg(spelt(!isComma)));
        }
        return isComma;
    }

    /// Whether any column is to be read as words from now on.
    bool switchToWords() {
        bool any = false;
        for (std::size_t i = 0; i < readers_.size(); ++i) {
            const bool isFixed =
                used_[i] == roles_.label ? options_.task == Task::Regression : options_.trainingFormat.has_value();
            if (!isFixed && readers_[i].looksLikeWords()) {
                readers_[i].restart(true);
                any = true;
            }
        }
        return any;
    }

    void readRows() {
        for (ColumnReader& reader : readers_) {
            reader.restart(reader.holdsWords());
        }
        cells_ = {};
        labels_.clear();
        source_.train.clients.clear();
        source_.sample.clear();
        RowStream rows(file_, sample_.separator, header_, options_);
        std::vector<float> row(used_.size());
        const std::size_t width = roles_.features.size();
        std::int64_t incomplete = 0;
        std::int64_t firstIncomplete = 0;
        while (const Cells* cells = rows.next()) {
            for (std::size_t i = 0; i < used_.size(); ++i) {
                row[i] = readers_[i].read((*cells)[used_[i]], rows.line());
            }
            if (std::ranges::any_of(std::span(row).subspan(width), [](float cell) { return std::isnan(cell); })) {
                firstIncomplete = incomplete++ == 0 ? rows.line() : firstIncomplete;
                continue;
            }
            if (std::ssize(labels_) == mostRows) {
                throw rows.error(rows.line(), Text::tr("The file has more than the limit of %1 rows.").arg(mostRows));
            }
            cells_.append(std::span(row).first(width));
            labels_.push_back(roles_.label ? row[width] : 0);
            if (roles_.client) {
                source_.train.clients.push_back(static_cast<std::int32_t>(row.back()));
            }
            if (source_.sample.size() < shownRows) {
                std::ranges::transform(std::span(*cells).first(header_.names.size()),
                                       std::back_inserter(source_.sample.emplace_back()), tidyWord);
            }
        }
        skipped_ = rows.notes();
        if (incomplete > 0) {
            skipped_.push_back(
                (roles_.client ? Text::tr("Rows without a label or a client are left out: %1, the first on line %2.")
                               : Text::tr("Rows without a label are left out: %1, the first on line %2."))
                    .arg(incomplete)
                    .arg(firstIncomplete));
        }
    }

    void refuseStrays() const {
        for (std::size_t i = 0; i < readers_.size(); ++i) {
            if (const auto& [line, cell] = readers_[i].stray(); line > 0) {
                throw errorIn(file_, Text::tr("line %1: The column “%2” holds numbers, but “%3” is not a number, or "
                                              "is too large. Correct it, add it to data.missing, or name the column in "
                                              "data.categorical or data.ignore.")
                                         .arg(line)
                                         .arg(nameOf(i))
                                         .arg(abbreviated(cell)));
            }
            if (readers_[i].hasTooManyWords() && i >= roles_.features.size()) {
                const bool isLabel = used_[i] == roles_.label;
                throw errorIn(file_, Text::tr("The column “%1” has more than %2 different values. Choose another %3.")
                                         .arg(nameOf(i))
                                         .arg(isLabel ? mostClasses : mostClients)
                                         .arg(isLabel ? "data.label" : "data.client"));
            }
            if (readers_[i].hasTooManyWords() && roles_.isCategorical[used_[i]]) {
                throw errorIn(file_, Text::tr("The column “%1” has more than the limit of %2 categories.")
                                         .arg(nameOf(i))
                                         .arg(mostCategories));
            }
        }
        if (labels_.empty()) {
            throw errorIn(file_,
                          roles_.label
                              ? Text::tr("No row has a label in the column “%1”.").arg(header_.names[*roles_.label])
                              : Text::tr("The file has no rows."));
        }
    }

    [[nodiscard]] bool numbersRows(std::size_t i) const {
        const std::string key = keyOfName(nameOf(i));
        const bool isNameless = !header_.cells.empty() && (header_.isUnnamed(used_[i]) || key.starts_with("unnamed:"));
        const bool isIndex = key == "id" || key == "index" || key == "idx" || key == "row" || key == "#" ||
                             key == "rowid" || (isNameless && used_[i] == 0);
        const auto start = readers_[i].countsFrom();
        // A measurement can count up too, so a first column is spared if it is called as variables are: x, a, f1.
        const std::string stem = key.substr(0, key.find_last_not_of("0123456789") + 1);
        const bool isVariable = (stem.size() == 1 && key != "n" && key != "i") || stem.starts_with("feat") ||
                                (!stem.empty() && stem != key);
        const bool mayBeIndex = (used_[i] == 0 && !isVariable) || key.ends_with("id") || key.starts_with("row") ||
                                key.starts_with("no") || key.starts_with("nr");
        const bool counts = start && (key.ends_with("id") || (mayBeIndex && (*start == 0 || *start == 1)));
        return readers_[i].isWhole() && (isIndex || counts);
    }

    [[nodiscard]] Column::Kind kindOf(std::size_t i) const {
        const ColumnReader& reader = readers_[i];
        const bool isKept = roles_.isKept[used_[i]] || roles_.isCategorical[used_[i]] || roles_.features.size() == 1;
        if (!reader.holdsWords()) {
            return !isKept && numbersRows(i) ? Column::Kind::RowNumbers : Column::Kind::Numbers;
        }
        // Names, dates and remarks: most rows have a word of their own.
        const std::size_t words = reader.words().size();
        if (!isKept && used_[i] == 0 && !header_.cells.empty() && header_.isUnnamed(0) && words == labels_.size()) {
            return Column::Kind::RowNumbers;
        }
        const bool isFree =
            words > 1000 || (words > 20 && 2 * words > labels_.size()) || (words > 7 && words == labels_.size());
        return reader.hasTooManyWords() || (isFree && !isKept) ? Column::Kind::FreeText : Column::Kind::Words;
    }

    void takeLabels() {
        Table& table = source_.train;
        if (roles_.client) {
            table.clientNames = readers_.back().words();
            renumber(table.clients, table.clientNames, sortedNames(table.clientNames));
        }
        if (!roles_.label) {
            setNoLabels(table, labels_.size());
            return;
        }
        source_.trainingFormat.label = header_.names[*roles_.label];
        if (const ColumnReader& reader = readers_[roles_.features.size()]; reader.holdsWords()) {
            table.labels.assign(labels_.begin(), labels_.end());
            table.classNames = reader.words();
            renumberClasses(table, sortedNames(table.classNames));
        } else {
            setNumberLabels(table, std::move(labels_));
        }
    }

    const Path& file_;
    const ReadOptions& options_;
    const MissingMarks missing_;
    const Sample sample_;
    const Header header_;
    const Roles roles_;
    /// The columns that are read, each with its reader: the features, then any label, then any client.
    std::vector<std::size_t> used_;
    std::vector<ColumnReader> readers_;
    GrowingCells<float> cells_;
    std::vector<float> labels_;
    std::vector<Text> skipped_;
    Source source_;
};

/// Whether a text file is a table, rather than prose.
bool isTable(const DataInput& input) {
    if (hasExtension(input.path, ".csv") || hasExtension(input.path, ".tsv") || input.options.separator ||
        !input.options.label.empty()) {
        return true;
    }
    const Sample sample = Sample::of(input.path, input.options);
    if (sample.width < 2 || sample.regularity < 0.4) {
        return false;
    }
    if (3 * sample.numberBytes > sample.bytes) {
        return true;
    }
    // In prose, a comma or a semicolon has a space after it, and the parts between are several words long.
    const auto cells = static_cast<double>(sample.width * sample.records.size()) * sample.regularity;
    const bool hasShortCells = static_cast<double>(sample.bytes) < 10 * cells;
    return sample.separator != ' ' && sample.regularity > 0.8 &&
           (sample.separator == '\t' || sample.numberBytes > 0 || hasShortCells);
}

} // namespace
} // namespace csv

Format csvFormat() {
    return {.name = "csv",
            .supports = csv::isTable,
            .read = [](const DataInput& input) { return csv::Reader(input.path, input.options).read(); },
            .isText = true,
            .hasColumns = true,
            .sureClasses = 0};
}

} // namespace paceline
