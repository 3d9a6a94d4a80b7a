#include "history/run_folder.h"

#include "history/script_files.h"

#include <algorithm>

namespace paceline {

bool isWorthKeeping(const std::filesystem::directory_entry& entry) {
    std::error_code ignored;
    const Path& file = entry.path();
    return entry.is_regular_file(ignored) && file.filename() != runFile::lock && file.filename() != runFile::reserve &&
           file.filename() != runFile::formerRanks && file.extension() != ".partial" && file.extension() != ".lock";
}

std::vector<Path> filesWorthKeeping(const Path& runFolder) {
    std::vector<Path> files;
    std::error_code ignored;
    for (const std::filesystem::directory_entry& entry :
         std::filesystem::recursive_directory_iterator(runFolder, ignored)) {
        const Path name = entry.path().lexically_relative(runFolder);
        // A script's link may lead to any file of the user's.
        const bool leadsAway = entry.is_symlink(ignored) &&
                               !runFile::isScriptsOwn(std::filesystem::relative(entry.path(), runFolder, ignored));
        if (!leadsAway && (runFile::isScriptsOwn(name) ? entry.is_regular_file(ignored) : isWorthKeeping(entry))) {
            files.push_back(name);
        }
    }
    std::ranges::sort(files);
    return files;
}

} // namespace paceline
