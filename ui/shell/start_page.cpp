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
        tr("Begin with one of these three, or with a preset below. You can also drop a file on the window."),
        Tone::Muted));
    column->addSpacing(20);
    addLeadingCards(*column);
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
        start->setMinimumWidth(90);
        setFocusProxy(start);
    }
    edit->setMinimumHeight(std::max(start->minimumHeight(), start->sizeHint().height()));
    connect(start, &QPushButton::clicked, this, [this, &preset] { Q_EMIT startRequested(preset); });
    connect(edit, &QToolButton::clicked, this, [this, &preset] { Q_EMIT editRequested(preset); });
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(start);
    row->addWidget(edit);
    row->addStretch();
    return row;
}

QAbstractButton* StartPage::makeChooser(const char* name, const QString& text, QFileDialog::FileMode mode,
                                        const QString& filter) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    connect(button, &QPushButton::clicked, this, [this, mode, filter] {
        auto* dialog = new QFileDialog(this, {}, {}, filter);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setFileMode(mode);
        connect(dialog, &QFileDialog::fileSelected, this, &StartPage::pathChosen);
        dialog->open();
    });
    return button;
}

void StartPage::addLeadingCards(QBoxLayout& column) {
    Group& group = groups_.emplace_back(new QGridLayout);
    group.grid->setSpacing(12);
    column.addLayout(group.grid);
    const auto add = [&group](const char* icon, const QString& title, const QString& summary, QBoxLayout* buttons) {
        auto* picture = new QToolButton;
        picture->setIcon(themedIcon(icon, &Colours::accent));
        picture->setIconSize({24, 24});
        picture->setAutoRaise(true);
        picture->setFocusPolicy(Qt::NoFocus);
        picture->setAttribute(Qt::WA_TransparentForMouseEvents);
        auto* heading = new QHBoxLayout;
        heading->addWidget(picture);
        heading->addWidget(makeParagraph(title, Tone::Title), 1);
        QLabel* words = makeParagraph(summary, Tone::Muted);
        words->setAlignment(Qt::AlignTop);
        auto* inside = new QVBoxLayout(group.cards.emplace_back(new Card(Card::Tint::Accent)));
        inside->setContentsMargins(16, 14, 16, 16);
        inside->addLayout(heading);
        inside->addWidget(words, 1);
        inside->addSpacing(8);
        inside->addLayout(buttons);
        group.grid->addWidget(group.cards.back());
    };
    const auto rowOf = [](std::initializer_list<QAbstractButton*> buttons) {
        auto* row = new QHBoxLayout;
        row->setSpacing(8);
        for (QAbstractButton* button : buttons) {
            row->addWidget(button);
        }
        row->addStretch();
        return row;
    };
    const Preset& first = presets().front();
    add("play", shown(first.title), shown(first.summary), makeButtons(first, true));
    add("table", tr("Your data"),
        tr("Train on a table, images or text of your own. The form shows what was read before anything starts."),
        rowOf({makeChooser("chooseData", tr("A file…"), QFileDialog::ExistingFile),
               makeChooser("chooseFolder", tr("A folder…"), QFileDialog::Directory)}));
    add("code", tr("Your script"),
        tr("Run your Python script as it is. Paceline charts the numbers that it prints, and sweeps its parameters."),
        rowOf({makeChooser("chooseScript", tr("Choose a script…"), QFileDialog::ExistingFile,
                           tr("Python scripts (*.py)"))}));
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
