#include "data/formats/csv/column_reader.h"

#include "base/spelling.h"
#include "data/table/labels.h"

namespace paceline::csv {
namespace {

bool isInfinity(std::string_view cell) {
    const std::string word = lowercase(cell.substr(cell.starts_with('-') || cell.starts_with('+') ? 1 : 0));
    return word == "inf" || word == "infinity" || word == "∞";
}

} // namespace

void ColumnReader::study(std::string_view cell, std::int64_t line) {
    const auto numeral = parseNumeral(cell);
    studied_ += numeral || !missing_->amongNumbers(cell) ? 1 : 0;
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
    return withComma_ == withPoint_ ? std::nullopt : std::optional(withComma_ > withPoint_);
}

float ColumnReader::readUnusual(std::string_view cell, std::int64_t line) {
    const auto numeral = parseNumeral(cell);
    if (numeral && (numeral->unit.empty() || numeral->unit == unit() || isNumber(cell))) {
        if (const double value = numeral->value(decimalComma_); std::abs(value) <= std::numeric_limits<float>::max()) {
            return counted(static_cast<float>(value));
        }
    }
    if (!missing_->amongNumbers(cell) && !isInfinity(cell) && strays_++ == 0) {
        stray_ = {line, tidyWord(cell)};
    }
    return missingCell;
}

float ColumnReader::readWord(std::string_view cell) {
    if (hasTooManyWords_) {
        return missingCell;
    }
    if (const auto known = byBytes_.find(cell); known != byBytes_.end()) {
        return known->second;
    }
    std::string word = tidyWord(cell);
    float index = missingCell;
    if (!missing_->amongWords(word)) {
        const auto [entry, isNew] = byKey_.try_emplace(keyOfWord(word), static_cast<float>(words_.size()));
        index = entry->second;
        if (isNew) {
            words_.push_back(std::move(word));
        }
    }
    byBytes_.emplace(cell, index);
    if (words_.size() > mostWords_) {
        restart(true);
        hasTooManyWords_ = true;
    }
    return index;
}

bool ColumnReader::looksLikeWords() const {
    if (strays_ == 0) {
        return false;
    }
    const std::int64_t values = std::popcount(valueHashes_);
    const std::int64_t filled = strays_ + numbers_;
    // As in 1, 2, 3 and "4+": a few values that each come many times, the word too.
    const bool areCodes = isWhole_ && values <= fewValues && 3 * values <= filled && strays_ > 1;
    return strays_ >= numbers_ || areCodes || (strays_ >= 3 && 5 * strays_ >= filled);
}

void ColumnReader::restart(bool asWords) {
    holdsWords_ = asWords;
    numbers_ = strays_ = 0;
    stray_ = {};
    isWhole_ = isCounting_ = true;
    hasTooManyWords_ = false;
    valueHashes_ = 0;
    byBytes_ = {};
    byKey_ = {};
    words_ = {};
}

std::optional<float> ColumnReader::countsFrom() const {
    return !holdsWords_ && isWhole_ && isCounting_ && numbers_ >= 3 ? std::optional(first_) : std::nullopt;
}

} // namespace paceline::csv
