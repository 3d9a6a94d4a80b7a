#include "data/prepare/augmentation.h"

#include <algorithm>

namespace paceline {

Augmentation::Move Augmentation::draw(Random& random) const {
    const auto shift = [&] { return static_cast<std::int64_t>(random.below(2 * crop + 1)) - crop; };
    return {shift(), shift(), flip && random.below(2) == 1};
}

void Augmentation::apply(std::span<float> image, const Shape& shape, Random& random) const {
    const auto [down, right, mirrored] = draw(random);
    const std::vector<float> original(image.begin(), image.end());
    std::ranges::fill(image, 0);
    for (std::int64_t y = std::max<std::int64_t>(down, 0); y < std::min(shape.height + down, shape.height); ++y) {
        for (std::int64_t x = std::max<std::int64_t>(right, 0); x < std::min(shape.width + right, shape.width); ++x) {
            const std::int64_t from = ((y - down) * shape.width + x - right) * shape.channels;
            const std::int64_t to = (y * shape.width + (mirrored ? shape.width - 1 - x : x)) * shape.channels;
            for (std::int64_t c = 0; c < shape.channels; ++c) {
                image[to + c] = original[from + c];
            }
        }
    }
}

} // namespace paceline
