#pragma once

#include "data/source.h"

namespace paceline {

/// Whether it is a zip or tar archive, by content.
bool isArchive(const Path& file);

/// The plain files of an archive, in a temporary folder that lasts as long as this object.
class UnpackedArchive {
public:
    /// Throws InputError, naming the archive, if it is damaged or past a limit.
    UnpackedArchive(Path archive, const ReadProgress& progress);
    ~UnpackedArchive();
    UnpackedArchive(const UnpackedArchive&) = delete;
    UnpackedArchive& operator=(const UnpackedArchive&) = delete;

    /// Calls `reader` with the folder. Its errors then name the archive instead.
    Source read(const std::function<Source(const Path& root)>& reader) const;

private:
    void unpack(const ReadProgress& progress) const;

    Path archive_;
    Path folder_;
};

} // namespace paceline
