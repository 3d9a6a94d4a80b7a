#include "methods/federated/description/algorithm.h"
#include "methods/federated/description/attack.h"
#include "methods/federated/description/keys.h"
#include "methods/federated/description/own_algorithm.h"
#include "methods/federated/description/rounds.h"
#include "methods/federated/description/timing.h"

#include <algorithm>
#include <fstream>
#include <mutex>

namespace paceline {
namespace {

constexpr const char* ownAlgorithmName = "script";

/// Whether a line of Python binds the name fit at the top level: by def, by assignment or by import.
bool bindsFit(std::string line) {
    line.erase(std::min(line.find('#'), line.size()));
    const bool isImport = line.starts_with("from ");
    std::erase_if(line, [](char c) { return c == '\r'; });
    if (isImport) {
        std::ranges::replace_if(line, [](char c) { return c == ',' || c == '(' || c == ')'; }, ' ');
        line += ' ';
        const std::size_t name = line.find(" fit ", line.find(" import "));
        return name != std::string::npos && line.compare(name, 8, " fit as ") != 0;
    }
    return line.starts_with("def fit(") || line.starts_with("fit =") || line.starts_with("fit=");
}

/// The form must know without running the file. Python checks the answer when the run starts.
bool definesFit(const Path& file) {
    static std::mutex mutex;
    static std::map<Path, std::pair<std::filesystem::file_time_type, bool>> known;
    std::error_code missing;
    const auto written = std::filesystem::last_write_time(file, missing);
    if (missing || file.extension() != ".py") {
        return false;
    }
    const std::scoped_lock lock(mutex);
    auto& [time, defines] = known[file];
    if (time != written && std::filesystem::is_regular_file(file, missing)) {
        time = written;
        defines = false;
        std::ifstream lines(file);
        for (std::string line; !defines && std::getline(lines, line);) {
            defines = bindsFit(line);
        }
    }
    return defines;
}

Text checkAlgorithmFile(const Experiment& experiment) {
    return experiment[keys::federated::script].ends_with(".py")
               ? Text()
               : Text::tr("federated.script must name the Python file with your algorithm, such as strategy.py.");
}

Text checkOwnClients(const Experiment& experiment) {
    if (!experiment[keys::federated::ownClients]) {
        return {};
    }
    if (Attack::of(experiment).kind != AttackKind::None) {
        return Text::tr("attack.kind needs the built-in clients. Clients of your own can attack in their fit().");
    }
    return experiment.has(keys::federated::deadline)
               ? Text::tr("federated.deadline needs the built-in clients, as the simulated clock counts their steps.")
               : Text();
}

/// By the starts of their keys.
bool isAmong(std::string_view key, std::initializer_list<std::string_view> starts) {
    return std::ranges::any_of(starts, [key](std::string_view start) { return key.starts_with(start); });
}

} // namespace

Algorithm ownAlgorithm() {
    return {.name = ownAlgorithmName,
            .label = Text::tr("Your own, in Python"),
            .clientOptions = {{.handle = keys::federated::script,
                               .label = Text::tr("Python file"),
                               .help = Text::tr("It defines aggregate(), or fit() for clients of its own, or both. It "
                                                "runs with your rights, and gets the parameters."),
                               .check = checkAlgorithmFile,
                               .common = true},
                              {.handle = keys::federated::python,
                               .label = Text::tr("Python"),
                               .help = Text::tr("The program that runs the file: a name on the PATH, or a path. It "
                                                "needs NumPy."),
                               .fallback = "python3"},
                              {.handle = keys::federated::ownClients,
                               .label = Text::tr("Clients of its own"),
                               .help = Text::tr("The file brings the model, the data and the local training. By "
                                                "default, if it defines fit()."),
                               .fallback = [](const Experiment& e) { return definesFit(e[keys::federated::script]); },
                               .check = checkOwnClients,
                               .shapesState = true}},
            .isCustom = true};
}

bool hasOwnAlgorithm(const Experiment& experiment) {
    return hasRounds(experiment) && experiment[keys::federated::algorithm] == ownAlgorithmName;
}

bool hasOwnClients(const Experiment& experiment) {
    return hasOwnAlgorithm(experiment) && experiment[keys::federated::ownClients];
}

void yieldToOwnClients(Section& section) {
    for (Option& option : section.options) {
        const bool isKept =
            !isAmong(option.key, {"threads", "device", "data.", "model.", "optimizer.", "compression.", "train.",
                                  "federated.", "privacy.", "attack.", "schedule.manual"}) ||
            isAmong(option.key, {"optimizer.lr", "train.evaluate_every", "train.monitor_test", "federated.algorithm",
                                 "federated.clients", "federated.rounds", "federated.dropout", "federated.script",
                                 "federated.python", "federated.own_clients"});
        // These are refused if they are set, as a run must not merely seem to have them.
        const bool isRefused = isAmong(option.key, {"privacy.", "attack.", "federated.aggregation",
                                                    "federated.personalisation", "federated.deadline"});
        if (!isKept) {
            option.applies = [usual = option.applies, key = option.key, isRefused](const Experiment& e) {
                return (!usual || usual(e)) && (!hasOwnClients(e) || (isRefused && e.given().contains(key)));
            };
        }
    }
}

} // namespace paceline
