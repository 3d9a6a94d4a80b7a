#include "ui/shell/start_page.h"

#include "ui/theme/format.h"
#include "ui/theme/icons.h"
#include "ui/theme/widgets.h"

#include <QGridLayout>

namespace paceline {
namespace {

constexpr int widestStartPage = 1000;
constexpr int narrowestPresetCard = 290;

} // namespace

StartPage::StartPage() {
    auto* content = new QWidget;
    content->setMaximumWidth(widestStartPage);
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(28, 32, 28, 24);
    column->setSpacing(0);
    QLabel* title = makeLabel(tr("Start an experiment"));
    title->setFont(scaledFont(font(), 1.9, QFont::DemiBold));
    column->addWidget(title);
    column->addWidget(makeParagraph(
        tr("Presets run as they are. To use your own script or data, drop it on the window."), Tone::Muted));
    column->addSpacing(22);
    column->addWidget(makeLeadingCard(presets().front()));
    std::map<QString, std::size_t> places;
    for (const Preset& preset : std::span(presets()).subspan(1)) {
        if (!preset.featured) {
            continue;
        }
        const auto [place, isNew] = places.emplace(shown(preset.group), groups_.size());
        if (isNew) {
            column->addSpacing(26);
            column->addWidget(makeLabel(place->first, Tone::Title));
            column->addSpacing(10);
            column->addLayout(groups_.emplace_back(new QGridLayout).grid);
            groups_.back().grid->setSpacing(12);
        }
        Group& group = groups_[place->second];
        group.grid->addWidget(group.cards.emplace_back(makeCard(preset)));
    }
    column->addStretch(1);

    QScrollArea* scroll = makeScrollArea(content);
    scroll->setAlignment(Qt::AlignHCenter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scroll);
}

QBoxLayout* StartPage::makeButtons(const Preset& preset, bool leading) {
    if (preset.needsData) {
        auto* setUp = new QPushButton(tr("Choose the data…"));
        setUp->setObjectName("edit-" + preset.name);
        setUp->setAccessibleName(tr("Choose the data for %1").arg(shown(preset.title)));
        connect(setUp, &QPushButton::clicked, this, [this, &preset] { Q_EMIT editRequested(preset); });
        auto* row = new QHBoxLayout;
        row->addWidget(setUp);
        row->addStretch();
        return row;
    }
    QPushButton* start = leading ? makePrimaryButton(tr("Start")) : new QPushButton(tr("Start"));
    start->setObjectName("start-" + preset.name);
    start->setAccessibleName(tr("Start %1").arg(shown(preset.title)));
    start->setAutoDefault(true);
    auto* edit = new QToolButton;
    edit->setText(tr("Customise…"));
    edit->setAutoRaise(true);
    edit->setObjectName("edit-" + preset.name);
    edit->setAccessibleName(tr("Customise %1").arg(shown(preset.title)));
    if (leading) {
        start->setMinimumSize(120, 38);
        setFocusProxy(start);
    }
    edit->setMinimumHeight(std::max(start->minimumHeight(), start->sizeHint().height()));
    connect(start, &QPushButton::clicked, this, [this, &preset] { Q_EMIT startRequested(preset); });
    connect(edit, &QToolButton::clicked, this, [this, &preset] { Q_EMIT editRequested(preset); });
    auto* row = new QBoxLayout(leading ? QBoxLayout::RightToLeft : QBoxLayout::LeftToRight);
    row->setSpacing(8);
    row->addWidget(start);
    row->addWidget(edit);
    row->addStretch();
    return row;
}

QWidget* StartPage::makeLeadingCard(const Preset& preset) {
    QLabel* picture = makeLabel();
    picture->setPixmap(themedIcon("paceline").pixmap(64));
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addStretch();
    words->addWidget(makeLabel(shown(preset.title), Tone::Title));
    words->addWidget(makeParagraph(shown(preset.summary), Tone::Muted));
    words->addStretch();
    auto* card = new Card(Card::Tint::Accent);
    card->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    auto* row = new QHBoxLayout(card);
    row->setContentsMargins(22, 22, 24, 22);
    row->setSpacing(18);
    row->addWidget(picture);
    row->addLayout(words, 1);
    row->addLayout(makeButtons(preset, true));
    return card;
}

QWidget* StartPage::makeCard(const Preset& preset) {
    QLabel* summary = makeParagraph(shown(preset.summary), Tone::Muted);
    summary->setAlignment(Qt::AlignTop);
    auto* card = new Card;
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(16, 14, 16, 14);
    column->setSpacing(4);
    column->addWidget(makeParagraph(shown(preset.title), Tone::Heading));
    column->addWidget(summary, 1);
    column->addSpacing(8);
    column->addLayout(makeButtons(preset, false));
    return card;
}

void StartPage::resizeEvent(QResizeEvent* /*event*/) {
    const int columns = std::max(std::min(width(), widestStartPage) / narrowestPresetCard, 1);
    if (columns == columns_) {
        return;
    }
    for (const auto& [grid, cards] : groups_) {
        for (int column = 0; column < std::max(columns, columns_); ++column) {
            grid->setColumnStretch(column, column < columns ? 1 : 0);
        }
        int place = 0;
        for (QWidget* card : cards) {
            grid->removeWidget(card);
            grid->addWidget(card, place / columns, place % columns);
            ++place;
        }
    }
    columns_ = columns;
}

} // namespace paceline
