#include "app/cli/commands.h"
#include "app/cli/signals.h"
#include "app/cli/terminal.h"
#include "base/error.h"
#include "base/numbers.h"
#include "base/spelling.h"
#include "service/messages.h"
#include "service/service.h"

#include <cmath>
#include <mutex>

namespace paceline::cli {
namespace {

struct ServiceArguments {
    std::string minRate;
    std::string maxRate;
    std::string host = "localhost";
    std::string port;
    std::string ranks = "1";
    bool anyUser = false;
};

void requireFlag(const char* flag, const std::string& text) {
    if (text.empty()) {
        throw InputError(
            Text::tr("%1 is required, as in: paceline serve-autolrs --min_lr 1e-3 --max_lr 1 --port 12315").arg(flag));
    }
}

double rateFlag(const char* flag, const std::string& text) {
    requireFlag(flag, text);
    const auto rate = parseReal(text);
    if (!rate || !std::isfinite(*rate) || *rate <= 0) {
        throw InputError(Text::tr("%1 must be a number above 0, not “%2”.").arg(flag).arg(abbreviated(text)));
    }
    return *rate;
}

int countFlag(const char* flag, const std::string& text, int lowest, int highest) {
    requireFlag(flag, text);
    const auto count = parseInteger(text);
    if (!count || *count < lowest || *count > highest) {
        throw InputError(Text::tr("%1 must be a whole number from %2 to %3, not “%4”.")
                             .arg(flag)
                             .arg(lowest)
                             .arg(highest)
                             .arg(abbreviated(text)));
    }
    return static_cast<int>(*count);
}

int serve(const ServiceArguments& arguments) {
    const ServiceSettings settings{.host = arguments.host,
                                   .port = countFlag("--port", arguments.port, 0, 65535),
                                   .ranks = countFlag("--ranks", arguments.ranks, 1, service::mostRanks),
                                   .minRate = rateFlag("--min_lr", arguments.minRate),
                                   .maxRate = rateFlag("--max_lr", arguments.maxRate),
                                   .servesAnyUser = arguments.anyUser,
                                   .home = homeFolder()};
    if (settings.minRate > settings.maxRate) {
        throw InputError(Text::tr("--min_lr (%1) is above --max_lr (%2).").arg(settings.minRate).arg(settings.maxRate));
    }
    std::mutex terminal;
    serveAutolrs(settings, catchInterrupts(), [&terminal](const Text& news) {
        const std::scoped_lock lock(terminal);
        tell(news);
    });
    return Done;
}

} // namespace

void addServiceCommands(CommandLine& line) {
    auto& arguments = line.keep<ServiceArguments>();
    line.add("serve-autolrs", Text::tr("Search the learning rate for your own training scripts"),
             [&] { return serve(arguments); })
        .option("--min_lr", "RATE", arguments.minRate, Text::tr("The lowest rate to try"))
        .option("--max_lr", "RATE", arguments.maxRate, Text::tr("The highest rate to try"))
        .option("--port", "PORT", arguments.port, Text::tr("The TCP port, by habit 12315; 0 takes any free one"))
        .option("--host", "HOST", arguments.host, Text::tr("The address to listen on"))
        .option("--ranks", "N", arguments.ranks, Text::tr("How many connections form one training job"))
        .flag("--any-user", arguments.anyUser, Text::tr("Also serve the other users of this machine"));
}

} // namespace paceline::cli
