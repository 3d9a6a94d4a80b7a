#include "learning/models/passes.h"

#include "learning/models/direct/text_loss.h"
#include "learning/models/direct/work.h"

#include <ATen/Parallel.h>
#include <ATen/core/Tensor.h>

#include <utility>

namespace paceline {
namespace {

class DirectPasses final : public Passes {
public:
    explicit DirectPasses(const Parts& parts) : parts_(parts), layers_(*parts.network.layers.direct) {}

    void train(const Table& table, std::span<const RowIndex> rows, Random draws, bool goesBack) override {
        const direct::Activations input = read(table, rows, &draws);
        const direct::Pass pass{parts_.network.layout, numbersOf(parts_.weights), true, numbersOf(parts_.gradient),
                                draws.next()};
        const direct::Activations output = layers_.forward(input, pass);
        if (!goesBack) {
            return;
        }
        const auto count = static_cast<double>(input.rows);
        if (table.isText) {
            const Predictions::Totals totals = takeTextLoss(table, rows, output);
            scores_.push_back({totals.loss / totals.count, input.rows, count * totals.right / totals.count});
        } else {
            batch_.classes = static_cast<int>(output.channels);
            batch_.logits.assign(output.values, output.values + output.size());
            parts_.feed.setAnswers(table, rows, batch_);
            slopes_.resize(output.size());
            scores_.push_back({batch_.lossWithSlopes(slopes_), input.rows, count * batch_.accuracy()});
        }
        layers_.backward(table.isText ? output.values : slopes_.data(), pass);
    }

    std::vector<BatchScore> takeScores() override { return std::exchange(scores_, {}); }

    void predict(const Split& split, std::size_t rowsAtOnce, const FlatVector& weights, Predictions& result) override {
        const Table& table = *split.table;
        Predictions::Totals totals;
        for (std::size_t first = 0; first < split.size(); first += rowsAtOnce) {
            const auto rows = std::span(split.rows).subspan(first, std::min(rowsAtOnce, split.size() - first));
            const direct::Activations output =
                layers_.forward(read(table, rows, nullptr), {parts_.network.layout, numbersOf(weights), false});
            // Of a text, the last character's.
            const std::int64_t stride = output.size() / std::ssize(rows);
            for (std::int64_t end = stride; end <= output.size(); end += stride) {
                result.logits.insert(result.logits.end(), output.values + end - output.channels, output.values + end);
            }
            if (table.isText) {
                const Predictions::Totals own = takeTextLoss(table, rows, output);
                totals = {totals.loss + own.loss, totals.right + own.right, totals.count + own.count};
                result.everyCharacter = totals;
            }
        }
    }

private:
    static float* numbersOf(const FlatVector& vector) { return vector.tensor().mutable_data_ptr<float>(); }

    direct::Activations read(const Table& table, std::span<const RowIndex> rows, Random* draws) {
        at::internal::lazy_init_num_threads(); // The layers go by the calling thread's OpenMP setting.
        const Shape& shape = table.shape;
        parts_.feed.write(table, rows, draws, cells_.reserve(std::ssize(rows) * shape.size()));
        return {cells_.data(), std::ssize(rows), shape.height, shape.width, shape.channels, true};
    }

    /// Of the rows last read. Each character's answer is the next one.
    [[nodiscard]] Predictions::Totals takeTextLoss(const Table& table, std::span<const RowIndex> rows,
                                                   const direct::Activations& logits) const {
        std::vector<std::int32_t> answers(cells_.data() + 1, cells_.data() + logits.rows);
        answers.resize(logits.rows);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            answers[(i + 1) * table.shape.size() - 1] = table.labels[rows[i]];
        }
        return direct::takeTextLoss(logits, answers);
    }

    Parts parts_;
    direct::Layer& layers_;
    direct::Buffer<float> cells_;
    Predictions batch_;
    std::vector<float> slopes_;
    std::vector<BatchScore> scores_;
};

} // namespace

std::unique_ptr<Passes> directPasses(const Passes::Parts& parts) {
    return std::make_unique<DirectPasses>(parts);
}

} // namespace paceline
