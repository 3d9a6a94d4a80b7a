#include "base/numbers.h"
#include "base/safe_text.h"
#include "base/spelling.h"
#include "data/formats/format.h"
#include "data/io/line_reader.h"
#include "data/table/labels.h"
#include "data/table/origin.h"
#include "data/table/row_spool.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <cmath>

// The text format of LIBSVM and SVMlight: each line a label, then index:value for each feature that is not zero.
namespace paceline {
namespace {

constexpr std::string_view queryPrefix = "qid:";

bool isLibsvmBlank(char c) {
    return c == ' ' || c == '\t';
}

/// Walks the words of one line, up to any comment.
class LibsvmLine {
public:
    explicit LibsvmLine(std::string_view line) : rest_(line.substr(0, line.find('#'))) {
        // Files that were joined keep their byte order marks, and DOS ends a file with Ctrl-Z.
        for (const std::string_view noise : {"\xEF\xBB\xBF", "\x1A"}) {
            rest_.remove_prefix(rest_.starts_with(noise) ? noise.size() : 0);
        }
        skipTo(begin());
    }

    [[nodiscard]] bool atEnd() const { return rest_.empty(); }
    [[nodiscard]] std::string_view word() const { return {rest_.begin(), std::ranges::find_if(rest_, isLibsvmBlank)}; }
    void skipWord() { skipTo(begin() + word().size()); }

    /// Each take leaves the word where it is if it fails.
    bool takeLabel(float& label) { return takeNumber(begin(), label); }

    bool takeCell(RowSpool::Cell& cell) {
        const char* at = begin();
        std::int64_t index = 0;
        for (; at != end() && *at >= '0' && *at <= '9' && index <= mostFeatures; ++at) {
            index = 10 * index + (*at - '0');
        }
        cell.index = static_cast<std::uint32_t>(index);
        return at != begin() && at != end() && *at == ':' && index <= mostFeatures && takeNumber(at + 1, cell.value);
    }

private:
    [[nodiscard]] const char* begin() const { return rest_.data(); }
    [[nodiscard]] const char* end() const { return rest_.data() + rest_.size(); }

    void skipTo(const char* at) { rest_ = {std::find_if_not(at, end(), isLibsvmBlank), end()}; }

    bool takeNumber(const char* at, float& number) {
        at += end() - at > 1 && at[0] == '+' && at[1] != '-' ? 1 : 0;
        // Out of range is no failure in itself: what is too small for a float becomes zero.
        const auto [after, failure] = fast_float::from_chars(at, end(), number);
        if (failure == std::errc::invalid_argument || !std::isfinite(number) ||
            (after != end() && !isLibsvmBlank(*after))) {
            return false;
        }
        skipTo(after);
        return true;
    }

