#include "data/zip_check.h"

#include "base/error.h"

#include <archive.h>

#include <memory>
#include <vector>

namespace paceline {

void requireIntactIfZip(const Path& file) {
    std::vector<char> block(std::size_t{1} << 18U);
    const std::unique_ptr<archive, int (*)(archive*)> reader(archive_read_new(), archive_read_free);
    archive_read_support_format_zip_seekable(reader.get());
    if (archive_read_open_filename(reader.get(), file.c_str(), block.size()) != ARCHIVE_OK) {
        return;
    }
    archive_entry* entry = nullptr;
    for (int result = 0; (result = archive_read_next_header(reader.get(), &entry)) != ARCHIVE_EOF;) {
        // A warning about a header is of a name that the locale lacks.
        la_ssize_t count = result < ARCHIVE_WARN ? result : 1;
        while (count > 0) {
            count = archive_read_data(reader.get(), block.data(), block.size());
        }
        if (count < 0) {
            throw InputError(Text::tr("“%1” is damaged: it does not match its checksum.").arg(file.string()));
        }
    }
}

} // namespace paceline
