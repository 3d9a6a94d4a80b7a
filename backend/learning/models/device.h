#pragma once

#include <string>

namespace paceline {

/// LibTorch's name for the device that the `device` option asks for. Throws InputError if there is no such device.
std::string resolveDevice(const std::string& wanted);

/// On a GPU, LibTorch repeats its warnings at every pass. This holds for the calling thread.
void printWarningsOnce();

/// Makes LibTorch compute on `count` threads. Each thread that trains calls it first, all with the same count.
void useComputeThreads(int count);

} // namespace paceline
