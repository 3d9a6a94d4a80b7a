#pragma once

#include "base/snapshot.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

namespace at {
class Tensor;
}

namespace paceline {

/// Floats on the training device. It keeps LibTorch's slow headers out of the code that only moves weights about.
/// Like a span, it refers to its numbers: a copy shares them.
class FlatVector {
public:
    explicit FlatVector(const at::Tensor& tensor);

    [[nodiscard]] at::Tensor& tensor() const { return *tensor_; }
    [[nodiscard]] std::int64_t size() const;
    [[nodiscard]] FlatVector slice(std::int64_t start, std::int64_t count) const;
    [[nodiscard]] FlatVector zerosLike() const;

    void assign(std::span<const float> values) const;
    void assign(const FlatVector& other) const;
    void copyTo(std::span<float> values) const;
    [[nodiscard]] std::vector<float> toHost() const;
    /// The numbers themselves on the CPU, and from a GPU a copy in `room`.
    [[nodiscard]] std::span<const float> viewOnHost(std::vector<float>& room) const;

    void setZero() const;
    /// this += scale · other
    void add(const FlatVector& other, double scale = 1) const;
    /// this += share · (other − this)
    void moveTowards(const FlatVector& other, double share) const;

    void persist(const Archive& archive, std::string_view name) const;

private:
    std::shared_ptr<at::Tensor> tensor_;
};

/// A snapshot in which the FlatVectors of a GPU stay there. It can be restored as it is, but must be fetched before
/// it is stored or sent.
Snapshot snapshotOnDevice(const std::function<void(const Archive&)>& save);
Snapshot fetchedFromDevice(Snapshot snapshot);

} // namespace paceline
