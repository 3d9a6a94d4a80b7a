#pragma once

#include "learning/job/job.h"

#include <map>
#include <set>

namespace paceline::script {

/// Stores a script's points and media so that each metric's steps rise, and none is there twice: also where a run is
/// started again, from a checkpoint of the script's that is older than its last points.
class MetricBook {
public:
    static constexpr std::size_t mostMetrics = 10'000;
    static constexpr std::size_t longestName = 200;
    using Batch = std::map<std::string, std::vector<Point>>;

    /// Reads what the run has so far.
    explicit MetricBook(RunContext& context);

    /// A point at the step of the one before replaces it.
    void add(const Batch& batch);
    /// The same for printed numbers, of which many may have one step.
    void addPrinted(const Batch& batch);
    /// `content` has its name and step.
    void addMedia(const Json& content);
    /// Takes back the points and media after `step` of the metrics that `isMeant` holds for.
    void takeBackAfter(std::int64_t step, const std::function<bool(const std::string&)>& isMeant);
    /// What follows is of a new start of the script.
    void startAgain();
    /// Stores the points that were held in case they are replaced.
    void settle();
    /// For a metric that is stored past this book.
    void noteValue(const std::string& name, double value) { metrics_[name].value = value; }
    /// In `name`, * stands for any text.
    void setGoal(const std::string& name, bool isMaximised) { goals_[name] = isMaximised; }
    /// Logs it unless that was done before.
    void noteOnce(const Text& note);

    [[nodiscard]] std::optional<std::int64_t> lastStep(const std::string& name) const;
    /// The highest of any metric.
    [[nodiscard]] std::optional<std::int64_t> lastStep() const;
    [[nodiscard]] double storedSeconds() const { return storedSeconds_; }
    /// Each metric's last value, and with a goal its best as NAME/best.
    [[nodiscard]] std::map<std::string, Json> results() const;
    /// Whether an earlier start has left a record of that name.
    [[nodiscard]] bool hadRecord(const std::string& name) const { return earlierRecords_.contains(name); }

private:
    struct Metric {
        std::optional<std::int64_t> step;
        double value = 0;
        double lowest = std::numeric_limits<double>::quiet_NaN();
        double highest = lowest;
        /// It has had a point since this start.
        bool isCurrent = false;
        /// The script logs it several times a step, so its newest point is held until the step has passed.
        bool repeats = false;
        std::optional<Point> held;

        void take(const Point& point);
    };

    void readStored();
    [[nodiscard]] bool admits(const std::string& name);
    void makeRoomFor(const Batch& batch, bool replaces);
    void store(const std::string& name, Metric& metric, const Point& point);

    RunContext& context_;
    std::map<std::string, Metric> metrics_;
    /// The last step of each name's media from earlier starts.
    std::map<std::string, std::int64_t> earlierMedia_;
    std::set<std::string> earlierRecords_;
    std::map<std::string, bool> goals_;
    std::set<std::string> notes_;
    double storedSeconds_ = 0;
};

} // namespace paceline::script
