#pragma once

#include "experiment/experiment.h"
#include "service/connection.h"

// What scripts send, in the two protocols of docs/own-script.md. Anything else throws an Error that shows it.
namespace paceline::service {

constexpr std::size_t longestClassicMessage = 1024;
constexpr std::size_t longestPackageMessage = 65536;
constexpr int packageProtocol = 1;
constexpr int mostRanks = 256;

/// Of the AutoLRS protocol: words, a comma and a loss, with nothing to mark the end.
struct ClassicMessage {
    double loss = 0;
    bool isValidation = false;
    /// From a rank other than the first.
    bool isMinion = false;
};

/// Nothing while the rest of it may still come. The message stays in the connection's buffer.
std::optional<ClassicMessage> peekClassic(const Connection& connection);

/// The first line from the Python package.
struct Greeting {
    std::string job;
    int rank = 0;
    int ranks = 1;
    /// KEY=VALUE, of the keys that a script may set.
    std::vector<std::string> settings;
};

/// Each later line: a loss, metrics to store, or the end.
struct Report {
    std::optional<double> loss;
    std::vector<std::pair<std::string, double>> metrics;
    struct Ending {
        std::string status;
        std::string traceback;
    };
    std::optional<Ending> ending;
};

/// Both remove the line from the connection's buffer. Nothing while it is incomplete.
std::optional<Greeting> takeGreeting(Connection& connection);
std::optional<Report> takeReport(Connection& connection);

} // namespace paceline::service