    std::string_view rest_;
};

bool isDigits(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

Text explainBadLabel(std::string_view word) {
    const Text hint = word.find(':') != std::string_view::npos ? Text::tr("Each line must start with its label.")
                      : word.find(',') != std::string_view::npos
                          ? Text::tr("A row has one label only, and decimals take a point.")
                          : Text::tr("Start a comment or a title with #.");
    return Text::tr("The label “%1” is not a number.").arg(abbreviated(typedText(word))).then(hint);
}

Text explainBadCell(std::string_view word) {
    const std::string shown = abbreviated(typedText(word));
    const std::size_t colon = word.find(':');
    if (colon == std::string_view::npos || !isDigits(word.substr(0, colon))) {
        return Text::tr("“%1” is not of the form index:value.").arg(shown);
    }
    RowSpool::Cell unused{};
    if (const std::string withZero = std::string(word.substr(0, colon)) + ":0";
        !LibsvmLine(withZero).takeCell(unused)) {
        return Text::tr("The index of “%1” is above the limit of %2.").arg(shown).arg(mostFeatures);
    }
    return Text::tr("The value of “%1” is not a number between -3.4e38 and 3.4e38.")
        .arg(shown)
        .then(word.find(',') == std::string_view::npos
                  ? Text()
                  : Text::tr("Write decimals with a point, and thousands with no separator."));
}

void readCells(LibsvmLine& line, const LineReader& lines, std::vector<RowSpool::Cell>& cells) {
    cells.clear();
    bool rising = true;
    while (!line.atEnd()) {
        if (RowSpool::Cell cell{}; line.takeCell(cell)) {
            rising = rising && (cells.empty() || cells.back().index < cell.index);
            cells.push_back(cell);
        } else if (line.word().starts_with(queryPrefix)) {
            line.skipWord();
        } else {
            throw lines.error(explainBadCell(line.word()));
        }
    }
    if (!rising) {
        std::ranges::sort(cells, {}, &RowSpool::Cell::index);
        const auto twice = std::ranges::adjacent_find(cells, {}, &RowSpool::Cell::index);
        if (twice != cells.end()) {
            throw lines.error(Text::tr("The index %1 appears twice.").arg(twice->index));
        }
    }
}

using ByIndex = std::map<std::uint32_t, double>;

/// Calls `visit` with the index of each sound cell of a line, and with its value in all its digits.
template <typename Visitor>
void visitExactCells(std::string_view text, Visitor visit) {
    for (LibsvmLine line(text); !line.atEnd();) {
        std::string_view word = line.word();
        if (RowSpool::Cell cell{}; line.takeCell(cell)) {
            word.remove_prefix(word.find(':') + 1);
            visit(cell.index, parseReal(word.substr(word.starts_with('+') ? 1 : 0)).value_or(cell.value));
        } else {
            line.skipWord();
        }
    }
}

/// By the first rows. A feature that one of them lacks is 0 there, and so has no offset.
ByIndex chooseIndexOrigins(const Path& file, const ReadOptions& options) {
    LineReader lines(file, options.encoding, {});
    std::map<std::uint32_t, std::vector<double>> values;
    std::size_t rows = 0;
    while (rows < std::max(options.peers.fewestRows, valuesForOrigin)) {
        const auto text = lines.next();
        if (!text) {
            break;
        }
        rows += LibsvmLine(*text).atEnd() ? 0 : 1;
        visitExactCells(*text, [&](std::uint32_t index, double value) {
            if (rows == 1 || values.contains(index)) {
                values[index].push_back(value);
            }
        });
    }
    ByIndex origins;
    for (const auto& [index, own] : values) {
        if (const double origin = own.size() == rows ? originOf(own, options.peers.fewestRows) : 0; origin != 0) {
            origins[index] = origin;
        }
    }
    return origins;
}

void subtractOrigins(std::string_view text, const ByIndex& origins, std::vector<RowSpool::Cell>& cells) {
    const auto set = [&cells](std::uint32_t index, double value) {
        const auto place = std::ranges::lower_bound(cells, index, {}, &RowSpool::Cell::index);
        (place != cells.end() && place->index == index ? place : cells.insert(place, {index, 0}))->value =
            static_cast<float>(value);
    };
    for (const auto& [index, origin] : origins) {
        set(index, -origin);
    }
    visitExactCells(text, [&](std::uint32_t index, double value) {
        if (const auto origin = origins.find(index); origin != origins.end()) {
            set(index, value - origin->second);
        }
    });
}

/// Puts the labels into `table`, whose cells have to wait until the width is known.
RowSpool spoolLibsvm(const Path& file, const ReadOptions& options, const ByIndex& origins, Table& table) {
    LineReader lines(file, options.encoding, options.progress);
    RowSpool spool;
    std::vector<double> labels;
    std::vector<RowSpool::Cell> cells;
    while (const auto text = lines.next()) {
        LibsvmLine line(*text);
        if (line.atEnd()) {
            continue;
        }
        if (std::ssize(labels) == mostRows) {
            throw lines.error(Text::tr("The file has more than the limit of %1 rows.").arg(mostRows));
        }
        const std::string_view word = line.word();
        float label = 0;
        if (!line.takeLabel(label) && !options.withoutLabels) {
            throw lines.error(explainBadLabel(word));
        }
        const bool isRounded = word.size() > 2 && !options.firstRules;
        // -0 is the class 0.
        labels.push_back((isRounded ? parseReal(word.substr(word.starts_with('+') ? 1 : 0)).value_or(label) : label) +
                         0.0);
        readCells(line, lines, cells);
        if (!origins.empty()) {
            subtractOrigins(*text, origins, cells);
        }
        if (options.trainingFormat && !cells.empty() && cells.front().index < options.trainingFormat->firstIndex) {
            throw lines.error(Text::tr("It has the index 0, but the features of the training rows count from 1."));
        }
        if (options.withoutLabels) { // A model has no weights for features past those it was trained on.
            const std::int64_t end = options.trainingFormat->firstIndex + options.trainingFormat->shape.channels;
            std::erase_if(cells, [end](RowSpool::Cell cell) { return cell.index >= end; });
        }
        spool.add(cells);
    }
    if (labels.empty()) {
        throw lines.file().error(Text::tr("The file has no rows."));
    }
    options.firstRules ? setNumberLabels(table, {labels.begin(), labels.end()}) : setExactLabels(table, labels);
    return spool;
}

bool looksLikeLibsvm(const DataInput& input) {
    // Most lines will do, so that a fault in one is reported with its line number.
    const std::string head = input.text().value_or("").substr(0, std::size_t{1} << 16U);
    int votes = 0;
    bool hasCells = false;
    for (std::size_t start = 0, end = 0; start < head.size(); start = end + 1) {
        end = std::min(head.find_first_of("\r\n", start), head.size());
        LibsvmLine line(std::string_view(head).substr(start, end - start));
        float label = 0;
        const bool labelled = line.takeLabel(label);
        if (!labelled) {
            line.skipWord();
        }
        int indexed = 0;
        int others = 0;
        for (; !line.atEnd(); line.skipWord()) {
            const std::string_view word = line.word();
            // In a table, a time has a second colon, or a comma and a date after it.
            const std::size_t colon = word.find(':');
            const bool hasIndex = colon != std::string_view::npos && isDigits(word.substr(0, colon)) &&
                                  word.rfind(':') == colon &&
                                  (labelled || word.find_first_of(",;|") == std::string_view::npos);
            const bool isCutOff = word.end() == std::string_view(head).end() && indexed > 0;
            ++(hasIndex || isCutOff || word.starts_with(queryPrefix) ? indexed : others);
        }
        // Without a label it takes two cells, because a date and a time would pass for one.
        const bool fits = others == 0 && indexed >= (labelled ? 1 : 2);
        hasCells = hasCells || fits;
        votes += fits ? 3 : (others > 0 ? -1 : 0);
    }
    return hasCells && votes >= 0;
}

/// Reads a text file of test rows too, so that both have one index base and one width.
Source readLibsvm(const DataInput& input) {
    const ReadOptions& options = input.options;
    Source source{.hasNamedTest = input.test != nullptr && std::filesystem::is_regular_file(*input.test) &&
                                  DataInput(*input.test, nullptr, {.encoding = options.encoding}).text()};
    ByIndex& origins = source.trainingFormat.indexOrigins;
    if (!options.firstRules) {
        origins =
            options.trainingFormat ? options.trainingFormat->indexOrigins : chooseIndexOrigins(input.path, options);
    }
    RowSpool trainRows = spoolLibsvm(input.path, options, origins, source.train);
    RowSpool testRows =
        source.hasNamedTest ? spoolLibsvm(*input.test, options, origins, source.test.emplace()) : RowSpool();

    // Of several files that are read one by one, any later one may have the index 0.
    const bool startsAtZero = options.isPart || std::min(trainRows.lowestIndex(), testRows.lowestIndex()) == 0;
    const std::uint32_t base = options.trainingFormat ? options.trainingFormat->firstIndex : (startsAtZero ? 0 : 1);
    const std::int64_t highest = std::max(trainRows.highestIndex(), testRows.highestIndex());
    if (trainRows.highestIndex() < 0 && !options.trainingFormat) {
        throw InputError(Text::tr("No row of “%1” has a feature.").arg(input.path.string()));
    }
    if (!options.trainingFormat && !options.isPart) {
        source.notes.push_back(Text::tr("The features are numbered from %1 to %2.").arg(base).arg(highest));
    }
    source.trainingFormat.firstIndex = base;
    source.train.shape.channels =
        std::max(highest - base + 1, options.trainingFormat ? options.trainingFormat->shape.channels : 1);
    source.train.cells = trainRows.drain(base, source.train.shape.size());
    if (source.test) {
        source.test->shape = source.train.shape;
        source.test->cells = testRows.drain(base, source.train.shape.size());
    }
    return source;
}

} // namespace

Format libsvmFormat() {
    // It is made for classifiers, so a few labels get the benefit of the doubt.
    return {.name = "libsvm",
            .supports = looksLikeLibsvm,
            .read = readLibsvm,
            .isText = true,
            .canWiden = true,
            .sureClasses = 10};
}

} // namespace paceline
