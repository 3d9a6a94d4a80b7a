#include "methods/train/parallel_trainer.h"

#include "base/error.h"
#include "base/vectorised.h"
#include "learning/models/device.h"

#include <numeric>
#include <utility>

namespace paceline {
namespace {

/// Processors of different kinds may round an optimiser's step differently, so their weights would drift apart.
constexpr std::int64_t stepsBetweenCopies = 1000;

struct StepOrder {
    std::int64_t step = 0;
    double rate = 0;
    /// To restore first, unless it is empty.
    Snapshot state;

    void persist(const Archive& archive) {
        archive.field("step", step);
        archive.field("rate", rate);
        archive.field("state", state);
    }
};

/// Returns the end of what it has written.
PACELINE_VECTORISED float* scaleInto(std::span<const float> values, float scale, float* __restrict out) {
    for (const float value : values) {
        *out++ = value * scale;
    }
    return out;
}

} // namespace

ParallelTrainer::ParallelTrainer(const Experiment& experiment, const Dataset& data, Ranks& ranks)
    : SingleTrainer(experiment, data), ranks_(ranks), sums_(problem_.weights().size() + 1) {
    // Batch norm takes no statistics from one row.
    const std::int64_t leastShare = problem_.layout().hasBatchNorm() ? 2 : 1;
    if (const std::int64_t rows = std::ssize(batches_.at(0)); rows < leastShare * ranks.size()) {
        throw InputError(Text::tr("A batch of %1 rows cannot be shared among %2 ranks. Raise optimizer.batch_size.")
                             .arg(rows)
                             .arg(ranks.size()));
    }
    std::vector<int> homes(ranks.size());
    std::iota(homes.begin(), homes.end(), 0);
    end_ = std::move(ranks.connect("steps", homes).at(ranks.rank()));
    if (ranks.rank() != 0) {
        follower_ = std::jthread(&ParallelTrainer::follow, this, static_cast<int>(experiment[keys::threads]));
    }
}

ParallelTrainer::~ParallelTrainer() {
    end_->send(end_->rank(), {"quit"});
}

std::optional<StepReport> ParallelTrainer::advance(std::int64_t step, double rate) {
    StepOrder order{step, rate};
    if (std::exchange(expected_, step + 1) != step || step % stepsBetweenCopies == 0) {
        order.state = snapshotOf(*this);
    }
    const int others = ranks_.size() - 1;
    for (int rank = 1; rank <= others; ++rank) {
        end_->send(rank, pack("step", order));
    }
    contribute(step);
    StepReport report{stepTogether(rate)};
    report.bytesUp = report.bytesDown = others * std::ssize(std::as_bytes(std::span(sums_)));
    for (const auto& [name, bytes] : order.state) {
        report.bytesDown += others * std::ssize(*bytes);
    }
    return report;
}

void ParallelTrainer::follow(int threads) {
    try {
        useComputeThreads(threads);
        const auto next = [this] { return end_->receive(std::chrono::hours(1)); };
        for (auto message = next(); !message || message->kind != "quit"; message = next()) {
            if (message) {
                const auto order = unpack<StepOrder>(*message);
                if (!order.state.empty()) {
                    restore(*this, order.state);
                    contribute(order.step);
                }
                stepTogether(order.rate);
                // A gradient needs no rate, so the next order travels meanwhile. One for another step brings a state.
                contribute(order.step + 1);
            }
        }
    } catch (const std::exception& exception) {
        ranks_.fail(explain(exception));
    }
}

void ParallelTrainer::contribute(std::int64_t step) {
    const std::span<const RowIndex> batch = batches_.at(step);
    const std::size_t first = batch.size() * ranks_.rank() / ranks_.size();
    const auto rows = batch.subspan(first, batch.size() * (ranks_.rank() + 1) / ranks_.size() - first);
    const double loss =
        optimizer_.computeGradient(problem_, *table_, rows, Random(seed_, "augmentation", ranks_.rank(), step));

    const float share = static_cast<float>(rows.size()) / static_cast<float>(batch.size());
    float* out = sums_.data();
    for (const FlatVector& part : {problem_.gradient(), problem_.buffers()}) {
        out = scaleInto(part.viewOnHost(room_), share, out);
    }
    *out = static_cast<float>(loss) * share;
}

double ParallelTrainer::stepTogether(double rate) {
    sums_ = ranks_.sum(std::move(sums_));
    const FlatVector& gradient = problem_.gradient();
    const FlatVector buffers = problem_.buffers();
    gradient.assign(std::span(sums_).first(gradient.size()));
    buffers.assign(std::span(sums_).subspan(gradient.size(), buffers.size()));
    optimizer_.step(gradient, rate);
    return sums_.back();
}

void ParallelTrainer::persist(const Archive& archive) {
    SingleTrainer::persist(archive);
    if (archive.isRestoring()) {
        expected_.reset();
    }
}

} // namespace paceline
