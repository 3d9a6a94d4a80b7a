#pragma once

#include "core/safetensors.h"

// The files of torch.save() and torch.load().
namespace paceline {

/// Whether the file is a zip archive or a pickle, as PyTorch's are.
bool looksLikeStateDict(const Path& file);

/// Throws InputError, with the line of Python that converts the file, if LibTorch cannot read it.
std::vector<NamedTensor> readStateDict(const Path& file);

/// A plain dictionary that torch.load(file, weights_only=True) accepts. Written atomically.
void writeStateDict(const Path& file, const std::vector<NamedTensor>& tensors);

} // namespace paceline
