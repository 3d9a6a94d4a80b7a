#pragma once

#include "learning/models/direct/direct_layer.h"
#include "learning/models/predictions.h"

namespace paceline::direct {

/// The cross-entropy of a row of logits for each character of a batch, which are many. `answers` has the character
/// that follows each. The logits are replaced by the slopes of the mean loss.
Predictions::Totals takeTextLoss(const Activations& logits, const std::vector<std::int32_t>& answers);

} // namespace paceline::direct
