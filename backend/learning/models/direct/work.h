#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <new>

namespace paceline::direct {

/// An array on a cache line's boundary that only ever grows. Its contents do not survive that.
template <typename T>
class Buffer {
public:
    T* reserve(std::int64_t size) {
        if (size > capacity_) {
            capacity_ = 0;
            values_.reset();
            values_.reset(static_cast<T*>(::operator new(size * sizeof(T), alignment)));
            capacity_ = size;
        }
        return data();
    }
    [[nodiscard]] T* data() const { return values_.get(); }

private:
    static constexpr std::align_val_t alignment{64};
    struct Release {
        void operator()(T* values) const { ::operator delete(values, alignment); }
    };

    std::unique_ptr<T, Release> values_;
    std::int64_t capacity_ = 0;
};

/// Items cut into parts that are worth a thread. The cuts never depend on the number of threads, so sums that are
/// taken part by part do not either.
class Parts {
public:
    /// An item takes about as long as a pass over `itemSize` floats.
    Parts(std::int64_t items, std::int64_t itemSize)
        : items_(items), count_(std::clamp<std::int64_t>(std::min(items, items * itemSize / 50'000), 1, 64)) {}

    [[nodiscard]] std::int64_t count() const { return count_; }

    /// Calls `work(part, firstItem, itemCount)` for each part.
    template <typename Work>
    void forEach(const Work& work) const {
#pragma omp parallel for schedule(static) if (count_ > 1)
        for (std::int64_t part = 0; part < count_; ++part) {
            const std::int64_t first = items_ * part / count_;
            work(part, first, items_ * (part + 1) / count_ - first);
        }
    }

private:
    std::int64_t items_;
    std::int64_t count_;
};

} // namespace paceline::direct
