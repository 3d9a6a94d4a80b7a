#include "learning/models/direct/direct_layer.h"
#include "learning/models/direct/matrix_kernels.h"
#include "learning/models/direct/squashing.h"
#include "learning/models/direct/work.h"

namespace paceline::direct {
namespace {

/// One row at one time. The gates lie in PyTorch's order: input, forget, candidate, output.
PACELINE_FUSED void advanceCell(std::int64_t width, float* __restrict gates, const float* __restrict cellBefore,
                                float* __restrict cell, float* __restrict hidden) {
    for (std::int64_t i = 0; i < 2 * width; ++i) {
        gates[i] = sigmoidOf(gates[i]);
    }
    for (std::int64_t i = 2 * width; i < 3 * width; ++i) {
        gates[i] = tanhOf(gates[i]);
    }
    for (std::int64_t i = 3 * width; i < 4 * width; ++i) {
        gates[i] = sigmoidOf(gates[i]);
    }
    for (std::int64_t i = 0; i < width; ++i) {
        cell[i] = gates[width + i] * cellBefore[i] + gates[i] * gates[2 * width + i];
        hidden[i] = gates[3 * width + i] * tanhOf(cell[i]);
    }
}

/// Replaces the gates by the slopes of their sums, and takes `cellSlopes` back by one time.
PACELINE_FUSED void goBackThroughCell(std::int64_t width, float* gates, const float* cellBefore, const float* cell,
                                      const float* hiddenSlopes, float* cellSlopes) {
#pragma omp simd
    for (std::int64_t i = 0; i < width; ++i) {
        const float input = gates[i];
        const float forget = gates[width + i];
        const float candidate = gates[2 * width + i];
        const float output = gates[3 * width + i];
        const float squashed = tanhOf(cell[i]);
        const float slope = cellSlopes[i] + hiddenSlopes[i] * output * (1 - squashed * squashed);
        gates[i] = slope * candidate * input * (1 - input);
        gates[width + i] = slope * cellBefore[i] * forget * (1 - forget);
        gates[2 * width + i] = slope * input * (1 - candidate * candidate);
        gates[3 * width + i] = hiddenSlopes[i] * squashed * output * (1 - output);
        cellSlopes[i] = slope * forget;
    }
}

/// Its arrays go by time, then by row. The first layer's input is one of a few characters, so its products are taken
/// once for each of those, instead of once for each place in the text.
class EmbeddedLstm final : public Layer {
public:
    EmbeddedLstm(std::size_t slot, std::int64_t depth) : slot_(slot), levels_(depth) {}

    Activations forward(const Activations& input, const Pass& pass) override {
        rows_ = input.rows;
        times_ = input.rowSize();
        embedding_ = pass.layout.slots()[slot_].shape[1];
        width_ = pass.layout.slots()[slotOf(0, HiddenWeights)].shape[1];
        embed(input.values, pass);
        for (std::size_t level = 0; level < levels_.size(); ++level) {
            run(level, pass);
        }
        float* const values = output_.reserve(places() * width_);
        sharePlaces([&](std::int64_t byRow, std::int64_t byTime) {
            std::copy_n(outputOf(levels_.size() - 1) + byTime * width_, width_, values + byRow * width_);
        });
        return {.values = values, .rows = places(), .channels = width_};
    }

    float* backward(float* slopes, const Pass& pass) override {
        float* const hiddenSlopes = hiddenSlopes_.reserve(places() * width_);
        sharePlaces([&](std::int64_t byRow, std::int64_t byTime) {
            std::copy_n(slopes + byRow * width_, width_, hiddenSlopes + byTime * width_);
        });
        for (std::size_t level = levels_.size() - 1; level > 0; --level) {
            runBack(level, pass);
            const float* const gateSlopes = levels_[level].gates.data();
            setInputGradients(level, gateSlopes, places(), outputOf(level - 1), pass);
            Product{places(),
                    gates(),
                    width_,
                    gateSlopes,
                    {gates()},
                    {1},
                    pass.weightsOf(slotOf(level, InputWeights)),
                    width_,
                    hiddenSlopes,
                    {width_}}
                .computeOnThreads();
        }
        runBack(0, pass);
        backThroughEmbedding(pass);
        return nullptr;
    }

private:
    enum Part { InputWeights, HiddenWeights, InputBias, HiddenBias };

    /// The cells and the hidden states begin with a time of zeros.
    struct Level {
        Buffer<float> gates;
        Buffer<float> cells;
        Buffer<float> hidden;
    };

