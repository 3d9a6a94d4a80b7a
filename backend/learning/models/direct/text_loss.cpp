#include "learning/models/direct/text_loss.h"

#include "learning/models/direct/squashing.h"
#include "learning/models/direct/work.h"

#include <cmath>

namespace paceline::direct {
namespace {

PACELINE_FUSED void takeLossOfRow(float* logits, std::int64_t classes, std::int32_t answer, float share,
                                  Predictions::Totals& totals) {
    float highest = logits[0];
#pragma omp simd reduction(max : highest)
    for (std::int64_t i = 0; i < classes; ++i) {
        highest = logits[i] > highest ? logits[i] : highest;
    }
    const float shortfall = highest - logits[answer];
    const bool isRight = shortfall == 0 && std::find(logits, logits + answer, highest) == logits + answer;
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (std::int64_t i = 0; i < classes; ++i) {
        logits[i] = exponentialOf(logits[i] - highest).value();
        sum += logits[i];
    }
    const float scale = share / sum;
    for (std::int64_t i = 0; i < classes; ++i) {
        logits[i] *= scale;
    }
    logits[answer] -= share;
    totals.loss += std::log(sum) + shortfall;
    totals.right += isRight && !std::isnan(sum) ? 1 : 0;
}

} // namespace

Predictions::Totals takeTextLoss(const Activations& logits, const std::vector<std::int32_t>& answers) {
    const Parts parts(logits.rows, 4 * logits.channels);
    std::vector<Predictions::Totals> byPart(parts.count());
    parts.forEach([&](std::int64_t part, std::int64_t first, std::int64_t rows) {
        Predictions::Totals own;
        for (std::int64_t row = first; row < first + rows; ++row) {
            takeLossOfRow(logits.values + row * logits.channels, logits.channels, answers[row],
                          1 / static_cast<float>(logits.rows), own);
        }
        byPart[part] = own;
    });
    Predictions::Totals totals{.count = static_cast<double>(logits.rows)};
    for (const Predictions::Totals& part : byPart) {
        totals.loss += part.loss;
        totals.right += part.right;
    }
    return totals;
}

} // namespace paceline::direct
