#pragma once

#include "experiment/experiment.h"

#include <QWidget>

class QBoxLayout;
class QToolButton;

namespace paceline {

class DimensionRow;

/// Edits a search space: a row for each dimension, with its option, and its range and scale or its values.
class SpaceEditor final : public QWidget {
    Q_OBJECT

public:
    SpaceEditor();

    /// Offers the options that can be tuned in `experiment`.
    void offerOptionsOf(const Experiment& experiment);
    void display(SearchSpace space);

Q_SIGNALS:
    /// The space as an experiment file spells it.
    void edited(const QString& text);
    /// An end of a range is no number.
    void refused(const QString& problem);

private:
    DimensionRow* addRow();
    [[nodiscard]] bool isListed(const Option& option) const;
    void addUnusedOption();
    void arrange();
    void report();

    Experiment experiment_;
    std::vector<const Option*> tunable_;
    std::vector<DimensionRow*> rows_;
    QBoxLayout* column_;
    QToolButton* add_;
};

} // namespace paceline
