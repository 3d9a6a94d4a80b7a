#include "data/io/unpacked_archive.h"

#include "base/numbers.h"
#include "base/platform.h"
#include "base/platform/disks.h"
#include "base/platform/processes.h"
#include "base/spelling.h"
#include "data/io/archive_reader.h"
#include "data/io/file_names.h"

#include <archive.h>
#include <archive_entry.h>
#include <nlohmann/json.hpp>

#include <fstream>

namespace paceline {
namespace {

constexpr std::uint64_t mostArchiveEntries = 2'000'000;
constexpr std::uint64_t mostUnpackedBytes = std::uint64_t{256} << 30U;
constexpr std::string_view temporaryPrefix = "paceline-unpacked-";

/// Also removes those that processes left behind when they were killed.
Path makeTemporaryFolder() {
    const Path parent = std::filesystem::temp_directory_path();
    // With the host in the name, a process number is only ever looked up where it was given out.
    const std::string prefix = std::string(temporaryPrefix) + hostName() + "-";
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(parent, ignored)) {
        const std::string name = entry.path().stem().string();
        const auto owner = name.starts_with(prefix) ? parseInteger(name.substr(prefix.size())) : std::nullopt;
        if (owner && processIsGone(*owner)) {
            std::filesystem::remove_all(entry.path(), ignored);
        }
    }
    return makeUniqueFolder(parent, prefix + std::to_string(ownProcessId()) + ".");
}

/// The entry's place under the folder, whatever its name says.
Path confined(const char* name) {
    Path path;
    for (const Path& part : Path(name == nullptr ? "" : name).relative_path()) {
        if (part != ".." && part != ".") {
            path /= part;
        }
    }
    return path;
}

void replaceInStrings(Json& json, const std::string& from, const std::string& to) {
    if (json.is_string()) {
        if (auto& text = json.get_ref<std::string&>(); text.starts_with(from)) {
            text.replace(0, from.size(), to);
        }
    } else if (json.is_structured()) {
        for (Json& element : json) {
            replaceInStrings(element, from, to);
        }
    }
}

class Unpacker {
public:
    Unpacker(const Path& packed, const Path& folder)
        : packed_(packed), folder_(folder),
          room_(std::min<std::uint64_t>(mostUnpackedBytes, std::filesystem::space(folder).available / 2)) {}

    void unpackFiles(const ReadProgress& progress) {
        ArchiveReader reader(packed_, progress);
        for (std::uint64_t entries = 1; archive_entry* entry = reader.next(); ++entries) {
            if (entries > mostArchiveEntries ||
                static_cast<std::uint64_t>(archive_entry_size(entry)) > room_ - bytes_) {
                throw tooLarge();
            }
            const Path name = confined(archive_entry_pathname(entry));
            if (const char* original = archive_entry_hardlink(entry)) {
                links_.emplace_back(name, confined(original));
            } else if (const char* target = archive_entry_symlink(entry)) {
                links_.emplace_back(name, (name.parent_path() / target).lexically_normal());
            } else if (archive_entry_filetype(entry) == AE_IFREG && !name.filename().empty()) {
                write(reader, name);
            }
        }
    }

    /// A link to a file of the archive becomes that file. Returns the names of the others.
    std::vector<std::string> unpackLinks(bool makesAny) {
        std::vector<std::string> left;
        for (const auto& [name, target] : links_) {
            std::error_code code;
            if (!makesAny || target != confined(target.c_str()) ||
                !std::filesystem::is_regular_file(folder_ / target, code)) {
                left.push_back(name.string());
                continue;
            }
            count(std::filesystem::file_size(folder_ / target));
            std::filesystem::create_directories((folder_ / name).parent_path(), code);
            if (std::filesystem::copy_file(folder_ / target, folder_ / name, code); code) {
                throw cannotUnpack(name);
            }
        }
        return left;
    }

private:
    [[nodiscard]] InputError tooLarge() const {
        return errorIn(packed_, Text::tr("It holds more than %1 files or %2 MiB, the most that are unpacked into “%3”. "
                                         "Unpack it yourself, or set TMPDIR to a larger disk.")
                                    .arg(mostArchiveEntries)
                                    .arg(room_ >> 20U)
                                    .arg(folder_.parent_path().string()));
    }

    [[nodiscard]] InputError cannotUnpack(const Path& name) const {
        return errorIn(packed_, Text::tr("“%1” cannot be unpacked.").arg(abbreviated(name.string())));
    }

    void count(std::uint64_t size) {
        if (bytes_ += size; bytes_ > room_) {
            throw tooLarge();
        }
    }

    void write(ArchiveReader& reader, const Path& name) {
        std::error_code code;
        std::filesystem::create_directories((folder_ / name).parent_path(), code);
        std::ofstream file(folder_ / name, std::ios::binary);
        for (std::string_view piece = reader.read(); !piece.empty(); piece = reader.read()) {
            count(piece.size());
            file << piece;
        }
        if (!file.flush()) {
            throw cannotUnpack(name);
        }
    }

    const Path& packed_;
    const Path& folder_;
    const std::uint64_t room_;
    std::uint64_t bytes_ = 0;
    /// Each link's name and target.
    std::vector<std::pair<Path, Path>> links_;
};

} // namespace

bool looksLikeArchive(std::string_view head) {
    return head.starts_with("PK\3\4") ||
           (head.size() >= 263 && head.substr(257, 5) == "ustar" && head.find('\0') < 257);
}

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

std::vector<std::string> readUnpacked(const Path& file, bool withLinks, const ReadProgress& progress,
                                      const std::function<void(const Path&)>& reader) {
    const Path folder = makeTemporaryFolder();
    const auto remove = [](const Path* made) {
        std::error_code ignored;
        std::filesystem::remove_all(*made, ignored);
    };
    const std::unique_ptr<const Path, decltype(remove)> removal(&folder);
    Unpacker unpacker(file, folder);
    unpacker.unpackFiles(progress);
    std::vector<std::string> links = unpacker.unpackLinks(withLinks);
    if (std::filesystem::exists(folder / "[Content_Types].xml") || std::filesystem::exists(folder / "content.xml")) {
        throw errorIn(file, Text::tr("This is an office document. Save the sheet as .xlsx or CSV."));
    }
    // An archive of a folder usually holds that folder.
    const std::vector<Path> entries = visibleEntries(folder);
    try {
        reader(entries.size() == 1 && std::filesystem::is_directory(entries.front()) ? entries.front() : folder);
    } catch (const InputError& error) {
        Json text = error.text().toJson();
        replaceInStrings(text, folder.string(), file.string());
        throw InputError(Text::fromJson(text));
    }
    return links;
}

} // namespace paceline
