#include "tests/support/idx_files.h"

#include "base/random.h"

namespace paceline::test {

std::string idxBytes(const std::vector<std::uint32_t>& sizes, const std::string& cells) {
    std::string bytes = {0, 0, 8, static_cast<char>(sizes.size())};
    for (const std::uint32_t size : sizes) {
        for (const unsigned shift : {24U, 16U, 8U, 0U}) {
            bytes += static_cast<char>(size >> shift);
        }
    }
    return bytes + cells;
}

Path writeBandImages(const Scratch& scratch, std::uint32_t rows, std::uint32_t side) {
    for (const std::string split : {"train", "t10k"}) {
        Random random(0, split);
        std::string labels;
        std::string pixels;
        for (std::uint32_t row = 0; row < rows; ++row) {
            const std::uint32_t label = row % 3;
            labels += static_cast<char>(label);
            for (std::uint32_t pixel = 0; pixel < side * side; ++pixel) {
                // The band's brightness differs too, which is all that global pooling can see.
                pixels +=
                    static_cast<char>(random.below(120) + (3 * pixel / (side * side) == label ? 45 * (label + 1) : 0));
            }
        }
        (void)scratch.write("bands/" + split + "-images-idx3-ubyte", idxBytes({rows, side, side}, pixels));
        (void)scratch.write("bands/" + split + "-labels-idx1-ubyte", idxBytes({rows}, labels));
    }
    return scratch / "bands";
}

} // namespace paceline::test
