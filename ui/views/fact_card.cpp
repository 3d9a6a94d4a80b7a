#include "ui/views/fact_card.h"

#include "ui/theme/format.h"

#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>

namespace paceline {

FactCard::FactCard(const QString& title) : grid_(new QGridLayout(this)) {
    grid_->setContentsMargins(16, 12, 16, 12);
    grid_->setVerticalSpacing(5);
    grid_->setHorizontalSpacing(14);
    grid_->setColumnMinimumWidth(0, fontMetrics().height() * 10);
    grid_->setColumnStretch(1, 1);
    grid_->addWidget(makeLabel(title, Tone::Heading), 0, 0, 1, 2);
}

void FactCard::add(const QString& name, const QString& value, const QString& key) {
    constexpr int mostFacts = 400;
    const int row = grid_->rowCount();
    if (++count_ > mostFacts) {
        if (rest_ == nullptr) {
            grid_->addWidget(rest_ = makeParagraph({}, Tone::Muted), row, 0, 1, 2);
        }
        rest_->setText(shown(Text::tr("And %1 more, which “paceline show” prints.").arg(count_ - mostFacts)));
        return;
    }
    auto* text = new ElidedLabel;
    text->setText(value);
    text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    text->setContextMenuPolicy(Qt::ActionsContextMenu);
    text->addAction(shown(Text::tr("Copy")), [value] { QGuiApplication::clipboard()->setText(value); });
    text->setToolTip(plainToolTip(value));
    QLabel* label =
        makeLabel(fontMetrics().elidedText(name, Qt::ElideMiddle, fontMetrics().height() * 17), Tone::Muted);
    label->setToolTip(plainToolTip(key.isEmpty() || key == name ? name : name + "\n" + key));
    grid_->addWidget(label, row, 0);
    grid_->addWidget(text, row, 1);
}

void FactCard::addButton(QWidget* button) {
    grid_->addWidget(button, 0, 1, Qt::AlignRight);
}

} // namespace paceline
