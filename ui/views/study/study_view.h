#pragma once

#include "ui/charts/chart.h"
#include "ui/charts/printed_figure.h"
#include "ui/store/study_reader.h"
#include "ui/views/study/arrangement.h"
#include "ui/views/study/choices.h"

namespace paceline {

/// One tab of the page of a study or a comparison. It is displayed only while it is in front.
class StudyView : public QWidget {
    Q_OBJECT

public:
    /// The arrangement lasts until the next call, or until the view is hidden.
    virtual void display(const Arrangement& arrangement) = 0;

    /// Whether it is to be displayed again when more points have been read.
    [[nodiscard]] virtual bool readsPoints() const { return false; }

    /// Whether the dashes or panels of the second setting show in it.
    [[nodiscard]] virtual bool usesSecondSetting() const { return false; }

    /// Forgets what has no meaning for other runs.
    virtual void reset() {}

Q_SIGNALS:
    /// Asks for display() to be called again.
    void outdated();

protected:
    StudyView(StudyChoices& choices, StudyReader& reader);

    /// Opens the dialog, with the choices that the study remembers.
    void askToSave(const QString& key, Panels panels, std::optional<Panels> withShortLegend = {});

    /// Offers the results that the runs have, and returns the chosen one.
    static Measure chosenMeasure(ChoiceBox& box, const Arrangement& arrangement);

    StudyChoices& choices_;
    StudyReader& reader_;
    /// The row of controls, at the top of `column_`.
    QBoxLayout* controls_ = new QHBoxLayout;
    QBoxLayout* column_ = new QVBoxLayout(this);
};

} // namespace paceline
