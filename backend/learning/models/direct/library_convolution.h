#pragma once

#include "learning/models/direct/direct_layer.h"

namespace paceline::direct {

/// By LibTorch's kernels, which are the faster ones where the weights outgrow the cache.
SharedLayer libraryConvolution(std::size_t slot, const Window& window, bool hasBias);

} // namespace paceline::direct
