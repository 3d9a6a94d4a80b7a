#include "methods/script/output.h"

namespace paceline::script {
namespace {

constexpr std::size_t longestOutputLine = 16'384;
constexpr std::size_t mostLoggedBytes = std::size_t{100} << 20;
/// What a line costs in the history beside its text.
constexpr std::size_t bytesOfLogLine = 100;
constexpr std::size_t mostPrintedMetrics = 200;

/// Without colours and movements of the cursor.
QString plainLine(std::string_view bytes) {
    static const QRegularExpression control(R"(\x1B\[[0-?]*[ -/]*[@-~]|[\x00-\x08\x0B-\x1F\x7F])");
    return QString::fromUtf8(bytes).remove(control);
}

} // namespace

void Output::add(std::string_view bytes) {
    for (const char c : bytes) {
        if (c != '\n' && c != '\r') {
            pending_.append(pending_.size() < longestOutputLine ? 1 : 0, c);
            continue;
        }
        if (!pending_.empty()) {
            const bool overwrites = !shown_.isEmpty();
            shown_ = plainLine(std::exchange(pending_, {}));
            read(shown_, overwrites || shown_.contains("%|"));
        }
        if (c == '\n') {
            log(std::exchange(shown_, {}));
        }
    }
    steps_.save();
    book_.addPrinted(std::exchange(batch_, {}));
}

void Output::close() {
    if (!pending_.empty() || !shown_.isEmpty()) {
        add("\n");
    }
}

void Output::read(const QString& line, bool isBar) {
    if (!numbers_) {
        return;
    }
    const PrintedLine found = numbers_->read(line);
    steps_.see(found);
    for (const auto& [name, value] : found.values) {
        if (lastValues_.size() == mostPrintedMetrics && !lastValues_.contains(name)) {
            book_.noteOnce(Text::tr("At most %1 metrics are read from the output.").arg(mostPrintedMetrics));
            continue;
        }
        // A progress bar shows a number again and again, until there is a new one.
        if (const auto [last, isNew] = lastValues_.try_emplace(name, value);
            std::exchange(last->second, value) != value || isNew || !isBar) {
            const std::int64_t step = steps_.stepOf(name);
            batch_[name].push_back({{step, step, context_.clock.seconds()}, value});
        }
    }
}

void Output::log(const QString& line) {
    const std::string text = line.toStdString();
    lastLine_ = line.trimmed().isEmpty() ? lastLine_ : text;
    loggedBytes_ += text.size() + bytesOfLogLine;
    if (loggedBytes_ <= mostLoggedBytes) {
        context_.events.log(LogLevel::Output, Text::plain(text));
    } else {
        book_.noteOnce(
            Text::tr("The output has reached the limit of %1 MB. The rest is not kept.").arg(mostLoggedBytes >> 20));
    }
}

void Output::stopReading() {
    numbers_.reset();
    if (!lastValues_.empty()) {
        book_.takeBackAfter(-1, [this](const std::string& name) { return lastValues_.contains(name); });
        lastValues_.clear();
    }
}

} // namespace paceline::script
