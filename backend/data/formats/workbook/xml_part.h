#pragma once

#include "data/io/archive_reader.h"

namespace paceline::workbook {

/// Streams the tags of one XML file in a zip archive. Names are without their prefixes. It knows no DTD.
class XmlPart {
public:
    /// A part that the archive lacks has no tags.
    XmlPart(const Path& archive, std::string_view name, const ReadProgress& progress = {});

    /// Goes to the next tag. An empty element gives an opening and a closing one. False at the end.
    bool next();
    [[nodiscard]] bool opens(std::string_view name) const { return !isClosing_ && name_ == name; }
    [[nodiscard]] bool closes(std::string_view name) const { return isClosing_ && name_ == name; }
    /// Empty if the opening tag has none.
    [[nodiscard]] std::string attribute(std::string_view name) const;
    /// What stands between this tag and the one before it.
    [[nodiscard]] const std::string& text() const { return text_; }
    /// Whether every element has been closed.
    [[nodiscard]] bool isComplete() const { return depth_ == 0 && !name_.empty(); }

private:
    /// How far `mark` is from `at_`, and at least `from`, after reading as much as it takes.
    std::optional<std::size_t> find(std::string_view mark, std::size_t from = 0);
    std::optional<std::size_t> findEndOfTag();

    Path file_;
    ArchiveReader archive_;
    bool isThere_;
    std::string buffer_;
    std::size_t at_ = 0;
    std::string name_;
    std::string attributes_;
    std::string text_;
    bool isClosing_ = false;
    bool isEmptyElement_ = false;
    std::int64_t depth_ = 0;
};

} // namespace paceline::workbook
