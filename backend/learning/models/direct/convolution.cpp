#include "learning/models/direct/kernel_order.h"
#include "learning/models/direct/library_convolution.h"

namespace paceline::direct {
namespace {

/// The weight under a tap meets the cell at that tap's offset from a place's. So each pass is a Product that reads
/// the images through two lists of offsets, and takes few enough images at a time to keep them in the cache.
class Convolution final : public Layer {
public:
    Convolution(std::size_t slot, const Window& window, bool hasBias)
        : slot_(slot), window_(window), hasBias_(hasBias), kernel_(slot) {}

    Activations forward(const Activations& input, const Pass& pass) override {
        input_ = input;
        output_ = window_.outputFor(input, pass.layout.slots()[slot_].shape[0]);
        output_.values = values_.reserve(output_.size());
        if (taps_.empty()) { // A model's images all have one size.
            listOffsets();
        }
        kernel_.read(pass);
        float* const byTap = turned_.reserve(taps() * filters());
        transpose(kernel_.values(), filters(), taps(), taps(), byTap, filters());
        const float* const bias = hasBias_ ? pass.weightsOf(slot_ + 1) : nullptr;
        forEachGroup([&](const Group& group) {
            Product{group.rows * pixels(),
                    taps(),
                    filters(),
                    padded(group),
                    places(),
                    tapAxis(),
                    byTap,
                    filters(),
                    output_.values + group.first * output_.rowSize(),
                    {filters()},
                    false,
                    bias}
                .compute();
        });
        return output_;
    }

    float* backward(float* slopes, const Pass& pass) override {
        // In each part's sums, the bias follows the kernel.
        const std::int64_t kernelSize = taps() * filters();
        const std::int64_t size = kernelSize + filters();
        float* const sums = partialSums_.reserve(parts().count() * size);
        float* const out = input_.isData ? nullptr : inputSlopes_.reserve(input_.size());
        forEachGroup([&](const Group& group) {
            const float* const own = slopes + group.first * output_.rowSize();
            float* const sum = sums + group.part * size;
            Product{taps(), group.rows * pixels(), filters(),        padded(group), tapAxis(), places(), own, filters(),
                    sum,    {filters()},           !group.startsPart}
                .compute();
            std::fill_n(sum + kernelSize, group.startsPart ? filters() : 0, 0.0F);
            addRows(own, hasBias_ ? group.rows * pixels() : 0, filters(), sum + kernelSize);
            if (out != nullptr) {
                spread(own, group, out + group.first * input_.rowSize());
            }
        });
        addRows(sums + size, parts().count() - 1, size, sums);
        transpose(sums, taps(), filters(), filters(), turned_.data(), taps());
        kernel_.writeGradient(turned_.data(), pass);
        if (hasBias_) {
            std::copy_n(sums + kernelSize, filters(), pass.gradientOf(slot_ + 1));
        }
        return out;
    }

private:
    /// Rows that are worked on together.
    struct Group {
        std::int64_t part;
        bool startsPart;
        std::int64_t first;
        std::int64_t rows;
        /// Room for them with their padding, which stays zero within a part, and as much for their slopes.
        float* canvas;
    };

    [[nodiscard]] std::int64_t filters() const { return output_.channels; }
    [[nodiscard]] std::int64_t pixels() const { return output_.height * output_.width; }
    [[nodiscard]] std::int64_t taps() const { return std::ssize(taps_); }
    [[nodiscard]] Axis tapAxis() const { return {.offsets = taps_.data()}; }
    [[nodiscard]] Axis places() const { return {.offsets = places_.data()}; }
    [[nodiscard]] std::int64_t rowsAtOnce() const { return std::max<std::int64_t>(256 / pixels(), 1); }
    [[nodiscard]] Parts parts() const { return {input_.rows, output_.rowSize() * taps() / 32, 16}; }

    [[nodiscard]] bool isPadded() const { return window_.padding != Window::Pair{}; }
    [[nodiscard]] std::int64_t paddedLine() const { return (input_.width + 2 * window_.padding[1]) * input_.channels; }
    [[nodiscard]] std::int64_t paddedSize() const { return (input_.height + 2 * window_.padding[0]) * paddedLine(); }

