#include "methods/federated/private_rounds.h"

#include "base/numbers.h"
#include "base/wording.h"
#include "methods/federated/description/keys.h"
#include "methods/federated/description/privacy.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace paceline {

PrivateRounds::PrivateRounds(const Experiment& experiment, const Dataset& data, const Layout& layout)
    : budget_(privacyTerms(experiment)), clip_(experiment[keys::privacy::clip]),
      clients_(experiment[keys::federated::clients]), parameters_(layout.parameterCount()),
      seed_(experiment[keys::seed]), compression_(Compression::of(experiment)), validation_(data.validation) {
    if (layout.hasBatchNorm()) {
        throw InputError(Text::tr("A private run cannot have batch norm, whose statistics would leave the clients "
                                  "without noise. Choose a model without it, such as one with group norm."));
    }
    if (budget_.terms().hasTrials && validation_.empty()) {
        throw InputError(Text::tr("The rate search of a private run needs validation rows, as the clients' losses are "
                                  "private. Give it some, or choose another schedule.kind."));
    }
}

std::unique_ptr<Aggregation> PrivateRounds::makeAggregation() {
    auto mean = std::make_unique<PrivateMean>(budget_, clip_, clients_, parameters_, seed_);
    mean_ = mean.get();
    return mean;
}

void PrivateRounds::introduce(EventSink& events) const {
    const PrivacyTerms& terms = budget_.terms();
    const double planned = epsilonOf({{terms.chance, budget_.noise(), terms.roundsToPay()}}, terms.delta);
    events.log(LogLevel::Info,
               Text::tr("Each round draws a client with the chance %1, clips its update to %2, and adds noise of %3 "
                        "times that. %4 rounds spend ε = %5 at δ = %6.")
                   .arg(numberText(formatRounded(terms.chance, 4)))
                   .arg(clip_)
                   .arg(budget_.noise())
                   .arg(terms.roundsToPay())
                   .arg(numberText(formatRounded(planned, 4)))
                   .arg(terms.delta));
    events.log(LogLevel::Info,
               Text::tr("ε covers all rows of any one client, against whoever gets this run's weights, points and "
                        "checkpoints. The server is trusted: it sees every update. ε does not cover the number of "
                        "clients, the data's columns, the running time, or other runs on the same clients."));
    if (terms.delta * static_cast<double>(clients_) >= 1) {
        events.log(LogLevel::Note, Text::tr("privacy.delta is at least one over the number of clients. Such a bound "
                                            "would allow one client's rows to be published outright."));
    }
    if (terms.isSeeded) {
        events.log(LogLevel::Note, Text::tr("privacy.seeded is on, so whoever has this run's seed can subtract the "
                                            "noise. Its ε is for research, and protects nobody."));
    }
}

void PrivateRounds::open(const RunContext& context, std::int64_t keptRounds) {
    budget_.open(context.folder, keptRounds, context.events);
}

Text PrivateRounds::whyExhausted() const {
    return budget_.isUsedUp() ? Text::tr("Stopping early: another round would spend more than privacy.epsilon.")
                              : Text();
}

double PrivateRounds::lossOnPublicRows(std::int64_t round, const Problem& model) const {
    // A fresh batch, as the search tells progress from noise by how batches differ.
    constexpr std::size_t batch = 256;
    Split rows = validation_;
    return model
        .predict(splitOff(rows, std::min(batch, (rows.size() + 1) / 2), Random(seed_, "public batch", 0, round)))
        .loss();
}

StepReport PrivateRounds::report(std::int64_t round, const Aggregate& mean, const Problem& model) {
    const PrivacyTerms& terms = budget_.terms();
    // The real traffic would tell how many clients were drawn.
    const double expected = terms.chance * static_cast<double>(clients_);
    Floats memory;
    Random random(seed_, "compression", 0, round);
    const auto update = static_cast<double>(compression_.encode(mean.change, memory, random).size());
    const auto buffers = static_cast<double>(model.buffers().size() * sizeof(float));
    StepReport report{.bytesUp = std::llround(expected * (update + buffers)),
                      .bytesDown = std::llround(expected * static_cast<double>(model.weights().size() * sizeof(float))),
                      .hasTrainingLoss = false};
    report.measurements = {{"bytes_up", static_cast<double>(report.bytesUp)},
                           {"bytes_down", static_cast<double>(report.bytesDown)}};
    if (terms.hasTrials) {
        report.loss = lossOnPublicRows(round, model);
    }
    // Accounting can take longer than a small round, and ε changes ever more slowly.
    const std::int64_t paid = budget_.paidRounds();
    if (paid > chartedRounds_ + chartedRounds_ / 20 || round + 1 == terms.rounds || budget_.isUsedUp()) {
        chartedRounds_ = paid;
        report.measurements.push_back({"epsilon", budget_.epsilon()});
    }
    return report;
}

void PrivateRounds::addResults(Json& results) const {
    results["epsilon"] = budget_.epsilon();
    results["delta"] = budget_.terms().delta;
    results["noise"] = budget_.lastNoise();
    results["private_rounds"] = budget_.paidRounds();
}

void PrivateRounds::persist(const Archive& archive) {
    budget_.persist(archive);
    archive.field("charted_rounds", chartedRounds_);
}

} // namespace paceline
