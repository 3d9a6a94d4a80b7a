#include "base/error.h"
#include "exchange/bundle.h"
#include "exchange/bundle_format.h"
#include "exchange/zip_file.h"
#include "history/erasure.h"
#include "history/foreign_input.h"
#include "history/run_edits.h"
#include "history/run_queries.h"
#include "history/script_files.h"
#include "history/stored_event.h"
#include "history/studies.h"

#include <nlohmann/json.hpp>

#include <cstring>

namespace paceline {
namespace {

constexpr std::size_t largestBundlePart = std::size_t{256} << 20U;
constexpr std::size_t bytesInOneCommit = std::size_t{4} << 20U;

/// Adds a file's runs out of sight, in short transactions that leave live runs their turn, and shows them at the end.
class BundleImport {
public:
    BundleImport(History& history, const Path& file, const WorkProgress& progress)
        : history_(history), file_(file), zip_(file),
          meter_(static_cast<std::int64_t>(std::filesystem::file_size(file)), progress),
          turn_(history, [this] { meter_.add(0); }) {}

    ImportedRuns run() {
        try {
            readAll();
            reveal();
            return result_;
        } catch (const Json::exception&) {
            turn_.giveUp();
            zip_.refuse();
        } catch (...) {
            turn_.giveUp();
            throw;
        }
    }

private:
    void require(bool condition) const {
        if (!condition) {
            zip_.refuse();
        }
    }

    [[nodiscard]] Json parse(const std::string& text) const {
        Json json = parseForeignJson(text);
        require(json.is_object());
        return json;
    }

    void readAll() {
        require(zip_.next() == bundle::manifest);
        const Json manifest = parse(zip_.read(largestBundlePart));
        if (manifest.at("format").get<int>() > bundle::version) {
            throw InputError(Text::tr("“%1” was written by a newer version of Paceline. Update Paceline to import it.")
                                 .arg(file_.string()));
        }
        for (auto left = manifest.at("runs").get<std::int64_t>(); left > 0; --left) {
            require(zip_.next().value_or("").ends_with("/run.json"));
            const RunId id = addRun(parse(zip_.read(largestBundlePart)));
            std::string name = zip_.next().value_or("");
            for (; name.find("/files/") != std::string::npos; name = zip_.next().value_or("")) {
                readFile(id, name.substr(name.find("/files/") + std::strlen("/files/")));
            }
            require(name.ends_with("/events"));
            takeEvents(id);
        }
    }

    StudyId studyFor(const Json& study) {
        StudyId& id = studies_[study.at("id").get<StudyId>()];
        if (id == 0) {
            require(study.at("experiment").is_object());
            id = addStudy(history_, {study.at("name").get<std::string>(), std::max(study.at("parallel").get<int>(), 1),
                                     toString(study.at("experiment"))});
        }
        return id;
    }

    /// 0 for a run that the history has already.
    RunId addRun(const Json& run) {
        const auto text = [&run](const char* key) { return run.at(key).get<std::string>(); };
        Transaction transaction(history_.database(), Transaction::Mode::Write);
        RunId id = findRunByUuid(history_, text("uuid"));
        if (id != 0) {
            result_.ids.push_back(id);
            known_.push_back(id);
            ++result_.known;
            return 0;
        }
        const Json inputs = run.value("inputs", Json::object());
        require(run.at("experiment").is_object() && run.at("results").is_object() && inputs.is_object() &&
                !added_.contains(text("uuid")));
        const bool isInStudy = run.at("study").is_object();
        const Status status = statusNamed(text("status"));
        id = history_.insertCopy({.name = text("name"),
                                  .method = text("method"),
                                  .status = hasEnded(status) ? status : Status::Stopped,
                                  .experimentJson = toString(run.at("experiment")),
                                  .resultsJson = toString(run.at("results")),
                                  .failure = Text::fromJson(run.at("failure")),
                                  .progress = {std::clamp(run.at("progress").get<double>(), 0.0, 1.0)},
                                  .seed = run.at("seed").get<std::int64_t>(),
                                  .fingerprint = text("data_fingerprint"),
                                  .version = text("version"),
                                  .host = text("host"),
                                  .created = timeIn(run.at("created")).value_or(0),
                                  .ended = timeIn(run.at("ended")),
                                  .study = isInStudy ? studyFor(run.at("study")) : 0,
                                  .variant = isInStudy ? text("variant") : "",
                                  .ranks = {std::clamp(run.at("ranks").get<int>(), 1, RankPlan::mostRanks)},
                                  .archived = run.at("archived").get<bool>()});
        history_.setInputs(id, inputs);
        setNotes(history_, id, text("notes"));
        changeTags(history_, {id}, run.at("tags").get<std::vector<std::string>>(), {});
        turn_.hide(id);
        transaction.commit();
        added_[text("uuid")] = id;
        result_.ids.push_back(id);
        return id;
    }

