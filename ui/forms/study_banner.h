#pragma once

#include "experiment/experiment.h"
#include "ui/theme/widgets.h"

namespace paceline {

/// Says which runs a study will make. It hides itself for an experiment that is none.
class StudyBanner final : public Card {
    Q_OBJECT

public:
    StudyBanner();

    void display(const Experiment& experiment);

Q_SIGNALS:
    void dropRequested();

private:
    QLabel* count_ = makeLabel({}, Tone::Heading);
    QLabel* parts_ = makeParagraph({}, Tone::Muted);
};

} // namespace paceline
