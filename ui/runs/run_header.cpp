#include "ui/runs/run_header.h"

#include "core/numbers.h"
#include "ui/runs/run_status.h"
#include "ui/theme/format.h"

#include <QBoxLayout>
#include <QProgressBar>

namespace paceline {
namespace {

constexpr int progressSteps = 1000;

} // namespace

RunHeader::RunHeader() : progress_(new QProgressBar), failure_(makeParagraph()), failureCard_(makeFailureCard()) {
    name_->setObjectName("runName");
    state_->setObjectName("runState");
    progress_->setAccessibleName(tr("Progress"));
    progress_->setRange(0, progressSteps);
    progress_->setTextVisible(false);
    progress_->setFixedSize(220, 6);

    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(name_);
    words->addWidget(state_);

    const auto percent = [](double value) { return shownPercent(value, 2); };
    const auto number = [](double value) { return shownNumber(value); };
    auto* row = new QHBoxLayout;
    row->setSpacing(28);
    row->addLayout(words, 1);
    row->addWidget(progress_);
    row->addWidget(addTile("test_accuracy", tr("Test accuracy"), percent));
    row->addWidget(addTile("validation_accuracy", tr("Validation accuracy"), percent));
    row->addWidget(addTile("steps", tr("Steps kept"), number));
    row->addWidget(addTile("total_steps", tr("Steps computed"), number));
    row->addWidget(addTile("train_seconds", tr("Time"),
                           [](double value) { return QString::fromStdString(formatDuration(value)); }));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addLayout(row);
    column->addWidget(failureCard_);
}

QWidget* RunHeader::addTile(const std::string& key, const QString& title, QString (*format)(double)) {
    const Tile& tile = tiles_.emplace_back(key, format, new QWidget, makeLabel());
    QLabel* caption = makeLabel(title, Tone::Muted);
    caption->setFont(scaledFont(font(), 0.85));
    tile.value->setFont(scaledFont(font(), 1.3, QFont::DemiBold));
    tile.value->setObjectName(key);
    auto* column = new QVBoxLayout(tile.widget);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addStretch();
    column->addWidget(tile.value, 0, Qt::AlignRight);
    column->addWidget(caption, 0, Qt::AlignRight);
    return tile.widget;
}

QWidget* RunHeader::makeFailureCard() {
    auto* edit = new QPushButton(tr("Change settings"));
    QPushButton* resume = makePrimaryButton(tr("Resume"));
    resume->setObjectName("resume");
    failure_->setObjectName("failure");
    failure_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    connect(edit, &QPushButton::clicked, this, &RunHeader::editRequested);
    connect(resume, &QPushButton::clicked, this, &RunHeader::resumeRequested);
    auto* card = new Card(Card::Tint::Danger);
    auto* row = new QHBoxLayout(card);
    row->setContentsMargins(14, 8, 8, 8);
    row->addWidget(failure_, 1);
    row->addWidget(edit);
    row->addWidget(resume);
    return card;
}

void RunHeader::display(const RunRecord& run) {
    name_->setText(QString::fromStdString(run.name));
    name_->setToolTip(plainToolTip(name_->text()));
    state_->setText(progressText(run));
    progress_->setVisible(isLive(run.status));
    progress_->setValue(static_cast<int>(run.progress.fraction * progressSteps));
    failure_->setText(shown(run.failure));
    failureCard_->setVisible(run.status == Status::Failed);
    for (const Tile& tile : tiles_) {
        const auto value = isLive(run.status) ? std::nullopt : run.result(tile.key);
        tile.value->setText(value ? tile.format(*value) : QString());
        tile.widget->setVisible(value.has_value());
    }
}

} // namespace paceline
