#include "data/formats/parts.h"

#include "base/wording.h"
#include "data/formats/sheet/header.h"
#include "data/formats/sheet/survey.h"
#include "data/io/file_names.h"
#include "data/table/disclosure.h"
#include "data/table/labels.h"
#include "data/table/pooling.h"

#include <nlohmann/json.hpp>

#include <map>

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
    if (const Format& format = formatNamed(part.format);
        !format.canWiden && !format.hasColumns && part.train.shape != first.trainingFormat.shape) {
        throw errorIn(path, Text::tr("Its rows have the shape %1, but those of the first file have %2.")
                                .arg(part.train.shape.str())
                                .arg(first.trainingFormat.shape.str()));
    }
}

class PartReader {
public:
    PartReader(const Path& folder, const std::vector<Path>& entries, const ReadOptions& options)
        : folder_(folder), options_(options), peers_(options.peers), names_(gatherEntryNames(folder, entries, peers_)) {
    }

    Source read() {
        if (options_.needsClient && options_.client.empty() && !hasExtension(names_.front(), ".json")) {
            throw errorIn(folder_,
                          Text::tr("It has a file for each client, so set federated.partition to files, not column."));
        }
        readFirst();
        const ReadOptions further = optionsForFurther();
        for (std::size_t client = 1; client < names_.size(); ++client) {
            if (peers_.owns(client)) {
                readPart(client, further);
                checkPart(folder_ / names_[client], parts_.at(client), source_);
            }
        }
        joinNotes();
        if (further.isSurvey) {
            agreeOnColumns();
        }
        joinRows();
        return std::move(source_);
    }

private:
    [[nodiscard]] bool isTable() const { return formatNamed(source_.format).hasColumns; }
    [[nodiscard]] bool surveys() const {
        return !options_.firstRules && (!options_.trainingFormat || options_.isSurvey);
    }

    /// The errors of the other ranks go to rank 0.
    template <typename Work>
    auto discreetly(const Path& path, const Work& work) const {
        try {
            return work();
        } catch (const InputError& error) {
            if (peers_.rank == 0) {
                throw;
            }
            throw withoutCells(error, path, source_.trainingFormat.header);
        }
    }

    void readPart(std::size_t client, ReadOptions own) {
        own.isPart = true;
        own.byClient = false;
        own.peers = {.fewestRows = peers_.fewestRows};
        own.progress = [this, client](double fraction) {
            if (options_.progress) {
                options_.progress((static_cast<double>(client) + fraction) / static_cast<double>(names_.size()));
            }
        };
        const Path path = folder_ / names_[client];
        parts_[client] = discreetly(path, [&] { return readPath(path, nullptr, own); });
    }

    /// The first client's file decides the format, and which columns have a role.
    void readFirst() {
        Source first;
        if (peers_.owns(0)) {
            ReadOptions own = options_;
            own.isSurvey = surveys();
            readPart(0, own);
            const Source& part = parts_.at(0);
            first = {.format = part.format, .trainingFormat = part.trainingFormat, .survey = part.survey};
            first.declaresClasses = part.declaresClasses;
            first.trainingFormat.features.resize(surveys() ? 0 : first.trainingFormat.features.size());
        }
        const Json lead = peers_
                              .gather({{"format", first.format},
                                       {"precedent", first.trainingFormat.toJson()},
                                       {"classes", first.declaresClasses},
                                       {"survey", sheet::surveyToJson(first.survey, peers_.fewestRows)}})
                              .front();
        source_.format = lead["format"];
        source_.trainingFormat = TrainingFormat::fromJson(lead["precedent"]);
        source_.survey = sheet::surveyFromJson(lead["survey"]);
        source_.declaresClasses = lead["classes"];
        if (options_.byClient || options_.firstRules) {
            source_.trainingFormat.client.clear();
        }
    }

    [[nodiscard]] ReadOptions optionsForFurther() const {
        ReadOptions further = source_.optionsForMore(options_);
        further.isSurvey = surveys() && isTable();
        if (further.isSurvey) {
            for (const SurveyedColumn& column : source_.survey) {
                further.trainingFormat->features.push_back(column.format);
                if (column.isChosen) {
                    further.chosen.insert(column.format.name);
                }
            }
        } else if (options_.withoutLabels && isTable()) {
            further.trainingFormat = options_.trainingFormat;
        }
        return further;
    }

    /// The columns of a client's file that the first file lacks.
    [[nodiscard]] std::vector<std::string> extraColumns(const Source& part) const {
        std::vector<std::string> extra = part.trainingFormat.header;
        std::set<std::string> known;
        if (extra == source_.trainingFormat.header) {
            return {};
        }
        std::ranges::transform(source_.trainingFormat.header, std::inserter(known, known.end()), sheet::keyOfName);
        std::erase_if(extra, [&known](const std::string& name) { return known.contains(sheet::keyOfName(name)); });
        return extra;
    }

