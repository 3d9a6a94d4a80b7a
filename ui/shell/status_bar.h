#pragma once

#include "base/files.h"

#include <QStatusBar>
#include <QThreadPool>
#include <QTimer>

namespace paceline {

/// A button for each service that listens, which opens its dialog. It shows only while there is one.
class StatusBar final : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Path home);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void look();
    void display(const std::vector<int>& ports);

    Path home_;
    std::vector<int> ports_;
    QList<QWidget*> buttons_;
    QTimer timer_;
    /// The home may be on a slow disk. Last, so that its thread has ended before the other members go.
    QThreadPool pool_;
};

} // namespace paceline
