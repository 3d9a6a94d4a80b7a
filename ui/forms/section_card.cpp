#include "ui/forms/section_card.h"

#include "ui/theme/format.h"
#include "ui/theme/icons.h"

#include <QBoxLayout>

namespace paceline {

SectionCard::SectionCard(const Section& section) {
    more_->setAutoRaise(true);
    more_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    more_->setIconSize({12, 12});
    more_->setFont(scaledFont(font(), 0.92));
    connect(more_, &QToolButton::clicked, this, [this] {
        unfolded_ = !unfolded_;
        Q_EMIT foldingChanged();
    });

    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(16, 10, 10, 14);
    auto* heading = new QHBoxLayout;
    rows->addLayout(heading);
    heading->addWidget(makeLabel(shown(section.title), Tone::Heading), 1);
    heading->addWidget(more_);
    for (const bool common : {true, false}) {
        for (const Option& option : section.options) {
            if (option.common == common) {
                rows->addWidget(fields_.emplace_back(new OptionField(option)));
            }
        }
    }
}

void SectionCard::showFields(const std::set<std::string>& offered, const std::set<std::string>& pinned) {
    int applying = 0;
    int foldable = 0;
    for (OptionField* field : fields_) {
        const Option& option = field->option();
        const bool applies = offered.contains(option.key);
        const bool folds = !option.common && !pinned.contains(option.key);
        field->setVisible(applies && (unfolded_ || !folds));
        applying += applies ? 1 : 0;
        foldable += applies && folds ? 1 : 0;
    }
    more_->setText(unfolded_ ? tr("Fewer options") : tr("More options (%1)").arg(foldable));
    more_->setIcon(themedIcon(unfolded_ ? "down" : "right", &Colours::muted));
    more_->setVisible(foldable > 0);
    setVisible(applying > 0);
}

} // namespace paceline
