#include "ui/shell/blank_page.h"

#include <QBoxLayout>

namespace paceline {

BlankPage::BlankPage() {
    reason_->setObjectName("historyProblem");
    reason_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(120, 0, 120, 0);
    column->addStretch(2);
    for (QLabel* label : {headline_, reason_}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    column->addStretch(3);
}

void BlankPage::explain(const QString& headline, const QString& reason) {
    headline_->setText(reason.isEmpty() ? QString() : headline);
    reason_->setText(reason);
}

} // namespace paceline
