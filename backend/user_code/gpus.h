#pragma once

#include "base/platform.h"

#include <QProcessEnvironment>

#include <vector>

// The runs of studies take their GPUs from a pool: CUDA_VISIBLE_DEVICES, or else all that nvidia-smi lists.
namespace paceline {

/// How many runs with `count` GPUs each the pool has room for, beside other programs. At least one.
std::int64_t runsThatGpusHold(std::int64_t count, const QProcessEnvironment& variables);

/// Holds GPUs for a run, against all of this user's runs on the machine, until it ends or its process does.
class GpuLease {
public:
    /// Takes the `count` least used, and names them in `variables`. Without a pool it does nothing.
    GpuLease(std::int64_t count, QProcessEnvironment& variables);

    /// As CUDA_VISIBLE_DEVICES names them.
    [[nodiscard]] const std::vector<std::string>& devices() const { return devices_; }
    /// Whether one was in use already.
    [[nodiscard]] bool isShared() const { return isShared_; }
    /// runsThatGpusHold(), at that moment.
    [[nodiscard]] std::int64_t room() const { return room_; }

private:
    std::vector<FileLock> locks_;
    std::vector<std::string> devices_;
    bool isShared_ = false;
    std::int64_t room_ = 1;
};

} // namespace paceline
