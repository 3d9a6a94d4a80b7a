#include "inputs/pinned_inputs.h"

#include "base/file_reading.h"
#include "base/sha256.h"
#include "data/prepare/source.h"
#include "experiment/schema.h"
#include "history/input_records.h"
#include "history/kept_files.h"
#include "methods/federated/description/keys.h"
#include "methods/federated/description/own_algorithm.h"
#include "methods/federated/description/privacy.h"

#include <nlohmann/json.hpp>

namespace paceline {
namespace {

/// The same wherever the files lie. Within a folder their names count, as those may be labels.
std::string digestOf(const Experiment& settings, const std::string& key) {
    const Path source = settings.text(key);
    Sha256 hash;
    const bool hasNames = key.starts_with("data.") && std::filesystem::is_directory(source);
    for (const Path& file : filesOfOption(settings, key)) {
        // A pipe can be read only once.
        if (std::filesystem::is_regular_file(file)) {
            hash.addAll((hasNames ? file.lexically_relative(source).string() : "") + '\0' +
                        std::to_string(std::filesystem::file_size(file)) + '\0');
            readInPieces(file, [&hash](std::string_view piece) { hash.addAll(piece); });
        }
    }
    return hash.hex();
}

} // namespace

Json InputPins::of(const Experiment& run) {
    Json pins = Json::object();
    for (const auto& [key, value] : run.given()) {
        // A digest of the clients' files would confirm a guess at who took part.
        const bool isSecret = key == keys::data::source.name && isPrivate(run);
        if (optionFor(key).type != OptionType::File || !run.applies(key) || isSecret) {
            continue;
        }
        if (key == keys::federated::script.name) {
            continue; // A run that waits keeps its code.
        }
        if (const std::string path = formatValue(value); path.starts_with(onHostPrefix)) {
            pins[key] = "";
        } else if (Path(path).is_absolute()) {
            std::string& digest = digests_[{key, path, toString(run.toJson().value("data", Json())),
                                            run.text(keys::federated::partition)}];
            pins[key] = digest = digest.empty() ? digestOf(run, key) : digest;
        }
    }
    return pins;
}

void pinUpgradedRuns(History& history) {
    InputPins reader;
    for (const RunId id : history.database().isOnlyLookedAt() ? std::vector<RunId>() : runsNotYetPinned(history)) {
        Json pins = Json::object();
        try {
            if (const RunRecord run = history.run(id); run.fingerprint.empty()) {
                pins = reader.of(run.experiment());
            } else {
                keepInputFiles(history, id, run.experiment());
            }
        } catch (const InputError&) { // NOLINT(bugprone-empty-catch): its resume will say what is wrong.
        }
        history.setInputs(id, pins);
    }
}

void checkPinnedInputs(History& history, RunId id, const Experiment& settings) {
    Json pins = history.inputs(id);
    for (const auto& [key, pinned] : pins.items()) {
        if (!Path(settings.text(key)).is_absolute()) {
            continue;
        }
        if (const std::string digest = digestOf(settings, key); pinned.get<std::string>().empty()) {
            pinned = digest;
            history.setInputs(id, pins);
        } else if (pinned != digest) {
            throw InputError(
                Text::tr("%1: “%2” has changed since the run was queued. Put it back as it was and resume, "
                         "or start anew.")
                    .arg(key)
                    .arg(settings.text(key)));
        }
    }
}

} // namespace paceline
