#pragma once

#include "experiment/experiment.h"
#include "learning/models/layout.h"
#include "updates/update.h"

#include <span>

namespace paceline {

/// Which of a model's weights travel: all, or under FedPer all but the last layer, its head.
class SharedPart {
public:
    /// Throws InputError if nothing would be left to share.
    SharedPart(const Experiment& experiment, const Layout& layout);

    /// The shared parameters are the model's first.
    [[nodiscard]] std::int64_t parameterCount() const { return bodySize_; }
    [[nodiscard]] bool hasHead() const { return !firstHead_.empty(); }

    /// The shared parameters of whole `weights`, then the buffers.
    [[nodiscard]] Floats of(Floats weights) const;
    [[nodiscard]] std::span<const float> headOf(const Floats& weights) const;
    /// Whole weights again. Without a `head`, they have the one that every client starts from.
    [[nodiscard]] Floats withHead(std::span<const float> shared, std::span<const float> head = {}) const;

private:
    std::int64_t bodySize_;
    Floats firstHead_;
};

} // namespace paceline
