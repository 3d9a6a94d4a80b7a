#pragma once

#include "base/files.h"
#include "data/prepare/scaling.h"
#include "learning/models/layout.h"

#include <span>

// Flat weights as safetensors files, with PyTorch's names and order of dimensions.
namespace paceline {

/// The file's metadata holds the standardisation, without which the weights are of no use.
void saveWeights(const Path& path, const Layout& layout, std::span<const float> weights, const Scaling& scaling);
/// Throws InputError, naming the file and the tensor, if the file does not fit the layout.
std::vector<float> loadWeights(const Path& path, const Layout& layout);

/// The tensors of a file that saveWeights() wrote, as the model's state_dict() has them: all, and in their own types.
std::vector<NamedTensor> asStateDict(std::vector<NamedTensor> saved, const Layout& layout);

/// SHA-256 of the parameters as they stand in the file, one after another.
std::string hashParameters(const Layout& layout, std::span<const float> weights);

} // namespace paceline
