#pragma once

#include <QWidget>

namespace paceline {

/// How many rows each class has, as a compact grid of bars.
class ClassBalance final : public QWidget {
    Q_OBJECT

public:
    using Counts = std::vector<std::pair<QString, qint64>>;

    static constexpr std::size_t mostBars = 12;

    ClassBalance();

    /// Of many classes, the largest and the smallest are shown.
    void setCounts(Counts counts);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] int lineHeight() const { return fontMetrics().height() + 5; }
    [[nodiscard]] int lines() const;

    Counts counts_;
    qint64 largest_ = 1;
};

} // namespace paceline
