#include "learning/models/script/recognition.h"

#include <set>
#include <utility>

namespace paceline {
namespace {

using direct::SharedLayer;
using direct::Window;

Window::Pair pairOf(const c10::IValue& list) {
    const std::vector<std::int64_t> numbers = list.toIntVector();
    return {numbers.at(0), numbers.back()};
}

/// The arguments of each operation are those of ATen's native_functions.yaml. It throws where it has no layer.
class Recogniser {
public:
    Recogniser(const Trace& trace, bool training, const Layout& layout, const SlotsByTensor& slots)
        : trace_(trace), training_(training), layout_(layout), slots_(slots) {}

    SharedLayer recognise() {
        std::vector<SharedLayer> layers = {between(0, trace_.result, false)};
        for (std::size_t index = 1; index < trace_.steps.size(); ++index) {
            if (!doneSteps_.contains(index)) {
                layers.push_back(counter(trace_.steps[index]));
            }
        }
        for (std::size_t slot = 0; slot < layout_.slots().size(); ++slot) {
            require(layout_.slots()[slot].isBuffer || usedSlots_.contains(slot));
        }
        return direct::sequence(std::move(layers));
    }

private:
    using Step = Trace::Step;
    using Steps = std::span<const Step* const>;

    /// Layers in a row.
    struct Chain {
        std::vector<SharedLayer> layers;
        /// Whether the latest activations will be read again.
        bool areNeeded;

        void add(SharedLayer layer, bool needsOutput = false) {
            layers.push_back(std::move(layer));
            areNeeded = needsOutput;
        }
        void addOverwriting(SharedLayer layer, bool needsOutput) {
            if (areNeeded) {
                add(direct::duplicate());
            }
            add(std::move(layer), needsOutput);
        }
    };

    static void require(bool holds) {
        if (!holds) {
            throw std::domain_error("The script has a step without a direct layer.");
        }
    }

    [[nodiscard]] const Step& sourceOf(const Step& step) const { return trace_.steps[step.sources.at(0)]; }
    [[nodiscard]] bool endsResidual(const Step& step) const {
        return step.name == "relu" && sourceOf(step).name == "add";
    }

    /// The last step that both terms of a sum come from.
    [[nodiscard]] std::size_t forkOf(const Step& sum) const {
        std::array<std::size_t, 2> ends = {sum.sources.at(0), sum.sources.at(1)};
        while (ends[0] != ends[1]) {
            std::size_t& later = ends[ends[0] > ends[1] ? 0 : 1];
            later = trace_.steps[later].sources.at(0);
        }
        return ends[0];
    }

    /// From the output of the step `from` to that of `to`.
    SharedLayer between(std::size_t from, std::size_t to, bool inputIsNeeded) {
        std::vector<const Step*> steps;
        while (to != from) {
            const Step& step = trace_.steps[to];
            require(to > from && doneSteps_.insert(to).second && step.sources.size() == 1);
            require(step.output.scalar_type() == at::kFloat && step.output.is_contiguous());
            steps.insert(steps.begin(), &step);
            to = endsResidual(step) ? forkOf(sourceOf(step)) : step.sources[0];
        }
        Chain chain{{}, inputIsNeeded};
        for (Steps rest = steps; !rest.empty();) {
            rest = rest.subspan(addLayer(rest, chain));
        }
        return direct::sequence(std::move(chain.layers));
    }

