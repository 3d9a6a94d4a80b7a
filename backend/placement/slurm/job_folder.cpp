#include "placement/slurm/job_folder.h"

#include "base/error.h"
#include "base/numbers.h"

#include <QUuid>
#include <nlohmann/json.hpp>

#include <fstream>

namespace paceline {
namespace {

constexpr std::size_t wordFileBytes = 40;

/// Making a folder succeeds for one machine alone, whatever the others remember.
std::string jobScript(const std::string& submission) {
    return "#!/bin/sh\nmkdir \"$2/jobs/" + submission + R"sh(" || exit
echo "$SLURM_JOB_ID          " 1<>"$2/job.id"
exec "$1" job "$2"
)sh";
}

/// Changing an attribute, even to what it is, brings all of them back from the server.
void refreshAttributes(const Path& path) {
    std::error_code ignored;
    std::filesystem::permissions(path, std::filesystem::perms::none, std::filesystem::perm_options::add, ignored);
}

} // namespace

void JobFolder::prepare(Json job, std::int64_t bytesRead) const {
    const std::string submission = QUuid::createUuid().toString(QUuid::Id128).toStdString();
    if (std::filesystem::exists(journal()) && std::cmp_greater(std::filesystem::file_size(journal()), bytesRead)) {
        std::filesystem::rename(journal(), path_ / ("journal-before-" + submission));
    }
    std::filesystem::create_directories(path_ / "jobs");
    replaceFile(journal(), "");
    for (const char* name : {"job.id", "request", "rate"}) {
        setWord(name, "");
    }
    job["submission"] = submission;
    replaceFile(path_ / "job.json", toString(job));
    replaceFile(script(), jobScript(submission));
}

Json JobFolder::job() const {
    return Json::parse(readTextFile(path_ / "job.json", 16 << 20));
}

bool JobFolder::withdraw() const {
    std::error_code taken;
    return std::filesystem::create_directory(path_ / "jobs" / job().at("submission").get<std::string>(), taken) &&
           std::filesystem::remove(journal());
}

std::optional<double> JobFolder::takeRate() const {
    const std::optional<double> rate = parseReal(word("rate"));
    if (rate) {
        setWord("rate", "");
    }
    return rate;
}

void JobFolder::setRate(double rate) const {
    setWord("rate", formatExact(rate));
}

void JobFolder::refresh() const {
    refreshAttributes(path_);
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(path_, ignored)) {
        refreshAttributes(entry.path());
    }
}

std::string JobFolder::word(const char* name) const {
    std::string word;
    std::ifstream(path_ / name) >> word;
    return word;
}

void JobFolder::setWord(const char* name, std::string_view word) const {
    std::string line(word);
    line.resize(wordFileBytes, ' ');
    const Path file = path_ / name;
    const auto mode = std::filesystem::exists(file) ? std::ios::in | std::ios::out : std::ios::out;
    if (!(std::ofstream(file, mode) << line).flush()) {
        throw Error(lastFileFailure(file));
    }
}

} // namespace paceline
