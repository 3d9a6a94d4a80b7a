#include "base/spelling.h"
#include "data/formats/parts.h"
#include "data/io/file_names.h"
#include "data/table/labels.h"

#include <map>

// A folder of parts: training, test and validation rows by their names, or a file or a folder for each client.
namespace paceline {
namespace {

/// As in dev.csv and sst_dev.tsv. It means validation rows only beside training rows that are named so.
bool isNamedDev(const Path& entry) {
    std::string words = " " + lowercase(entry.filename().string()) + " ";
    std::ranges::replace_if(words, [](char c) { return c < 'a' || c > 'z'; }, ' ');
    return words.find(" dev ") != std::string::npos;
}

/// Whether two files are tables of the same columns, as far as their starts tell.
bool beginAlike(const Path& one, const Path& other) {
    const auto firstLine = [](const Path& file) {
        const std::string head = InputFile::head(file, 4096);
        return head.substr(0, head.find_first_of("\r\n"));
    };
    const auto isText = [](const Path& file) {
        return std::filesystem::is_regular_file(file) && (hasExtension(file, ".csv") || hasExtension(file, ".tsv"));
    };
    return isText(one) && isText(other) && firstLine(one) == firstLine(other);
}

/// Moves those entries whose names have no role to where they belong.
void placeUnknown(std::map<Role, std::vector<Path>>& byRole, const ReadOptions& options) {
    std::vector<Path>& train = byRole[Role::Train];
    std::vector<Path>& validation = byRole[Role::Validation];
    const bool takesAll = train.empty() || options.byClient;
    // Beside a test file, another could be all the rows, or a form for the answers.
    const bool isSplit =
        !byRole[Role::Test].empty() || !validation.empty() || std::ranges::any_of(byRole[Role::Unknown], isNamedDev);
    for (const Path& entry : byRole[Role::Unknown]) {
        if (takesAll || (!options.firstRules && !isSplit && beginAlike(entry, train.front()))) {
            train.push_back(entry);
        } else if (!options.firstRules && validation.empty() && isNamedDev(entry)) {
            validation.push_back(entry);
        }
    }
}

std::map<Role, std::vector<Path>> entriesByRole(const Path& folder, const ReadOptions& options) {
    std::map<Role, std::vector<Path>> byRole;
    for (const Path& entry : dataEntries(folder)) {
        byRole[hasExtension(entry, ".t") ? Role::Test : roleOf(entry.filename().string())].push_back(entry);
    }
    placeUnknown(byRole, options);
    if (byRole[Role::Train].empty() && !options.byClient) {
        byRole[Role::Train].swap(byRole[byRole[Role::Test].empty() ? Role::Validation : Role::Test]);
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

/// The files and folders that are read of a folder. If a test file is named, its own is passed over.
struct FolderParts {
    explicit FolderParts(const DataInput& input) {
        if (!input.isFolder) {
            throw errorIn(input.path,
                          Text::tr("federated.partition is files, so data.source must be a folder with a file or a "
                                   "folder for each client."));
        }
        auto entries = entriesByRole(input.path, input.options);
        const auto only = [&entries](Role role) {
            return entries[role].empty() ? std::nullopt : std::optional(entries[role].front());
        };
        train = entries[Role::Train];
        test = input.test != nullptr ? std::nullopt : only(Role::Test);
        validation = only(Role::Validation);
        isWhole = train.size() == 1 && !input.options.byClient;
        if (train.empty() && input.options.peers.size == 1) {
            throw InputError(Text::tr("“%1” holds no data file, and no folder of images.").arg(input.path.string()));
        }
    }

    std::vector<Path> train;
    std::optional<Path> test;
    std::optional<Path> validation;
    /// `train` is one data set, not parts to be joined.
    bool isWhole = false;
};

void noteEntriesLeftOut(const Path& folder, const FolderParts& parts, std::vector<Text>& notes) {
    const std::set<Path> train(parts.train.begin(), parts.train.end());
    std::vector<std::string> names;
    for (const Path& entry : visibleEntries(folder)) {
        if (!train.contains(entry) && entry != parts.test && entry != parts.validation) {
            names.push_back(entry.filename().string());
        }
    }
    noteNames(notes, Text::tr("These files or folders are not read: %1."), names);
}

/// Such folders are classes of documents, which would be joined into one text without their classes.
void refuseFoldersOfTexts(const DataInput& input, const std::vector<Path>& entries) {
    const ReadOptions& options = input.options;
    const auto holdsTexts = [&options](const Path& entry) {
        const std::vector<Path> files = std::filesystem::is_directory(entry) ? dataEntries(entry) : std::vector<Path>();
        return !files.empty() && std::filesystem::is_regular_file(files.front()) &&
               formatOf({files.front(), nullptr, options}).name == "text";
    };
    const bool isOpen = (options.format.empty() || options.isFormatImplied) && !options.trainingFormat;
    if (isOpen && !options.byClient && !options.firstRules && entries.size() > 1 &&
        std::ranges::all_of(entries, holdsTexts)) {
        throw errorIn(input.path,
                      Text::tr("It has a folder of texts for each class, but Paceline does not classify texts. To "
                               "learn them all as one plain text, set data.format to text."));
    }
}

Source readFolder(const DataInput& input) {
    const ReadOptions& options = input.options;
    const FolderParts parts(input);
    if (options.withoutLabels && parts.test && !options.isPart) {
        Source source = readPath(*parts.test, nullptr, options);
        source.notes.push_back(Text::tr("Its test rows are predicted."));
        return source;
    }
    refuseFoldersOfTexts(input, parts.train);
    Source source = parts.isWhole ? readPath(parts.train.front(), parts.test ? &*parts.test : input.test, options)
                                  : readParts(input.path, parts.train, options);
    if (options.onlySample) {
        return source;
    }
    if (parts.test && !parts.isWhole) {
        source.test = readHeldOut(*parts.test, source, options);
    }
    if (parts.test && source.test) {
        source.testFile = *parts.test;
        source.notes.push_back(Text::tr("The test rows are from “%1”.").arg(parts.test->filename().string()));
    }
    if (parts.validation) {
        source.validation = readHeldOut(*parts.validation, source, options);
    }
    if (parts.validation && source.validation) {
        source.notes.push_back(
            Text::tr("The validation rows are from “%1”.").arg(parts.validation->filename().string()));
    }
    noteEntriesLeftOut(input.path, parts, source.notes);
    return source;
}

void addFolderFiles(const DataInput& input, FileSet& files) {
    const FolderParts parts(input);
    const ReadOptions inner = Source().optionsForMore(input.options);
    ReadOptions own = input.options;
    own.byClient = false;
    for (const Path& part : parts.train) {
        const Path* test = parts.test ? &*parts.test : input.test;
        addFilesOf(part, parts.isWhole ? test : nullptr, std::exchange(own, inner), files);
    }
    for (const std::optional<Path>& heldOut : {parts.test, parts.validation}) {
        if (heldOut) {
            addFilesOf(*heldOut, nullptr, inner, files);
        }
    }
}

} // namespace

Format folderFormat() {
    return {.supports = [](const DataInput& input) { return input.isFolder; },
            .read = readFolder,
            .addFiles = addFolderFiles};
}

/// The same, whatever else the folder may look like.
Format clientFolderFormat() {
    return {.supports = [](const DataInput& input) { return input.options.byClient; },
            .read = readFolder,
            .addFiles = addFolderFiles};
}

} // namespace paceline
