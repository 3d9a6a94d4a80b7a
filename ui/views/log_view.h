#pragma once

#include "ui/views/run_view.h"

class QPlainTextEdit;

namespace paceline {

class LogView final : public RunView {
    Q_OBJECT

public:
    LogView();

    void display(const RunRecord& run, const RunData& events) override;

protected:
    void changeEvent(QEvent* event) override;

private:
    void append(const LogLine& line);

    QPlainTextEdit* text_;
    /// Kept in order to colour them again for another theme.
    std::vector<LogLine> lines_;
    int generation_ = 0;
};

} // namespace paceline
