#include "experiment/words.h"

#include "base/error.h"
#include "base/spelling.h"

#include <nlohmann/json.hpp>

namespace paceline {

Strings splitWords(std::string_view key, std::string_view text) {
    Strings words;
    if (const Json list = Json::parse(text, nullptr, false); list.is_array()) {
        for (const Json& word : list) {
            words.push_back(word.is_string() ? word.get<std::string>() : toString(word));
        }
        return words;
    }
    char quote = 0;
    bool isInWord = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (quote == 0 && (c == ' ' || c == '\t' || c == '\n')) {
            isInWord = false;
            continue;
        }
        if (!std::exchange(isInWord, true)) {
            words.emplace_back();
        }
        const char next = i + 1 < text.size() ? text[i + 1] : '\0';
        if (c == '\\' && (quote == 0 ? next != '\0' : quote == '"' && (next == '"' || next == '\\'))) {
            words.back() += text[++i];
        } else if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
            quote = quote == 0 ? c : '\0';
        } else {
            words.back() += c;
        }
    }
    if (quote != 0) {
        throw InputError(Text::tr("%1: a quote in “%2” is not closed.").arg(key).arg(abbreviated(text)));
    }
    return words;
}

std::string joinWords(const Strings& words) {
    Strings shown;
    for (const std::string& word : words) {
        const bool isPlain = !word.empty() && word.find_first_of(" \t\n\"'\\[") == std::string::npos;
        shown.push_back(isPlain ? word : quotedForShell(word));
    }
    return joined(shown, " ");
}

} // namespace paceline
