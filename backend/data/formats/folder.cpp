#include "base/wording.h"
#include "data/formats/format.h"
#include "data/table/disclosure.h"
#include "data/table/labels.h"
#include "data/table/pooling.h"

#include <nlohmann/json.hpp>

#include "data/io/file_names.h"
#include <map>

// A folder of parts: training, test and validation rows by their names, or a file or a folder for each client.
namespace paceline {
namespace {

/// The names in any peer's folder.
std::vector<std::string> gatherEntryNames(const Path& folder, const std::vector<Path>& entries, const Peers& peers) {
    Json own = Json::array();
    for (const Path& entry : entries) {
        own.push_back(entry.filename().string());
    }
    std::set<std::string> distinct;
    for (const Json& peer : peers.gather(own)) {
        for (const Json& name : peer) {
            distinct.insert(name.get<std::string>());
        }
    }
    if (distinct.size() > mostClients) {
        throw errorIn(folder, Text::tr("It has more than the limit of %1 clients.").arg(mostClients));
    }
    if (std::ssize(distinct) < peers.size) {
        throw errorIn(folder,
                      Plural::tr("It has %n client(s), which is too few for %1 ranks.", nullptr, distinct.size())
                          .arg(peers.size));
    }
    std::vector<std::string> names(distinct.begin(), distinct.end());
    std::ranges::stable_sort(names, {}, naturalKey);
    return names;
}

void checkPart(const Path& path, const Source& part, const Source& first) {
    if (part.format != first.format) {
        throw errorIn(path, Text::tr("Its format is %1, but that of the first file is %2. Keep only the data in the "
                                     "folder, or name one file.")
                                .arg(part.format)
                                .arg(first.format));
    }
    if (!formatNamed(part.format).canWiden && part.train.shape != first.trainingFormat.shape) {
        throw errorIn(path, Text::tr("Its rows have the shape %1, but those of the first file have %2.")
                                .arg(part.train.shape.str())
                                .arg(first.trainingFormat.shape.str()));
    }
}

/// Reads a file or a folder for each client into one table. Of several peers, each opens only those of its own
/// clients, and its folder need not hold the others.
Source readClientFiles(const Path& folder, const std::vector<Path>& entries, const ReadOptions& options) {
    const Peers& peers = options.peers;
    const std::vector<std::string> names = gatherEntryNames(folder, entries, peers);
    std::vector<Table> trainParts;
    std::vector<Table> testParts;
    const auto readPart = [&](std::size_t client, ReadOptions own) {
        own.isPart = true;
        own.byClient = false;
        own.peers = {};
        own.progress = [&options, client, all = static_cast<double>(names.size())](double fraction) {
            if (options.progress) {
                options.progress((static_cast<double>(client) + fraction) / all);
            }
        };
        return readPath(folder / names[client], nullptr, own);
    };
    const auto keep = [&](std::size_t client, Source& part) {
        part.train.clients.assign(part.train.rows(), static_cast<std::int32_t>(client));
        trainParts.push_back(std::move(part.train));
        if (part.test && peers.size == 1) {
            testParts.push_back(std::move(*part.test));
        }
    };
    if (options.needsClient) {
        throw errorIn(folder,
                      Text::tr("It has a file for each client, so set federated.partition to files, not column."));
    }

    // The first client's file decides how all are read.
    Source source;
    if (peers.owns(0)) {
        source = readPart(0, options);
        keep(0, source);
        source.test.reset();
        source.validation.reset();
    }
    const Json lead = peers.gather({{"format", source.format}, {"precedent", source.trainingFormat.toJson()}}).front();
    source.format = lead["format"];
    source.trainingFormat = TrainingFormat::fromJson(lead["precedent"]);
    // The errors of the other ranks go to rank 0.
    const auto discreetly = [&](const Path& path, const auto& work) {
        try {
            return work();
        } catch (const InputError& error) {
            throw peers.rank == 0 ? error : withoutCells(error, path, source.trainingFormat.header);
        }
    };
    for (std::size_t client = 1; client < names.size(); ++client) {
        if (peers.owns(client)) {
            const Path path = folder / names[client];
            Source part = discreetly(path, [&] { return readPart(client, source.optionsForMore(options)); });
            checkPart(path, part, source);
            keep(client, part);
        }
    }
    source.train = discreetly(folder, [&] { return pooled(std::move(trainParts)); });
    source.train.clientNames = names;
    source.trainingFormat.shape = source.train.shape;
    if (!testParts.empty()) {
        source.test = pooled(std::move(testParts));
        source.notes.push_back(Text::tr("The clients' own test rows are joined into one test set."));
    }
    source.notes.push_back(
        options.byClient ? Text::tr("Each of the %1 files or folders is a client.").arg(names.size())
                         : Text::tr("The rows of %1 files or folders are joined. With federated.partition = files, "
                                    "each is a client.")
                               .arg(names.size()));
    return source;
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

/// The files and folders that are read of a folder. If a test file is named, its own is passed over.
struct FolderParts {
    explicit FolderParts(const DataInput& input) {
        if (!input.isFolder) {
            throw errorIn(input.path,
                          Text::tr("federated.partition is files, so data.source must be a folder with a file or a "
                                   "folder for each client."));
        }
        auto entries = entriesByRole(input.path, input.options.byClient);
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

Source readFolder(const DataInput& input) {
    const ReadOptions& options = input.options;
    const FolderParts parts(input);
    Source source = parts.isWhole ? readPath(parts.train.front(), parts.test ? &*parts.test : input.test, options)
                                  : readClientFiles(input.path, parts.train, options);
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
