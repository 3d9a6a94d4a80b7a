#include "learning/models/network.h"

#include "base/error.h"
#include "learning/models/script/scripted_network.h"

#include <ATen/core/Tensor.h>
#include <ATen/ops/batch_norm.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/conv2d.h>
#include <ATen/ops/embedding.h>
#include <ATen/ops/linear.h>
#include <ATen/ops/lstm.h>
#include <ATen/ops/max_pool2d.h>
#include <ATen/ops/zeros.h>

#include <cmath>
#include <numeric>

namespace paceline {
namespace {

using Fill = Slot::Fill;
using Layers = std::vector<Layer>;

Layer sequence(Layers layers) {
    std::vector<direct::SharedLayer> directLayers;
    for (const Layer& layer : layers) {
        directLayers.push_back(layer.direct);
    }
    const auto general = [layers = std::move(layers)](const at::Tensor& input, const Pass& pass) {
        at::Tensor x = input;
        for (const Layer& layer : layers) {
            x = layer.general(x, pass);
        }
        return x;
    };
    return {general, direct::sequence(std::move(directLayers))};
}

Layer relu() {
    return {[](const at::Tensor& x, const Pass&) { return x.relu_(); }, direct::relu()};
}

Layer flattenRows() {
    return {[](const at::Tensor& x, const Pass&) { return x.flatten(1); }, direct::flatten()};
}

Layer globalAverage() {
    return {[](const at::Tensor& x, const Pass&) { return x.mean({2, 3}); }, direct::globalAverage()};
}

Layer stemPooling() {
    return {[](const at::Tensor& x, const Pass&) { return at::max_pool2d(x, {3, 3}, {2, 2}, {1, 1}); },
            direct::maxPooling({{3, 3}, {2, 2}, {1, 1}})};
}

/// Adds a weight and a bias with PyTorch's default bound of 1/√fan-in. Returns the weight's slot; the bias follows.
std::size_t addWeightAndBias(Layout& layout, const std::string& name, const std::vector<std::int64_t>& shape) {
    Slot weight{name + ".weight", shape, Fill::Uniform};
    weight.scale = std::sqrt(static_cast<double>(shape[0]) / static_cast<double>(weight.size()));
    const std::size_t slot = layout.add(weight);
    layout.add({name + ".bias", {shape[0]}, Fill::Uniform, weight.scale});
    return slot;
}

Layer dense(Layout& layout, const std::string& name, std::int64_t in, std::int64_t out) {
    const std::size_t slot = addWeightAndBias(layout, name, {out, in});
    const auto general = [slot](const at::Tensor& x, const Pass& pass) {
        return at::linear(x, pass.weights[slot], pass.weights[slot + 1]);
    };
    return {general, direct::dense(slot)};
}

Layer batchNorm(Layout& layout, const std::string& name, std::int64_t channels, bool thenRelu) {
    const std::size_t slot = layout.add({name + ".weight", {channels}, Fill::Constant, 1});
    layout.add({name + ".bias", {channels}});
    layout.add({name + ".running_mean", {channels}, Fill::Constant, 0, true});
    layout.add({name + ".running_var", {channels}, Fill::Constant, 1, true});
    const auto general = [slot, channels, thenRelu](const at::Tensor& x, const Pass& pass) {
        // One value has no variance, so a batch of one row goes by the running statistics.
        const bool useBatch = pass.training && x.numel() > channels;
        const at::Tensor* w = &pass.weights[slot];
        const at::Tensor y = at::batch_norm(x, w[0], w[1], w[2], w[3], useBatch, direct::batchNormMomentum,
                                            direct::batchNormEpsilon, true);
        return thenRelu ? y.relu_() : y;
    };
    return {general, direct::batchNorm(slot, thenRelu)};
}

Layer perceptron(Layout& layout, std::int64_t features, const Integers& hidden, int classes, bool normalised) {
    Layers layers = {flattenRows()};
    int number = 1;
    for (const std::int64_t width : hidden) {
        layers.push_back(dense(layout, "fc" + std::to_string(number), features, width));
        layers.push_back(normalised ? batchNorm(layout, "bn" + std::to_string(number), width, true) : relu());
        features = width;
        ++number;
    }
    layers.push_back(dense(layout, "fc" + std::to_string(number), features, classes));
    return sequence(std::move(layers));
}

/// A 5×5 convolution, 2×2 max pooling and ReLU. Pooling first gives the same numbers for a quarter of the work.
Layer lenetBlock(Layout& layout, const std::string& name, std::int64_t in, std::int64_t out) {
    const std::size_t slot = addWeightAndBias(layout, name, {out, in, 5, 5});
    const auto general = [slot](const at::Tensor& x, const Pass& pass) {
        return at::max_pool2d(at::conv2d(x, pass.weights[slot], pass.weights[slot + 1]), {2, 2}).relu();
    };
    const direct::SharedLayer inOnePass = direct::pooledConvolution(slot, in, out);
    return {general, inOnePass ? inOnePass
                               : direct::sequence({direct::convolution(layout, slot, {{5, 5}, {1, 1}}, true),
                                                   direct::maxPooling({{2, 2}, {2, 2}}), direct::relu()})};
}

Layer lenet(Layout& layout, const Shape& input, int classes) {
    const auto shrunk = [](std::int64_t pixels) { return ((pixels - 4) / 2 - 4) / 2; };
    if (shrunk(input.height) < 1 || shrunk(input.width) < 1) {
        throw InputError(
            Text::tr("model.kind lenet needs images of at least 16×16, but these are %1. Try mlp.").arg(input.str()));
    }
    return sequence({lenetBlock(layout, "conv1", input.channels, 6), lenetBlock(layout, "conv2", 6, 16),
                     perceptron(layout, 16 * shrunk(input.height) * shrunk(input.width), {120, 84}, classes, false)});
}

struct Convolution {
    std::int64_t in;
    std::int64_t out;
    std::int64_t size;
    std::int64_t stride;
    bool thenRelu = false;
};

Layer normalisedConvolution(Layout& layout, const std::string& name, const std::string& normName, Convolution c) {
    // He et al.: a variance of 2/fan-out.
    const double deviation = std::sqrt(2.0 / static_cast<double>(c.out * c.size * c.size));
    const std::size_t slot = layout.add({name + ".weight", {c.out, c.in, c.size, c.size}, Fill::Normal, deviation});
    const auto general = [slot, c](const at::Tensor& x, const Pass& pass) {
        return at::conv2d(x, pass.weights[slot], {}, {c.stride, c.stride}, {c.size / 2, c.size / 2});
    };
    const direct::Window window{{c.size, c.size}, {c.stride, c.stride}, {c.size / 2, c.size / 2}};
    return sequence(
        {{general, direct::convolution(layout, slot, window, false)}, batchNorm(layout, normName, c.out, c.thenRelu)});
}

Layer residualBlock(Layout& layout, const std::string& name, std::int64_t in, std::int64_t out) {
    const std::int64_t stride = in == out ? 1 : 2;
    const Layer body =
        sequence({normalisedConvolution(layout, name + ".conv1", name + ".bn1", {in, out, 3, stride, true}),
                  normalisedConvolution(layout, name + ".conv2", name + ".bn2", {out, out, 3, 1})});
    const Layer shortcut =
        in == out ? sequence({})
                  : normalisedConvolution(layout, name + ".downsample.0", name + ".downsample.1", {in, out, 1, stride});
    const auto general = [body, shortcut](const at::Tensor& x, const Pass& pass) {
        return body.general(x, pass).add_(shortcut.general(x, pass)).relu_();
    };
    return {general, direct::residual(body.direct, shortcut.direct)};
}

Layer resnet(Layout& layout, const Shape& input, int classes, const Integers& widths, int blocksPerWidth) {
    // Small images keep their resolution, as in the CIFAR variants; large ones get the ImageNet stem.
    const bool isLarge = std::min(input.height, input.width) > 64;
    std::int64_t channels = widths.front();
    Layers layers = {normalisedConvolution(layout, "conv1", "bn1",
                                           {input.channels, channels, isLarge ? 7 : 3, isLarge ? 2 : 1, true})};
    if (isLarge) {
        layers.push_back(stemPooling());
    }
    for (std::size_t group = 0; group < widths.size(); ++group) {
        for (int block = 0; block < blocksPerWidth; ++block) {
            const std::string name = "layer" + std::to_string(group + 1) + "." + std::to_string(block);
            layers.push_back(residualBlock(layout, name, channels, widths[group]));
            channels = widths[group];
        }
    }
    layers.push_back(globalAverage());
    layers.push_back(dense(layout, "fc", channels, classes));
    return sequence(std::move(layers));
}

/// cuDNN rearranges an LSTM's weights at every call, unless they fill a storage of their own in its order: the
/// matrices of all layers, then the biases.
std::vector<at::Tensor> inOneStorage(at::TensorList weights) {
    std::vector<std::size_t> order(weights.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_partition(order, [weights](std::size_t i) { return weights[i].dim() == 2; });
    std::vector<at::Tensor> pieces;
    Integers sizes;
    for (const std::size_t i : order) {
        pieces.push_back(weights[i].flatten());
        sizes.push_back(weights[i].numel());
    }
    pieces = at::cat(pieces).split_with_sizes(sizes);
    std::vector<at::Tensor> result(weights.size());
    for (std::size_t place = 0; place < order.size(); ++place) {
        result[order[place]] = pieces[place].view_as(weights[order[place]]);
    }
    return result;
}

/// PyTorch's Embedding, LSTM and Linear. Each row starts from a state of zeros.
Layer characterLstm(Layout& layout, int characters, std::int64_t embedding, const Integers& hidden) {
    const std::int64_t width = hidden.front();
    const std::int64_t depth = std::ssize(hidden);
    const double bound = 1 / std::sqrt(static_cast<double>(width));
    const std::size_t table = layout.add({"embedding.weight", {characters, embedding}, Fill::Normal, 1});
    for (std::int64_t layer = 0; layer < depth; ++layer) {
        const std::string suffix = "_l" + std::to_string(layer);
        layout.add({"lstm.weight_ih" + suffix, {4 * width, layer == 0 ? embedding : width}, Fill::Uniform, bound});
        layout.add({"lstm.weight_hh" + suffix, {4 * width, width}, Fill::Uniform, bound});
        layout.add({"lstm.bias_ih" + suffix, {4 * width}, Fill::Uniform, bound});
        layout.add({"lstm.bias_hh" + suffix, {4 * width}, Fill::Uniform, bound});
    }
    const auto recurrent = [=](const at::Tensor& x, const Pass& pass) {
        const at::Tensor embedded = at::embedding(pass.weights[table], x.flatten(1).to(at::kLong));
        const at::Tensor state = at::zeros({depth, x.size(0), width}, x.options());
        const std::vector<at::Tensor> weights = inOneStorage(at::TensorList(pass.weights).slice(table + 1, 4 * depth));
        return std::get<0>(at::lstm(embedded, {state, state}, weights, true, depth, 0, pass.training, false, true));
    };
    return sequence({{recurrent, direct::embeddedLstm(table, depth)}, dense(layout, "fc", width, characters)});
}

} // namespace

Network buildNetwork(const Experiment& experiment, const Shape& input, int classes, bool isText,
                     const std::string& device) {
    const ModelKind kind = experiment[keys::model::kind];
    if (kind == ModelKind::TorchScript) {
        return loadScriptedNetwork(experiment[keys::model::file], input, classes, isText, device);
    }
    if (isText != (kind == ModelKind::Lstm)) {
        throw InputError(isText ? Text::tr("The data is plain text, so set model.kind to lstm. If it is a table, set "
                                           "data.format to csv.")
                                : Text::tr("model.kind lstm needs plain text. Try mlp."));
    }
    Network network;
    if (isText) {
        network.layers =
            characterLstm(network.layout, classes, experiment[keys::model::embedding], experiment[keys::model::hidden]);
    } else if (kind == ModelKind::Linear || kind == ModelKind::Mlp) {
        network.layers = perceptron(network.layout, input.size(),
                                    kind == ModelKind::Mlp ? experiment[keys::model::hidden] : Integers(), classes,
                                    experiment[keys::model::batchNorm]);
    } else if (!input.isImage()) {
        throw InputError(Text::tr("model.kind %1 needs images, but the rows are %2 plain features. Try mlp.")
                             .arg(experiment.text(keys::model::kind))
                             .arg(input.size()));
    } else if (kind == ModelKind::LeNet) {
        network.layers = lenet(network.layout, input, classes);
    } else {
        network.layers = kind == ModelKind::ResNet8 ? resnet(network.layout, input, classes, {16, 32, 64}, 1)
                                                    : resnet(network.layout, input, classes, {64, 128, 256, 512}, 2);
        network.cellsAtOnce = 25'000;
    }
    return network;
}

} // namespace paceline
