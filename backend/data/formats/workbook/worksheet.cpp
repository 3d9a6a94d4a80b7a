#include "data/formats/workbook/worksheet.h"

#include "base/numbers.h"
#include "base/spelling.h"
#include "data/formats/sheet/header.h"
#include "data/io/file_names.h"
#include "data/table/labels.h"

#include <chrono>
#include <cmath>

namespace paceline {
namespace workbook {
namespace {

constexpr std::size_t mostCells = 200'000'000;
constexpr std::size_t mostTextBytes = std::size_t{2} << 30U;
/// Excel's own limits.
constexpr std::int64_t mostSheetRows = 1'048'576;
constexpr std::int64_t mostSheetColumns = 16'384;

std::string padded(std::int64_t number, std::size_t digits) {
    const std::string text = std::to_string(number);
    return std::string(digits - std::min(digits, text.size()), '0') + text;
}

/// Excel counts days from the end of 1899, and takes 1900 for a leap year.
std::string dateText(double serial, bool isFrom1904) {
    using namespace std::chrono;
    const milliseconds all(std::llround(serial * 86'400'000));
    const days whole = floor<days>(all);
    const hh_mm_ss time(all - whole);
    const year_month_day date(sys_days(isFrom1904 ? 1904y / 1 / 1 : 1899y / 12 / (whole.count() < 60 ? 31 : 30)) +
                              whole);
    const std::string day =
        padded(int{date.year()}, 4) + "-" + padded(unsigned{date.month()}, 2) + "-" + padded(unsigned{date.day()}, 2);
    const std::string clock = padded(time.hours().count(), 2) + ":" + padded(time.minutes().count(), 2) + ":" +
                              padded(time.seconds().count(), 2) +
                              (time.subseconds().count() == 0 ? "" : "." + padded(time.subseconds().count(), 3));
    return whole.count() == 0 ? clock : (all == whole ? day : day + " " + clock);
}

} // namespace

/// Each record is as wide as the cells in use.
class Worksheet::Rows final : public sheet::Records {
public:
    Rows(const Worksheet& sheet, std::uint32_t firstColumn, std::size_t width)
        : sheet_(sheet), firstColumn_(firstColumn), cells_(width), row_(sheet.cells_.front().row) {}

    const sheet::Cells* next() override {
        if (next_ == sheet_.cells_.size()) {
            return nullptr;
        }
        std::ranges::fill(cells_, std::string_view());
        for (; next_ < sheet_.cells_.size() && sheet_.cells_[next_].row == row_; ++next_) {
            cells_[sheet_.cells_[next_].column - firstColumn_] = sheet_.textOf(sheet_.cells_[next_].text);
        }
        ++row_;
        return &cells_;
    }

