#include "base/error.h"
#include "base/wording.h"
#include "service/dialogues.h"
#include "service/messages.h"

#include <nlohmann/json.hpp>

namespace paceline::service {
namespace {

/// What the script is to do for an order that needs no loss.
void addDeeds(const Order& order, bool keepsWinner, Json& deeds) {
    switch (order.action) {
    case Action::BeginStage:
    case Action::BeginCooldown: deeds.push_back("snapshot"); break;
    case Action::EndTrial:
        if (order.include) {
            deeds.push_back("hold");
        }
        [[fallthrough]];
    case Action::Retreat: deeds.push_back("restore"); break;
    case Action::Choose:
        if (keepsWinner) {
            deeds.push_back("adopt");
        }
        break;
    default: break;
    }
}

/// Null for an order that needs no loss.
const char* requestFor(Action action) {
    switch (action) {
    case Action::Start: return "start";
    case Action::Step: return "step";
    case Action::TrialStep: return "trial_step";
    case Action::Validate: return "validate";
    case Action::ValidateAverage: return "validate_average";
    case Action::Finish: return "finish";
    default: return nullptr;
    }
}

std::string nextRequest(ScriptRun& run) {
    Json deeds = Json::array();
    for (; requestFor(run.order().action) == nullptr; run.carryOut()) {
        addDeeds(run.order(), run.search().keepsWinner(), deeds);
    }
    const Order order = run.order();
    return toString({{"run", run.id()},
                     {"do", deeds},
                     {"next", requestFor(order.action)},
                     {"rate", order.rate},
                     {"average", order.include}}) +
           "\n";
}

} // namespace

void talkToPackage(ScriptRun& run) {
    const auto take = [&run](std::size_t rank, Connection& connection) -> std::optional<double> {
        while (const auto report = takeReport(connection)) {
            if (report->loss) {
                return report->loss;
            }
            for (const auto& [name, value] : rank == 0 ? report->metrics : decltype(report->metrics)()) {
                run.addMetric(name, value);
            }
        }
        return std::nullopt;
    };
    for (run.reply(nextRequest(run)); run.order().action != Action::Finish; run.reply(nextRequest(run))) {
        const auto loss = run.gatherLoss(take);
        if (!loss) {
            throw Error(Text::tr("The script hung up after %1 of its %2 steps.")
                            .arg(run.search().keptSteps())
                            .arg(run.search().settings().budget));
        }
        run.carryOut(*loss);
    }
    // The leader may still log its final scores. The others have nothing more to say.
    run.dismissFollowers();
    while (run.gatherLoss(take)) {
    }
}

std::string packageFarewell(const Text& reason) {
    return toString({{"error", inEnglish(reason)}}) + "\n";
}

} // namespace paceline::service
