#include "methods/sparse_sgd/trainer.h"

#include "methods/sparse_sgd/kernels.h"
#include "methods/sparse_sgd/stepper.h"

#include <algorithm>
#include <future>
#include <utility>

namespace paceline::sparse {
namespace {

/// Threads claim this many steps at a time.
constexpr std::size_t claimLength = 64;
constexpr std::size_t prefetchDistance = 3;

/// About a tenth of a second, and long enough that the passes over all the weights around it hardly count.
std::int64_t lengthOfSlice(const Settings& settings, const Examples& examples) {
    const std::size_t budget = std::max<std::size_t>(100'000'000, 20 * examples.features());
    return static_cast<std::int64_t>(std::max<std::size_t>(budget / costOfStep(settings.compression, examples),
                                                           settings.lockFree ? settings.threads * claimLength : 1));
}

} // namespace

Trainer::Trainer(const Settings& settings, const Examples& examples, std::vector<float> scales)
    : settings_(settings), scales_(std::move(scales)),
      scaledExamples_(scales_.empty() ? std::nullopt : std::optional(examples.scaledBy(scales_))),
      examples_(scaledExamples_ ? *scaledExamples_ : examples), sliceLength_(lengthOfSlice(settings, examples)),
      weights_(examples.features()), workers_(settings.threads) {
    if (settings.initStd > 0) {
        Random random(settings.seed, "initial weights");
        std::ranges::generate(weights_, [&] { return static_cast<float>(settings.initStd * random.normal()); });
    }
    estimate_.assign(weights_.begin(), weights_.end());
    unscale();
}

void Trainer::unscale() {
    unscaled_.resize(scales_.size());
    std::ranges::transform(scales_, estimate_, unscaled_.begin(), std::multiplies());
}

void Trainer::arrangeRows() {
    const std::int64_t epoch = settings_.shuffle ? steps_ / settings_.rows : 0;
    if (std::exchange(arrangedEpoch_, epoch) != epoch) {
        order_ = examples_.rows();
        if (settings_.shuffle) {
            Random(settings_.seed, "row order", 0, epoch).shuffle(order_);
        }
    }
}

void Trainer::advance(std::int64_t end) {
    arrangeRows();
    const std::int64_t endOfEpoch = (steps_ / settings_.rows + 1) * settings_.rows;
    plan_.fill(settings_, steps_, std::min({end, endOfEpoch, steps_ + sliceLength_}), !scales_.empty());
    if (settings_.averages()) {
        sliceStart_ = weights_;
    }
    const std::size_t workers = std::min(workers_.size(), (plan_.steps.size() + claimLength - 1) / claimLength);
    alignas(64) std::atomic<std::size_t> nextStep = 0;
    std::vector<std::future<std::int64_t>> others;
    for (std::size_t worker = 1; worker < workers; ++worker) {
        others.push_back(std::async(std::launch::async, [&, worker] { return work(worker, nextStep); }));
    }
    bytes_ += work(0, nextStep);
    for (auto& other : others) {
        bytes_ += other.get();
    }
    settle(workers);
    unscale();
    steps_ += std::ssize(plan_.steps);
}

std::int64_t Trainer::work(std::size_t worker, std::atomic<std::size_t>& nextStep) {
    auto& [memory, gain] = workers_[worker];
    gain.assign(settings_.averages() ? weights_.size() : 0, 0);
    Weights weights(weights_, sliceStart_, gain, settings_.lockFree);
    const auto stepper = makeStepper(settings_.compression, examples_.isSparse(), weights, memory,
                                     Random(settings_.seed, "compression", worker, steps_));
    const std::span<const Step> steps = plan_.steps;
    const auto rows = std::span(order_).subspan(steps_ % settings_.rows, steps.size());
    std::size_t bytes = 0;
    for (std::size_t first = 0; (first = nextStep.fetch_add(claimLength, std::memory_order_relaxed)) < rows.size();) {
        for (std::size_t i = first; i < std::min(first + claimLength, rows.size()); ++i) {
            prefetch(rows[std::min(i + prefetchDistance, rows.size() - 1)]);
            bytes += stepper->take(rows[i], steps[i]);
        }
    }
    stepper->finish();
    return static_cast<std::int64_t>(bytes);
}

void Trainer::settle(std::size_t workers) {
    for (float& weight : weights_) {
        weight = static_cast<float>(weight * plan_.finalScale);
    }
    for (std::size_t i = 0; i < scales_.size(); ++i) {
        weights_[i] = static_cast<float>(weights_[i] / (1 + plan_.penalty * scales_[i] * scales_[i]));
    }
    if (!settings_.averages()) {
        std::ranges::copy(weights_, estimate_.begin());
        return;
    }
    std::ranges::transform(estimate_, sliceStart_, estimate_.begin(), [this](double estimate, float start) {
        return plan_.estimateShare * estimate + plan_.startShare * start;
    });
    for (const Worker& worker : std::span(workers_).first(workers)) {
        std::ranges::transform(estimate_, worker.gain, estimate_.begin(), std::plus());
    }
}

void Trainer::persist(const Archive& archive) {
    archive.field("steps", steps_);
    archive.field("bytes", bytes_);
    archive.fixedBytes("weights", std::as_writable_bytes(std::span(weights_)));
    archive.fixedBytes("estimate", std::as_writable_bytes(std::span(estimate_)));
    for (std::size_t worker = 0; worker < workers_.size(); ++worker) {
        archive.scope("memory").field(std::to_string(worker), workers_[worker].memory);
    }
    unscale();
}

} // namespace paceline::sparse
