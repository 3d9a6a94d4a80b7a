#include "methods/federated/client_scorer.h"

#include "learning/models/weight_files.h"

#include <algorithm>
#include <utility>

namespace paceline {
namespace {

constexpr double mostSavedBytes = 4e9;

bool isScored(const ClientRows& rows) {
    return !rows.isHostile && !rows.validation.empty();
}

ClientScore nextScore(WorkerPool& workers) {
    while (true) {
        if (const std::optional<Message> reply = workers.next()) {
            return unpack<ClientScore>(*reply);
        }
    }
}

} // namespace

ClientScorer::ClientScorer(const Experiment& experiment, const Federation& federation, const RoundPlanner& planner)
    : federation_(federation), planner_(planner), personalisation_(experiment[keys::federated::personalisation]),
      fineTuneEpochs_(experiment[keys::federated::fineTuneEpochs]), interval_(experiment[keys::train::evaluateEvery]),
      score_(federation.example().isRegression() ? "rmse" : "accuracy"), scored_(planner.eligible()) {
    std::erase_if(scored_, [&federation](int client) { return !isScored(federation.clients[client]); });
}

ScoringTask ClientScorer::taskFor(int client, const Models& models, bool isFinal) const {
    const bool fineTunes = personalisation_ == PersonalKind::FineTune;
    const bool hasOwn = fineTunes ? isFinal : personalisation_ != PersonalKind::None;
    return {models.shared,
            {.client = client,
             .round = models.round,
             .steps = fineTunes ? planner_.stepsIn(fineTuneEpochs_, client) : 0,
             .rate = models.fineTuningRate,
             .weights = hasOwn ? models.base : nullptr,
             .state = hasOwn ? models.states[client] : Snapshot()}};
}

std::vector<Measurement> ClientScorer::measure(const Models& models, WorkerPool& workers) const {
    for (const int client : scored_) {
        workers.submit(pack("scoring", taskFor(client, models, false)), client);
    }
    std::vector<ClientScore> scores(scored_.size());
    std::ranges::generate(scores, [&workers] { return nextScore(workers); });
    return summarise(scores, personalisation_ == PersonalKind::FedPer || personalisation_ == PersonalKind::Ditto);
}

std::vector<Measurement> ClientScorer::conclude(const Models& models, WorkerPool& workers, const Problem& problem,
                                                const RunContext& context) const {
    const bool hasPersonal = personalisation_ != PersonalKind::None;
    const std::vector<int> asked = hasPersonal ? planner_.eligible() : scored_;
    const bool fits = static_cast<double>(asked.size() * models.shared->size()) <= mostSavedBytes;
    if (hasPersonal && !fits) {
        context.events.log(LogLevel::Note, Text::tr("The clients' own models are over 4 GB, so they are not saved."));
    } else if (hasPersonal) {
        std::filesystem::create_directories(context.folder / "clients");
    }
    for (const int client : asked) {
        ScoringTask task = taskFor(client, models, true);
        task.wantsModel = fits;
        workers.submit(pack("scoring", std::move(task)), client);
    }
    std::vector<ClientScore> scores;
    while (workers.pending() > 0) {
        ClientScore score = nextScore(workers);
        if (const SharedBytes model = std::exchange(score.model, nullptr)) {
            saveWeights(context.folder / "clients" / (std::to_string(score.client) + ".final.safetensors"),
                        problem.layout(), valuesIn<float>(*model), problem.scaling());
        }
        if (isScored(federation_.clients[score.client])) {
            scores.push_back(score);
        }
    }
    std::vector<Measurement> measurements = summarise(scores, hasPersonal);
    for (const ClientScore& score : scores) {
        measurements.push_back({"client_shared_" + score_, score.shared, score.client});
        if (hasPersonal) {
            measurements.push_back({"client_personal_" + score_, score.personal, score.client});
        }
    }
    return measurements;
}

std::vector<Measurement> ClientScorer::summarise(const std::vector<ClientScore>& scores, bool hasPersonal) const {
    if (scores.empty()) {
        return {};
    }
    const auto mean = [&scores](const auto& valueOf) {
        double sum = 0;
        for (const ClientScore& score : scores) {
            sum += std::invoke(valueOf, score);
        }
        return sum / static_cast<double>(scores.size());
    };
    const double shared = mean(&ClientScore::shared);
    const auto [lowest, highest] = std::ranges::minmax(scores, {}, &ClientScore::shared);
    std::vector<Measurement> summary = {
        {"mean_client_" + score_, shared},
        {"worst_client_" + score_, (federation_.example().isRegression() ? highest : lowest).shared},
        {"client_" + score_ + "_deviation",
         std::sqrt(mean([shared](const ClientScore& score) { return std::pow(score.shared - shared, 2); }))}};
    if (hasPersonal) {
        summary.push_back({"personal_" + score_, mean(&ClientScore::personal)});
    }
    return summary;
}

} // namespace paceline
