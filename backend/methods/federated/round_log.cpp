#include "methods/federated/round_log.h"

#include "base/spelling.h"

#include <algorithm>

namespace paceline {
namespace {

void reportLeftOut(std::vector<int> clients, const char* metric, const Text& note, StepReport& report) {
    std::ranges::sort(clients);
    clients.erase(std::ranges::unique(clients).begin(), clients.end());
    std::vector<std::string> names;
    for (const int client : clients) {
        report.measurements.push_back({metric, 1, client});
        names.push_back(std::to_string(client));
    }
    if (!clients.empty() && !note.empty()) {
        report.notes.push_back(note.arg(joined(names, ", ")));
    }
}

} // namespace

bool RoundLog::noteAbsence(const Participant& who) {
    if (who.dropsOut || who.isLate) {
        (who.dropsOut ? dropped : late).push_back(who.client);
    }
    return who.dropsOut || who.isLate;
}

StepReport RoundLog::report(const std::map<int, double>& shares, bool withStaleness) const {
    StepReport report{.bytesUp = bytesUp,
                      .bytesDown = bytesDown,
                      .measurements = {{"clients", static_cast<double>(accepted.size())},
                                       {"bytes_up", static_cast<double>(bytesUp)},
                                       {"bytes_down", static_cast<double>(bytesDown)},
                                       {"communication_seconds", codingSeconds}}};
    double totalWeight = 0;
    for (const Answer& answer : accepted) {
        totalWeight += answer.who.weight;
    }
    if (!accepted.empty() || !nonFinite.empty()) {
        report.loss = accepted.empty() ? std::numeric_limits<double>::quiet_NaN() : 0;
    }
    for (const Answer& answer : accepted) {
        const Participant& who = answer.who;
        *report.loss += who.weight / totalWeight * answer.scores.loss;
        if (const auto share = shares.find(who.client); share != shares.end()) {
            report.measurements.push_back({"client_weight", share->second * who.discount(), who.client});
        }
        report.measurements.push_back({"client_steps", static_cast<double>(who.steps), who.client});
        if (withStaleness) {
            report.measurements.push_back({"client_staleness", static_cast<double>(who.staleness), who.client});
        }
        for (const auto& [metric, value] : answer.scores.named(answer.hasValidation)) {
            report.measurements.push_back({metric, value, who.client});
        }
    }
    reportLeftOut(dropped, "client_dropped", Text::tr("Round %1: these clients dropped out: %2.").arg(number + 1),
                  report);
    reportLeftOut(late, "client_late", {}, report);
    reportLeftOut(
        nonFinite, "client_non_finite",
        Text::tr("Round %1: these clients sent values that are not finite, and were left out: %2.").arg(number + 1),
        report);
    return report;
}

double RoundLog::hostileShare(const std::map<int, double>& shares) const {
    double hostile = 0;
    double all = 0;
    for (const Answer& answer : accepted) {
        const auto found = shares.find(answer.who.client);
        const double share = found == shares.end() ? 0 : found->second * answer.who.discount();
        hostile += answer.isHostile ? share : 0;
        all += share;
    }
    return all > 0 ? hostile / all : 0;
}

} // namespace paceline