    [[nodiscard]] std::size_t slotOf(std::size_t level, Part part) const { return slot_ + 1 + 4 * level + part; }
    [[nodiscard]] std::int64_t gates() const { return 4 * width_; }
    [[nodiscard]] std::int64_t places() const { return rows_ * times_; }
    [[nodiscard]] std::int64_t characters() const { return std::ssize(characterOffsets_); }
    [[nodiscard]] std::int64_t inputsOf(std::size_t level) const { return level == 0 ? embedding_ : width_; }
    [[nodiscard]] const float* outputOf(std::size_t level) const {
        return levels_[level].hidden.data() + rows_ * width_;
    }

    template <typename Visit>
    void forEachPlace(std::int64_t first, std::int64_t count, const Visit& visit) const {
        for (std::int64_t row = first; row < first + count; ++row) {
            for (std::int64_t time = 0; time < times_; ++time) {
                visit(row * times_ + time, time * rows_ + row);
            }
        }
    }

    /// Rows never meet, so a thread takes its own through all times.
    template <typename Work>
    void shareRows(const Work& work) const {
        shareAmongThreads(rows_, 4, places() * width_ * gates(), work);
    }

    template <typename Visit>
    void sharePlaces(const Visit& visit) const {
        shareRows([&](std::int64_t first, std::int64_t count) { forEachPlace(first, count, visit); });
    }

    void embed(const float* text, const Pass& pass) {
        std::vector<std::int64_t> numbers(pass.layout.slots()[slot_].shape[0], -1);
        characterOffsets_.clear();
        embedded_.clear();
        characterAt_.resize(places());
        forEachPlace(0, rows_, [&](std::int64_t byRow, std::int64_t byTime) {
            const auto character = static_cast<std::int64_t>(text[byRow]);
            if (numbers.at(character) < 0) {
                numbers[character] = characters();
                characterOffsets_.push_back(character * embedding_);
                const float* const vector = pass.weightsOf(slot_) + character * embedding_;
                embedded_.insert(embedded_.end(), vector, vector + embedding_);
            }
            characterAt_[byTime] = numbers[character];
        });
    }

    void run(std::size_t level, const Pass& pass) {
        // Lines that lie a power of two apart would evict each other from the cache.
        const std::int64_t stride = gates() + 16;
        const std::int64_t inputs = inputsOf(level);
        float* const byInput = turned_.reserve((inputs + width_ + 1) * stride);
        float* const byHidden = byInput + inputs * stride;
        float* const bias = byHidden + width_ * stride;
        transpose(pass.weightsOf(slotOf(level, InputWeights)), gates(), inputs, inputs, byInput, stride);
        transpose(pass.weightsOf(slotOf(level, HiddenWeights)), gates(), width_, width_, byHidden, stride);
        std::copy_n(pass.weightsOf(slotOf(level, InputBias)), gates(), bias);
        addTo(bias, pass.weightsOf(slotOf(level, HiddenBias)), gates());
        const auto takeIn = [&](const float* values, std::int64_t count, float* sums) {
            Product{count, inputs, gates(), values, {inputs}, {1}, byInput, stride, sums, {gates()}, false, bias}
                .compute();
        };
        if (level == 0) {
            takeIn(embedded_.data(), characters(), byCharacter_.reserve(characters() * gates()));
        }
        // Only the way back needs the gates of earlier times.
        float* const allGates = levels_[level].gates.reserve((pass.training ? places() : rows_) * gates());
        float* const cells = levels_[level].cells.reserve((places() + rows_) * width_);
        float* const hidden = levels_[level].hidden.reserve((places() + rows_) * width_);
        std::fill_n(cells, rows_ * width_, 0.0F);
        std::fill_n(hidden, rows_ * width_, 0.0F);
        shareRows([&](std::int64_t first, std::int64_t count) {
            for (std::int64_t place = first; place < places(); place += rows_) {
                float* const sums = allGates + (pass.training ? place : first) * gates();
                for (std::int64_t i = 0; level == 0 && i < count; ++i) {
                    std::copy_n(byCharacter_.data() + characterAt_[place + i] * gates(), gates(), sums + i * gates());
                }
                if (level > 0) {
                    takeIn(outputOf(level - 1) + place * width_, count, sums);
                }
                Product{count, width_,    gates(), hidden + place * width_, {width_}, {1}, byHidden, stride,
                        sums,  {gates()}, true}
                    .compute();
                for (std::int64_t i = 0; i < count; ++i) {
                    const std::int64_t next = (place + i + rows_) * width_;
                    advanceCell(width_, sums + i * gates(), cells + (place + i) * width_, cells + next, hidden + next);
                }
            }
        });
    }

