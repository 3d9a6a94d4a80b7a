#include "data/formats/csv/separator.h"
#include "data/formats/sheet/cells.h"
#include "data/io/file_names.h"
#include "data/io/line_reader.h"

// Spreadsheets saved as text: CSV, TSV and their kin.
namespace paceline {
namespace csv {
namespace {

Text describeSeparator(char separator) {
    switch (separator) {
    case ';': return Text::tr("Cells are separated by semicolons.");
    case '\t': return Text::tr("Cells are separated by tabs.");
    case ' ': return Text::tr("Cells are separated by spaces.");
    case ',': return Text::tr("Cells are separated by commas.");
    default: return Text::tr("Cells are separated by “%1”.").arg(sheet::tidyWord({&separator, 1}));
    }
}

class FileRecords final : public sheet::Records {
public:
    FileRecords(const Path& file, char separator, const std::string& encoding, const ReadProgress& progress)
        : lines_(file, encoding, progress), records_([this] { return lines_.next(); }, separator) {}

    const Cells* next() override {
        const Cells* cells = records_.next();
        if (records_.isInOpenQuote()) {
            throw lines_.file().error(
                Text::tr("line %1: %2").arg(line()).arg(Text::tr("A quote opens here and is never closed.")));
        }
        return cells;
    }

    [[nodiscard]] std::int64_t line() const override { return records_.line(); }

private:
    LineReader lines_;
    csv::Records records_;
};

Source readCsv(const DataInput& input) {
    Sample sample = Sample::of(input.path, input.options);
    const char separator = sample.separator;
    const auto open = [&](const ReadProgress& progress) {
        return std::make_unique<FileRecords>(input.path, separator, input.options.encoding, progress);
    };
    return sheet::readSheet({.file = input.path,
                             .open = open,
                             .sample = {std::move(sample.records), sample.width, sample.isWholeFile},
                             .separator = separator,
                             .notes = {describeSeparator(separator)}},
                            input.options);
}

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
    return sheet::formatOfSheets("csv", csv::isTable, csv::readCsv, true);
}

} // namespace paceline
