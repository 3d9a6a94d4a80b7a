#pragma once

#include "experiment/experiment.h"
#include "ui/theme/widgets.h"

#include <QTabBar>

class QBoxLayout;

namespace paceline {

/// Says which runs Start will make and how long they will take. It has the seeds, and a tab for each variant.
class StudyBanner final : public Card {
    Q_OBJECT

public:
    StudyBanner();

    /// `variant` is the place of the one that the form edits, or -1 for what all share.
    void display(const Experiment& experiment, int variant, const QString& problem);

    /// For a study that has some of its runs already: how many are new, or why it cannot grow so.
    void showGrowth(std::optional<std::size_t> added, const QString& problem);
    void showTime(const QString& estimate);

Q_SIGNALS:
    void dropRequested();
    /// By one more or one fewer.
    void seedsChanged(int offset);
    void variantAdded();
    void variantRemoved();
    void variantChosen(int variant);

private:
    QBoxLayout* makeSeedRow();
    void setProblem(const QString& problem);

    double runs_ = 1;
    QLabel* count_ = makeLabel({}, Tone::Heading);
    QLabel* time_ = new ElidedLabel(Tone::Muted);
    QLabel* parts_ = new ElidedLabel(Tone::Muted);
    QLabel* problem_ = makeParagraph({}, Tone::Danger);
    QWidget* seedRow_ = new QWidget;
    QLabel* seeds_ = makeLabel();
    QToolButton* fewerSeeds_ = makeIconButton("less", tr("One seed fewer"));
    QToolButton* addVariant_ = makeAddButton(tr("Add a variant"));
    QToolButton* removeVariant_ = makeIconButton("delete", tr("Remove this variant"));
    QPushButton* drop_ = new QPushButton(tr("Drop the study"));
    QWidget* variantRow_ = new QWidget;
    QTabBar* variants_ = new QTabBar;
};

} // namespace paceline