    /// Returns how many of the steps it stands for.
    std::size_t addLayer(Steps steps, Chain& chain) {
        const Step& step = *steps[0];
        const std::vector<c10::IValue>& arguments = step.arguments;
        const at::Tensor& input = sourceOf(step).output;
        static const std::map<std::string, SharedLayer (*)()> activations = {
            {"relu", direct::relu}, {"tanh", direct::hyperbolicTangent}, {"sigmoid", direct::sigmoid}};
        static const std::set<std::string> reshapes = {"flatten", "view", "reshape", "squeeze", "contiguous", "to"};
        if (endsResidual(step)) {
            chain.add(residual(step), true);
        } else if (activations.contains(step.name)) {
            chain.addOverwriting(activations.at(step.name)(), true);
        } else if (step.name == "log_softmax") {
            require(input.dim() == 2 && std::abs(arguments[1].toInt()) == 1);
            chain.addOverwriting(direct::logSoftmax(), true);
        } else if (reshapes.contains(step.name)) {
            require(input.numel() == step.output.numel() &&
                    (step.output.dim() <= 2 || step.output.sizes() == input.sizes()));
            if (step.output.dim() <= 2) {
                chain.layers.push_back(direct::flatten());
            }
        } else if (step.name == "dropout" || step.name == "feature_dropout") {
            if (const double share = arguments[1].toDouble(); share > 0 && arguments[2].toBool()) {
                require(share < 1 && std::exchange(lastDropoutStep_, &step) < &step); // Or its draws would be others.
                chain.add(lastDropout_ = direct::dropout(share, step.name != "dropout", lastDropout_));
            }
        } else if (step.name == "linear") {
            require(input.dim() == 2 && arguments[1].toTensor().dim() == 2);
            chain.add(direct::smallBatchDense(weightAndBias(step), !arguments[2].isNone()));
        } else if (step.name == "conv2d" || step.name == "_convolution") {
            require(input.dim() == 4);
            return addConvolution(steps, chain);
        } else if (step.name == "batch_norm") {
            const bool thenRelu = steps.size() > 1 && steps[1]->name == "relu" && !endsResidual(*steps[1]);
            chain.addOverwriting(batchNorm(step, thenRelu), false);
            return thenRelu ? 2 : 1;
        } else {
            require(input.dim() == 4);
            chain.add(pooling(step));
        }
        return 1;
    }

    std::size_t take(const c10::IValue& tensor, bool isBuffer) {
        const std::size_t slot = slots_.at(tensor.toTensor().unsafeGetTensorImpl());
        require(layout_.slots()[slot].isBuffer == isBuffer && usedSlots_.insert(slot).second);
        return slot;
    }

    std::size_t weightAndBias(const Step& step) {
        const std::size_t slot = take(step.arguments[1], false);
        require(step.arguments[2].isNone() || take(step.arguments[2], false) == slot + 1);
        return slot;
    }

    std::size_t addConvolution(Steps steps, Chain& chain) {
        const std::vector<c10::IValue>& arguments = steps[0]->arguments;
        const bool isTraced = steps[0]->name == "_convolution";
        require(pairOf(arguments[5]) == Window::Pair{1, 1} && arguments.at(isTraced ? 8 : 6).toInt() == 1 &&
                !(isTraced && arguments[6].toBool()));
        const std::size_t slot = weightAndBias(*steps[0]);
        const std::vector<std::int64_t>& shape = layout_.slots()[slot].shape;
        const Window window{{shape[2], shape[3]}, pairOf(arguments[3]), pairOf(arguments[4])};
        const bool hasBias = !arguments[2].isNone();
        if (window == Window{{5, 5}, {1, 1}} && hasBias && steps.size() >= 3 &&
            (isReluAndHalving(*steps[1], *steps[2]) || isReluAndHalving(*steps[2], *steps[1]))) {
            if (SharedLayer block = direct::pooledConvolution(slot, shape[1], shape[0])) {
                chain.add(std::move(block));
                return 3;
            }
        }
        chain.add(direct::convolution(layout_, slot, window, hasBias));
        return 1;
    }

    [[nodiscard]] bool isReluAndHalving(const Step& relu, const Step& pool) const {
        return relu.name == "relu" && !endsResidual(relu) && pool.name == "max_pool2d" &&
               windowOf(pool) == Window{{2, 2}, {2, 2}};
    }

