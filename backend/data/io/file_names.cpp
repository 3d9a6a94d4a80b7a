#include "data/io/file_names.h"

#include "base/spelling.h"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace paceline {
namespace {

bool isPaperwork(const Path& entry) {
    const std::string name = lowercase(entry.filename().string());
    const std::array starts = {"readme",      "license",  "licence",   "changelog",        "thumbs.db",
                               "desktop.ini", "_success", "_metadata", "_common_metadata", "~$"};
    const std::array ends = {".md", ".html",  ".pdf",   ".toml", ".yaml", ".yml",
                             ".py", ".ipynb", ".names", ".json", ".sh"};
    return std::ranges::any_of(starts, [&](const char* start) { return name.starts_with(start); }) ||
           std::ranges::any_of(ends, [&](const char* end) { return name.ends_with(end); });
}

} // namespace

std::vector<Path> visibleEntries(const Path& folder) {
    std::vector<Path> entries;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        if (const std::string name = entry.path().filename().string(); !name.starts_with('.') && name != "__MACOSX") {
            entries.push_back(entry.path());
        }
    }
    std::ranges::sort(entries);
    return entries;
}

std::vector<Path> dataEntries(const Path& folder) {
    std::vector<Path> entries = visibleEntries(folder);
    // Beside other data, JSON describes it.
    const bool hasOtherData = !std::ranges::all_of(entries, isPaperwork);
    std::erase_if(entries, [hasOtherData](const Path& entry) {
        return isPaperwork(entry) && (hasOtherData || !hasExtension(entry, ".json"));
    });
    const auto isData = [](const Path& entry) {
        const std::array extensions = {".bin", ".csv", ".tsv", ".xlsx", ".xls", ".parquet", ".jsonl", ".arff"};
        return std::ranges::any_of(extensions, [&entry](const char* end) { return hasExtension(entry, end); });
    };
    if (std::ranges::any_of(entries, isData)) { // Then text files are descriptions or class names.
        std::erase_if(entries, [](const Path& entry) { return hasExtension(entry, ".txt"); });
    }
    return entries;
}

bool hasExtension(const Path& file, std::string_view extension) {
    const std::string own = lowercase(file.extension().string());
    const bool isCompression = own == ".gz" || own == ".bz2" || own == ".xz" || own == ".zst";
    return (isCompression ? lowercase(file.stem().extension().string()) : own) == extension;
}

Role roleOf(std::string_view name) {
    static const std::map<std::string, Role> roles = {
        {"train", Role::Train},    {"training", Role::Train},   {"test", Role::Test},
        {"testing", Role::Test},   {"xtest", Role::Test},       {"ytest", Role::Test},
        {"val", Role::Validation}, {"valid", Role::Validation}, {"validation", Role::Validation}};
    std::string word;
    for (const char c : lowercase(name) + ".") {
        if (c >= 'a' && c <= 'z') {
            word += c;
        } else if (const auto found = roles.find(std::exchange(word, {})); found != roles.end()) {
            return found->second;
        }
    }
    return Role::Unknown;
}

} // namespace paceline
