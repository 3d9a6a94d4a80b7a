#include "exchange/zip_file.h"

#include "base/error.h"

#include <archive.h>
#include <archive_entry.h>

#include <ctime>

namespace paceline {

ZipWriter::ZipWriter(const Path& path) : path_(path), file_(path), archive_(archive_write_new(), archive_write_free) {
    const auto pass = [](archive* /*archive*/, void* writer, const void* bytes, std::size_t size) -> la_ssize_t {
        auto& self = *static_cast<ZipWriter*>(writer);
        try {
            self.file_.write(std::span(static_cast<const std::byte*>(bytes), size));
            return static_cast<la_ssize_t>(size);
        } catch (const std::exception&) {
            self.failure_ = std::current_exception();
            return -1;
        }
    };
    archive_write_set_format_zip(archive_.get());
    archive_write_set_options(archive_.get(), "zip:compression=store");
    archive_write_set_bytes_per_block(archive_.get(), 1 << 18);
    archive_write_set_bytes_in_last_block(archive_.get(), 1);
    check(archive_write_open2(archive_.get(), this, nullptr, pass, nullptr, nullptr) == ARCHIVE_OK);
}

void ZipWriter::begin(const std::string& name) {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(), archive_entry_free);
    archive_entry_set_pathname(entry.get(), name.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
    archive_entry_set_mtime(entry.get(), std::time(nullptr), 0);
    check(archive_write_header(archive_.get(), entry.get()) >= ARCHIVE_WARN);
}

void ZipWriter::write(std::string_view bytes) {
    check(bytes.empty() || archive_write_data(archive_.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
}

void ZipWriter::commit() {
    check(archive_write_close(archive_.get()) == ARCHIVE_OK);
    file_.commit();
}

void ZipWriter::check(bool succeeded) const {
    if (failure_) {
        std::rethrow_exception(failure_);
    }
    if (!succeeded) {
        throw Error(fileFailure(path_, std::make_error_code(std::errc::io_error)));
    }
}

ZipReader::ZipReader(const Path& path) : path_(path), archive_(archive_read_new(), archive_read_free) {
    constexpr std::uintmax_t highestRatio = 100;
    if (!std::filesystem::exists(path)) {
        throw InputError(missingFile(path));
    }
    archive_read_support_format_zip_seekable(archive_.get());
    if (!std::filesystem::is_regular_file(path) ||
        archive_read_open_filename(archive_.get(), path.c_str(), 1 << 18) != ARCHIVE_OK) {
        refuse();
    }
    allowance_ = highestRatio * std::filesystem::file_size(path);
}

std::optional<std::string> ZipReader::next() {
    archive_entry* entry = nullptr;
    const int code = archive_read_next_header(archive_.get(), &entry);
    if (code == ARCHIVE_EOF) {
        return std::nullopt;
    }
    if (code != ARCHIVE_OK || archive_entry_pathname(entry) == nullptr) {
        refuse();
    }
    return archive_entry_pathname(entry);
}

std::string ZipReader::read(std::size_t size) {
    constexpr std::size_t pieceSize = 1U << 18U;
    std::string bytes;
    while (bytes.size() < size) {
        const std::size_t before = bytes.size();
        bytes.resize(std::min(size, before + pieceSize));
        const la_ssize_t got = archive_read_data(archive_.get(), &bytes[before], bytes.size() - before);
        if (got < 0 || std::cmp_greater(got, allowance_)) {
            refuse();
        }
        allowance_ -= got;
        bytes.resize(before + got);
        if (got == 0) {
            break;
        }
    }
    return bytes;
}

void ZipReader::refuse() const {
    throw InputError(Text::tr("“%1” is damaged, or is no file of runs that Paceline exported.").arg(path_.string()));
}

} // namespace paceline
