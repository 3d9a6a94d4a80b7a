#include "learning/models/flat_vector.h"

#include <ATen/core/Tensor.h>
#include <ATen/ops/from_blob.h>
#include <ATen/ops/zeros_like.h>

namespace paceline {

FlatVector::FlatVector(const at::Tensor& tensor) : tensor_(std::make_shared<at::Tensor>(tensor)) {}

std::int64_t FlatVector::size() const {
    return tensor_->numel();
}

FlatVector FlatVector::slice(std::int64_t start, std::int64_t count) const {
    return FlatVector(tensor_->narrow(0, start, count));
}

FlatVector FlatVector::zerosLike() const {
    return FlatVector(at::zeros_like(*tensor_));
}

void FlatVector::assign(std::span<const float> values) const {
    tensor_->copy_(at::from_blob(const_cast<float*>(values.data()), {std::ssize(values)}, at::kFloat));
}

void FlatVector::assign(const FlatVector& other) const {
    tensor_->copy_(other.tensor());
}

void FlatVector::copyTo(std::span<float> values) const {
    at::from_blob(values.data(), {std::ssize(values)}, at::kFloat).copy_(*tensor_);
}

std::vector<float> FlatVector::toHost() const {
    std::vector<float> values(size());
    copyTo(values);
    return values;
}

void FlatVector::setZero() const {
    tensor_->zero_();
}

void FlatVector::add(const FlatVector& other, double scale) const {
    tensor_->add_(other.tensor(), scale);
}

void FlatVector::moveTowards(const FlatVector& other, double share) const {
    tensor_->lerp_(other.tensor(), share);
}

void FlatVector::persist(const Archive& archive, std::string_view name) const {
    const at::Tensor host = tensor_->cpu(); // On the CPU, the very same numbers.
    archive.fixedBytes(name, {static_cast<std::byte*>(host.data_ptr()), host.nbytes()});
    if (archive.isRestoring() && !tensor_->is_cpu()) {
        tensor_->copy_(host);
    }
}

} // namespace paceline
