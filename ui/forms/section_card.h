#pragma once

#include "experiment/experiment.h"
#include "experiment/schema.h"
#include "ui/forms/option_field.h"
#include "ui/theme/widgets.h"

#include <set>

namespace paceline {

/// The fields of one section of the schema: the common ones, and on request the others.
class SectionCard final : public Card {
    Q_OBJECT

public:
    explicit SectionCard(const Section& section);

    [[nodiscard]] const std::vector<OptionField*>& fields() const { return fields_; }
    /// Shows the fields whose keys are `offered`. Those in `pinned` show even while the section is folded.
    void showFields(const std::set<std::string>& offered, const std::set<std::string>& pinned);

Q_SIGNALS:
    void foldingChanged();

private:
    std::vector<OptionField*> fields_;
    QToolButton* more_ = new QToolButton;
    bool unfolded_ = false;
};

} // namespace paceline
