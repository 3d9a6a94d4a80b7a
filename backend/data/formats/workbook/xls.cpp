#include "base/encoding.h"
#include "data/formats/workbook/compound_file.h"
#include "data/formats/workbook/worksheet.h"

#include <bit>

// The binary format of Excel 95 to 2003, as [MS-XLS] describes it: a stream of records.
namespace paceline::workbook {
namespace {

constexpr std::size_t largestXls = std::size_t{1} << 30U;

enum class RecordType : std::uint16_t {
    Formula = 0x06,
    End = 0x0A,
    Date1904 = 0x22,
    FilePass = 0x2F,
    Continue = 0x3C,
    CodePage = 0x42,
    BoundSheet = 0x85,
    MulRk = 0xBD,
    RichString = 0xD6,
    Xf = 0xE0,
    SharedStrings = 0xFC,
    LabelSst = 0xFD,
    Number = 0x203,
    Label = 0x204,
    BoolErr = 0x205,
    String = 0x207,
    Rk = 0x27E,
    Format = 0x41E,
    Begin = 0x809,
};

/// Reads the records' fields in order. Throws std::out_of_range past the end of one.
class BiffStream {
public:
    explicit BiffStream(std::string bytes) : bytes_(std::move(bytes)) {}

    void seek(std::size_t place) { next_ = place; }

    [[nodiscard]] RecordType nextType() const { return RecordType{numberAt<std::uint16_t>(bytes_, next_)}; }

    RecordType nextRecord() {
        const RecordType type = nextType();
        const std::size_t size = numberAt<std::uint16_t>(bytes_, next_ + 2);
        rest_ = std::string_view(bytes_).substr(next_ + 4, size);
        next_ += 4 + size;
        return type;
    }

    [[nodiscard]] std::size_t left() const { return rest_.size(); }
    [[nodiscard]] bool goesOn() const { return !rest_.empty() || nextType() == RecordType::Continue; }

    template <typename Number>
    Number take() {
        continueIfEmpty();
        const auto number = numberAt<Number>(rest_, 0);
        rest_.remove_prefix(sizeof number);
        return number;
    }

    void skip(std::size_t size) {
        while (size > 0) {
            size -= takeUpTo(size).size();
        }
    }

    /// Of `length` characters, in the code page of Excel 95 or in the Unicode of later versions.
    std::string takeText(std::size_t length) {
        if (!codePage.empty()) {
            return length == 0 ? "" : toUtf8(takeUpTo(length), codePage);
        }
        auto flags = length == 0 && rest_.empty() ? std::uint8_t{0} : take<std::uint8_t>();
        const std::size_t runs = (flags & 8U) != 0 ? take<std::uint16_t>() : 0;
        const std::size_t extra = (flags & 4U) != 0 ? take<std::uint32_t>() : 0;
        std::string units;
        while (units.size() < 2 * length) {
            flags = rest_.empty() ? take<std::uint8_t>() : flags; // Each continuation says its own width.
            const auto unit = (flags & 1U) != 0 ? take<std::uint16_t>() : std::uint16_t{take<std::uint8_t>()};
            units.append(reinterpret_cast<const char*>(&unit), sizeof unit);
        }
        skip(4 * runs + extra);
        return toUtf8(units, "UTF-16LE");
    }

    /// Empty from Excel 97 on.
    std::string codePage;

private:
    void continueIfEmpty() {
        if (rest_.empty() && nextRecord() != RecordType::Continue) {
            throw std::out_of_range("A record is cut short.");
        }
    }

