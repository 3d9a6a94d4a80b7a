#include "base/files.h"

#include "base/encoding.h"
#include "base/error.h"
#include "base/spelling.h"

#include <cstdlib>
#include <fstream>

namespace paceline {
namespace fs = std::filesystem;

Text diskFull(const Path& path) {
    return Text::tr("The disk is full, so “%1” could not be written. Free some space and try again.")
        .arg(path.string());
}

Text fileFailure(const Path& path, std::error_code code) {
    if (code == std::errc::no_space_on_device || code.value() == EDQUOT) {
        return diskFull(path);
    }
    return Text::tr("Cannot use “%1”: %2.").arg(path.string()).arg(code.message());
}

Text lastFileFailure(const Path& path) {
    return fileFailure(path, {errno, std::generic_category()});
}

Text missingFile(const Path& path) {
    // Suggest for the first part of the path that is missing, which may be a folder.
    std::error_code ignored;
    Path missing = fs::absolute(path, ignored);
    while (missing.has_relative_path() && !fs::exists(missing.parent_path(), ignored)) {
        missing = missing.parent_path();
    }
    constexpr std::size_t mostNeighbours = 5000;
    std::vector<std::string> neighbours;
    for (fs::directory_iterator entry(missing.parent_path(), ignored);
         entry != fs::directory_iterator() && neighbours.size() < mostNeighbours; entry.increment(ignored)) {
        neighbours.push_back(entry->path().filename().string());
    }
    const Text suggestion = didYouMean(missing.filename().string(), neighbours);
    return Text::tr("“%1” does not exist.")
        .arg(path.string())
        .then(suggestion.empty() ? Text::tr("Check the path.") : suggestion);
}

Path resolvePath(std::string_view path, const Path& base) {
    const char* home = std::getenv("HOME");
    if (home != nullptr && path.starts_with("~/")) {
        return (Path(home) / path.substr(2)).lexically_normal();
    }
    return fs::absolute(base / path).lexically_normal();
}

std::string readTextFile(const Path& path, std::size_t maxBytes) {
    std::error_code ignored;
    if (!fs::exists(path, ignored)) {
        throw InputError(missingFile(path));
    }
    std::ifstream stream(path, std::ios::binary);
    const std::uintmax_t size = fs::file_size(path, ignored); // The largest number, for a pipe.
    std::string bytes(std::min<std::uintmax_t>(size, maxBytes) + 1, '\0');
    stream.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    if (!stream.is_open() || stream.bad()) {
        throw InputError(lastFileFailure(path));
    }
    bytes.resize(static_cast<std::size_t>(stream.gcount()));
    if (bytes.size() > maxBytes) {
        throw InputError(Text::tr("“%1” is larger than the limit of %2 KB.").arg(path.string()).arg(maxBytes / 1024));
    }
    return toUtf8(bytes, detectEncoding(bytes));
}

void replaceFile(const Path& path, std::string_view content) {
    AtomicFile file(path);
    file.write(content);
    file.commit();
}

} // namespace paceline
