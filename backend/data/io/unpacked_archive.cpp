#include "data/io/unpacked_archive.h"

#include "base/numbers.h"
#include "base/platform.h"
#include "base/platform/disks.h"
#include "base/platform/processes.h"
#include "base/spelling.h"
#include "data/io/file_names.h"

#include <archive.h>
#include <archive_entry.h>
#include <nlohmann/json.hpp>

#include <clocale>
#include <fstream>

namespace paceline {
namespace {

constexpr std::uint64_t mostArchiveEntries = 2'000'000;
constexpr std::uint64_t mostUnpackedBytes = std::uint64_t{256} << 30U;
constexpr std::string_view temporaryPrefix = "paceline-unpacked-";

/// libarchive converts the names in an archive to the thread's locale, and gives up on those that it cannot.
class Utf8Locale {
public:
    Utf8Locale() : own_(newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr)), earlier_(uselocale(own_)) {}
    ~Utf8Locale() {
        uselocale(earlier_);
        if (own_ != nullptr) {
            freelocale(own_);
        }
    }
    Utf8Locale(const Utf8Locale&) = delete;
    Utf8Locale& operator=(const Utf8Locale&) = delete;

private:
    locale_t own_;
    locale_t earlier_;
};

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

void unpack(const Path& packed, const Path& folder, const ReadProgress& progress) {
    const Utf8Locale locale;
    const std::unique_ptr<archive, int (*)(archive*)> reader(archive_read_new(), archive_read_free);
    for (const auto support :
         {archive_read_support_filter_gzip, archive_read_support_filter_bzip2, archive_read_support_filter_xz,
          archive_read_support_filter_zstd, archive_read_support_format_tar, archive_read_support_format_zip}) {
        support(reader.get());
    }
    const auto check = [&](la_ssize_t result) {
        if (result < 0) {
            const char* message = archive_error_string(reader.get());
            throw errorIn(packed, Text::tr("The file is damaged or cut short (%1). Fetch it again.")
                                      .arg(trimmed(message == nullptr ? "" : message)));
        }
        return result;
    };
    check(archive_read_open_filename(reader.get(), packed.c_str(), std::size_t{1} << 18U));
    const auto storedSize = static_cast<double>(std::filesystem::file_size(packed));
    const std::uint64_t room = std::min<std::uint64_t>(mostUnpackedBytes, std::filesystem::space(folder).available / 2);
    const auto tooLarge = [&] {
        return errorIn(packed, Text::tr("It holds more than %1 files or %2 MiB, the most that are unpacked into “%3”. "
                                        "Unpack it yourself, or set TMPDIR to a larger disk.")
                                   .arg(mostArchiveEntries)
                                   .arg(room >> 20U)
                                   .arg(folder.parent_path().string()));
    };
    std::uint64_t entries = 0;
    std::uint64_t bytes = 0;
    std::vector<char> block(std::size_t{1} << 18U);
    archive_entry* entry = nullptr;
    for (int result = 0; (result = archive_read_next_header(reader.get(), &entry)) != ARCHIVE_EOF;) {
        check(result == ARCHIVE_WARN ? 0 : result);
        if (++entries > mostArchiveEntries || static_cast<std::uint64_t>(archive_entry_size(entry)) > room - bytes) {
            throw tooLarge();
        }
        const Path name = confined(archive_entry_pathname(entry));
        if (archive_entry_filetype(entry) != AE_IFREG || name.filename().empty()) {
            continue;
        }
        std::error_code code;
        std::filesystem::create_directories((folder / name).parent_path(), code);
        std::ofstream file(folder / name, std::ios::binary);
        while (const la_ssize_t count = check(archive_read_data(reader.get(), block.data(), block.size()))) {
            if (bytes += count; bytes > room) {
                throw tooLarge();
            }
            file.write(block.data(), count);
            if (progress) {
                progress(std::min(static_cast<double>(archive_filter_bytes(reader.get(), -1)) / storedSize, 1.0));
            }
        }
        if (!file.flush()) {
            throw errorIn(packed, Text::tr("“%1” cannot be unpacked.").arg(abbreviated(name.string())));
        }
    }
}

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

void readUnpacked(const Path& file, const ReadProgress& progress, const std::function<void(const Path&)>& reader) {
    const Path folder = makeTemporaryFolder();
    const auto remove = [](const Path* made) {
        std::error_code ignored;
        std::filesystem::remove_all(*made, ignored);
    };
    const std::unique_ptr<const Path, decltype(remove)> removal(&folder);
    unpack(file, folder, progress);
    if (std::filesystem::exists(folder / "[Content_Types].xml") || std::filesystem::exists(folder / "content.xml")) {
        throw errorIn(file, Text::tr("This is an office document. Save the sheet as CSV."));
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
}

} // namespace paceline
