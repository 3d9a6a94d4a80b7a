#pragma once

#include <string>

namespace paceline {

/// LibTorch's name for the device that the `device` option asks for. Throws InputError if there is no such device.
std::string resolveDevice(const std::string& wanted);

/// Keeps LibTorch from warning, on the calling thread, at every pass of a recurrent layer on a GPU.
void dropRnnAdvice();

/// Makes LibTorch compute on `count` threads. Each thread that trains calls it first, all with the same count.
void useComputeThreads(int count);

} // namespace paceline