    std::string_view takeUpTo(std::size_t size) {
        continueIfEmpty();
        const std::string_view taken = rest_.substr(0, size);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::string bytes_;
    std::size_t next_ = 0;
    std::string_view rest_;
};

InputError encrypted(const Path& file) {
    return errorIn(file, Text::tr("The workbook is encrypted. Save it without a password."));
}

void readSharedStrings(BiffStream& stream, Worksheet& sheet) {
    stream.skip(4);
    for (auto count = stream.take<std::uint32_t>(); count > 0 && stream.goesOn(); --count) {
        sheet.addSharedText(stream.takeText(stream.take<std::uint16_t>()));
    }
}

/// Reads what the sheets share, and returns the place of the chosen one.
std::size_t readGlobals(const Path& file, BiffStream& stream, Worksheet& sheet) {
    constexpr std::uint16_t versionOf97 = 0x600;
    constexpr std::uint16_t macRoman = 10'000;
    stream.nextRecord();
    const bool isOld = stream.take<std::uint16_t>() < versionOf97;
    stream.codePage = isOld ? "windows-1252" : "";
    std::vector<std::string> names;
    std::vector<std::size_t> places;
    for (RecordType type = stream.nextRecord(); type != RecordType::End; type = stream.nextRecord()) {
        if (type == RecordType::FilePass) {
            throw encrypted(file);
        }
        if (type == RecordType::Date1904 && stream.take<std::uint16_t>() == 1) {
            sheet.countDaysFrom1904();
        } else if (type == RecordType::CodePage && isOld) {
            const auto page = stream.take<std::uint16_t>();
            stream.codePage = page >= macRoman ? "macintosh" : "cp" + std::to_string(page);
        } else if (type == RecordType::Format) {
            const auto id = stream.take<std::uint16_t>();
            sheet.addNumberFormat(id,
                                  stream.takeText(isOld ? stream.take<std::uint8_t>() : stream.take<std::uint16_t>()));
        } else if (type == RecordType::Xf) {
            stream.skip(2);
            sheet.addStyle(stream.take<std::uint16_t>());
        } else if (type == RecordType::SharedStrings) {
            readSharedStrings(stream, sheet);
        } else if (type == RecordType::BoundSheet) {
            const auto place = stream.take<std::uint32_t>();
            if (stream.skip(1); stream.take<std::uint8_t>() == 0) { // The others are charts and macros.
                places.push_back(place);
                names.push_back(stream.takeText(stream.take<std::uint8_t>()));
            }
        }
    }
    return places[sheet.choose(names)];
}

/// 30 bits of an integer or of a double, which may be in hundredths.
double valueOfRk(std::uint32_t rk) {
    const double value = (rk & 2U) != 0 ? static_cast<std::int32_t>(rk & ~3U) / 4.0
                                        : std::bit_cast<double>(std::uint64_t{rk & ~3U} << 32U);
    return (rk & 1U) != 0 ? value / 100 : value;
}

std::string truthOrError(bool isError, bool value) {
    return isError ? "#N/A" : (value ? "TRUE" : "FALSE");
}

/// A result that is no number is marked by the bits of a NaN. If it is text, that comes in a record of its own.
void readFormula(BiffStream& stream, Worksheet::Place place, std::int64_t style, Worksheet& sheet) {
    const auto bits = stream.take<std::uint64_t>();
    const std::uint64_t kind = bits & 0xFFU;
    if (bits >> 48U != 0xFFFF) {
        sheet.setNumber(place, std::bit_cast<double>(bits), style);
    } else if (kind == 1 || kind == 2) {
        sheet.setText(place, truthOrError(kind == 2, (bits >> 16U & 0xFFU) != 0));
    }
}

void readBiffCell(BiffStream& stream, RecordType type, Worksheet::Place& place, Worksheet& sheet) {
    place.row = stream.take<std::uint16_t>();
    place.column = stream.take<std::uint16_t>();
    for (; (type == RecordType::Rk || type == RecordType::MulRk) && stream.left() >= 6; ++place.column) {
        const auto style = stream.take<std::uint16_t>();
        sheet.setNumber(place, valueOfRk(stream.take<std::uint32_t>()), style);
    }
    const std::int64_t style = type == RecordType::Rk || type == RecordType::MulRk ? 0 : stream.take<std::uint16_t>();
    if (type == RecordType::Number) {
        sheet.setNumber(place, stream.take<double>(), style);
    } else if (type == RecordType::LabelSst) {
        sheet.setSharedText(place, stream.take<std::uint32_t>());
    } else if (type == RecordType::Label || type == RecordType::RichString) {
        sheet.setText(place, stream.takeText(stream.take<std::uint16_t>()));
    } else if (type == RecordType::BoolErr) {
        const bool value = stream.take<std::uint8_t>() != 0;
        sheet.setText(place, truthOrError(stream.take<std::uint8_t>() != 0, value));
    } else if (type == RecordType::Formula) {
        readFormula(stream, place, style, sheet);
    }
}

void readBiffCells(BiffStream& stream, Worksheet& sheet) {
    using enum RecordType;
    static const std::set<RecordType> ofCells = {Formula, MulRk, RichString, LabelSst, Number, Label, BoolErr, Rk};
    Worksheet::Place place;
    stream.nextRecord();
    // A chart on the sheet has a beginning and an end of its own.
    for (int depth = 1; depth > 0;) {
        const RecordType type = stream.nextRecord();
        depth += type == Begin ? 1 : (type == End ? -1 : 0);
        if (depth == 1 && ofCells.contains(type)) {
            readBiffCell(stream, type, place, sheet);
        } else if (depth == 1 && type == String) {
            sheet.setText(place, stream.takeText(stream.take<std::uint16_t>()));
        }
    }
}

std::string workbookStream(const DataInput& input, const Worksheet& sheet) {
    const std::size_t size = std::filesystem::file_size(input.path);
    if (size > largestXls) {
        throw errorIn(input.path, Text::tr("The file is larger than the limit of %1 MiB.").arg(largestXls >> 20U));
    }
    const std::string file = InputFile::head(input.path, size);
    std::optional<std::string> stream = streamIn(file, "Workbook");
    if (!stream) {
        stream = streamIn(file, "Book");
    }
    if (!stream) {
        throw streamIn(file, "EncryptedPackage") ? encrypted(input.path) : sheet.damaged();
    }
    return std::move(*stream);
}

} // namespace

void readXls(const DataInput& input, Worksheet& sheet) {
    try {
        BiffStream stream(workbookStream(input, sheet));
        stream.seek(readGlobals(input.path, stream, sheet));
        readBiffCells(stream, sheet);
    } catch (const std::out_of_range&) {
        throw sheet.damaged();
    }
}

} // namespace paceline::workbook
