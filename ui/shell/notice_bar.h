#pragma once

#include <QTimer>
#include <QWidget>

#include <functional>

class QLabel;
class QProgressBar;
class QPushButton;

namespace paceline {

/// The right end of the toolbar: what has just happened or is under way, with one thing to do about it.
class NoticeBar final : public QWidget {
    Q_OBJECT

public:
    NoticeBar();

    /// For a few seconds.
    void tell(const QString& text, const QString& buttonText = {}, const std::function<void()>& act = {});
    /// Until the next call.
    void showProgress(int percent, const std::function<void()>& cancel);

private:
    QLabel* text_;
    QProgressBar* progress_;
    QPushButton* button_;
    std::function<void()> act_;
    QTimer expiry_;
};

} // namespace paceline