    static Window windowOf(const Step& pool) {
        const std::vector<c10::IValue>& arguments = pool.arguments;
        if (pool.name == "max_pool2d") {
            require(pairOf(arguments[4]) == Window::Pair{1, 1} && !arguments[5].toBool());
        } else {
            require(pool.name == "avg_pool2d" && !arguments[4].toBool() && arguments[5].toBool() &&
                    arguments[6].isNone());
        }
        return {pairOf(arguments[1]), pairOf(arguments[arguments[2].toListRef().empty() ? 1 : 2]),
                pairOf(arguments[3])};
    }

    [[nodiscard]] SharedLayer pooling(const Step& step) const {
        if (step.name == "adaptive_avg_pool2d" || step.name == "mean") {
            const Window::Pair given = pairOf(step.arguments.at(1));
            const Window::Pair sides = {(given[0] + 4) % 4, (given[1] + 4) % 4};
            require(step.name == "mean" ? std::min(sides[0], sides[1]) == 2 && sides[0] != sides[1]
                                        : given == Window::Pair{1, 1});
            require(step.output.size(1) == sourceOf(step).output.size(1) && step.output.dim() != 3);
            return direct::globalAverage();
        }
        return (step.name == "max_pool2d" ? direct::maxPooling : direct::averagePooling)(windowOf(step));
    }

    SharedLayer batchNorm(const Step& step, bool thenRelu) {
        const std::vector<c10::IValue>& arguments = step.arguments;
        const std::size_t slot = weightAndBias(step);
        require(!arguments[2].isNone() && take(arguments[3], true) == slot + 2 && take(arguments[4], true) == slot + 3);
        require(arguments[5].toBool() == training_ && arguments[6].toDouble() == direct::batchNormMomentum &&
                arguments[7].toDouble() == direct::batchNormEpsilon);
        return direct::batchNorm(slot, thenRelu);
    }

    SharedLayer residual(const Step& relu) {
        const Step& sum = sourceOf(relu);
        require(doneSteps_.insert(relu.sources[0]).second && sum.arguments.at(2).toScalar().equal(1));
        const std::size_t fork = forkOf(sum);
        const std::size_t body = sum.sources[sum.sources[0] == fork ? 1 : 0];
        const std::size_t shortcut = sum.sources[sum.sources[0] == fork ? 0 : 1];
        static const std::set<std::string> withWeights = {"batch_norm", "conv2d", "_convolution", "linear"};
        require(body != fork && withWeights.contains(trace_.steps[body].name) &&
                trace_.steps[body].output.sizes() == trace_.steps[shortcut].output.sizes());
        SharedLayer first = between(fork, body, true); // Dropout layers must be made in the order in which they run.
        return direct::residual(std::move(first), between(fork, shortcut, true));
    }

    /// The one step that does not lead to the result: batch norm's `num_batches_tracked.add_(1)`.
    SharedLayer counter(const Step& step) {
        require(step.name == "add" && step.sources.empty() && step.output.is_same(step.arguments[0].toTensor()));
        require(step.output.numel() == 1 && step.output.scalar_type() == at::kLong && step.arguments[1].toInt() == 1 &&
                step.arguments[2].toInt() == 1 && training_);
        return direct::batchCounter(take(step.arguments[0], true));
    }

    const Trace& trace_;
    bool training_;
    const Layout& layout_;
    const SlotsByTensor& slots_;
    std::set<std::size_t> doneSteps_;
    std::set<std::size_t> usedSlots_;
    SharedLayer lastDropout_;
    const Step* lastDropoutStep_ = trace_.steps.data();
};

} // namespace

SharedLayer recogniseLayers(const Trace& trace, bool training, const Layout& layout, const SlotsByTensor& slots) {
    try {
        return Recogniser(trace, training, layout, slots).recognise();
    } catch (const std::exception&) {
        return nullptr;
    }
}

} // namespace paceline
