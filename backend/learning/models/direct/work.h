#pragma once

#include <omp.h>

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
    Parts(std::int64_t items, std::int64_t itemSize, std::int64_t most = 64)
        : items_(items), count_(std::clamp<std::int64_t>(std::min(items, items * itemSize / 50'000), 1, most)) {}

    [[nodiscard]] std::int64_t count() const { return count_; }

    /// Calls `work(part, firstItem, itemCount)` for each part.
    template <typename Work>
    void forEach(const Work& work) const {
        if (count_ == 1) { // Even a team of one takes a microsecond to form.
            work(0, 0, items_);
            return;
        }
#pragma omp parallel for schedule(static)
        for (std::int64_t part = 0; part < count_; ++part) {
            const std::int64_t first = items_ * part / count_;
            work(part, first, items_ * (part + 1) / count_ - first);
        }
    }

private:
    std::int64_t items_;
    std::int64_t count_;
};

/// Calls `work(firstItem, itemCount)` once on each thread that so many multiplications are worth, for work whose
/// result does not depend on the cuts. They fall on multiples of `grain`.
template <typename Work>
void shareAmongThreads(std::int64_t items, std::int64_t grain, std::int64_t multiplications, const Work& work) {
    const std::int64_t threads = std::min<std::int64_t>(omp_get_max_threads(), multiplications / 500'000);
    if (threads < 2) {
        work(0, items);
        return;
    }
    const std::int64_t share = (items + threads * grain - 1) / (threads * grain) * grain;
#pragma omp parallel for schedule(static)
    for (std::int64_t first = 0; first < items; first += share) {
        work(first, std::min(share, items - first));
    }
}

} // namespace paceline::direct
