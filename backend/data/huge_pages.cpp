#include "data/huge_pages.h"

#include <sys/mman.h>

#include <memory>

namespace paceline {

void preferHugePages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    constexpr std::size_t hugePage = std::size_t{2} << 20U;
    if (std::align(hugePage, hugePage, start, bytes) != nullptr) {
        madvise(start, bytes / hugePage * hugePage, MADV_HUGEPAGE);
    }
#endif
}

void releasePages(void* start, std::size_t bytes) {
    constexpr std::size_t largestPage = std::size_t{1} << 16U;
    if (std::align(largestPage, largestPage, start, bytes) != nullptr) {
        madvise(start, bytes / largestPage * largestPage, MADV_DONTNEED);
    }
}

} // namespace paceline
