#include "data/formats/sheet/sheet_columns.h"

#include "base/spelling.h"
#include "data/table/labels.h"

namespace paceline::sheet {

SheetColumns::SheetColumns(const Sheet& sheet, const Header& header, const Roles& roles, const MissingMarks& missing,
                           const ReadOptions& options, std::vector<Text>& notes)
    : places(roles.features), readers(places.size(), ColumnReader(missing, mostCategories, options)), sheet_(sheet),
      header_(header), roles_(roles), options_(options) {
    for (const auto& [column, most] : {std::pair(roles.label, mostClasses), {roles.client, mostClients}}) {
        if (column) {
            places.push_back(*column);
            readers.emplace_back(missing, most, options);
        }
    }
    if (roles.label && options.trainingFormat && options.trainingFormat->hasClassNa) {
        readers[roles.features.size()].keepNa();
    }
    for (const Record& row : header.rows) {
        const bool isComment = !options.firstRules && row.cells.front().starts_with("# ") &&
                               !header.fits({row.cells.begin(), row.cells.end()}, missing);
        if (row.cells.size() >= header.names.size() && row.cells != header.cells && !isComment) {
            rows_.push_back(&row);
        }
    }
    studySample(notes);
}

std::string SheetColumns::nameOf(std::size_t i) const {
    return i < roles_.trained.size() ? roles_.trained[i].name : header_.names[places[i]];
}

std::vector<std::string_view> SheetColumns::sampled(std::size_t i) const {
    std::vector<std::string_view> cells;
    cells.reserve(rows_.size());
    for (const Record* row : rows_) {
        cells.emplace_back(row->cells[places[i]]);
    }
    return cells;
}

void SheetColumns::studySample(std::vector<Text>& notes) {
    const std::size_t features = roles_.features.size();
    for (std::size_t i = 0; i < readers.size(); ++i) {
        ColumnReader& reader = readers[i];
        const bool hasWordLabels = i == features && roles_.label && reader.keepsNa();
        reader.restart(roles_.isCategorical[places[i]] || places[i] == roles_.client || hasWordLabels);
        for (const Record* row : rows_) {
            reader.study(row->cells[places[i]], row->line);
        }
        if (i < features && followsTraining()) {
            reader.follow(roles_.trained[i], options_.withoutLabels || !options_.firstRules);
        } else if (i < features) {
            reader.considerDates();
        }
        for (const Record* row : rows_) {
            reader.read(row->cells[places[i]], row->line);
        }
    }
    revise();
    chooseDecimalMarks(notes);
    for (std::size_t i = 0; i < features && !followsTraining() && !options_.firstRules; ++i) {
        readers[i].chooseOrigin(sampled(i), options_.peers.fewestRows);
    }
}

/// A column goes by its own cells, else by the other columns, else by what is usual with the separator.
void SheetColumns::chooseDecimalMarks(std::vector<Text>& notes) {
    int balance = 0;
    for (const ColumnReader& reader : readers) {
        const auto proven = reader.holdsWords() ? std::nullopt : reader.provenDecimalComma();
        balance += proven ? (*proven ? 1 : -1) : 0;
    }
    std::optional<bool> ofFile = options_.decimalComma;
    if (!ofFile && sheet_.separator != 0 && (balance != 0 || options_.trainingFormat)) {
        ofFile = balance != 0 ? balance > 0 : options_.trainingFormat->hasDecimalComma;
    }
    for (ColumnReader& reader : readers) {
        if (!ofFile && !reader.holdsWords() && !reader.provenDecimalComma() && reader.doubt().line > 0) {
            ofFile = settleDoubt(reader.doubt(), notes);
        }
        // Only a column whose own cells have commas can be text where the format has numbers of its own.
        const bool mayHaveComma = sheet_.separator != 0 || reader.provenDecimalComma() == true ||
                                  reader.doubt().cell.find(',') != std::string::npos;
        reader.setDecimalComma(mayHaveComma &&
                               options_.decimalComma.value_or(reader.provenDecimalComma().value_or(ofFile == true)));
    }
    hasDecimalComma_ = ofFile == true && sheet_.separator != 0;
    if (hasDecimalComma_) {
        notes.push_back(Text::tr("Numbers have a decimal comma."));
    }
}

bool SheetColumns::settleDoubt(const ColumnReader::Stray& doubt, std::vector<Text>& notes) const {
    // Numbers that a workbook or JSON holds as numbers come with a point.
    const char separator = sheet_.separator == 0 ? ',' : sheet_.separator;
    const bool hasComma = doubt.cell.find(',') != std::string::npos;
    const Numeral numeral = *parseNumeral(doubt.cell);
    const auto spelt = [&numeral](bool comma) { return formatValue(numeral.value(comma)); };
    if (hasComma && separator != ',' && separator != ';') {
        throw errorIn(sheet_.file, Text::tr("line %1: “%2” could be %3 or %4. Set data.decimal to comma or point.")
                                       .arg(doubt.line)
                                       .arg(tidyWord(doubt.cell))
                                       .arg(spelt(true))
                                       .arg(spelt(false)));
    }
    const bool isComma = hasComma && separator == ';';
    if (hasComma || separator == ';') {
        notes.push_back(Text::tr("“%1” on line %2 is read as %3, not %4. data.decimal changes that.")
                            .arg(tidyWord(doubt.cell))
                            .arg(doubt.line)
                            .arg(spelt(isComma))
                            .arg(spelt(!isComma)));
    }
    return isComma;
}

bool SheetColumns::revise() {
    bool any = false;
    for (std::size_t i = 0; i < readers.size(); ++i) {
        ColumnReader& reader = readers[i];
        const bool isLabel = roles_.label && i == roles_.features.size();
        const bool isFixed = isLabel ? options_.task == Task::Regression : followsTraining();
        const bool mayKeepNa = i >= roles_.features.size() && !(isLabel && followsTraining());
        if (reader.reviseDateOrder() || (mayKeepNa && reader.reviseNa())) {
            any = true;
        } else if (!isFixed && reader.looksLikeWords()) {
            reader.restart(true);
            any = true;
        }
    }
    return any;
}

Text SheetColumns::explainStray(std::size_t i) const {
    const ColumnFormat format = readers[i].format();
    const std::optional<Numeral> numeral = parseNumeral(readers[i].stray().cell);
    if (format.holdsDates) {
        return Text::tr("line %1: The column “%2” holds dates, but “%3” is not one, or has its day and month the other "
                        "way round. Correct it, add it to data.missing, or name the column in data.ignore.");
    }
    if (numeral && !numeral->unit.empty() && (followsTraining() || !readers[i].unit().empty())) {
        return Text::tr("line %1: In the column “%2”, “%3” has another unit than the training rows. Convert it.");
    }
    return Text::tr("line %1: The column “%2” holds numbers, but “%3” is not a number, or is too large. Correct it, "
                    "add it to data.missing, or name the column in data.categorical or data.ignore.");
}

void SheetColumns::refuseStrays() const {
    for (std::size_t i = 0; i < readers.size(); ++i) {
        if (const auto& [line, cell] = readers[i].stray(); line > 0) {
            throw errorIn(sheet_.file, explainStray(i).arg(line).arg(nameOf(i)).arg(abbreviated(cell)));
        }
        if (readers[i].hasTooManyWords() && i >= roles_.features.size()) {
            const bool isLabel = places[i] == roles_.label;
            throw errorIn(sheet_.file, Text::tr("The column “%1” has more than %2 different values. Choose another %3.")
                                           .arg(nameOf(i))
                                           .arg(isLabel ? mostClasses : mostClients)
                                           .arg(isLabel ? "data.label" : "data.client"));
        }
        if (readers[i].hasTooManyWords() && roles_.isCategorical[places[i]] && roles_.isKept[places[i]]) {
            throw errorIn(sheet_.file, Text::tr("The column “%1” has more than the limit of %2 categories.")
                                           .arg(nameOf(i))
                                           .arg(mostCategories));
        }
    }
}

void SheetColumns::noteFormats(std::vector<Text>& notes) const {
    std::vector<std::string> dates;
    for (std::size_t i = 0; i < readers.size(); ++i) {
        const ColumnFormat format = readers[i].format();
        if (!format.unit.value_or("").empty() && !followsTraining()) {
            notes.push_back(
                Text::tr("The unit “%1” is dropped from the column “%2”.").arg(*format.unit).arg(nameOf(i)));
        }
        if (format.holdsDates) {
            dates.push_back(nameOf(i));
        }
        if (const ColumnReader::Stray doubt = readers[i].doubtfulDate(); doubt.line > 0) {
            notes.push_back(Text::tr("“%1” on line %2 is read with the month first. data.dates changes that.")
                                .arg(doubt.cell)
                                .arg(doubt.line));
        }
    }
    noteNames(notes, Text::tr("Dates and times are read as numbers of days: %1."), dates);
}

} // namespace paceline::sheet
