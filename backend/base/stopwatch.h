#pragma once

#include <chrono>

namespace paceline {

/// Wall time that can be held. It starts running.
class Stopwatch {
public:
    [[nodiscard]] double seconds() const {
        return held_ + (running_ ? std::chrono::duration<double>(Clock::now() - started_).count() : 0);
    }

    void hold() {
        held_ = seconds();
        running_ = false;
    }

    void runFrom(double seconds) {
        held_ = seconds;
        started_ = Clock::now();
        running_ = true;
    }

private:
    using Clock = std::chrono::steady_clock;

    double held_ = 0;
    Clock::time_point started_ = Clock::now();
    bool running_ = true;
};

} // namespace paceline
