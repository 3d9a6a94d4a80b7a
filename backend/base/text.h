#pragma once

#include "base/json.h"

#include <concepts>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace paceline {

/// Words for the user. Kept as an English source string with arguments, and translated only when shown,
/// so that a message stored by one process reads in the language of another.
class Text {
public:
    using Translator = std::function<std::string(const std::string& source)>;

    /// A translatable literal with the placeholders %1 to %9. The name is what lupdate looks for.
    static Text tr(const char* source);
    /// Text that is shown as it is, such as a name or a path.
    static Text plain(std::string_view text);
    /// Call before any other thread starts.
    static void setTranslator(Translator translator);

    [[nodiscard]] Text arg(Text value) const;
    [[nodiscard]] Text arg(std::string_view value) const;
    /// Shown with four significant digits.
    [[nodiscard]] Text arg(double value) const;
    [[nodiscard]] Text arg(std::integral auto value) const { return arg(std::to_string(value)); }
    /// This text, a space, and `next` if there is any.
    [[nodiscard]] Text then(const Text& next) const;

    [[nodiscard]] bool empty() const { return source_.empty(); }
    [[nodiscard]] std::string str() const;

    [[nodiscard]] Json toJson() const;
    static Text fromJson(const Json& json);
    [[nodiscard]] std::string serialise() const;
    static Text deserialise(std::string_view stored);

    bool operator==(const Text&) const = default;

private:
    std::string source_;
    std::vector<Text> arguments_;
    bool translatable_ = false;
};

} // namespace paceline
