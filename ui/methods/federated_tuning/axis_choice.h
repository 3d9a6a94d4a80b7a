#pragma once

#include "ui/methods/federated_tuning/trial_plots.h"

#include <QWidget>

class QComboBox;

namespace paceline {

/// Picks what a chart of a search space shows across and up.
class AxisChoice final : public QWidget {
    Q_OBJECT

public:
    AxisChoice();

    void offer(const SearchSpace& space, const QString& lossTitle);
    [[nodiscard]] SpaceAxes axes() const;

Q_SIGNALS:
    void picked();

private:
    QComboBox* x_;
    QComboBox* y_;
};

} // namespace paceline