    static std::optional<double> timeIn(const Json& value) {
        constexpr double year9999 = 253e9;
        return value.is_null() ? std::nullopt : std::optional(std::clamp(value.get<double>(), 0.0, year9999));
    }

    void readFile(RunId id, const std::string& name) {
        const Path relative(name);
        const auto isPlain = [mayHide = runFile::isScriptsOwn(relative)](const Path& part) {
            return !part.empty() && part != "." && part != ".." && (mayHide || !part.string().starts_with('.'));
        };
        require(relative.is_relative() && relative.has_filename() && std::ranges::all_of(relative, isPlain));
        if (id == 0 || runFile::isForLaunching(relative)) {
            return;
        }
        std::filesystem::create_directories((history_.runFolder(id) / relative).parent_path());
        AtomicFile output(history_.runFolder(id) / relative);
        for (std::string piece; !(piece = zip_.read(bytesInOneCommit)).empty();) {
            output.write(piece);
            meter_.add(piece.size());
        }
        output.commit();
    }

    std::string readExactly(std::size_t size) {
        require(size <= largestBundlePart);
        std::string bytes = zip_.read(size);
        require(bytes.size() == size);
        return bytes;
    }

    void takeEvents(RunId id) {
        std::vector<StoredEvent> events;
        std::size_t waiting = 0;
        const auto store = [&] {
            Transaction transaction(history_.database(), Transaction::Mode::Write);
            storeEvents(history_.database(), id, std::exchange(events, {}));
            transaction.commit();
            meter_.add(std::exchange(waiting, 0));
        };
        EventNumber last = 0;
        for (std::string bytes; id != 0 && !(bytes = zip_.read(sizeof(bundle::EventHeader))).empty();) {
            bundle::EventHeader header{};
            require(bytes.size() == sizeof header);
            std::memcpy(&header, bytes.data(), sizeof header);
            require(std::exchange(last, header.number) < header.number);
            events.push_back(StoredEvent{header.number,
                                         readExactly(header.kindSize),
                                         {readExactly(header.nameSize), header.stage, header.trial, header.client},
                                         readExactly(header.dataSize)});
            require(flawOf(events.back()) == nullptr);
            waiting += sizeof header + header.dataSize;
            if (waiting > bytesInOneCommit) {
                store();
            }
        }
        store();
    }

    void reveal() {
        Transaction transaction(history_.database(), Transaction::Mode::Write);
        for (const auto& [uuid, id] : added_) {
            turn_.show(id, uuid);
        }
        restoreRuns(history_, known_);
        transaction.commit();
    }

    History& history_;
    Path file_;
    ZipReader zip_;
    ExportMeter meter_;
    ImportTurn turn_;
    /// This history's studies by their numbers in the file.
    std::map<StudyId, StudyId> studies_;
    /// By their uuids.
    std::map<std::string, RunId> added_;
    std::vector<RunId> known_;
    ImportedRuns result_;
};

} // namespace

Text ImportedRuns::describe() const {
    return Text::tr("Runs imported: %1.")
        .arg(ids.size() - known)
        .then(known > 0 ? Text::tr("Already in the history: %1.").arg(known) : Text());
}

ImportedRuns importBundle(History& history, const Path& file, const WorkProgress& progress) {
    return BundleImport(history, file, progress).run();
}

} // namespace paceline
