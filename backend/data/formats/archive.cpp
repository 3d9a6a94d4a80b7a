#include "data/formats/format.h"
#include "data/io/unpacked_archive.h"

// A zip or tar file, which is read as the folder that it holds.
namespace paceline {

Format archiveFormat() {
    const auto read = [](const DataInput& input) {
        Source source;
        readUnpacked(input.path, input.options.progress,
                     [&](const Path& root) { source = readPath(root, input.test, input.options); });
        return source;
    };
    return {.supports = [](const DataInput& input) { return looksLikeArchive(input.head); }, .read = read};
}

} // namespace paceline
