#pragma once

#include "base/text.h"

#include <cstdint>

// What a Text needs beyond a translated sentence: plurals, and numbers in the reader's locale.
namespace paceline {

struct Plural {
    using Translator = std::function<std::string(const std::string& source, std::int64_t count)>;

    /// A sentence about `count` things, as in "%n run(s)". English keeps or drops the "(s)", and other languages have a
    /// form for each kind of count. %Ln groups the digits. The name and the middle argument are what lupdate looks for.
    static Text tr(const char* source, std::nullptr_t, std::integral auto count) { return Text::tr(source).arg(count); }
    /// Call before any other thread starts.
    static void setTranslator(Translator translator);
};

/// A number as base/numbers.h spells it, whose point a reader may want as another sign.
Text numberText(std::string_view spelled);

/// Translated, like Text::str(), and with `sign` in each numberText().
std::string withDecimalSign(const Text& text, std::string_view sign);

/// For JSON and protocols, which are the same in every language.
std::string inEnglish(const Text& text);

} // namespace paceline
