#include "data/io/archive_reader.h"

#include "base/spelling.h"

#include <archive.h>
#include <archive_entry.h>

#include <fstream>

namespace paceline {
namespace {

constexpr std::size_t archiveBlockSize = std::size_t{1} << 18U;

} // namespace

ArchiveReader::Utf8Locale::Utf8Locale()
    : own_(newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr)), earlier_(uselocale(own_)) {}

ArchiveReader::Utf8Locale::~Utf8Locale() {
    uselocale(earlier_);
    if (own_ != nullptr) {
        freelocale(own_);
    }
}

ArchiveReader::ArchiveReader(const Path& file, const ReadProgress& progress)
    : file_(file), progress_(progress), storedSize_(static_cast<double>(std::filesystem::file_size(file))),
      input_(archiveBlockSize), output_(archiveBlockSize), archive_(archive_read_new(), archive_read_free) {
    archive_read_support_format_tar(archive_.get());
    archive_read_support_format_zip(archive_.get());
    std::ifstream(file, std::ios::binary).read(input_.data(), 4);
    if (std::string_view(input_.data(), 4) == "PK\3\4") {
        check(archive_read_open_filename(archive_.get(), file.c_str(), archiveBlockSize));
        return;
    }
    stream_.emplace(file, progress);
    const auto feed = [](archive* /*reader*/, void* data, const void** buffer) -> la_ssize_t {
        auto& self = *static_cast<ArchiveReader*>(data);
        *buffer = self.input_.data();
        try {
            return static_cast<la_ssize_t>(self.stream_->read(self.input_));
        } catch (...) {
            self.streamFailure_ = std::current_exception();
            return -1;
        }
    };
    check(archive_read_open(archive_.get(), this, nullptr, feed, nullptr));
}

ArchiveReader::~ArchiveReader() = default;

void ArchiveReader::check(std::int64_t result) {
    if (streamFailure_) {
        std::rethrow_exception(streamFailure_);
    }
    if (result >= 0) {
        return;
    }
    const char* message = archive_error_string(archive_.get());
    const std::string_view reason = trimmed(message == nullptr ? "" : message);
    if (reason.starts_with("Unsupported ZIP compression")) {
        throw errorIn(file_, Text::tr("It is packed by a method that Paceline lacks, such as Deflate64, which Windows "
                                      "takes for large files (%1). Unpack it yourself.")
                                 .arg(reason));
    }
    throw errorIn(file_, Text::tr("The file is damaged or cut short (%1). Fetch it again.").arg(reason));
}

archive_entry* ArchiveReader::next() {
    archive_entry* entry = nullptr;
    const int result = archive_read_next_header(archive_.get(), &entry);
    check(result == ARCHIVE_WARN ? 0 : result);
    if (result == ARCHIVE_EOF) {
        while (stream_ && stream_->read(input_) > 0) {
        }
        return nullptr;
    }
    if (archive_entry_is_encrypted(entry) != 0) {
        throw errorIn(file_, Text::tr("It is encrypted. Unpack it yourself, with its password."));
    }
    return entry;
}

bool ArchiveReader::find(std::string_view name) {
    while (archive_entry* entry = next()) {
        if (const char* own = archive_entry_pathname(entry); own != nullptr && lowercase(own) == lowercase(name)) {
            return true;
        }
    }
    return false;
}

std::string_view ArchiveReader::read() {
    const la_ssize_t count = archive_read_data(archive_.get(), output_.data(), output_.size());
    check(count);
    if (progress_ && !stream_) {
        progress_(std::min(static_cast<double>(archive_filter_bytes(archive_.get(), -1)) / storedSize_, 1.0));
    }
    return {output_.data(), static_cast<std::size_t>(count)};
}

} // namespace paceline
