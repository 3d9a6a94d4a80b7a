#include "updates/privacy/privacy_budget.h"

#include "base/error.h"
#include "base/numbers.h"
#include "base/wording.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace paceline {
namespace {

/// The file is written for so much work at once, so that a short round does not wait for the disk.
constexpr double secondsInAdvance = 0.2;

std::int64_t countOf(const Spending& spending) {
    std::int64_t count = 0;
    for (const NoisyRounds& rounds : spending) {
        count += rounds.count;
    }
    return count;
}

Spending readLedger(const Path& file) {
    Spending spending;
    try {
        for (const Json& entry : Json::parse(readTextFile(file, 1U << 24U))) {
            spending.push_back({entry.at("chance"), entry.at("noise"), entry.at("rounds")});
        }
    } catch (const Json::exception&) {
        throw InputError(
            Text::tr("“%1” is damaged, so the privacy that the run has spent is not known.").arg(file.string()));
    }
    return spending;
}

} // namespace

PrivacyBudget::PrivacyBudget(const PrivacyTerms& terms)
    : terms_(terms), firstNoise_(terms.firstNoise()), noise_(firstNoise_), allowed_(terms.roundsToPay()),
      plannedFor_(termsAsNumbers()) {}

std::vector<double> PrivacyBudget::termsAsNumbers() const {
    return {terms_.epsilon.value_or(0), terms_.noise.value_or(0), terms_.delta, terms_.chance,
            static_cast<double>(terms_.roundsToPay())};
}

std::int64_t PrivacyBudget::paidRounds() const {
    return countOf(spent_);
}

void PrivacyBudget::open(const Path& runFolder, std::int64_t done, EventSink& events) {
    // A seeded round that is repeated is the same round, and tells nothing new.
    ledger_ = terms_.isSeeded ? Path() : runFolder / privacyLedger;
    const Spending written = !ledger_.empty() && std::filesystem::exists(ledger_) ? readLedger(ledger_) : Spending();
    const std::int64_t lost = countOf(written) - paidRounds();
    if (lost > 0) {
        spent_ = written;
        events.log(LogLevel::Note,
                   Text::tr("Rounds that were lost since the checkpoint count towards ε: %1.").arg(lost));
    }
    const bool isBranch = plannedFor_ != termsAsNumbers();
    plannedFor_ = termsAsNumbers();
    if (isBranch || lost > 0) {
        plan(isBranch ? terms_.roundsToPay(done) : allowed_);
        if (isBranch && isUsedUp()) {
            throw InputError(
                Text::tr("The branch starts with ε = %1 spent, which leaves no round within privacy.epsilon.")
                    .arg(numberText(formatRounded(epsilon(), 4))));
        }
        events.log(LogLevel::Info, Text::tr("From here on, the noise multiplier is %1.").arg(noise_));
    }
    clock_.runFrom(0);
}

void PrivacyBudget::plan(std::int64_t rounds) {
    noise_ = firstNoise_;
    if (terms_.epsilon && rounds > 0) {
        // With much more noise, further rounds would spoil the model. It is then better to end early.
        const auto needed = noiseFor(*terms_.epsilon, terms_.delta, terms_.chance, rounds, spent_);
        noise_ = std::min(needed.value_or(HUGE_VAL), 2 * firstNoise_);
        allowed_ = needed == noise_
                       ? rounds
                       : affordableRounds(*terms_.epsilon, terms_.delta, {terms_.chance, noise_, rounds}, spent_);
    }
}

void PrivacyBudget::spend() {
    if (spent_.empty() || spent_.back().chance != terms_.chance || spent_.back().noise != noise_) {
        spent_.push_back({terms_.chance, noise_});
    }
    ++spent_.back().count;
    ++roundsHere_;
    allowed_ = std::max<std::int64_t>(allowed_ - 1, 0);
    if (advance_ > 0) {
        --advance_;
    } else {
        const double soon = secondsInAdvance * static_cast<double>(roundsHere_) / clock_.seconds();
        write(std::min(static_cast<std::int64_t>(soon), terms_.epsilon ? allowed_ : terms_.rounds));
    }
}

void PrivacyBudget::write(std::int64_t inAdvance) {
    if (ledger_.empty()) {
        return;
    }
    Json entries = Json::array();
    for (const NoisyRounds& rounds : spent_) {
        entries.push_back({{"chance", rounds.chance},
                           {"noise", rounds.noise},
                           {"rounds", rounds.count + (&rounds == &spent_.back() ? inAdvance : 0)}});
    }
    replaceFile(ledger_, toString(entries));
    advance_ = inAdvance;
}

void PrivacyBudget::persist(const Archive& archive) {
    archive.field("spent", spent_);
    archive.field("noise", noise_);
    archive.field("allowed", allowed_);
    archive.field("planned_for", plannedFor_);
    // So that a run which stops here has lost nothing.
    if (advance_ > 0) {
        write(0);
    }
}

} // namespace paceline
