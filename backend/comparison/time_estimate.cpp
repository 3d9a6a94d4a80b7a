#include "comparison/time_estimate.h"

#include <nlohmann/json.hpp>

#include <ranges>

namespace paceline {
namespace {

std::optional<double> settingOf(const RunRecord& run, const char* key) {
    const double* number = std::get_if<double>(run.fields().find(fieldNamed(key)));
    return number != nullptr && *number > 0 ? std::optional(*number) : std::nullopt;
}

/// In no unit. A run has only the settings that apply to it.
double amountOfWork(const RunRecord& run) {
    double work = 1;
    for (const char* key :
         {"train.steps", "federated.rounds", "sparse.epochs", "tuning.iterations", "params.epochs", "params.steps"}) {
        work *= settingOf(run, key).value_or(1);
    }
    const auto clients = settingOf(run, "federated.clients");
    const double active = settingOf(run, "federated.clients_per_round").value_or(clients.value_or(1));
    const double batch = settingOf(run, "optimizer.batch_size").value_or(1);
    if (const auto steps = settingOf(run, "federated.local_steps"); steps || !clients) {
        return work * active * steps.value_or(1) * batch;
    }
    // An epoch of all clients passes over the rows once, however they are dealt.
    return work * active / *clients * settingOf(run, "federated.local_epochs").value_or(1);
}

} // namespace

RunRecord plannedRun(const Experiment& experiment) {
    return {.method = experiment[keys::method],
            .experimentJson = toString(experiment.resolved().toJson()),
            .resultsJson = "{}"};
}

std::vector<FieldValue> kindOfWork(const RunRecord& run) {
    static const std::array readers = {FieldReader("method"),       FieldReader("data.source"),
                                       FieldReader("model.kind"),   FieldReader("model.hidden"),
                                       FieldReader("model.file"),   FieldReader("script.command"),
                                       FieldReader("script.folder")};
    std::vector<FieldValue> kind;
    std::ranges::transform(readers, std::back_inserter(kind), [&run](const FieldReader& read) { return read(run); });
    kind.emplace_back(settingOf(run, "federated.local_steps") ? "steps" : "");
    return kind;
}

std::optional<double> secondsOf(const RunRecord& planned, const RunSet& past) {
    constexpr std::size_t enough = 9;
    const std::vector<FieldValue> kind = kindOfWork(planned);
    std::vector<double> paces;
    for (const RunRecord* run : std::views::reverse(past)) {
        const bool isWhole = run->status == Status::Finished && run->branchOf == 0 && run->method == planned.method;
        if (const auto seconds = isWhole ? resultOf(*run, "train_seconds") : std::nullopt;
            seconds && kindOfWork(*run) == kind) {
            paces.push_back(*seconds / amountOfWork(*run));
        }
        if (paces.size() == enough) {
            break;
        }
    }
    std::ranges::sort(paces);
    return paces.empty() ? std::nullopt : std::optional(paces[paces.size() / 2] * amountOfWork(planned));
}

} // namespace paceline
