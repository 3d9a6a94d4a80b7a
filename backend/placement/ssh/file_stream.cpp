#include "placement/ssh/file_stream.h"

#include "base/numbers.h"
#include "base/platform/disks.h"
#include "placement/frame.h"

#include <algorithm>
#include <cstdlib>

namespace paceline {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t mostHeadingBytes = 4200;
/// What unpacking leaves free, so that the history can still be written.
constexpr std::uint64_t spareDiskBytes = 64 << 20;

} // namespace

FilePacker::FilePacker(Path folder, std::vector<Path> names) : folder_(std::move(folder)), names_(std::move(names)) {
    for (const Path& name : names_) {
        std::error_code error;
        const std::uintmax_t size = fs::file_size(folder_ / name, error);
        total_ += error ? 0 : size;
    }
}

std::string FilePacker::next() {
    std::string bytes;
    while (bytes.size() < frameBytes && (left_ > 0 || opened_ < names_.size())) {
        if (left_ == 0) {
            // The size is that of the file as opened, as a run may replace it meanwhile.
            file_ = std::ifstream(folder_ / names_[opened_], std::ios::binary | std::ios::ate);
            left_ = file_ ? static_cast<std::uint64_t>(file_.tellg()) : 0;
            file_.seekg(0);
            bytes += names_[opened_++].string() + '\0' + std::to_string(left_) + '\0';
        }
        const std::size_t count = std::min<std::uint64_t>(left_, frameBytes);
        bytes.resize(bytes.size() + count);
        if (!file_.read(bytes.data() + bytes.size() - count, static_cast<std::streamsize>(count))) {
            throw InputError(lastFileFailure(folder_ / names_[opened_ - 1]));
        }
        left_ -= count;
        done_ += count;
    }
    return bytes;
}

double FilePacker::fractionDone() const {
    return static_cast<double>(done_) / static_cast<double>(std::max<std::uint64_t>({total_, done_, 1}));
}

FileUnpacker::FileUnpacker(const Path& parent, std::size_t mostFiles, std::function<bool(const Path&)> accepts,
                           const std::string& prefix)
    : mostFiles_(mostFiles), accepts_(std::move(accepts)) {
    fs::create_directories(parent);
    folder_ = makeUniqueFolder(parent, prefix);
}

FileUnpacker::~FileUnpacker() {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
}

void FileUnpacker::add(std::string_view bytes) {
    while (!bytes.empty()) {
        if (left_ > 0) {
            const std::size_t count = std::min<std::uint64_t>(left_, bytes.size());
            if (!(file_ << bytes.substr(0, count)).flush()) {
                throw Error(lastFileFailure(folder_ / names_.back()));
            }
            bytes.remove_prefix(count);
            left_ -= count;
            continue;
        }
        heading_ += bytes.front();
        bytes.remove_prefix(1);
        if (heading_.size() > mostHeadingBytes) {
            throw ProtocolError("file name");
        }
        if (heading_.back() == '\0' && heading_.find('\0') + 1 < heading_.size()) {
            open();
        }
    }
}

void FileUnpacker::open() {
    const std::string heading = std::exchange(heading_, {});
    const Path name = heading.c_str();
    const std::int64_t size = parseInteger(&heading[name.native().size() + 1]).value_or(-1);
    const auto isPlain = [](const Path& part) { return !part.empty() && part != "." && part != ".."; };
    if (name.empty() || name.is_absolute() || !std::ranges::all_of(name, isPlain) || !accepts_(name) || size < 0 ||
        names_.size() == mostFiles_) {
        throw ProtocolError("file " + name.string());
    }
    left_ = static_cast<std::uint64_t>(size);
    if (left_ + spareDiskBytes > fs::space(folder_).available) {
        throw Error(diskFull(folder_.parent_path() / name));
    }
    fs::create_directories((folder_ / name).parent_path());
    file_ = std::ofstream(folder_ / name, std::ios::binary);
    if (!file_) {
        throw Error(lastFileFailure(folder_ / name));
    }
    names_.push_back(name);
}

const std::vector<Path>& FileUnpacker::finish() const {
    if (left_ > 0 || !heading_.empty()) {
        throw ProtocolError("a file is cut short");
    }
    return names_;
}

} // namespace paceline
