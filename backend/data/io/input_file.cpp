#include "data/io/input_file.h"

#include <archive.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <fstream>

namespace paceline {

class InputFile::Decoder {
public:
    virtual ~Decoder() = default;

    /// The number of bytes read: 0 at the end, negative on a failure.
    virtual std::int64_t read(std::span<char> buffer) = 0;
    [[nodiscard]] virtual std::string failure() const = 0;
    [[nodiscard]] virtual std::int64_t storedBytesRead() const = 0;
};

namespace {

constexpr std::size_t blockSize = std::size_t{1} << 18U;

/// Plain and gzip files. Unlike libarchive, zlib verifies the gzip checksum.
class ZlibDecoder final : public InputFile::Decoder {
public:
    explicit ZlibDecoder(const Path& path) : file_(gzopen(path.c_str(), "rbe"), gzclose) {
        gzbuffer(file_.get(), blockSize);
    }

    std::int64_t read(std::span<char> buffer) override {
        const int count = gzread(file_.get(), buffer.data(), static_cast<unsigned>(buffer.size()));
        int code = Z_OK;
        gzerror(file_.get(), &code);
        return code == Z_OK ? count : -1;
    }

    [[nodiscard]] std::string failure() const override {
        const char* message = gzerror(file_.get(), nullptr);
        const std::string withPath = message == nullptr ? "" : message;
        return withPath.substr(std::min(withPath.rfind(": ") + 2, withPath.size()));
    }

    [[nodiscard]] std::int64_t storedBytesRead() const override { return gzoffset(file_.get()); }

private:
    std::unique_ptr<gzFile_s, int (*)(gzFile)> file_;
};

class LibarchiveDecoder final : public InputFile::Decoder {
public:
    explicit LibarchiveDecoder(const Path& path) : archive_(archive_read_new(), archive_read_free) {
        archive_read_support_filter_bzip2(archive_.get());
        archive_read_support_filter_xz(archive_.get());
        archive_read_support_filter_zstd(archive_.get());
        archive_read_support_format_raw(archive_.get());
        archive_entry* entry = nullptr;
        opened_ = archive_read_open_filename(archive_.get(), path.c_str(), blockSize) == ARCHIVE_OK &&
                  archive_read_next_header(archive_.get(), &entry) == ARCHIVE_OK;
    }

    std::int64_t read(std::span<char> buffer) override {
        return opened_ ? archive_read_data(archive_.get(), buffer.data(), buffer.size()) : -1;
    }

    [[nodiscard]] std::string failure() const override {
        const char* message = archive_error_string(archive_.get());
        return message == nullptr ? "" : message;
    }

    [[nodiscard]] std::int64_t storedBytesRead() const override { return archive_filter_bytes(archive_.get(), -1); }

private:
    std::unique_ptr<archive, int (*)(archive*)> archive_;
    bool opened_ = false;
};

} // namespace

InputFile::InputFile(Path path, ReadProgress progress) : path_(std::move(path)), progress_(std::move(progress)) {
    std::error_code code;
    storedSize_ = static_cast<double>(std::filesystem::file_size(path_, code));
    if (code) {
        throw InputError(code == std::errc::no_such_file_or_directory ? missingFile(path_) : fileFailure(path_, code));
    }
    std::ifstream stream(path_, std::ios::binary);
    if (!stream) {
        throw InputError(lastFileFailure(path_));
    }
    std::array<char, 5> start{};
    stream.read(start.data(), start.size());
    const std::string_view magic(start.data(), start.size());
    if ((magic.starts_with("BZh") && (magic[4] == '1' || magic[4] == '\x17')) || magic == "\3757zXZ" ||
        magic.starts_with("\x28\xB5\x2F\xFD")) {
        decoder_ = std::make_unique<LibarchiveDecoder>(path_);
    } else {
        decoder_ = std::make_unique<ZlibDecoder>(path_);
    }
}

InputFile::~InputFile() = default;

std::size_t InputFile::read(std::span<char> buffer) {
    std::size_t filled = 0;
    while (filled < buffer.size()) {
        const std::int64_t count =
            decoder_->read(buffer.subspan(filled, std::min(buffer.size() - filled, 4 * blockSize)));
        if (count < 0) {
            throw error(Text::tr("The file is damaged or cut short (%1). Fetch it again.").arg(decoder_->failure()));
        }
        if (count == 0) {
            break;
        }
        filled += static_cast<std::size_t>(count);
        if (progress_) {
            progress_(static_cast<double>(decoder_->storedBytesRead()) / storedSize_);
        }
    }
    return filled;
}

std::string InputFile::head(const Path& path, std::size_t count) {
    std::string bytes(count, '\0');
    bytes.resize(InputFile(path).read(bytes));
    return bytes;
}

InputError errorIn(const Path& path, const Text& problem) {
    return InputError(Text::tr("%1: %2").arg(path.string()).arg(problem));
}

} // namespace paceline
