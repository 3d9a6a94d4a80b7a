#pragma once

#include "base/text.h"

#include <stdexcept>

namespace paceline {

/// A failure, with a sentence for the user. Exit status 1.
class Error : public std::runtime_error {
public:
    explicit Error(Text text) : std::runtime_error(text.str()), text_(std::move(text)) {}

    [[nodiscard]] const Text& text() const { return text_; }

private:
    Text text_;
};

/// A refusal of what the user gave. Exit status 2.
class InputError : public Error {
public:
    using Error::Error;
};

/// One sentence for any exception.
Text explain(const std::exception& exception);

inline bool isRefusal(const std::exception& exception) {
    return dynamic_cast<const InputError*>(&exception) != nullptr;
}

} // namespace paceline