    [[nodiscard]] std::int64_t line() const override { return row_; }

private:
    const Worksheet& sheet_;
    std::uint32_t firstColumn_;
    sheet::Cells cells_;
    std::uint32_t row_;
    std::size_t next_ = 0;
};

InputError Worksheet::damaged() const {
    return errorIn(input_.path, Text::tr("The workbook is damaged, or of a kind that Paceline does not read. Save it "
                                         "again as .xlsx or CSV."));
}

std::size_t Worksheet::choose(const std::vector<std::string>& names) {
    const ReadOptions& options = input_.options;
    if (names.empty()) {
        throw damaged();
    }
    const bool isOpen = options.sheet.empty() || (options.trainingFormat && !options.needsSheet && names.size() == 1);
    auto found = isOpen ? names.begin() : std::ranges::find(names, sheet::keyOfName(options.sheet), sheet::keyOfName);
    if (const std::int64_t number = parseInteger(options.sheet).value_or(0); found == names.end() && number >= 1) {
        found = names.begin() + std::min(number - 1, std::ssize(names));
    }
    if (found == names.end()) {
        throw errorIn(input_.path, Text::tr("It has no sheet “%1”. Its sheets are %2.")
                                       .arg(abbreviated(options.sheet))
                                       .arg(abbreviated(joined(names, ", "))));
    }
    std::vector<std::string> others = names;
    std::erase(others, *found);
    noteNames(notes_, Text::tr("The sheet “%1” is read. data.sheet chooses another: %2.").arg(*found), others);
    return found - names.begin();
}

std::uint32_t Worksheet::store(std::string_view text) {
    texts_ += trimmed(text);
    if (texts_.size() > mostTextBytes || starts_.size() > mostCells || cells_.size() > mostCells) {
        throw errorIn(input_.path, Text::tr("It has more than the limit of %1 cells or %2 MiB of text.")
                                       .arg(mostCells)
                                       .arg(mostTextBytes >> 20U));
    }
    starts_.push_back(static_cast<std::uint32_t>(texts_.size()));
    return static_cast<std::uint32_t>(starts_.size() - 2);
}

std::string_view Worksheet::textOf(std::uint32_t index) const {
    return std::string_view(texts_).substr(starts_[index], starts_[index + 1] - starts_[index]);
}

void Worksheet::add(Place place, std::uint32_t text) {
    if (place.row < 0 || place.row >= mostSheetRows || place.column < 0 || place.column >= mostSheetColumns ||
        cells_.size() > mostCells) {
        throw damaged();
    }
    if (!textOf(text).empty()) {
        cells_.push_back({static_cast<std::uint32_t>(place.row), static_cast<std::uint32_t>(place.column), text});
    }
}

void Worksheet::addSharedText(std::string_view text) {
    hasCommas_ = hasCommas_ || (text.find(',') != std::string_view::npos && sheet::parseNumeral(text));
    store(text);
    ++sharedTexts_;
}

void Worksheet::addNumberFormat(std::int64_t id, std::string_view code) {
    bool isDate = false;
    for (std::size_t at = 0; at < code.size(); ++at) {
        const char c = code[at];
        if (c == '"' || c == '[') {
            // [h] counts hours past a day, and such a duration stays a number of days.
            if (c == '[' && at + 1 < code.size() &&
                std::string_view("hms").find(code[at + 1]) != std::string_view::npos) {
                break;
            }
            at = std::min(code.find(c == '[' ? ']' : '"', at + 1), code.size());
        }
        at += c == '\\' || c == '_' || c == '*' ? 1 : 0;
        isDate = isDate || std::string_view("dmyhsDMYHS").find(c) != std::string_view::npos;
    }
    isDateFormat_[id] = isDate;
}

bool Worksheet::showsDate(std::int64_t style) const {
    const std::int64_t id = style >= 0 && style < std::ssize(styles_) ? styles_[style] : 0;
    const auto own = isDateFormat_.find(id);
    return own != isDateFormat_.end()
               ? own->second
               : (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || id == 45 || id == 47 || (id >= 50 && id <= 58);
}

void Worksheet::setText(Place place, std::string_view text) {
    hasCommas_ = hasCommas_ || (text.find(',') != std::string_view::npos && sheet::parseNumeral(text));
    add(place, store(text));
}

void Worksheet::setSharedText(Place place, std::int64_t index) {
    if (index < 0 || index >= sharedTexts_) {
        throw damaged();
    }
    add(place, static_cast<std::uint32_t>(index));
}

void Worksheet::setNumber(Place place, double value, std::int64_t style) {
    constexpr double lastDay = 2'958'465;
    const bool isWhole = value == std::floor(value) && std::abs(value) < 0x1p53;
    std::string text = isWhole ? std::to_string(static_cast<std::int64_t>(value)) : formatExact(value);
    if (value >= 0 && value <= lastDay && showsDate(style)) {
        text = dateText(value, isFrom1904_);
    } else if (hasCommas_ && text.size() > 4 && text[text.size() - 4] == '.') {
        text += '0'; // Beside the text 1,5 it would pass for thousands.
    }
    add(place, store(text));
}

Source Worksheet::read() {
    if (cells_.empty()) {
        throw errorIn(input_.path, Text::tr("The file has no rows.").then(notes_.empty() ? Text() : notes_.front()));
    }
    if (!std::ranges::is_sorted(cells_, {}, &Cell::row)) {
        std::ranges::stable_sort(cells_, {}, &Cell::row);
    }
    const auto [left, right] = std::ranges::minmax(cells_, {}, &Cell::column);
    const std::size_t width = right.column - left.column + 1;
    sheet::checkExtent(input_.path, cells_.back().row - cells_.front().row + 1, width, cells_.size());
    if (unsolved_ > 0) {
        notes_.push_back(Text::tr("Formulas without a stored result count as missing: %1. Saving the workbook in a "
                                  "spreadsheet program stores them.")
                             .arg(unsolved_));
    }
    sheet::Sheet sheet{.file = input_.path, .notes = notes_};
    sheet.open = [this, first = left.column, width](const ReadProgress& /*progress*/) {
        return std::make_unique<Rows>(*this, first, width);
    };
    sheet.sample = sheet::Sample::of(*sheet.open({}));
    return readSheet(sheet, input_.options);
}

namespace {

constexpr std::string_view compoundSignature = "\xD0\xCF\x11\xE0";

bool isWorkbook(const DataInput& input) {
    constexpr std::size_t placeOfFirstName = 30;
    const std::string_view head = input.head;
    if (hasExtension(input.path, ".xls") && input.text().value_or("").starts_with('<')) {
        return true; // A web page or XML, which is to be refused and not taken for plain text.
    }
    if (!head.starts_with("PK\3\4") || head.size() < placeOfFirstName) {
        return head.starts_with(compoundSignature);
    }
    const std::string_view first = head.substr(placeOfFirstName);
    const bool isOffice = first.starts_with("[Content_Types]") || first.starts_with("_rels/") ||
                          first.starts_with("docProps/") || first.starts_with("xl/");
    return hasExtension(input.path, ".xlsx") || (isOffice && head.find("xl/work") != std::string_view::npos);
}

Source readWorkbook(const DataInput& input) {
    Worksheet sheet(input);
    input.head.starts_with("PK") ? readXlsx(input, sheet) : readXls(input, sheet);
    return sheet.read();
}

} // namespace
} // namespace workbook

Format workbookFormat() {
    return sheet::formatOfSheets("excel", workbook::isWorkbook, workbook::readWorkbook, false);
}

} // namespace paceline
