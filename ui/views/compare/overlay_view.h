#pragma once

#include "ui/charts/chart.h"
#include "ui/store/study_reader.h"

class QCheckBox;
class QComboBox;
class QGridLayout;

namespace paceline {

/// A chart for each metric of the compared runs, with all of them on it.
class OverlayView final : public QWidget {
    Q_OBJECT

public:
    explicit OverlayView(const Path& home);

    /// The runs must outlive the view. With none, it stops reading.
    void display(const std::vector<const RunRecord*>& runs);
    /// For the page to show beside its tabs.
    [[nodiscard]] QWidget* controls() const { return controls_; }

private:
    void refresh();
    void arrange(const std::vector<std::string>& metrics);

    std::vector<const RunRecord*> runs_;
    StudyReader reader_;
    QWidget* controls_ = new QWidget;
    QComboBox* axis_;
    QCheckBox* joinSeeds_;
    QGridLayout* grid_;
    std::vector<std::string> metrics_;
    std::vector<Chart*> charts_;
};

} // namespace paceline
