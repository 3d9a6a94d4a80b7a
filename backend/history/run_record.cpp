#include "history/run_record.h"

#include "base/wording.h"
#include "methods/federated/description/keys.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <ctime>

namespace paceline {
namespace {

constexpr std::array<std::string_view, 6> statusNames = {"queued",   "running", "paused",
                                                         "finished", "stopped", "failed"};
constexpr std::array<std::string_view, 3> requestNames = {"", "pause", "stop"};

} // namespace

std::string nameOf(Status status) {
    return std::string(statusNames.at(static_cast<std::size_t>(status)));
}

Status statusNamed(std::string_view name) {
    const auto* found = std::ranges::find(statusNames, name);
    return found == statusNames.end() ? Status::Failed : static_cast<Status>(found - statusNames.begin());
}

Text labelOf(Status status) {
    switch (status) {
    case Status::Queued: return Text::tr("queued");
    case Status::Running: return Text::tr("running");
    case Status::Paused: return Text::tr("paused");
    case Status::Finished: return Text::tr("finished");
    case Status::Stopped: return Text::tr("stopped");
    case Status::Failed: return Text::tr("failed");
    }
    return {};
}

std::string nameOf(Request request) {
    return std::string(requestNames.at(static_cast<std::size_t>(request)));
}

Request requestNamed(std::string_view name) {
    const auto* found = std::ranges::find(requestNames, name);
    return found == requestNames.end() ? Request::None : static_cast<Request>(found - requestNames.begin());
}

std::optional<std::string> storedText(const Text& text) {
    return text.empty() ? std::nullopt : std::optional(text.serialise());
}

Experiment RunRecord::experiment() const {
    Experiment stored = Experiment::fromJson(Json::parse(experimentJson));
    // Stored settings are spelt out, so a run that began without this one has used every row.
    if (!fingerprint.empty() && stored.applies(keys::federated::minRows) &&
        !stored.given().contains("federated.min_rows")) {
        stored.set(keys::federated::minRows, std::int64_t{1});
    }
    // Nor has one that began without this one known any encoding but Unicode's.
    if (!fingerprint.empty() && stored.applies(keys::data::encoding) && !stored.given().contains("data.encoding")) {
        stored.set(keys::data::encoding, std::string("unicode"));
    }
    // The runs of a study that still waited are to be split as the others were.
    const bool isOld = !fingerprint.empty() || (study != 0 && version.starts_with("0.1."));
    if (isOld && stored.applies(keys::data::rules) && !stored.given().contains("data.rules")) {
        stored.set(keys::data::rules, std::int64_t{1});
    }
    return stored;
}

Json RunRecord::results() const {
    return Json::parse(resultsJson);
}

std::optional<double> RunRecord::result(const std::string& key) const {
    const Json value = results().value(key, Json());
    return value.is_number() ? std::optional(value.get<double>()) : std::nullopt;
}

Json RunRecord::toJson() const {
    Json json;
    json["id"] = id;
    json["name"] = name;
    json["status"] = nameOf(status);
    json["experiment"] = Json::parse(experimentJson);
    json["results"] = results();
    json["progress"] = progress.fraction;
    json["error"] = failure.empty() ? Json() : Json(inEnglish(failure));
    json["seed"] = seed;
    json["data_fingerprint"] = fingerprint;
    json["version"] = version;
    json["host"] = host;
    json["created"] = formatTimestamp(created);
    json["ended"] = ended ? Json(formatTimestamp(*ended)) : Json();
    json["study"] = study == 0 ? Json() : Json(study);
    json["variant"] = study == 0 ? Json() : Json(variant);
    json["uuid"] = uuid;
    json["remote"] = isHere() ? Json() : Json::parse(remoteJson);
    if (!isHere() && hasEnded(status)) {
        // What is stored is the state that a resume starts from.
        json["remote"]["link"] = "closed";
    }
    json["tags"] = tags;
    json["notes"] = notes;
    json["archived"] = archived;
    json["repeats"] = repeats == 0 ? Json() : Json(repeats);
    json["branch_of"] = branchOf == 0 ? Json() : Json(branchOf);
    json["disk_bytes"] = diskBytes;
    return json;
}

std::string formatTimestamp(double secondsSince1970) {
    const auto time = static_cast<std::time_t>(secondsSince1970);
    std::tm parts{};
    gmtime_r(&time, &parts);
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%dT%H:%M:%SZ", &parts)};
}

} // namespace paceline
