#include "ui/methods/federated_tuning/axis_choice.h"

#include "ui/theme/widgets.h"

#include <QBoxLayout>
#include <QComboBox>

namespace paceline {

AxisChoice::AxisChoice() : x_(new QComboBox), y_(new QComboBox) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (const auto& [box, name, title] : {std::tuple(x_, "spaceX", tr("Across")), {y_, "spaceY", tr("Up")}}) {
        box->setObjectName(name);
        box->setAccessibleName(title);
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(box, &QComboBox::activated, this, &AxisChoice::picked);
        row->addSpacing(4);
        row->addWidget(makeLabel(title, Tone::Muted));
        row->addWidget(box);
    }
}

void AxisChoice::offer(const SearchSpace& space, const QString& lossTitle) {
    for (QComboBox* box : {x_, y_}) {
        box->clear();
        for (const Dimension& dimension : space) {
            box->addItem(dimensionTitle(dimension));
        }
    }
    y_->addItem(lossTitle);
    y_->setCurrentIndex(1);
}

SpaceAxes AxisChoice::axes() const {
    return {static_cast<std::size_t>(x_->currentIndex()), static_cast<std::size_t>(y_->currentIndex())};
}

} // namespace paceline
