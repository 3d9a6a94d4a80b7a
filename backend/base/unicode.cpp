#include "base/unicode.h"

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>

namespace paceline {

std::string composed(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    std::string result;
    icu::StringByteSink sink(&result);
    icu::Normalizer2::getNFCInstance(status)->normalizeUTF8(0, text, sink, nullptr, status);
    return result;
}

} // namespace paceline
