#pragma once

#include "data/table/table.h"
#include "experiment/experiment.h"
#include "learning/models/direct/direct_layer.h"

#include <functional>

namespace at {
class Tensor;
}

namespace paceline {

/// What a forward pass runs with.
struct Pass {
    /// A tensor for each slot of the layout.
    const std::vector<at::Tensor>& weights;
    bool training;
    /// For dropout.
    std::uint64_t seed = 0;
};

/// Every layer has a general form, for any device, that autograd differentiates. Most also have a faster one.
struct Layer {
    std::function<at::Tensor(const at::Tensor& input, const Pass& pass)> general;
    direct::SharedLayer direct;
};

/// A model without its weights. It takes rows × channels × height × width, and gives a logit for each class.
/// On text, it may give them for each character of a row.
struct Network {
    Layout layout;
    Layer layers;
    /// How much input to predict at a time: enough for efficient products, with the activations near the cache.
    std::int64_t cellsAtOnce = 200'000;
    /// Its dropout or batch norm does not heed the mode.
    bool alwaysTrains = false;
};

/// The network that [model] describes. Throws InputError if it does not suit rows of this shape.
/// A script holds tensors besides its weights, so it runs only on `device`.
Network buildNetwork(const Experiment& experiment, const Shape& input, int classes, bool isText = false,
                     const std::string& device = "cpu");

} // namespace paceline
