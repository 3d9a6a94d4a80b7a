#include "ui/views/common_views.h"

#include "ui/theme/format.h"
#include "ui/theme/theme.h"
#include "ui/theme/widgets.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QPlainTextEdit>
#include <QScrollBar>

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
        text_->setReadOnly(true);
        text_->setFrameShape(QFrame::NoFrame);
        text_->setFont(fixedFont());
        text_->setMaximumBlockCount(mostLogLines);
        text_->setAccessibleName(tr("Log"));
        text_->setPlaceholderText(tr("Nothing has been logged."));
        auto* card = new Card;
        (new QVBoxLayout(card))->addWidget(text_);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(card);
    }

    void display(const RunRecord& /*run*/, const RunData& events) override {
        if (std::exchange(generation_, events.generation()) != events.generation()) {
            lines_.clear();
            text_->clear();
        }
        QScrollBar* bar = text_->verticalScrollBar();
        const bool follows = bar->value() == bar->maximum();
        while (lines_.size() < events.log().size()) {
            lines_.push_back(events.log()[lines_.size()]);
            if (events.log().size() - lines_.size() < mostLogLines) {
                append(lines_.back());
            }
        }
        if (follows) {
            bar->setValue(bar->maximum());
        }
    }

protected:
    void changeEvent(QEvent* event) override {
        if (event->type() == QEvent::PaletteChange && !lines_.empty()) {
            text_->clear();
            for (const LogLine& line : std::span(lines_).last(std::min<std::size_t>(lines_.size(), mostLogLines))) {
                append(line);
            }
        }
        RunView::changeEvent(event);
    }

private:
    void append(const LogLine& line) {
        QTextCursor cursor(text_->document());
        cursor.movePosition(QTextCursor::End);
        if (!cursor.atStart()) {
            QTextBlockFormat spaced;
            spaced.setTopMargin(4);
            cursor.insertBlock(spaced);
        }
        const QDateTime time = QDateTime::fromSecsSinceEpoch(static_cast<qint64>(line.time));
        cursor.insertText(time.toString("HH:mm:ss  "), inColour(colours().muted));
        cursor.insertText(shown(line.text), inColour(colourOfLevel(line.level)));
    }

    QPlainTextEdit* text_;
    /// Kept in order to colour them again for another theme.
    std::vector<LogLine> lines_;
    int generation_ = 0;
};

} // namespace

RunView* makeLogView() {
    return new LogView;
}

} // namespace paceline
