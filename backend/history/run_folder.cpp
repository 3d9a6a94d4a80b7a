#include "history/run_folder.h"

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
        if (isWorthKeeping(entry)) {
            files.push_back(entry.path().lexically_relative(runFolder));
        }
    }
    std::ranges::sort(files);
    return files;
}

} // namespace paceline
