#pragma once

#include "history/run_record.h"
#include "ui/charts/chart.h"

class QComboBox;

namespace paceline {

/// Any result of the compared runs against any setting in which they differ.
class SettingView final : public QWidget {
    Q_OBJECT

public:
    SettingView();

    /// The runs must outlive the view.
    void display(const std::vector<const RunRecord*>& runs);
    /// For the page to show beside its tabs.
    [[nodiscard]] QWidget* controls() const { return controls_; }

private:
    void refresh();

    std::vector<const RunRecord*> runs_;
    QWidget* controls_ = new QWidget;
    QComboBox* result_;
    QComboBox* setting_;
    Chart* chart_;
};

} // namespace paceline
