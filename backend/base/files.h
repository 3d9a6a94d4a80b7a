#pragma once

#include "base/text.h"

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>
#include <system_error>

namespace paceline {

using Path = std::filesystem::path;

/// Why `path` could not be read or written.
Text fileFailure(const Path& path, std::error_code code);
/// The same, by errno.
Text lastFileFailure(const Path& path);

Text diskFull(const Path& path);
/// Says that `path` does not exist, and suggests a neighbour with a similar name.
Text missingFile(const Path& path);

/// `path` made absolute against `base`, with a leading ~ expanded.
Path resolvePath(std::string_view path, const Path& base);

/// A small text file as UTF-8, whether it was saved as that, as UTF-16 or as Windows-1252. Throws InputError.
std::string readTextFile(const Path& path, std::size_t maxBytes);

/// A file that appears whole, on commit(), or not at all. A device or a pipe is written to directly.
class AtomicFile {
public:
    explicit AtomicFile(const Path& path);
    ~AtomicFile();
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;

    void write(std::span<const std::byte> bytes);
    void write(std::string_view text) { write(std::as_bytes(std::span(text))); }
    /// Returns once the file is on disk.
    void commit();

private:
    [[noreturn]] void fail() const;

    Path path_;
    Path temporary_;
    int descriptor_ = -1;
};

/// Writes `content` as an AtomicFile.
void replaceFile(const Path& path, std::string_view content);

} // namespace paceline
