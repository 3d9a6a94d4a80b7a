#pragma once

#include "base/files.h"

#include <fstream>
#include <functional>
#include <vector>

// Files as one stream of bytes: for each its name, a zero, its size in decimal, a zero, and its content.
namespace paceline {

/// Reads files into such a stream, piece by piece.
class FilePacker {
public:
    /// `names` are relative to `folder`.
    FilePacker(Path folder, std::vector<Path> names);

    /// The next few megabytes; empty at the end. Throws InputError if a file cannot be read.
    std::string next();
    [[nodiscard]] double fractionDone() const;

private:
    Path folder_;
    std::vector<Path> names_;
    std::size_t opened_ = 0;
    std::ifstream file_;
    std::uint64_t left_ = 0;
    std::uint64_t total_ = 0;
    std::uint64_t done_ = 0;
};

/// Writes into a folder of its own, which it removes unless it has been moved away.
class FileUnpacker {
public:
    /// Only names that stay inside the folder are put to `accepts`. `prefix` begins the folder's name.
    FileUnpacker(const Path& parent, std::size_t mostFiles, std::function<bool(const Path&)> accepts,
                 const std::string& prefix = ".partial-");
    ~FileUnpacker();
    FileUnpacker(const FileUnpacker&) = delete;
    FileUnpacker& operator=(const FileUnpacker&) = delete;

    /// Throws ProtocolError for a file that is not accepted, and Error for one that cannot be written.
    void add(std::string_view bytes);
    /// The names of the files. Throws ProtocolError if the last is cut short.
    [[nodiscard]] const std::vector<Path>& finish() const;
    [[nodiscard]] const Path& folder() const { return folder_; }

private:
    void open();

    Path folder_;
    std::size_t mostFiles_;
    std::function<bool(const Path&)> accepts_;
    std::vector<Path> names_;
    std::string heading_;
    std::ofstream file_;
    std::uint64_t left_ = 0;
};

} // namespace paceline
