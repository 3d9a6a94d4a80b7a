#include "methods/sparse_sgd/stepper.h"

#include "methods/sparse_sgd/kernels.h"
#include "methods/sparse_sgd/top_search.h"
#include "updates/compression/qsgd.h"
#include "updates/compression/selection.h"
#include "updates/compression/wire.h"

#include <algorithm>

#include <optional>

namespace paceline::sparse {
namespace {

using Kind = Compression::Kind;

class PlainStepper final : public Stepper {
public:
    explicit PlainStepper(Weights& weights) : weights_(weights) {}

    std::size_t take(const Example& row, const Step& step) override {
        weights_.add(row, weights_.pull(row, step) / step.scaleAfter, step);
        // The L2 term makes the update dense, whatever the row, and its message would be its own floats.
        return weights_.size() * sizeof(float);
    }

private:
    Weights& weights_;
};

/// Top-k and random-k with memory.
class MemoryStepper final : public Stepper {
public:
    MemoryStepper(const Compression& compression, bool sparseRows, Weights& weights, std::vector<float>& memory,
                  Random random)
        : weights_(weights), kept_(memory), memory_(memory, weights.view()), k_(compression.chosen(weights.size())),
          random_(random) {
        if (compression.kind == Kind::TopK) {
            search_.emplace(memory_, sparseRows);
        }
    }

    std::size_t take(const Example& row, const Step& step) override {
        memory_.add(row, weights_.pull(row, step), step.shrink);
        if (search_) {
            search_->find(row, k_, entries_);
        } else {
            drawIndices(k_, weights_.size(), random_, entries_);
        }
        weights_.announce(entries_);
        for (Entry& entry : entries_) {
            entry.value = memory_.at(entry.index);
        }
        encodeEntries(entries_, weights_.size(), message_);
        for (const Entry& entry : entries_) {
            memory_.clear(entry.index, weights_.add(entry, step));
        }
        return message_.size();
    }

    void finish() override {
        kept_.resize(weights_.size());
        memory_.copyTo(kept_);
    }

private:
    Weights& weights_;
    std::vector<float>& kept_;
    LazyMemory memory_;
    std::optional<TopSearch> search_;
    std::size_t k_;
    Random random_;
    Entries entries_;
    Bytes message_;
};

float cellOf(const Example& row, std::uint32_t column) {
    if (row.columns == nullptr) {
        return column < row.size ? row.values[column] : 0;
    }
    const std::size_t place = std::lower_bound(row.columns, row.columns + row.size, column) - row.columns;
    return place < row.size && row.columns[place] == column ? row.values[place] : 0;
}

/// Random-k without memory, which computes only the coordinates that it sends.
class SamplingStepper final : public Stepper {
public:
    SamplingStepper(const Compression& compression, Weights& weights, Random random)
        : weights_(weights), k_(compression.chosen(weights.size())), random_(random) {}

    std::size_t take(const Example& row, const Step& step) override {
        const float pull = weights_.pull(row, step);
        drawIndices(k_, weights_.size(), random_, entries_);
        for (Entry& entry : entries_) {
            entry.value = pull * cellOf(row, entry.index) - step.shrink * weights_.at(entry.index);
            weights_.add(entry, step);
        }
        encodeEntries(entries_, weights_.size(), message_);
        return message_.size();
    }

private:
    Weights& weights_;
    std::size_t k_;
    Random random_;
    Entries entries_;
    Bytes message_;
};

/// QSGD, and top-k without memory, which need the whole update.
class EagerStepper final : public Stepper {
public:
    EagerStepper(const Compression& compression, bool sparseRows, Weights& weights, Random random)
        : compression_(compression), weights_(weights), random_(random), update_(weights.size()),
          staysDense_(compression.kind == Kind::Qsgd && !sparseRows && !weights.isLockFree()) {}

    std::size_t take(const Example& row, const Step& step) override {
        const std::span<const float> current = weights_.view();
        std::ranges::transform(current, update_.begin(), [shrink = step.shrink](float w) { return -shrink * w; });
        addRow(update_.data(), row, step.rate * pullOf(row, dot(row, current.data())));
        if (staysDense_) {
            const std::size_t length = quantiseInPlace(update_, compression_.levels, random_);
            weights_.add({.values = update_.data(), .size = static_cast<std::uint32_t>(update_.size())}, 1, step);
            return length;
        }
        std::vector<float> noMemory;
        const Bytes message = compression_.encode(update_, noMemory, random_);
        for (const Entry& entry : compression_.decode(message, update_.size())) {
            weights_.add(entry, step);
        }
        return message.size();
    }

private:
    Compression compression_;
    Weights& weights_;
    Random random_;
    std::vector<float> update_;
    /// QSGD keeps so many coordinates of a dense row that passes over all of them beat a list.
    bool staysDense_;
};

} // namespace

std::unique_ptr<Stepper> makeStepper(const Compression& compression, bool sparseRows, Weights& weights,
                                     std::vector<float>& memory, Random random) {
    if (compression.kind == Kind::None) {
        return std::make_unique<PlainStepper>(weights);
    }
    if (compression.usesMemory()) {
        return std::make_unique<MemoryStepper>(compression, sparseRows, weights, memory, random);
    }
    if (compression.kind == Kind::RandomK) {
        return std::make_unique<SamplingStepper>(compression, weights, random);
    }
    return std::make_unique<EagerStepper>(compression, sparseRows, weights, random);
}

std::size_t costOfStep(const Compression& compression, const Examples& examples) {
    const std::size_t row = 50 + examples.cells() / examples.size();
    const std::size_t sending = 100 * compression.chosen(examples.features());
    switch (compression.kind) {
    case Kind::None: return row;
    case Kind::RandomK: return row + sending;
    case Kind::TopK: return row + sending + examples.features() / (compression.withMemory ? 32 : 1);
    default: return row + 5 * examples.features();
    }
}

} // namespace paceline::sparse
