#include "ui/runs/run_header.h"

#include "ui/runs/run_status.h"
#include "ui/theme/format.h"
#include "ui/views/field_text.h"
#include "ui/views/own_metrics.h"

#include <QBoxLayout>
#include <QProgressBar>

namespace paceline {
namespace {

constexpr int progressSteps = 1000;
constexpr int gap = 28;

} // namespace

RunHeader::RunHeader()
    : tileRow_(new QHBoxLayout), progress_(new QProgressBar), failure_(makeParagraph()),
      failureCard_(makeFailureCard()) {
    name_->setObjectName("runName");
    state_->setObjectName("runState");
    progress_->setAccessibleName(tr("Progress"));
    progress_->setRange(0, progressSteps);
    progress_->setTextVisible(false);
    progress_->setFixedSize(220, 6);

    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(name_);
    auto* line = new QHBoxLayout;
    line->addWidget(state_);
    line->addWidget(remarks_, 1);
    words->addLayout(line);
    remarks_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    remarks_->setObjectName("runRemarks");

    auto* row = new QHBoxLayout;
    row->setSpacing(gap);
    row->addLayout(words, 1);
    row->addWidget(progress_);
    row->addLayout(tileRow_);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addLayout(row);
    column->addWidget(failureCard_);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // Tiles give way, and do not widen the window.
}

void RunHeader::useTiles(const std::vector<Headline>& headlines) {
    const auto isSame = [](const Tile& tile, const Headline& headline) {
        return tile.headline.key == headline.key && tile.headline.title == headline.title;
    };
    if (std::ranges::equal(tiles_, headlines, isSame)) {
        return;
    }
    for (const Tile& tile : std::exchange(tiles_, {})) {
        delete tile.widget;
    }
    for (const Headline& headline : headlines) {
        addTile(headline);
    }
}

void RunHeader::addTile(const Headline& headline) {
    const Tile& tile = tiles_.emplace_back(headline, new QWidget, makeLabel());
    QLabel* caption = makeLabel(headline.title, Tone::Muted);
    caption->setFont(scaledFont(font(), 0.85));
    caption->setText(caption->fontMetrics().elidedText(headline.title, Qt::ElideMiddle, fontMetrics().height() * 11));
    tile.widget->setToolTip(plainToolTip(headline.title));
    tile.value->setFont(scaledFont(font(), 1.3, QFont::DemiBold));
    tile.value->setObjectName(headline.key);
    // A line with Chinese characters is taller, and would push its tile out of the row.
    for (QLabel* label : {tile.value, caption}) {
        label->setFixedHeight(label->fontMetrics().height() + 2);
    }
    auto* column = new QVBoxLayout(tile.widget);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addStretch();
    column->addWidget(tile.value, 0, Qt::AlignRight);
    column->addWidget(caption, 0, Qt::AlignRight);
    tileRow_->addWidget(tile.widget);
}

void RunHeader::showTilesThatFit() {
    const int forName = std::min(name_->sizeHint().expandedTo(state_->sizeHint()).width(), width() / 5);
    int room = width() - forName - (progress_->isHidden() ? 0 : progress_->width() + gap);
    for (const Tile& tile : tiles_) {
        const bool hasValue = !tile.value->text().isEmpty();
        room -= hasValue ? tile.widget->sizeHint().width() + gap : 0;
        tile.widget->setVisible(hasValue && room >= 0);
    }
}

QWidget* RunHeader::makeFailureCard() {
    auto* edit = new QPushButton(tr("Change settings"));
    auto* resume = new QPushButton(tr("Resume")); // Not the primary one: it cures a crash, but not a divergence.
    edit->setObjectName("changeSettings");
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

void RunHeader::showLatest(const RunRecord& run, const RunData& events) {
    if (!isLive(run.status) || !runsCommand(run)) {
        return;
    }
    OwnMetrics metrics;
    addOwnCurves(metrics, events);
    std::vector<Headline> headlines;
    for (const std::string& name : mostTelling(metrics)) {
        headlines.push_back({name, QString::fromStdString(name)});
    }
    useTiles(headlines);
    for (const Tile& tile : tiles_) {
        const CurvePointer curve = events.curve({tile.headline.key});
        const bool hasValue = curve && curve->size() > 0;
        tile.value->setText(hasValue ? tile.headline.format(curve->values()[curve->size() - 1]) : QString());
        // Or the row would shift with every digit.
        tile.value->setMinimumWidth(tile.value->fontMetrics().horizontalAdvance("0.000000"));
        tile.value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    }
    showTilesThatFit();
}

void RunHeader::display(const RunRecord& run) {
    name_->setText(run.id == 0 ? QString::fromStdString(run.name) : shownName(run));
    name_->setToolTip(plainToolTip(name_->text()));
    state_->setText(progressText(run));
    const QString remarks = remarksText(run);
    remarks_->setText(remarks.isEmpty() ? remarks : "  ·  " + remarks);
    remarks_->setToolTip(run.notes.empty() ? QString() : plainToolTip(QString::fromStdString(run.notes)));
    progress_->setVisible(isLive(run.status) && knowsItsEnd(run));
    progress_->setValue(static_cast<int>(run.progress.fraction * progressSteps));
    failure_->setText(shown(run.failure));
    failureCard_->findChild<QWidget*>("resume")->setVisible(run.id == 0 || canResume(run));
    failureCard_->findChild<QWidget*>("changeSettings")->setVisible(!run.isDamaged);
    failureCard_->setVisible(run.status == Status::Failed || !run.failure.empty());
    if (std::exchange(shown_, run.id) == run.id && isLive(run.status) && runsCommand(run)) {
        return;
    }
    useTiles(withBaselines(headlinesOf(std::vector{&run})));
    for (const Tile& tile : tiles_) {
        const auto value = isLive(run.status) ? std::nullopt : tile.headline.valueIn(run);
        tile.value->setText(value ? tile.headline.format(*value) : QString());
    }
    showTilesThatFit();
}

} // namespace paceline
