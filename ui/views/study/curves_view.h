#pragma once

#include "ui/views/study/study_plots.h"
#include "ui/views/study/study_view.h"

#include <QCheckBox>
#include <QGridLayout>

namespace paceline {

/// One metric large, in panels if a setting takes those, and the others beside it. They zoom and hide curves together.
class CurvesView final : public StudyView {
    Q_OBJECT

public:
    CurvesView(StudyChoices& choices, StudyReader& reader);

    void display(const Arrangement& arrangement) override;
    [[nodiscard]] bool usesSecondSetting() const override { return true; }
    [[nodiscard]] bool readsPoints() const override { return true; }
    void reset() override;

private:
    /// A chart, and the place of what it shows among the plots.
    struct Slot {
        Chart* chart = nullptr;
        std::size_t plot = 0;
        std::string key;
    };

    Chart* addChart(std::vector<Slot>& places, const QString& name);
    void fill(Slot& slot, std::size_t place, Plot plot, bool isLarge);
    void showLarge();
    void showSmall();
    void follow(const Chart& leader);
    void save(std::size_t place);
    void tellWhatIsLeftOut();

    const Arrangement* arrangement_ = nullptr;
    /// The large one first. Only those in sight have their seeds joined.
    std::vector<StudyPlot> plots_;
    /// What all charts share, but for the range of x, which those with the same axis do.
    Viewpoint shared_;
    std::map<QString, std::optional<Span>> zooms_;
    bool showsAll_ = false;

    std::vector<Slot> large_;
    std::vector<Slot> small_;
    ChoiceBox* axis_;
    QCheckBox* joinSeeds_ = new QCheckBox(tr("Seeds as bands"));
    ElidedLabel* note_ = new ElidedLabel(Tone::Muted);
    QGridLayout* panels_ = new QGridLayout;
    QBoxLayout* side_ = new QVBoxLayout;
    QWidget* sideArea_ = nullptr;
    QToolButton* more_ = new QToolButton;
};

} // namespace paceline