    void listOffsets() {
        for (std::int64_t y = 0; y < window_.size[0]; ++y) {
            for (std::int64_t cell = 0; cell < window_.size[1] * input_.channels; ++cell) {
                taps_.push_back(y * paddedLine() + cell);
            }
        }
        for (std::int64_t place = 0; place < rowsAtOnce() * pixels(); ++place) {
            places_.push_back(place / pixels() * paddedSize() +
                              place % pixels() / output_.width * window_.stride[0] * paddedLine() +
                              place % output_.width * window_.stride[1] * input_.channels);
        }
    }

    template <typename Work>
    void forEachGroup(const Work& work) {
        const std::int64_t canvasSize = isPadded() ? 2 * rowsAtOnce() * paddedSize() : 0;
        float* const canvases = canvases_.reserve(omp_get_max_threads() * canvasSize);
        parts().forEach([&](std::int64_t part, std::int64_t first, std::int64_t rows) {
            for (std::int64_t done = 0; done < rows; done += rowsAtOnce()) {
                work(Group{part, done == 0, first + done, std::min(rowsAtOnce(), rows - done),
                           canvases + omp_get_thread_num() * canvasSize});
            }
        });
    }

    /// Calls `copy(start, lineOfCanvas, length)` for each line of the group's images.
    template <typename Copy>
    void forEachLine(const Group& group, float* canvas, const Copy& copy) const {
        const std::int64_t length = input_.width * input_.channels;
        float* const corner = canvas + window_.padding[0] * paddedLine() + window_.padding[1] * input_.channels;
        for (std::int64_t row = 0; row < group.rows; ++row) {
            for (std::int64_t y = 0; y < input_.height; ++y) {
                copy((row * input_.height + y) * length, corner + row * paddedSize() + y * paddedLine(), length);
            }
        }
    }

    [[nodiscard]] const float* padded(const Group& group) const {
        const float* const images = input_.values + group.first * input_.rowSize();
        if (!isPadded()) {
            return images;
        }
        std::fill_n(group.canvas, group.startsPart ? rowsAtOnce() * paddedSize() : 0, 0.0F);
        forEachLine(group, group.canvas, [images](std::int64_t start, float* line, std::int64_t length) {
            std::copy_n(images + start, length, line);
        });
        return group.canvas;
    }

    /// Each place adds its slopes times the kernel to the patch under it, a line of the kernel at a time.
    void spread(const float* slopes, const Group& group, float* out) const {
        float* const sums = isPadded() ? group.canvas + rowsAtOnce() * paddedSize() : out;
        std::fill_n(sums, group.rows * paddedSize(), 0.0F);
        const std::int64_t length = window_.size[1] * input_.channels;
        for (std::int64_t y = 0; y < window_.size[0]; ++y) {
            Product{group.rows * pixels(),
                    filters(),
                    length,
                    slopes,
                    {filters()},
                    {1},
                    kernel_.values() + y * length,
                    taps(),
                    sums + y * paddedLine(),
                    places(),
                    true}
                .compute();
        }
        if (isPadded()) {
            forEachLine(group, sums, [out](std::int64_t start, const float* line, std::int64_t count) {
                std::copy_n(line, count, out + start);
            });
        }
    }

    std::size_t slot_;
    Window window_;
    bool hasBias_;
    ChannelsLastKernel kernel_;
    Activations input_;
    Activations output_;
    std::vector<std::int64_t> taps_;
    std::vector<std::int64_t> places_;
    Buffer<float> values_;
    /// The kernel by tap on the way forward, and its gradient by filter on the way back.
    Buffer<float> turned_;
    Buffer<float> canvases_;
    Buffer<float> partialSums_;
    Buffer<float> inputSlopes_;
};

} // namespace

SharedLayer convolution(const Layout& layout, std::size_t slot, const Window& window, bool hasBias) {
    constexpr std::int64_t mostWeightsInCache = 65'536;
    return layout.slots()[slot].size() <= mostWeightsInCache ? std::make_shared<Convolution>(slot, window, hasBias)
                                                             : libraryConvolution(slot, window, hasBias);
}

} // namespace paceline::direct
