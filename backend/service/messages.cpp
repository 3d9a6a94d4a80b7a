#include "service/messages.h"

#include "base/error.h"
#include "base/numbers.h"
#include "base/spelling.h"
#include "learning/search/script_search.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace paceline::service {
namespace {

constexpr std::size_t longestMetricName = 64;

bool isPrintable(char c) {
    return c >= ' ' && c <= '~';
}

Error garbage(const Connection& connection, std::string_view message, const Text& expected) {
    std::string shown(message.substr(0, 100));
    std::ranges::replace_if(shown, std::not_fn(isPrintable), '?');
    return Error(Text::tr("The script at %1 sent “%2”, but %3 was expected.")
                     .arg(connection.peer())
                     .arg(abbreviated(shown))
                     .arg(expected));
}

Error oversized(const Connection& connection, std::size_t limit) {
    return Error(Text::tr("The script at %1 sent a message longer than the limit of %2 bytes.")
                     .arg(connection.peer())
                     .arg(limit));
}

/// As Python's float() reads it.
std::optional<double> parseLoss(std::string_view text) {
    text = trimmed(text);
    return parseReal(lowercase(text.substr(text.starts_with('+') ? 1 : 0)));
}

/// JSON has no NaN, so a number may come as a string.
double numberIn(const Json& json) {
    return json.is_string() ? parseLoss(json.get_ref<const std::string&>()).value() : json.get<double>();
}

/// `read` may throw any exception at a field that it does not like.
template <typename Reader>
auto takeLine(Connection& connection, const Text& expected, Reader read) -> std::optional<decltype(read(Json()))> {
    const std::size_t end = connection.received.find('\n');
    if (std::min(end, connection.received.size()) > longestPackageMessage) {
        throw oversized(connection, longestPackageMessage);
    }
    if (end == std::string::npos) {
        return std::nullopt;
    }
    const std::string line = connection.received.substr(0, end);
    connection.received.erase(0, end + 1);
    try {
        return read(Json::parse(line));
    } catch (const Error&) {
        throw;
    } catch (const std::exception&) {
        throw garbage(connection, line, expected);
    }
}

Greeting readGreeting(const Json& json) {
    if (json.at("protocol").get<std::int64_t>() != packageProtocol) {
        throw Error(Text::tr("The script speaks another version of the protocol than %1. Install the Python package "
                             "that came with this Paceline.")
                        .arg(packageProtocol));
    }
    Greeting greeting{json.value("job", ""), json.value("rank", 0), json.value("ranks", 1), {}};
    if (greeting.ranks > mostRanks || greeting.rank < 0 || greeting.rank >= greeting.ranks) {
        throw Error(Text::tr("A job has from 1 to %1 ranks, numbered from 0.").arg(mostRanks));
    }
    if (!json.contains("settings")) {
        return greeting;
    }
    for (const auto& [key, value] : json["settings"].items()) {
        checkScriptKey(key);
        if (value.is_structured()) {
            throw Error(Text::tr("%1 takes one value.").arg(abbreviated(key)));
        }
        greeting.settings.push_back(key + "=" + (value.is_string() ? value.get<std::string>() : toString(value)));
    }
    return greeting;
}

Report readReport(const Json& json) {
    if (json.contains("finish")) {
        return {.ending = Report::Ending{json["finish"].at("status"), json["finish"].value("traceback", "")}};
    }
    if (!json.contains("metrics")) {
        return {.loss = numberIn(json.at("loss"))};
    }
    Report report;
    for (const auto& [name, value] : json["metrics"].get_ref<const Json::object_t&>()) {
        const bool isOwn = name == "train_loss" || name == "lr" || name == "steps" || name == "total_steps" ||
                           name == "train_seconds" || name.starts_with("trial_");
        if (name.empty() || name.size() > longestMetricName || !std::ranges::all_of(name, isPrintable) || isOwn) {
            throw Error(Text::tr("“%1” cannot name a metric: that takes up to %2 ASCII characters, and none of the "
                                 "search's own names.")
                            .arg(abbreviated(name))
                            .arg(longestMetricName));
        }
        report.metrics.emplace_back(name, numberIn(value));
    }
    return report;
}

} // namespace

std::optional<ClassicMessage> peekClassic(const Connection& connection) {
    if (connection.received.size() > longestClassicMessage) {
        throw oversized(connection, longestClassicMessage);
    }
    const std::string_view text = trimmed(connection.received);
    const bool isText = std::ranges::all_of(text, [](char c) { return isPrintable(c) || c == '\n' || c == '\r'; });
    if (const auto loss = isText ? parseLoss(text.substr(text.rfind(',') + 1)) : std::nullopt) {
        return ClassicMessage{*loss, text.find("val") != std::string_view::npos,
                              text.find("minion") != std::string_view::npos};
    }
    if (!connection.received.empty() && (!isText || connection.hasSettled())) {
        throw garbage(connection, connection.received, Text::tr("a message such as loss,0.5"));
    }
    return std::nullopt;
}

std::optional<Greeting> takeGreeting(Connection& connection) {
    const Text expected = Text::tr("the greeting of the Python package");
    auto greeting = takeLine(connection, expected, readGreeting);
    if (!greeting && connection.hasSettled()) {
        throw garbage(connection, connection.received, expected);
    }
    return greeting;
}

std::optional<Report> takeReport(Connection& connection) {
    return takeLine(connection, Text::tr("a loss or metrics"), readReport);
}

} // namespace paceline::service