    /// Turns the level's gates into their slopes, and sets the gradient of its hidden weights.
    void runBack(std::size_t level, const Pass& pass) {
        float* const allGates = levels_[level].gates.data();
        const float* const cells = levels_[level].cells.data();
        float* const hiddenSlopes = hiddenSlopes_.data();
        float* const cellSlopes = cellSlopes_.reserve(rows_ * width_);
        std::fill_n(cellSlopes, rows_ * width_, 0.0F);
        shareRows([&](std::int64_t first, std::int64_t count) {
            for (std::int64_t place = places() - rows_ + first; place >= 0; place -= rows_) {
                for (std::int64_t i = 0; i < count; ++i) {
                    const std::int64_t start = (place + i) * width_;
                    goBackThroughCell(width_, allGates + 4 * start, cells + start, cells + start + rows_ * width_,
                                      hiddenSlopes + start, cellSlopes + (first + i) * width_);
                }
                if (place >= rows_) {
                    Product{count,
                            gates(),
                            width_,
                            allGates + place * gates(),
                            {gates()},
                            {1},
                            pass.weightsOf(slotOf(level, HiddenWeights)),
                            width_,
                            hiddenSlopes + (place - rows_) * width_,
                            {width_},
                            true}
                        .compute();
                }
            }
        });
        // Turned, as the narrower of the two is the one to read again and again.
        Product{width_,  places(),       gates(),  levels_[level].hidden.data(), {1}, {width_}, allGates,
                gates(), turned_.data(), {gates()}}
            .computeOnThreads();
        transposeEach(turned_.data(), 1, width_, gates(), pass.gradientOf(slotOf(level, HiddenWeights)));
    }

    /// Those of the input weights and of both biases, from `count` inputs and the slopes of their gates.
    void setInputGradients(std::size_t level, const float* gateSlopes, std::int64_t count, const float* inputs,
                           const Pass& pass) const {
        Product{gates(),
                count,
                inputsOf(level),
                gateSlopes,
                {1},
                {gates()},
                inputs,
                inputsOf(level),
                pass.gradientOf(slotOf(level, InputWeights)),
                {inputsOf(level)}}
            .computeOnThreads();
        float* const bias = pass.gradientOf(slotOf(level, InputBias));
        std::fill_n(bias, gates(), 0.0F);
        addRows(gateSlopes, count, gates(), bias);
        std::copy_n(bias, gates(), pass.gradientOf(slotOf(level, HiddenBias)));
    }

    void backThroughEmbedding(const Pass& pass) {
        float* const sums = byCharacter_.data();
        std::fill_n(sums, characters() * gates(), 0.0F);
        const float* const slopes = levels_[0].gates.data();
        shareAmongThreads(gates(), 64, 16 * places() * gates(), [&](std::int64_t first, std::int64_t count) {
            for (std::int64_t place = 0; place < places(); ++place) {
                addTo(sums + characterAt_[place] * gates() + first, slopes + place * gates() + first, count);
            }
        });
        setInputGradients(0, sums, characters(), embedded_.data(), pass);
        std::fill_n(pass.gradientOf(slot_), pass.layout.slots()[slot_].size(), 0.0F);
        Product{characters(),
                gates(),
                embedding_,
                sums,
                {gates()},
                {1},
                pass.weightsOf(slotOf(0, InputWeights)),
                embedding_,
                pass.gradientOf(slot_),
                {.offsets = characterOffsets_.data()}}
            .compute();
    }

    std::size_t slot_;
    std::vector<Level> levels_;
    std::int64_t rows_ = 0;
    std::int64_t times_ = 0;
    std::int64_t embedding_ = 0;
    std::int64_t width_ = 0;
    /// Of the characters that the batch has: where each lies in the embedding, its vector, and the sums of the first
    /// level's gates, or on the way back their slopes.
    std::vector<std::int64_t> characterOffsets_;
    std::vector<float> embedded_;
    Buffer<float> byCharacter_;
    /// For each place, which of those it has.
    std::vector<std::int64_t> characterAt_;
    Buffer<float> turned_;
    Buffer<float> output_;
    Buffer<float> hiddenSlopes_;
    Buffer<float> cellSlopes_;
};

} // namespace

SharedLayer embeddedLstm(std::size_t slot, std::int64_t depth) {
    return std::make_shared<EmbeddedLstm>(slot, depth);
}

} // namespace paceline::direct