    /// Of other ranks' further columns only the fact is told, as a header could be a row.
    std::vector<std::vector<SurveyedColumn>> gatherSurveys(std::vector<std::string>& lacking) {
        std::vector<std::vector<SurveyedColumn>> all;
        for (auto& [client, part] : parts_) {
            std::ranges::copy(extraColumns(part), std::back_inserter(lacking));
            if (peers_.size == 1) {
                all.push_back(std::move(part.survey));
            }
        }
        if (peers_.size == 1) {
            return all;
        }
        const auto describe = [this](std::size_t client) {
            const Source& part = parts_.at(client);
            return Json{{"survey", sheet::surveyToJson(part.survey, peers_.fewestRows)},
                        {"more", !extraColumns(part).empty()}};
        };
        std::vector<std::string> haveMore;
        for (const Json& told : peers_.gatherByClient(names_.size(), describe)) {
            if (told["more"].get<bool>() && !peers_.owns(all.size())) {
                haveMore.push_back(names_[all.size()]);
            }
            all.push_back(sheet::surveyFromJson(told["survey"]));
        }
        noteNames(source_.notes, Text::tr("These files have columns that the first lacks, which are left out: %1."),
                  haveMore);
        return all;
    }

    /// A file that has read a column in its own way is read again.
    void agreeOnColumns() {
        std::vector<std::string> lacking;
        source_.survey = sheet::commonColumns(gatherSurveys(lacking), lacking);
        noteNames(source_.notes, Text::tr("Columns that not every file has are left out: %1."), sortedNames(lacking));
        source_.trainingFormat.features = sheet::featuresOf(source_.survey);
        if (!options_.isSurvey) {
            sheet::noteLeftOut(folder_, source_.survey, source_.notes);
        }
        const ReadOptions agreed = source_.optionsForMore(options_);
        for (auto& [client, part] : parts_) {
            if (!sheet::readAlike(part.trainingFormat.features, source_.trainingFormat.features)) {
                readPart(client, agreed);
            }
        }
    }

    void joinNotes() {
        constexpr std::size_t mostNotes = 20;
        std::vector<std::string> untold;
        source_.notes = peers_.owns(0) ? parts_.at(0).notes : std::vector<Text>();
        const std::vector<Text> first = source_.notes;
        for (const auto& [client, part] : parts_) {
            std::vector<Text> own = part.notes;
            std::erase_if(own, [&first](const Text& note) { return std::ranges::count(first, note) > 0; });
            if (!own.empty() && source_.notes.size() >= first.size() + mostNotes) {
                untold.push_back(names_[client]);
                continue;
            }
            for (const Text& note : own) {
                source_.notes.push_back(Text::tr("%1: %2").arg(names_[client]).arg(note));
            }
        }
        noteNames(source_.notes, Text::tr("More files have notes of their own, which paceline inspect shows: %1."),
                  untold);
    }

    /// Numbers each row's client, and returns the clients' names.
    std::vector<std::string> numberClients() {
        std::vector<std::string> named;
        for (auto& [client, part] : parts_) {
            Table& table = part.train;
            if (source_.trainingFormat.client.empty()) {
                table.clients.assign(table.rows(), static_cast<std::int32_t>(client));
                continue;
            }
            for (std::int32_t& index : table.clients) {
                index += static_cast<std::int32_t>(named.size());
            }
            named.insert(named.end(), table.clientNames.begin(), table.clientNames.end());
        }
        return source_.trainingFormat.client.empty() ? names_ : named;
    }

    void joinRows() {
        const std::vector<std::string> clients = numberClients();
        std::vector<Table> train;
        std::vector<Table> test;
        bool dropsHeldOut = false;
        for (auto& [client, part] : parts_) {
            part.truths.resize(options_.wantsTruths && isTable() ? part.train.rows() : 0);
            std::ranges::move(part.truths, std::back_inserter(source_.truths));
            part.sample.resize(client == 0 ? part.sample.size() : 0);
            std::ranges::move(part.sample, std::back_inserter(source_.sample));
            train.push_back(std::move(part.train));
            if (part.test && peers_.size == 1) {
                part.test->clients.clear();
                test.push_back(std::move(*part.test));
            }
            dropsHeldOut = dropsHeldOut || part.validation || (part.test && peers_.size > 1);
        }
        parts_.clear();
        Table& all = source_.train = discreetly(folder_, [&] { return pooled(std::move(train)); });
        all.clientNames = clients;
        source_.trainingFormat.shape = all.shape;
        if (!test.empty()) {
            source_.test = pooled(std::move(test));
            source_.notes.push_back(Text::tr("The clients' own test rows are joined into one test set."));
        }
        if (dropsHeldOut) {
            source_.notes.push_back(
                Text::tr("The clients' own validation rows are left out, and on several ranks their test rows too."));
        }
        if (!source_.trainingFormat.client.empty()) {
            renumber(all.clients, all.clientNames, sortedNames(clients));
        }
        if (all.clientNames.size() > mostClients) {
            throw errorIn(folder_, Text::tr("It has more than the limit of %1 clients.").arg(mostClients));
        }
        source_.notes.push_back(
            options_.byClient
                ? Text::tr("Each of the %1 files or folders is a client.").arg(names_.size())
                : Text::tr("The rows of %1 files or folders are joined. With federated.partition = files, "
                           "each is a client.")
                      .arg(names_.size()));
    }

    const Path& folder_;
    const ReadOptions& options_;
    const Peers& peers_;
    const std::vector<std::string> names_;
    /// Those of this process, by client.
    std::map<std::size_t, Source> parts_;
    Source source_;
};

} // namespace

Source readParts(const Path& folder, const std::vector<Path>& entries, const ReadOptions& options) {
    if (!options.onlySample) {
        return PartReader(folder, entries, options).read();
    }
    ReadOptions ofOne = options;
    ofOne.byClient = false;
    return readPath(entries.front(), nullptr, ofOne);
}

} // namespace paceline
