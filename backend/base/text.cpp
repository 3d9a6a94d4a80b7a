#include "base/text.h"

#include "base/numbers.h"
#include "base/wording.h"

#include <nlohmann/json.hpp>

namespace paceline {
namespace {

Text::Translator& installedTranslator() {
    static Text::Translator translator;
    return translator;
}

Plural::Translator& installedPluralTranslator() {
    static Plural::Translator translator;
    return translator;
}

/// The source of a numberText().
constexpr const char* numberSource = "%L1";

struct Reader {
    bool wantsTranslation = false;
    std::string_view decimalSign = ".";
};

std::string replacedAll(std::string text, std::string_view part, std::string_view with) {
    for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + with.size())) {
        text.replace(at, part.size(), with);
    }
    return text;
}

std::string pluralPattern(const std::string& source, const std::string& count, const Reader& reader) {
    const Plural::Translator& translate = installedPluralTranslator();
    const std::string pattern =
        reader.wantsTranslation && translate ? translate(source, parseInteger(count).value_or(0)) : source;
    return replacedAll(replacedAll(replacedAll(pattern, "%Ln", count), "%n", count), "(s)", count == "1" ? "" : "s");
}

/// `text` is in its stored form. The count of a plural comes before the arguments that %1 to %9 stand for.
std::string spelledFor(const Reader& reader, const Json& text) {
    if (text.is_string()) {
        return text;
    }
    std::string pattern = text[0];
    std::vector<std::string> arguments;
    for (std::size_t i = 1; i < text.size(); ++i) {
        arguments.push_back(spelledFor(reader, text[i]));
    }
    if (pattern == numberSource && !arguments.empty()) {
        return replacedAll(arguments.front(), ".", reader.decimalSign);
    }
    const bool isPlural = pattern.find("%n") != std::string::npos || pattern.find("%Ln") != std::string::npos;
    if (isPlural && !arguments.empty()) {
        pattern = pluralPattern(pattern, arguments.front(), reader);
        arguments.erase(arguments.begin());
    } else if (reader.wantsTranslation && installedTranslator()) {
        pattern = installedTranslator()(pattern);
    }
    // One pass, so that a "%2" inside an argument stays as it is.
    std::string result;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const auto index = static_cast<std::size_t>(pattern[i + 1] - '1');
        if (pattern[i] == '%' && index < arguments.size()) {
            result += arguments[index];
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

} // namespace

void Plural::setTranslator(Translator translator) {
    installedPluralTranslator() = std::move(translator);
}

Text numberText(std::string_view spelled) {
    return Text::tr(numberSource).arg(spelled);
}

std::string withDecimalSign(const Text& text, std::string_view sign) {
    return spelledFor({true, sign}, text.toJson());
}

std::string inEnglish(const Text& text) {
    return spelledFor({}, text.toJson());
}

Text Text::tr(const char* source) {
    Text text = plain(source);
    text.translatable_ = true;
    return text;
}

Text Text::plain(std::string_view text) {
    Text result;
    result.source_ = text;
    return result;
}

void Text::setTranslator(Translator translator) {
    installedTranslator() = std::move(translator);
}

Text Text::arg(Text value) const {
    Text result = *this;
    result.arguments_.push_back(std::move(value));
    return result;
}

Text Text::arg(std::string_view value) const {
    return arg(plain(value));
}

Text Text::arg(double value) const {
    const std::string spelled = formatRounded(value, 4);
    return spelled.find('.') == std::string::npos ? arg(spelled) : arg(numberText(spelled));
}

Text Text::then(const Text& next) const {
    return next.empty() ? *this : tr("%1 %2").arg(*this).arg(next);
}

std::string Text::str() const {
    return translatable_ ? withDecimalSign(*this, ".") : source_;
}

Json Text::toJson() const {
    if (!translatable_) {
        return source_;
    }
    Json parts = Json::array({source_});
    for (const Text& argument : arguments_) {
        parts.push_back(argument.toJson());
    }
    return parts;
}

Text Text::fromJson(const Json& json) {
    if (json.is_string()) {
        return plain(json.get_ref<const std::string&>());
    }
    if (!json.is_array() || json.empty() || !json[0].is_string()) {
        return {};
    }
    Text text = tr(json[0].get_ref<const std::string&>().c_str());
    for (std::size_t i = 1; i < json.size(); ++i) {
        text.arguments_.push_back(fromJson(json[i]));
    }
    return text;
}

std::string Text::serialise() const {
    return toString(toJson());
}

Text Text::deserialise(std::string_view stored) {
    return fromJson(Json::parse(stored, nullptr, false));
}

} // namespace paceline
