#include "learning/models/passes.h"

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
        if (goesBack) {
            const double loss = compare(table, rows, output);
            scores_.push_back({loss, input.rows, batch_.accuracy() * static_cast<double>(input.rows)});
            layers_.backward(slopes_.data(), pass);
        }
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
                const auto count = static_cast<double>(output.rows);
                totals.loss += count * compare(table, rows, output);
                totals.right += count * batch_.accuracy();
                totals.count += count;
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

    /// Sets batch_ and slopes_, and returns the loss.
    double compare(const Table& table, std::span<const RowIndex> rows, const direct::Activations& output) {
        batch_.classes = static_cast<int>(output.channels);
        batch_.logits.assign(output.values, output.values + output.size());
        parts_.feed.setAnswers(table, rows, batch_);
        if (table.isText) { // Each character's answer is the next one.
            const std::int64_t length = table.shape.size();
            batch_.labels.assign(cells_.data() + 1, cells_.data() + output.rows);
            batch_.labels.resize(output.rows);
            for (std::size_t i = 0; i < rows.size(); ++i) {
                batch_.labels[(i + 1) * length - 1] = table.labels[rows[i]];
            }
        }
        return batch_.lossWithSlopes({slopes_.reserve(output.size()), batch_.logits.size()});
    }

    Parts parts_;
    direct::Layer& layers_;
    direct::Buffer<float> cells_;
    Predictions batch_;
    direct::Buffer<float> slopes_;
    std::vector<BatchScore> scores_;
};

} // namespace

std::unique_ptr<Passes> directPasses(const Passes::Parts& parts) {
    return std::make_unique<DirectPasses>(parts);
}

} // namespace paceline
