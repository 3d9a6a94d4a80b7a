#pragma once

#include "ui/views/study/study_view.h"

namespace paceline {

/// Any result against one setting, and as a heat map against two.
class SettingView final : public StudyView {
    Q_OBJECT

public:
    SettingView(StudyChoices& choices, StudyReader& reader);

    void display(const Arrangement& arrangement) override;
    [[nodiscard]] bool usesSecondSetting() const override { return true; }

private:
    void present(Chart& chart, Plot plot, const std::string& key);

    ChoiceBox* result_;
    ChoiceBox* setting_;
    ChoiceBox* other_;
    Chart* chart_ = new Chart;
    Chart* map_ = new Chart;
};

/// For a setting's values, as Arrangement::placeOf() has them.
Axis axisOfSetting(const Factor& setting);

} // namespace paceline
