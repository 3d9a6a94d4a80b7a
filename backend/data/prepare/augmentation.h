#pragma once

#include "data/table/table.h"

namespace paceline {

/// Random changes to a training image.
struct Augmentation {
    struct Move {
        std::int64_t down;
        std::int64_t right;
        bool mirrored;
    };

    /// The image moves by up to this many pixels each way, and black fills the gap.
    std::int64_t crop = 0;
    bool flip = false;

    [[nodiscard]] bool isActive() const { return crop > 0 || flip; }
    Move draw(Random& random) const;
    /// `image` is not yet standardised.
    void apply(std::span<float> image, const Shape& shape, Random& random) const;
};

} // namespace paceline
