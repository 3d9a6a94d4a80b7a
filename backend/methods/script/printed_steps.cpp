#include "methods/script/printed_steps.h"

#include "history/foreign_input.h"

#include <nlohmann/json.hpp>

namespace paceline::script {

PrintedSteps::PrintedSteps(const MetricBook& book, Path file) : book_(book), file_(std::move(file)) {
    const Json stored = parseForeignJson(std::filesystem::exists(file_) ? readTextFile(file_, 64 << 20) : "{}");
    for (const auto& [metric, entry] : stored.items()) {
        counts_[metric] = {.offsets = entry.at("offsets"), .lastEpoch = entry.at("epoch")};
    }
}

void PrintedSteps::see(const PrintedLine& line) {
    epoch_ = line.epoch.value_or(epoch_);
    printed_ = line.step ? line.step : line.epoch;
    isEpoch_ = !line.step;
    current_ = printed_ ? printed_ : current_;
}

void PrintedSteps::resume(Count& count, std::int64_t stored) const {
    if (count.offsets.empty() && (isEpoch_ || epoch_ <= count.lastEpoch)) {
        return; // The steps are the script's own, so it may well go back.
    }
    const auto later = count.offsets.upper_bound(epoch_);
    count.offset = later == count.offsets.begin() ? 0 : std::prev(later)->second;
    if (epoch_ < 0 || epoch_ > count.lastEpoch) {
        count.last = stored; // Nothing says that it has been here before, so nothing is replaced.
    } else {
        count.offsets.erase(later, count.offsets.end());
    }
}

std::int64_t PrintedSteps::stepOf(const std::string& metric) {
    Count& count = counts_[metric];
    const std::optional<std::int64_t> stored = book_.lastStep(metric);
    if (!printed_) {
        const std::int64_t next = (count.last ? count.last : stored).value_or(-1) + 1;
        return *(count.last = current_ ? std::max(*current_, count.last.value_or(0)) : next);
    }
    if (!count.last && stored) {
        resume(count, *stored);
    }
    const bool isNewEpoch = !isEpoch_ && epoch_ != count.lastEpoch;
    if (const std::int64_t step = *printed_ + count.offset;
        count.last && (step < *count.last || (step == *count.last && isNewEpoch))) {
        count.offsets[epoch_] = count.offset = *count.last + (*printed_ == 0 ? 1 : 0);
        hasChanged_ = true;
    }
    hasChanged_ = hasChanged_ || isNewEpoch;
    count.lastEpoch = epoch_;
    return *(current_ = count.last = *printed_ + count.offset);
}

void PrintedSteps::save() {
    if (std::exchange(hasChanged_, false)) {
        Json stored = Json::object();
        for (const auto& [metric, count] : counts_) {
            stored[metric] = {{"offsets", count.offsets}, {"epoch", count.lastEpoch}};
        }
        replaceFile(file_, toString(stored));
    }
}

} // namespace paceline::script
