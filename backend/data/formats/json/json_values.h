#pragma once

#include "base/encoding.h"
#include "data/formats/json/json_tree.h"
#include "data/io/input_file.h"

namespace paceline {

/// Streams the objects and arrays of a JSON file: those of JSON Lines, or the elements of one long array.
/// Every failure is an InputError that names the file.
class JsonValues {
public:
    JsonValues(const Path& file, const std::string& encoding, const ReadProgress& progress);

    /// False at the end.
    bool next(JsonTree& tree);
    /// Where that value starts.
    [[nodiscard]] std::int64_t line() const { return firstLine_; }
    [[nodiscard]] bool isInArray() const { return isInArray_; }

private:
    /// The next character, which stays. Nothing at the end.
    std::optional<char> peek();
    char take();
    /// The next character that is no white space.
    std::optional<char> peekPastSpace();
    /// Goes to the start of the next value, and may take its opening bracket. False at the end.
    bool findValue();
    void takeString();
    [[nodiscard]] InputError error(const Text& problem) const;

    InputFile file_;
    TextDecoder decoder_;
    std::string block_;
    std::size_t at_ = 0;
    std::string value_;
    std::int64_t line_ = 1;
    std::int64_t firstLine_ = 1;
    bool isInArray_ = false;
};

} // namespace paceline
