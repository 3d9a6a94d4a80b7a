#include "learning/models/flat_vector.h"

#include <ATen/core/Tensor.h>
#include <ATen/ops/from_blob.h>
#include <ATen/ops/zeros_like.h>

#include <utility>

namespace paceline {
namespace {

thread_local bool savesOnDevice = false;

/// The deleter of a snapshot's field whose bytes are missing, as they are in this copy.
struct CopyOnDevice {
    FlatVector copy;

    void operator()(const Bytes* bytes) const { delete bytes; }
};

} // namespace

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

std::span<const float> FlatVector::viewOnHost(std::vector<float>& room) const {
    if (tensor_->is_cpu()) {
        return {tensor_->const_data_ptr<float>(), static_cast<std::size_t>(size())};
    }
    room.resize(size());
    copyTo(room);
    return room;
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
    if (tensor_->is_cpu()) {
        archive.fixedBytes(name, {static_cast<std::byte*>(tensor_->data_ptr()), tensor_->nbytes()});
        return;
    }
    SharedBytes field;
    if (!archive.isRestoring()) {
        field = savesOnDevice ? SharedBytes(new Bytes, CopyOnDevice{FlatVector(tensor_->clone())})
                              : shareValues<float>(toHost());
    }
    archive.field(name, field);
    if (!archive.isRestoring() || !field) {
        return;
    }
    if (const auto* held = std::get_deleter<CopyOnDevice>(field)) {
        assign(held->copy);
    } else {
        std::vector<float> values(size());
        archive.fixedBytes(name, std::as_writable_bytes(std::span(values)));
        assign(values);
    }
}

Snapshot snapshotOnDevice(const std::function<void(const Archive&)>& save) {
    struct Scope {
        bool before = std::exchange(savesOnDevice, true);
        ~Scope() { savesOnDevice = before; }
    } const scope;
    Snapshot snapshot;
    save(Archive::saving(snapshot));
    return snapshot;
}

Snapshot fetchedFromDevice(Snapshot snapshot) {
    for (auto& [name, field] : snapshot) {
        if (const auto* held = std::get_deleter<CopyOnDevice>(field)) {
            field = shareValues<float>(held->copy.toHost());
        }
    }
    return snapshot;
}

} // namespace paceline
