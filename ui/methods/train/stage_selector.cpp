#include "ui/methods/train/stage_selector.h"

#include "ui/theme/widgets.h"

#include <QBoxLayout>

namespace paceline {
namespace {

constexpr int mostStageButtons = 9;

} // namespace

StageSelector::StageSelector()
    : previous_(makeIconButton("left", tr("Previous stage"))), next_(makeIconButton("right", tr("Next stage"))) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(makeLabel(tr("Stage"), Tone::Muted));
    row->addSpacing(4);
    row->addWidget(previous_);
    for (int place = 0; place < mostStageButtons; ++place) {
        QToolButton* button = numbers_.emplace_back(new QToolButton);
        button->setAutoRaise(true);
        button->setCheckable(true);
        button->setMinimumWidth(previous_->sizeHint().width());
        button->setFixedHeight(previous_->sizeHint().height());
        connect(button, &QToolButton::clicked, this, [this, place] { pick(first_ + place); });
        row->addWidget(button);
    }
    row->addWidget(next_);
    row->addSpacing(6);
    row->addWidget(follow_);
    previous_->setObjectName("previousStage");
    follow_->setObjectName("followStages");
    follow_->setText(tr("Follow live"));
    follow_->setAutoRaise(true);
    follow_->setCheckable(true);
    follow_->setFixedHeight(previous_->sizeHint().height());
    connect(previous_, &QToolButton::clicked, this, [this] { pick(stage() - 1); });
    connect(next_, &QToolButton::clicked, this, [this] { pick(stage() + 1); });
    connect(follow_, &QToolButton::clicked, this, [this](bool follows) { pick(follows ? 0 : stage()); });
    refresh();
}

void StageSelector::setStages(int count, bool live) {
    follow_->setVisible(live);
    if (std::exchange(count_, count) != count) {
        refresh();
    }
}

void StageSelector::pick(int stage) {
    picked_ = stage;
    refresh();
    Q_EMIT picked();
}

void StageSelector::refresh() {
    first_ = std::clamp(stage() - mostStageButtons / 2, 1, std::max(count_ - mostStageButtons + 1, 1));
    int number = first_;
    for (QToolButton* button : numbers_) {
        button->setText(QString::number(number));
        button->setAccessibleName(tr("Stage %1").arg(number));
        button->setChecked(number == stage());
        button->setVisible(number++ <= count_);
    }
    previous_->setEnabled(stage() > 1);
    next_->setEnabled(stage() < count_);
    follow_->setChecked(picked_ == 0);
}

} // namespace paceline
