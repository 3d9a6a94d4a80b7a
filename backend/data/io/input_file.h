#pragma once

#include "base/error.h"
#include "base/files.h"

#include <functional>
#include <memory>
#include <span>
#include <string>

namespace paceline {

/// Told the share of a file that has been read. It may throw to cancel.
using ReadProgress = std::function<void(double fraction)>;

/// An error that says `problem` of `path`.
InputError errorIn(const Path& path, const Text& problem);

/// Streams a file that is plain or compressed with gzip, bzip2 or xz, which it tells by content.
/// Every failure is an InputError that names the file.
class InputFile {
public:
    /// What is looked at to tell a format or an encoding. It takes 32 records to tell CIFAR-10 from CIFAR-100.
    static constexpr std::size_t headSize = std::size_t{3074} * 32;

    explicit InputFile(Path path, ReadProgress progress = {});
    ~InputFile();

    /// Fills `buffer`, unless the file ends first. Returns the number of bytes read.
    std::size_t read(std::span<char> buffer);
    /// Up to `count` bytes from the start of the content.
    static std::string head(const Path& path, std::size_t count);

    [[nodiscard]] const Path& path() const { return path_; }
    [[nodiscard]] InputError error(const Text& problem) const { return errorIn(path_, problem); }

    class Decoder;

private:
    Path path_;
    ReadProgress progress_;
    double storedSize_ = 0;
    std::unique_ptr<Decoder> decoder_;
};

} // namespace paceline
