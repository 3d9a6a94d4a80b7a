#pragma once

#include "base/snapshot.h"

#include <atomic>

namespace paceline::server {

/// Floats that go into messages without a copy. One is made only if they change while a message still holds them.
class SharedFloats {
public:
    explicit SharedFloats(std::size_t size) : bytes_(std::make_shared<Bytes>(size * sizeof(float))) {}

    [[nodiscard]] SharedBytes share() const { return bytes_; }

    /// Valid until the next share().
    std::span<float> change() {
        if (bytes_.use_count() > 1) {
            bytes_ = std::make_shared<Bytes>(*bytes_);
        }
        std::atomic_thread_fence(std::memory_order_acquire); // The last reader has ended before it let go.
        return {reinterpret_cast<float*>(bytes_->data()), bytes_->size() / sizeof(float)};
    }

private:
    std::shared_ptr<Bytes> bytes_;
};

} // namespace paceline::server
