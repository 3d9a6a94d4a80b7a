#pragma once

#include "methods/script/metric_book.h"
#include "methods/script/printed_numbers.h"

namespace paceline::script {

/// Gives printed numbers their steps. Those that start again in each epoch go on rising, and are the same after a
/// resume.
class PrintedSteps {
public:
    /// `book` must outlive it. In `file`, it keeps where each epoch's steps began.
    PrintedSteps(const MetricBook& book, Path file);

    /// Comes first for each line.
    void see(const PrintedLine& line);
    std::int64_t stepOf(const std::string& metric);
    void save();

private:
    struct Count {
        std::optional<std::int64_t> last;
        std::int64_t offset = 0;
        /// The offset of each epoch in which it changed, and under −1 whether it did outside any.
        std::map<std::int64_t, std::int64_t> offsets;
        std::int64_t lastEpoch = -1;
    };

    void resume(Count& count, std::int64_t stored) const;

    const MetricBook& book_;
    Path file_;
    std::map<std::string, Count> counts_;
    bool hasChanged_ = false;
    /// What the line counts, whether that is only its epoch, and the last epoch that was printed.
    std::optional<std::int64_t> printed_;
    bool isEpoch_ = false;
    std::int64_t epoch_ = -1;
    /// For lines that count nothing.
    std::optional<std::int64_t> current_;
};

} // namespace paceline::script
