#include "data/io/numpy_array.h"

#include "base/encoding.h"
#include "base/numbers.h"
#include "base/spelling.h"
#include "data/io/array_checks.h"
#include "data/table/growing_cells.h"

#include "base/safe_text.h"
#include <array>
#include <cmath>
#include <cstring>
#include <map>
#include <utility>

namespace paceline {
namespace {

constexpr std::size_t longestNumpyHeader = 1 << 16;
constexpr std::int64_t longestNumpyWord = 4096;

/// What follows `'key':` in the header, which is a Python dictionary.
std::string_view valueAfter(std::string_view header, std::string_view key) {
    const std::size_t colon = header.find(':', header.find(key));
    return colon == std::string_view::npos ? "" : trimmed(header.substr(colon + 1));
}

template <typename Stored>
double floatAt(const char* bytes) {
    Stored value;
    std::memcpy(&value, bytes, sizeof value);
    return static_cast<double>(value);
}

using ToFloat = double (*)(const char*);

ToFloat converterFor(char kind, std::size_t size) {
    static const std::map<std::string, ToFloat> converters = {
        {"b1", floatAt<std::uint8_t>},  {"u1", floatAt<std::uint8_t>},  {"u2", floatAt<std::uint16_t>},
        {"u4", floatAt<std::uint32_t>}, {"u8", floatAt<std::uint64_t>}, {"i1", floatAt<std::int8_t>},
        {"i2", floatAt<std::int16_t>},  {"i4", floatAt<std::int32_t>},  {"i8", floatAt<std::int64_t>},
        {"f2", floatAt<_Float16>},      {"f4", floatAt<float>},         {"f8", floatAt<double>}};
    const auto found = converters.find(kind + std::to_string(size));
    return found == converters.end() ? nullptr : found->second;
}

} // namespace

NumpyArray::NumpyArray(const Path& file, const ReadProgress& progress) : file_(file, progress) {
    std::string start(8, '\0');
    std::uint32_t length = 0;
    if (file_.read(start) != start.size() || !looksLikeNumpy(start)) {
        throw error(Text::tr("This is not a NumPy file."));
    }
    file_.read({reinterpret_cast<char*>(&length), start[6] == 1 ? 2U : 4U});
    std::string header(std::min<std::size_t>(length, longestNumpyHeader), '\0');
    if (length == 0 || file_.read(header) != length) {
        throw error(Text::tr("The file is cut short in its header."));
    }
    parseHeader(header);
}

void NumpyArray::parseHeader(std::string_view header) {
    std::string_view type = valueAfter(header, "descr");
    type = type.empty() ? type : type.substr(1, type.find(type.front(), 1) - 1);
    const std::int64_t size = type.size() < 3 ? 0 : parseInteger(type.substr(2)).value_or(0);
    if (size > 0 && size <= longestNumpyWord) {
        isBigEndian_ = type[0] == '>';
        kind_ = type[1];
        itemSize_ = size * (kind_ == 'U' ? 4 : 1);
    }
    if (!holdsWords() && converterFor(kind_, itemSize_) == nullptr) {
        throw error(
            Text::tr("Its type is neither a plain number nor a string. Convert the array with .astype(\"float32\"), "
                     "or labels with .astype(str), before saving it."));
    }
    isColumnMajor_ = valueAfter(header, "fortran_order").starts_with("True");
    std::string_view sizes = valueAfter(header, "shape");
    sizes = sizes.starts_with('(') ? sizes.substr(1, sizes.find(')') - 1) : "?";
    for (const std::string& word : namesIn(sizes)) {
        const auto extent = parseInteger(word.ends_with('L') ? word.substr(0, word.size() - 1) : word);
        if (!extent || *extent < 0) {
            throw error(Text::tr("Its header is damaged."));
        }
        shape_.push_back(*extent);
    }
    count_ = checkedCount(file_, shape_);
}

template <typename Visitor>
void NumpyArray::readItems(Visitor take, std::int64_t enough) {
    const std::size_t swapped = kind_ == 'U' ? 4 : itemSize_;
    std::vector<char> block;
    for (std::int64_t left = count_; left > 0; left -= static_cast<std::int64_t>(block.size() / itemSize_)) {
        if (count_ - left >= enough) {
            return;
        }
        block.resize(std::min<std::size_t>(left, (std::size_t{1} << 18U) / itemSize_) * itemSize_);
        if (file_.read(block) != block.size()) {
            throw error(Text::tr("The file is cut short: its header promises %1 rows.").arg(shape_[0]));
        }
        for (std::size_t i = 0; isBigEndian_ && kind_ != 'S' && i < block.size(); i += swapped) {
            std::ranges::reverse(std::span(block).subspan(i, swapped));
        }
        take(std::string_view(block.data(), block.size()));
    }
    if (std::array<char, 1> extra{}; file_.read(extra) != 0) {
        throw error(Text::tr("The file is longer than the %1 rows of its header.").arg(shape_[0]));
    }
}

template <typename Cell>
std::vector<Cell> NumpyArray::inRowOrder(std::vector<Cell> cells) const {
    if (!isColumnMajor_) {
        return cells;
    }
    std::vector<Cell> ordered(cells.size());
    for (std::int64_t stored = 0; stored < count_; ++stored) {
        std::int64_t place = 0;
        std::int64_t rest = stored;
        for (const std::int64_t extent : shape_) {
            place = place * extent + rest % extent;
            rest /= extent;
        }
        ordered[place] = cells[stored];
    }
    return ordered;
}

Table::Pixels NumpyArray::readBytes() {
    GrowingCells<std::uint8_t> cells;
    readItems([&cells](std::string_view items) {
        cells.append({reinterpret_cast<const std::uint8_t*>(items.data()), items.size()});
    });
    return inRowOrder(cells.drain());
}

template <typename Number>
std::vector<Number> NumpyArray::readAs(const std::vector<double>& origins) {
    const ToFloat convert = converterFor(kind_, itemSize_);
    if (convert == nullptr) {
        throw error(Text::tr("It holds strings where numbers are needed. Save such a table as CSV."));
    }
    GrowingCells<Number> cells;
    std::vector<Number> run;
    std::int64_t index = 0;
    readItems([&](std::string_view items) {
        run.resize(items.size() / itemSize_);
        for (std::size_t i = 0; i < run.size(); ++i) {
            const double origin = origins.empty() ? 0 : origins[placeOf(index++).second];
            run[i] = static_cast<Number>(convert(&items[i * itemSize_]) - origin) + Number{0};
        }
        cells.append(run);
    });
    return inRowOrder(cells.drain());
}

std::vector<double> NumpyArray::readExactNumbers() {
    std::vector<double> numbers = readAs<double>({});
    checkFinite(file_, Table::Numbers(numbers.begin(), numbers.end()), shape_[0]);
    return numbers;
}

std::pair<std::int64_t, std::int64_t> NumpyArray::placeOf(std::int64_t index) const {
    return isColumnMajor_ ? std::pair(index % shape_[0], index / shape_[0])
                          : std::pair(index / shape_[1], index % shape_[1]);
}

std::vector<std::vector<double>> NumpyArray::readColumnStarts(std::size_t count) {
    const ToFloat convert = converterFor(kind_, itemSize_);
    std::vector<std::vector<double>> columns(shape_[1]);
    std::int64_t index = 0;
    const auto take = [&](std::string_view items) {
        for (; !items.empty(); items.remove_prefix(itemSize_)) {
            if (const auto [row, column] = placeOf(index++); std::cmp_less(row, count)) {
                columns[column].push_back(convert(std::to_address(items.begin())));
            }
        }
    };
    readItems(take, isColumnMajor_ ? count_ : static_cast<std::int64_t>(count) * shape_[1]);
    return columns;
}

Table::Numbers NumpyArray::readNumbers(const std::vector<double>& origins) {
    Table::Numbers numbers = readAs<float>(origins);
    checkFinite(file_, numbers, shape_[0]);
    return numbers;
}

std::vector<std::string> NumpyArray::readWords() {
    std::vector<std::string> words;
    readItems([&](std::string_view items) {
        for (; !items.empty(); items.remove_prefix(itemSize_)) {
            const std::string_view item = items.substr(0, itemSize_);
            const std::string padded = kind_ == 'U' ? toUtf8(item, "UTF-32LE") : std::string(item);
            words.push_back(typedText(padded.substr(0, padded.find('\0'))));
        }
    });
    return words;
}

} // namespace paceline
