#pragma once

#include "base/stopwatch.h"

#include <QEventLoop>
#include <QTimer>

#include <algorithm>

namespace paceline::test {

/// Times the gaps in the event loop of the window's thread.
class StallWatch {
public:
    StallWatch() {
        heartbeat_.callOnTimeout([this] {
            longest = std::max(longest, sinceBeat_.seconds());
            sinceBeat_.runFrom(0);
        });
        heartbeat_.start(1);
    }

    /// In seconds.
    double longest = 0;

private:
    Stopwatch sinceBeat_;
    QTimer heartbeat_;
};

inline void idle(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

} // namespace paceline::test
