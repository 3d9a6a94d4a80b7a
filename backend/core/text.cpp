#include "core/text.h"

#include "core/numbers.h"

#include <nlohmann/json.hpp>

namespace paceline {
namespace {

Text::Translator& installedTranslator() {
    static Text::Translator translator;
    return translator;
}

} // namespace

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
    return arg(formatRounded(value, 4));
}

Text Text::then(const Text& next) const {
    return next.empty() ? *this : tr("%1 %2").arg(*this).arg(next);
}

std::string Text::str() const {
    if (!translatable_) {
        return source_;
    }
    const std::string pattern = installedTranslator() ? installedTranslator()(source_) : source_;
    // One pass, so that a "%2" inside an argument stays as it is.
    std::string result;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const auto index = static_cast<std::size_t>(pattern[i + 1] - '1');
        if (pattern[i] == '%' && index < arguments_.size()) {
            result += arguments_[index].str();
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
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
