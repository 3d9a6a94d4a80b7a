#include "placement/ssh/hosts.h"

#include "base/platform/disks.h"
#include "base/spelling.h"
#include "history/run_queries.h"
#include "placement/run_news.h"
#include "placement/ssh/erasure.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <fstream>

namespace paceline {
namespace {

constexpr int hostsFormat = 1;

void writeHosts(const Path& home, const std::vector<Host>& hosts) {
    Json list = Json::array();
    std::ranges::transform(hosts, std::back_inserter(list), &Host::toJson);
    std::filesystem::create_directories(home);
    replaceFile(home / "hosts.json", toString({{"format", hostsFormat}, {"hosts", list}}, 2) + "\n");
}

void collectSshHosts(const Path& file, std::vector<Path>& seen, std::vector<std::string>& names) {
    if (std::ranges::count(seen, file) > 0 || seen.size() > 1000) {
        return;
    }
    seen.push_back(file);
    const QRegularExpression directive(R"(^\s*(host|include)[\s=]+([^#]*))", QRegularExpression::CaseInsensitiveOption);
    const QRegularExpression words(R"re("([^"]*)"|(\S+))re");
    std::ifstream stream(file);
    for (std::string line; std::getline(stream, line);) {
        const QRegularExpressionMatch entry = directive.match(QString::fromStdString(line));
        for (const QRegularExpressionMatch& match : words.globalMatch(entry.captured(2))) {
            const std::string word = (match.captured(1) + match.captured(2)).toStdString();
            if (entry.captured(1).toLower() == "include") {
                for (const Path& included : filesMatching(resolvePath(word, resolvePath("~/.ssh", ".")))) {
                    collectSshHosts(included, seen, names);
                }
            } else if (word.find_first_of("*?!") == std::string::npos && std::ranges::count(names, word) == 0) {
                names.push_back(word);
            }
        }
    }
}

} // namespace

void checkDestination(const std::string& destination) {
    // A ProxyCommand hands the name to a shell.
    if (!matchWhole(R"([\w\[][\w.@:%/+=\[\]-]{0,254})", destination).hasMatch()) {
        throw InputError(Text::tr("“%1” is no ssh destination. Give a name from your ssh config, user@machine or "
                                  "ssh://user@machine:port.")
                             .arg(abbreviated(destination)));
    }
}

void Host::validate() const {
    if (name.empty() || name == localHost || name.size() > 200 || hasControlCharacter(name)) {
        throw InputError(Text::tr("A host needs a name of up to 200 characters on one line, other than “local”."));
    }
    checkDestination(destination);
    if (folder.size() > 1000 || hasControlCharacter(folder)) {
        throw InputError(Text::tr("The host's folder must be a path on one line."));
    }
    if (setup.size() > 4000 || hasControlCharacter(setup)) {
        throw InputError(Text::tr("The host's set-up must be one line of up to 4,000 characters."));
    }
    if (slurm) {
        slurm->validate();
    }
}

Json Host::toJson() const {
    return {{"name", name},
            {"destination", destination},
            {"folder", folder},
            {"slurm", slurmToJson(slurm)},
            {"setup", setup}};
}

std::vector<Host> savedHosts(const Path& home) {
    const Path file = home / "hosts.json";
    std::vector<Host> hosts;
    if (!std::filesystem::exists(file)) {
        return hosts;
    }
    try {
        const Json json = Json::parse(readTextFile(file, 1 << 20));
        if (json.at("format").get<int>() > hostsFormat) {
            throw InputError(Text::tr("“%1” was written by a newer version of Paceline.").arg(file.string()));
        }
        for (const Json& entry : json.at("hosts")) {
            hosts.push_back({entry.at("name").get<std::string>(), entry.at("destination").get<std::string>(),
                             entry.value("folder", ""), slurmFromJson(entry.value("slurm", Json())),
                             entry.value("setup", "")});
        }
    } catch (const Json::exception& error) {
        throw InputError(Text::tr("“%1” is no list of hosts: %2").arg(file.string()).arg(error.what()));
    }
    return hosts;
}

void saveHost(const Path& home, const Host& host) {
    host.validate();
    std::vector<Host> hosts = savedHosts(home);
    const auto same = std::ranges::find(hosts, host.name, &Host::name);
    (same == hosts.end() ? hosts.emplace_back() : *same) = host;
    writeHosts(home, hosts);
}

int removeHost(History& history, const std::string& name) {
    std::vector<Host> hosts = savedHosts(history.home());
    const bool wasSaved = std::erase_if(hosts, [&name](const Host& host) { return host.name == name; }) > 0;
    Transaction transaction(history.database(), Transaction::Mode::Write);
    const std::vector<RunId> runs = name == localHost ? std::vector<RunId>() : runsOnHost(history, name);
    if (!giveUpErasing(history, name) && !wasSaved && runs.empty()) {
        throw InputError(Text::tr("There is no host “%1”. “paceline hosts” shows them.").arg(abbreviated(name)));
    }
    for (const RunId id : runs) {
        RemoteState state = RemoteState::of(history.run(id));
        endLinkedRun(history, id, state, Status::Failed,
                     Text::tr("The host “%1” was removed, and the run may still be at work there. Add the host and "
                              "resume the run to follow it again.")
                         .arg(name));
    }
    writeHosts(history.home(), hosts);
    transaction.commit();
    return static_cast<int>(runs.size());
}

Host findHost(const Path& home, const std::string& name) {
    const std::vector<Host> hosts = savedHosts(home);
    const auto saved = std::ranges::find(hosts, name, &Host::name);
    Host host = saved == hosts.end() ? Host{name, name} : *saved;
    host.validate();
    return host;
}

Path chosenSshConfig() {
    const std::string file = qgetenv("PACELINE_SSH_CONFIG").toStdString();
    return file.empty() ? Path() : resolvePath(file, ".");
}

std::vector<std::string> sshConfigHosts() {
    std::vector<Path> seen;
    std::vector<std::string> names;
    collectSshHosts(chosenSshConfig().empty() ? resolvePath("~/.ssh/config", ".") : chosenSshConfig(), seen, names);
    return names;
}

} // namespace paceline
