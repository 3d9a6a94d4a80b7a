#pragma once

#include "ui/theme/widgets.h"
#include "ui/views/study/variants.h"

class QTreeWidget;

namespace paceline {

/// A row for each variant of a study, with the mean and standard deviation of its results.
class VariantTable final : public Card {
    Q_OBJECT

public:
    VariantTable();

    /// `leading` is the study's study.metric.
    void display(const std::vector<StudyVariant>& variants, const std::string& leading = {});

protected:
    void changeEvent(QEvent* event) override;

private:
    void paintSwatches();

    QTreeWidget* table_;
};

} // namespace paceline
