#include "ui/views/common_views.h"

#include "ui/theme/format.h"
#include "ui/theme/theme.h"
#include "ui/theme/widgets.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QPlainTextEdit>
#include <QScrollBar>

#include <deque>

namespace paceline {
namespace {

constexpr int mostLogLines = 10'000;

QTextCharFormat inColour(const QColor& colour) {
    QTextCharFormat format;
    format.setForeground(colour);
    return format;
}

QColor colourOfLevel(LogLevel level) {
    if (level == LogLevel::Info || level == LogLevel::Output) {
        return colours().text;
    }
    return level == LogLevel::Note ? colours().warning : colours().danger;
}

/// A run's log, which follows its end until the user scrolls up.
class LogView final : public RunView {
    Q_DECLARE_TR_FUNCTIONS(paceline::LogView)

public:
    LogView() : text_(new QPlainTextEdit) {
        text_->setObjectName("log");
        text_->setReadOnly(true);
        text_->setFrameShape(QFrame::NoFrame);
        text_->setFont(fixedFont());
        text_->setMaximumBlockCount(mostLogLines);
        text_->setAccessibleName(tr("Log"));
        text_->setPlaceholderText(tr("Nothing has been logged."));
        auto* card = new Card;
        limit_->setObjectName("logLimit");
        auto* column = new QVBoxLayout(card);
        column->addWidget(limit_);
        column->addWidget(text_);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(card);
    }

    void display(const RunRecord& run, const RunData& events) override {
        const std::vector<LogLine>& log = events.log();
        if (std::exchange(generation_, events.generation()) != events.generation() ||
            log.size() - read_ >= mostLogLines) {
            read_ = log.size() - std::min<std::size_t>(log.size(), mostLogLines);
            lines_.clear();
            text_->clear();
        }
        QScrollBar* bar = text_->verticalScrollBar();
        const bool follows = bar->value() == bar->maximum();
        const auto fresh = std::span(log).subspan(std::exchange(read_, log.size()));
        append(fresh);
        lines_.insert(lines_.end(), fresh.begin(), fresh.end());
        lines_.erase(lines_.begin(), lines_.end() - std::min<std::ptrdiff_t>(std::ssize(lines_), mostLogLines));
        if (follows) {
            bar->setValue(bar->maximum());
        }
        limit_->setText(tr("The last %L1 of %L2 lines. “paceline log %3” prints them all.")
                            .arg(mostLogLines)
                            .arg(log.size())
                            .arg(run.id));
        limit_->setVisible(log.size() > mostLogLines);
    }

protected:
    void changeEvent(QEvent* event) override {
        if (event->type() == QEvent::PaletteChange && !lines_.empty()) {
            text_->clear();
            append(lines_);
        }
        RunView::changeEvent(event);
    }

private:
    void append(const auto& lines) {
        QTextCursor cursor(text_->document());
        cursor.movePosition(QTextCursor::End);
        cursor.beginEditBlock(); // The text is laid out once for all of them.
        for (const LogLine& line : lines) {
            if (!cursor.atStart()) {
                cursor.insertBlock();
            }
            const QDateTime time = QDateTime::fromSecsSinceEpoch(static_cast<qint64>(line.time));
            cursor.insertText(time.toString("HH:mm:ss  "), inColour(colours().muted));
            cursor.insertText(shown(line.text), inColour(colourOfLevel(line.level)));
        }
        cursor.endEditBlock();
    }

    QPlainTextEdit* text_;
    QLabel* limit_ = makeLabel({}, Tone::Muted);
    std::size_t read_ = 0;
    /// Kept in order to colour them again for another theme.
    std::deque<LogLine> lines_;
    int generation_ = 0;
};

} // namespace

RunView* makeLogView() {
    return new LogView;
}

} // namespace paceline
