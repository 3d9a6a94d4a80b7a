#include "data/client_files.h"

#include "base/wording.h"
#include "data/csv/reader.h"
#include "data/disclosure.h"
#include "data/labels.h"
#include "data/pooling.h"
#include "data/preprocessing.h"

#include <nlohmann/json.hpp>

#include <set>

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
    if (part.format != "libsvm" && part.train.shape != first.trainingFormat.shape) {
        throw errorIn(path, Text::tr("Its rows have the shape %1, but those of the first file have %2.")
                                .arg(part.train.shape.str())
                                .arg(first.trainingFormat.shape.str()));
    }
}

} // namespace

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
    const Json lead = peers.gather({{"format", source.format}, {"precedent", toJson(source.trainingFormat)}}).front();
    source.format = lead["format"];
    source.trainingFormat = trainingFormatFromJson(lead["precedent"]);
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

} // namespace paceline
