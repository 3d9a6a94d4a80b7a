#pragma once

#include "history/event_reader.h"
#include "ui/charts/curve.h"

#include <map>

namespace paceline {

/// All that has been read of one run's events.
class RunData {
public:
    void add(EventBatch batch);
    void clear();

    /// Null if the run has no such points. Outside trials, the stages of a metric make one curve, with no stage.
    [[nodiscard]] CurvePointer curve(const Series& series) const;
    [[nodiscard]] const std::map<Series, std::shared_ptr<Curve>>& curves() const { return curves_; }
    [[nodiscard]] const std::vector<Record>& records() const { return records_; }
    [[nodiscard]] const std::vector<LogLine>& log() const { return log_; }
    /// Changes when the run was rewound. Between such changes, everything here only grows.
    [[nodiscard]] int generation() const { return generation_; }

private:
    std::map<Series, std::shared_ptr<Curve>> curves_;
    std::vector<Record> records_;
    std::vector<LogLine> log_;
    int generation_ = 0;
};

} // namespace paceline
