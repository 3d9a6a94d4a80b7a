#pragma once

#include "data/io/input_file.h"

namespace paceline {

/// Whether a file that starts so is a zip or tar archive.
bool looksLikeArchive(std::string_view head);
/// Throws InputError, naming the file, if it is a zip archive in which an entry does not match its checksum.
void requireIntactIfZip(const Path& file);

/// The plain files of an archive, in a temporary folder that lasts as long as this object.
class UnpackedArchive {
public:
    /// Throws InputError, naming the archive, if it is damaged or past a limit.
    UnpackedArchive(Path archive, const ReadProgress& progress);
    ~UnpackedArchive();
    UnpackedArchive(const UnpackedArchive&) = delete;
    UnpackedArchive& operator=(const UnpackedArchive&) = delete;

    /// Calls `reader` with the folder. Its errors then name the archive instead.
    void read(const std::function<void(const Path& root)>& reader) const;

private:
    void unpack(const ReadProgress& progress) const;

    Path archive_;
    Path folder_;
};

} // namespace paceline
