#pragma once

#include "base/safetensors.h"

namespace at {
class Tensor;
}

// The files of torch.save() and torch.load().
namespace paceline {

/// Real numbers become 32-bit floats, and the other types stay. Throws InputError for one that safetensors lacks.
NamedTensor namedTensorOf(const std::string& name, const at::Tensor& tensor);
/// A tensor of whole numbers that were held as floats, in their own type.
NamedTensor asIntegers(const NamedTensor& floats, const std::string& type);

/// Whether the file is a zip archive or a pickle, as PyTorch's are.
bool looksLikeStateDict(const Path& file);

/// A state dict, or a checkpoint that holds one. No code from the file runs. Throws InputError for anything else, with
/// the line of Python that converts a whole model.
std::vector<NamedTensor> readStateDict(const Path& file);

/// A plain dictionary that torch.load(file, weights_only=True) accepts. Written atomically.
void writeStateDict(const Path& file, const std::vector<NamedTensor>& tensors);

} // namespace paceline
