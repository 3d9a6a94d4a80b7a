#pragma once

#include "methods/script/printed_steps.h"

namespace paceline::script {

/// What a script prints: it goes into the log line by line, and its numbers become points.
class Output {
public:
    /// Without `numbers`, nothing is read from it.
    Output(RunContext& context, MetricBook& book, std::optional<PrintedNumbers> numbers)
        : context_(context), book_(book), numbers_(std::move(numbers)), steps_(book, context.folder / "steps.json") {}

    void add(std::string_view bytes);
    /// Takes a last line that has no end.
    void close();
    /// The script logs its points itself, so those that were read here are taken back.
    void stopReading();
    /// The last line that is not empty.
    [[nodiscard]] const std::string& lastLine() const { return lastLine_; }

private:
    void read(const QString& line, bool isBar);
    void log(const QString& line);

    RunContext& context_;
    MetricBook& book_;
    std::optional<PrintedNumbers> numbers_;
    std::string pending_;
    /// A line that a carriage return may yet overwrite, as a progress bar does.
    QString shown_;
    std::string lastLine_;
    std::size_t loggedBytes_ = 0;
    PrintedSteps steps_;
    std::map<std::string, double> lastValues_;
    MetricBook::Batch batch_;
};

} // namespace paceline::script
