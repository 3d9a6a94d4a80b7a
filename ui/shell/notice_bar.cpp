#include "ui/shell/notice_bar.h"

#include "ui/theme/widgets.h"

#include <QBoxLayout>
#include <QProgressBar>

namespace paceline {

NoticeBar::NoticeBar() : text_(new ElidedLabel(Tone::Muted)), progress_(new QProgressBar), button_(new QPushButton) {
    text_->setObjectName("notice");
    text_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    progress_->setAccessibleName(tr("Progress"));
    progress_->setTextVisible(false);
    progress_->setFixedSize(140, 6);
    button_->setObjectName("noticeButton");
    button_->setFixedHeight(fontMetrics().height() + 8);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(10);
    row->addWidget(text_, 1);
    row->addWidget(progress_);
    row->addWidget(button_);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(button_, &QPushButton::clicked, this, [this] {
        const auto act = act_; // It may well replace the notice.
        act();
    });
    expiry_.setSingleShot(true);
    expiry_.callOnTimeout(this, [this] { tell({}); });
    tell({});
}

void NoticeBar::tell(const QString& text, const QString& buttonText, const std::function<void()>& act) {
    text_->setText(text);
    button_->setText(buttonText);
    button_->setVisible(act != nullptr);
    progress_->hide();
    act_ = act;
    if (!text.isEmpty()) {
        expiry_.start(std::chrono::seconds(15));
    }
}

void NoticeBar::showProgress(int percent, const std::function<void()>& cancel) {
    if (progress_->isHidden()) {
        tell(tr("Copying runs…"), tr("Cancel"), cancel);
        expiry_.stop();
        progress_->show();
    }
    progress_->setValue(percent);
}

} // namespace paceline
