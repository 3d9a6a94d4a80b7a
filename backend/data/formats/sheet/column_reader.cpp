#include "data/formats/sheet/column_reader.h"

#include "base/spelling.h"
#include "base/unicode.h"
#include "data/formats/sheet/dates.h"
#include "data/table/labels.h"
#include "data/table/origin.h"

namespace paceline::sheet {
namespace {

bool isInfinity(std::string_view cell) {
    const std::string word = lowercase(cell.substr(cell.starts_with('-') || cell.starts_with('+') ? 1 : 0));
    return word == "inf" || word == "infinity" || word == "∞";
}

} // namespace

void ColumnReader::study(std::string_view cell, std::int64_t line) {
    const auto numeral = parseNumeral(cell);
    studied_ += numeral || !missing_->amongNumbers(cell) ? 1 : 0;
    dates_ += !firstRules_ && parseDate(cell) ? 1 : 0;
    if (!numeral) {
        return;
    }
    unit_ = withUnit_ == 0 ? numeral->unit : unit_;
    withUnit_ += !unit_.empty() && numeral->unit == unit_ ? 1 : 0;
    withPoint_ += numeral->withComma ? 0 : 1;
    withComma_ += numeral->withPoint ? 0 : 1;
    if (numeral->value(true) != numeral->value(false) && doubt_.line == 0) {
        doubt_ = {line, std::string(cell)};
    }
}

std::optional<bool> ColumnReader::provenDecimalComma() const {
    return holdsDates_ || withComma_ == withPoint_ ? std::nullopt : std::optional(withComma_ > withPoint_);
}

void ColumnReader::considerDates() {
    holdsDates_ = !holdsWords_ && dates_ > 0 && 10 * dates_ >= 9 * studied_;
    if (holdsDates_) {
        withUnit_ = 0;
        doubt_ = {};
    }
    restart(holdsWords_);
}

void ColumnReader::chooseOrigin(const std::vector<std::string_view>& cells, std::size_t fewest) {
    const std::size_t wanted = std::max(fewest, valuesForOrigin);
    std::vector<double> values;
    for (auto cell = cells.begin(); cell != cells.end() && values.size() < wanted && !holdsWords_; ++cell) {
        const std::optional<double> value = holdsDates_ ? dateIn(*cell, 0) : numberIn(*cell);
        if (value && std::isfinite(*value) && !isMark(static_cast<float>(*value))) {
            values.push_back(*value);
        }
    }
    origin_ = originOf(values, fewest);
}

void ColumnReader::follow(const ColumnFormat& format, bool holdsToUnit) {
    origin_ = format.origin;
    holdsDates_ = format.holdsDates;
    dateOrder_ = format.dateOrder == DateOrder::Detect ? dateOrder_ : format.dateOrder;
    trainedUnit_ = holdsToUnit ? format.unit : std::nullopt;
    doubt_ = holdsDates_ ? Stray() : doubt_;
    restart(format.kind == Column::Kind::Words);
}

ColumnFormat ColumnReader::format() const {
    if (holdsWords_) {
        return {.kind = Column::Kind::Words};
    }
    const bool hasOrder = holdsDates_ && (provesOrder_ || doubtfulDate_.line > 0);
    const DateOrder order = dateOrder_ == DateOrder::DayFirst ? DateOrder::DayFirst : DateOrder::MonthFirst;
    return {.unit = unit().empty() ? rareUnit_ : unit(),
            .origin = origin_,
            .holdsDates = holdsDates_,
            .dateOrder = hasOrder ? order : DateOrder::Detect};
}

bool ColumnReader::acceptsUnit(std::string_view cell, const std::string& unit) {
    const std::string usual = this->unit();
    if (unit.empty() || unit == usual) {
        return true;
    }
    if (!isNumber(cell) || (firstRules_ && !trainedUnit_)) {
        return isNumber(cell);
    }
    // Dollars are no euros, and where the training rows had 0.05 or 5, nobody knows which 5% is.
    if (!usual.empty() || (trainedUnit_ && unit == "%")) {
        return false;
    }
    rareUnit_ = rareUnit_.empty() ? unit : rareUnit_;
    return unit == rareUnit_;
}

std::optional<double> ColumnReader::numberIn(std::string_view cell) {
    const auto numeral = parseNumeral(cell);
    return numeral && acceptsUnit(cell, numeral->unit) ? std::optional(numeral->value(decimalComma_)) : std::nullopt;
}

std::optional<double> ColumnReader::dateIn(std::string_view cell, std::int64_t line) {
    const Date date = parseDate(cell).value_or(Date());
    const bool isDayFirst = dateOrder_ == DateOrder::DayFirst;
    provesOrder_ = provesOrder_ || (date.value(isDayFirst) && !date.value(!isDayFirst));
    wantsDayFirst_ = wantsDayFirst_ || (date.dayFirst && !date.monthFirst);
    if (date.dayFirst && date.monthFirst && date.dayFirst != date.monthFirst && doubtfulDate_.line == 0) {
        doubtfulDate_ = {line, std::string(cell)};
    }
    return date.value(isDayFirst);
}

float ColumnReader::readUnusual(std::string_view cell, std::int64_t line) {
    const std::optional<double> value = holdsDates_ ? dateIn(cell, line) : numberIn(cell);
    if (value && std::abs(*value) <= std::numeric_limits<float>::max()) {
        const bool isMissing = !holdsDates_ && isMark(static_cast<float>(*value));
        return isMissing ? missingCell : tallied(static_cast<float>(*value - origin_));
    }
    if (!missing_->amongNumbers(cell) && !isInfinity(cell) && strays_++ == 0) {
        stray_ = {line, tidyWord(cell)};
    }
    return missingCell;
}

float ColumnReader::indexOfWord(std::string_view cell) {
    constexpr std::size_t mostRespellings = 20;
    std::string word = firstRules_ ? tidyWord(cell) : composed(tidyWord(cell));
    if (missing_->amongWords(word) && (!keepsNa_ || word != "NA")) {
        missingWord_ = missingWord_.empty() || word == "NA" ? word : missingWord_;
        return missingCell;
    }
    const auto [entry, isNew] = byKey_.try_emplace(keyOfWord(word), static_cast<float>(words_.size()));
    if (isNew) {
        words_.push_back(std::move(word));
    } else if (const std::string& first = words_[static_cast<std::size_t>(entry->second)];
               first != word && respellings_.size() < mostRespellings) {
        respellings_.push_back(word + " = " + first);
    }
    return entry->second;
}

float ColumnReader::readWord(std::string_view cell) {
    if (hasTooManyWords_) {
        return missingCell;
    }
    auto known = byBytes_.find(cell);
    known = known == byBytes_.end() ? byBytes_.emplace(cell, indexOfWord(cell)).first : known;
    const float index = known->second;
    numbers_ += std::isnan(index) ? 0 : 1;
    if (words_.size() > mostWords_) {
        restart(true);
        numbers_ = static_cast<std::int64_t>(mostWords_);
        hasTooManyWords_ = true;
    }
    return index;
}

bool ColumnReader::reviseDateOrder() {
    const bool turns = holdsDates_ && dateOrder_ == DateOrder::Detect && wantsDayFirst_ && !provesOrder_;
    dateOrder_ = turns ? DateOrder::DayFirst : dateOrder_;
    return turns;
}

bool ColumnReader::reviseNa() {
    const auto isCode = [](const std::string& word) {
        return word.size() == 2 && std::ranges::all_of(word, [](char c) { return c >= 'A' && c <= 'Z'; });
    };
    if (firstRules_ || keepsNa_ || words_.empty() || !std::ranges::all_of(words_, isCode) || missing_->isListed("NA")) {
        return false;
    }
    keepsNa_ = true;
    return missingWord_ == "NA";
}

bool ColumnReader::looksLikeWords() const {
    if (strays_ == 0) {
        return false;
    }
    const std::int64_t values = std::popcount(valueHashes_);
    const std::int64_t filled = strays_ + numbers_;
    // As in 1, 2, 3 and "4+": a few values that each come many times, the word too.
    const bool areCodes = !holdsDates_ && isWhole_ && values <= fewValues && 3 * values <= filled && strays_ > 1;
    return strays_ >= numbers_ || areCodes || (strays_ >= 3 && 5 * strays_ >= filled);
}

void ColumnReader::restart(bool asWords) {
    holdsWords_ = asWords;
    holdsDates_ = holdsDates_ && !asWords;
    isPlain_ = !holdsWords_ && !holdsDates_ && origin_ == 0;
    numbers_ = strays_ = 0;
    stray_ = doubtfulDate_ = {};
    provesOrder_ = wantsDayFirst_ = false;
    isWhole_ = isCounting_ = true;
    hasTooManyWords_ = false;
    valueHashes_ = 0;
    byBytes_ = {};
    byKey_ = {};
    words_ = respellings_ = {};
    missingWord_.clear();
}

std::optional<double> ColumnReader::countsFrom() const {
    return !holdsWords_ && isWhole_ && isCounting_ && numbers_ >= 3 ? std::optional(first_ + origin_) : std::nullopt;
}

} // namespace paceline::sheet
