#pragma once

#include "base/files.h"

#include <exception>
#include <memory>
#include <optional>

struct archive;

namespace paceline {

/// Writes a zip file without compression, one entry after the other. It appears on commit().
class ZipWriter {
public:
    explicit ZipWriter(const Path& path);

    void begin(const std::string& name);
    void write(std::string_view bytes);
    void commit();

private:
    void check(bool succeeded) const;

    Path path_;
    AtomicFile file_;
    /// From the callback, which must not throw through C.
    std::exception_ptr failure_;
    std::unique_ptr<archive, int (*)(archive*)> archive_;
};

/// Reads a zip file's entries in order. Every failure is an InputError that names the file.
class ZipReader {
public:
    explicit ZipReader(const Path& path);

    /// The name of the next entry; nothing after the last.
    std::optional<std::string> next();
    /// The next `size` bytes of the entry, or fewer at its end.
    std::string read(std::size_t size);
    [[noreturn]] void refuse() const;

private:
    Path path_;
    /// What may still be unpacked, so that a small file cannot fill the disk.
    std::uintmax_t allowance_ = 0;
    std::unique_ptr<archive, int (*)(archive*)> archive_;
};

} // namespace paceline
