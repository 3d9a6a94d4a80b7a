#include "data/formats/format.h"
#include "data/io/unpacked_archive.h"
#include "data/table/labels.h"

// A zip or tar file, which is read as the folder that it holds.
namespace paceline {

Format archiveFormat() {
    const auto read = [](const DataInput& input) {
        Source source;
        const std::vector<std::string> links =
            readUnpacked(input.path, !input.options.firstRules, input.options.progress,
                         [&](const Path& root) { source = readPath(root, input.test, input.options); });
        noteNames(source.notes, Text::tr("Links that lead to no file in the archive are left out: %1."), links);
        return source;
    };
    return {.supports = [](const DataInput& input) { return looksLikeArchive(input.head); }, .read = read};
}

} // namespace paceline
