#include "data/folder.h"

#include "base/spelling.h"
#include "data/client_files.h"
#include "data/idx.h"
#include "data/image_folder.h"
#include "data/numpy.h"

#include <algorithm>
#include <array>
#include <map>

namespace paceline {
namespace {

bool isPaperwork(const Path& entry) {
    const std::string name = lowercase(entry.filename().string());
    const std::array starts = {"readme", "license", "licence", "changelog", "thumbs.db", "desktop.ini"};
    const std::array ends = {".md", ".html",  ".pdf",   ".toml", ".yaml", ".yml",
                             ".py", ".ipynb", ".names", ".json", ".sh"};
    return std::ranges::any_of(starts, [&](const char* start) { return name.starts_with(start); }) ||
           std::ranges::any_of(ends, [&](const char* end) { return name.ends_with(end); });
}

bool anyHasExtension(const std::vector<Path>& entries, std::string_view extension) {
    return std::ranges::any_of(entries, [extension](const Path& entry) { return hasExtension(entry, extension); });
}

std::map<Role, std::vector<Path>> entriesByRole(const Path& folder, bool byClient) {
    std::map<Role, std::vector<Path>> byRole;
    for (const Path& entry : dataEntries(folder)) {
        byRole[hasExtension(entry, ".t") ? Role::Test : roleOf(entry.filename().string())].push_back(entry);
    }
    std::vector<Path>& train = byRole[Role::Train];
    if (train.empty() || byClient) {
        train.insert(train.end(), byRole[Role::Unknown].begin(), byRole[Role::Unknown].end());
    }
    if (train.empty() && !byClient) {
        train.swap(byRole[Role::Test]);
    }
    for (const Role role : {Role::Test, Role::Validation}) {
        if (byRole[role].size() > 1) {
            throw errorIn(folder,
                          Text::tr("Both “%1” and “%2” are named as held-out rows. Keep one of them in the folder.")
                              .arg(byRole[role][0].filename().string())
                              .arg(byRole[role][1].filename().string()));
        }
    }
    return byRole;
}

Source readByRoles(const Path& folder, const Path* namedTest, const ReadOptions& options) {
    const FolderParts parts = partsOf(folder, options, namedTest != nullptr);
    Source source = parts.isWhole ? readPath(parts.train.front(), parts.test ? &*parts.test : namedTest, options)
                                  : readClientFiles(folder, parts.train, options);
    if (parts.test) {
        if (!parts.isWhole) {
            source.test = readHeldOut(*parts.test, source, options);
        }
        source.notes.push_back(Text::tr("The test rows are from “%1”.").arg(parts.test->filename().string()));
    }
    if (parts.validation) {
        source.validation = readHeldOut(*parts.validation, source, options);
        source.notes.push_back(
            Text::tr("The validation rows are from “%1”.").arg(parts.validation->filename().string()));
    }
    return source;
}

Source readIdxFolder(const IdxFolder& found, bool hasNamedTest, const ReadOptions& options) {
    Source source = readPath(found.train, found.test && !hasNamedTest ? &*found.test : nullptr, options);
    if (source.test) {
        source.notes.push_back(Text::tr("Training rows are from “%1”, and test rows from “%2”.")
                                   .arg(found.train.filename().string())
                                   .arg(found.test->filename().string()));
    }
    return source;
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
    std::erase_if(entries, isPaperwork);
    for (const char* extension : {".bin", ".csv", ".tsv"}) {
        if (anyHasExtension(entries, extension)) { // Then text files are descriptions or class names.
            std::erase_if(entries, [](const Path& entry) { return hasExtension(entry, ".txt"); });
        }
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

FolderLayout layoutOf(const Path& folder, const ReadOptions& options) {
    if (options.byClient) {
        return FolderLayout::Parts;
    }
    if (findIdxImages(folder)) {
        return FolderLayout::Idx;
    }
    if (anyHasExtension(visibleEntries(folder), ".npy")) {
        return FolderLayout::Numpy;
    }
    return isImageFolder(folder, options) ? FolderLayout::Images : FolderLayout::Parts;
}

FolderParts partsOf(const Path& folder, const ReadOptions& options, bool hasNamedTest) {
    auto entries = entriesByRole(folder, options.byClient);
    const std::vector<Path>& train = entries[Role::Train];
    if (train.empty() && options.peers.size == 1) {
        throw InputError(Text::tr("“%1” holds no data file, and no folder of images.").arg(folder.string()));
    }
    const auto only = [&entries](Role role) {
        return entries[role].empty() ? std::nullopt : std::optional(entries[role].front());
    };
    return {train, hasNamedTest ? std::nullopt : only(Role::Test), only(Role::Validation),
            train.size() == 1 && !options.byClient};
}

Source readFolder(const Path& folder, const Path* test, const ReadOptions& options) {
    switch (layoutOf(folder, options)) {
    case FolderLayout::Idx: return readIdxFolder(*findIdxImages(folder), test != nullptr, options);
    case FolderLayout::Numpy: return readNumpy(folder, options);
    case FolderLayout::Images: return readImages(folder, options);
    case FolderLayout::Parts: break;
    }
    return readByRoles(folder, test, options);
}

} // namespace paceline
