#include "base/encoding.h"

#include "base/error.h"
#include "base/spelling.h"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>
#include <unicode/ustring.h>

#include <set>
#include <span>
#include <utility>

namespace paceline {

std::string detectEncoding(std::string_view bytes) {
    constexpr std::size_t sampleSize = std::size_t{1} << 17U;
    constexpr std::int32_t merelyPossible = 10;
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    const std::string_view sample = bytes.substr(0, sampleSize);
    ucsdet_setText(detector.getAlias(), sample.data(), static_cast<std::int32_t>(sample.size()), &status);
    std::int32_t count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    std::string likeliest;
    for (const UCharsetMatch* match : std::span(matches, count)) {
        const std::string name =
            ucsdet_getConfidence(match, &status) > merelyPossible ? ucsdet_getName(match, &status) : "";
        // Unicode is proven by its form. By its letters, English in UTF-8 with one accent ranks higher as Latin-1.
        if (name.starts_with("UTF")) {
            return name;
        }
        likeliest = likeliest.empty() && !name.starts_with("IBM") ? name : likeliest; // Those are EBCDIC.
    }
    // A table has too few words to tell the Latin alphabets apart, so the commonest stands for them all.
    static const std::set<std::string> latin = {"",           "ISO-8859-1",   "ISO-8859-2",
                                                "ISO-8859-9", "windows-1250", "windows-1254"};
    return latin.contains(likeliest) ? "windows-1252" : likeliest;
}

bool isUtf8(std::string_view bytes) {
    UErrorCode status = U_ZERO_ERROR;
    u_strFromUTF8(nullptr, 0, nullptr, bytes.data(), static_cast<std::int32_t>(bytes.size()), &status);
    return status != U_INVALID_CHAR_FOUND;
}

TextDecoder::TextDecoder(const std::string& encoding) : converter_(nullptr, ucnv_close) {
    UErrorCode status = U_ZERO_ERROR;
    converter_.reset(ucnv_open(encoding.c_str(), &status));
    if (!converter_) {
        throw InputError(Text::tr("data.encoding is “%1”, which is no encoding's name. Examples are utf-8, "
                                  "windows-1252, cp850, gbk and shift_jis.")
                             .arg(abbreviated(encoding)));
    }
}

std::string TextDecoder::decode(std::string block, bool isLast) {
    if (ucnv_getType(converter_.get()) != UCNV_UTF8) {
        // A byte gives at most two units, and the last block may have left a part of a character.
        std::u16string units(2 * block.size() + 8, u'\0');
        char16_t* end = units.data();
        const char* source = block.data();
        UErrorCode status = U_ZERO_ERROR;
        ucnv_toUnicode(converter_.get(), &end, end + units.size(), &source, source + block.size(), nullptr,
                       static_cast<UBool>(isLast), &status);
        block.clear();
        icu::UnicodeString(units.data(), static_cast<std::int32_t>(end - units.data())).toUTF8String(block);
    }
    if (constexpr std::string_view mark = "\uFEFF"; std::exchange(isAtStart_, false) && block.starts_with(mark)) {
        block.erase(0, mark.size());
    }
    return block;
}

std::string toUtf8(std::string_view bytes, const std::string& encoding) {
    return TextDecoder(encoding).decode(std::string(bytes), true);
}

} // namespace paceline
