#pragma once

#include "learning/models/network.h"

namespace paceline {

/// The model in a TorchScript file, with the file's weights as its starting ones. It is tried on two rows of the given
/// shape first, and refused with an InputError if it fails or gives another number of outputs.
Network loadScriptedNetwork(const Path& file, const Shape& input, int outputs, bool isText, const std::string& device);

} // namespace paceline
