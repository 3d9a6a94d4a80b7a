#pragma once

#include "history/run_record.h"
#include "methods/script/channel_search.h"
#include "methods/script/output.h"

#include <nlohmann/json.hpp>

namespace paceline::script {

/// Within a run's folder, the script's own.
constexpr const char* filesFolder = "files";

/// How a script has said that its run ends.
struct Ending {
    Status status = Status::Finished;
    /// The last line of its traceback.
    std::string reason;
};

/// Puts what a script says into its run: the lines of the Python package, and what it prints.
class Tracker {
public:
    /// `numbers` is for a script that Paceline has started. Its parameters then win over its config.
    Tracker(RunContext& context, std::optional<PrintedNumbers> numbers);

    /// Returns the answer, with its line end, if the line wants one. A line that makes no sense is noted in the log.
    std::string take(std::string_view line);
    MetricBook& book() { return book_; }
    Output& output() { return output_; }
    /// Stores what was held back.
    void close();

    [[nodiscard]] const std::optional<Ending>& ending() const { return ending_; }
    [[nodiscard]] Progress progress() const;
    [[nodiscard]] Json results() const;
    /// The run's clock at the script's `init`, from which its seconds count.
    [[nodiscard]] double start() const { return start_; }
    void setStart(double seconds) { start_ = seconds; }
    /// The run's clock at the newest point.
    [[nodiscard]] double lastSeconds() const { return lastSeconds_; }

private:
    /// Null where there is no answer.
    Json dispatch(const std::string& kind, const Json& content);
    Json begin(const Json& init);
    void takePoints(const Json& points);
    void takeConfig(const Json& config);
    void takeMedia(Json media);
    void takeEnding(const Json& finish);
    double secondsAt(const Json& seconds);
    ChannelSearch& search();

    RunContext& context_;
    const bool isLaunched_;
    const bool isResumed_;
    MetricBook book_;
    Output output_;
    std::unique_ptr<ChannelSearch> search_;
    bool hasSearched_ = false;
    bool hasLogged_;
    /// The parameters that the script's config cannot change.
    Json fixed_ = Json::object();
    std::map<std::string, Json> summary_;
    double start_ = 0;
    double lastSeconds_ = 0;
    std::optional<Ending> ending_;
};

} // namespace paceline::script
