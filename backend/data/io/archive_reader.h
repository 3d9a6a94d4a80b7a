#pragma once

#include "data/io/input_file.h"

#include <clocale>
#include <optional>
#include <vector>

struct archive;
struct archive_entry;

namespace paceline {

/// Streams the entries of a zip or tar file. Every failure is an InputError that names the file.
class ArchiveReader {
public:
    ArchiveReader(const Path& file, const ReadProgress& progress);
    ~ArchiveReader();
    ArchiveReader(const ArchiveReader&) = delete;
    ArchiveReader& operator=(const ArchiveReader&) = delete;

    /// Null at the end, where the checksum of a compressed tar is verified.
    archive_entry* next();
    /// Goes on to the entry with this name, whatever its case. False if there is none.
    bool find(std::string_view name);
    /// The next piece of the entry, valid until the next call. Empty at its end.
    std::string_view read();

private:
    void check(std::int64_t result);

    /// libarchive converts the names in an archive to the thread's locale, and gives up on those that it cannot.
    class Utf8Locale {
    public:
        Utf8Locale();
        ~Utf8Locale();
        Utf8Locale(const Utf8Locale&) = delete;
        Utf8Locale& operator=(const Utf8Locale&) = delete;

    private:
        locale_t own_;
        locale_t earlier_;
    };

    Utf8Locale locale_;
    Path file_;
    ReadProgress progress_;
    double storedSize_;
    /// All but a plain zip file come through this, as libarchive does not verify the checksum of gzip.
    std::optional<InputFile> stream_;
    std::exception_ptr streamFailure_;
    std::vector<char> input_;
    std::vector<char> output_;
    std::unique_ptr<archive, int (*)(archive*)> archive_;
};

} // namespace paceline
