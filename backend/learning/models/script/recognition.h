#pragma once

#include "learning/models/direct/direct_layer.h"
#include "learning/models/script/trace.h"

#include <map>

namespace paceline {

using SlotsByTensor = std::map<const c10::TensorImpl*, std::size_t>;

/// The direct layers that do what the trace does in this mode. Null if a step has none, or if a parameter is frozen,
/// unused or used twice.
direct::SharedLayer recogniseLayers(const Trace& trace, bool training, const Layout& layout,
                                    const SlotsByTensor& slots);

} // namespace paceline
