#pragma once

#include "ui/store/run_data.h"

namespace paceline {

/// Where a run's `media` records are, by kind and name, in the order in which they were logged.
class MediaIndex {
public:
    /// Places among the run's records.
    using Places = std::vector<std::size_t>;

    /// It first reads the records that are new.
    const std::map<std::string, Places>& ofKind(const QString& kind, const RunData& events);

private:
    std::map<QString, std::map<std::string, Places>> places_;
    std::size_t read_ = 0;
    int generation_ = 0;
};

} // namespace paceline
