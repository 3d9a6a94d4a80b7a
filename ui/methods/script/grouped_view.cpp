#include "ui/methods/script/grouped_view.h"

#include "ui/theme/format.h"
#include "ui/theme/icons.h"
#include "ui/theme/widgets.h"
#include "ui/views/metric_plots.h"

#include <QCollator>
#include <QGridLayout>
#include <QLineEdit>

namespace paceline {
namespace {

constexpr int cardsAcross = 3;
constexpr int cardsAtOnce = 12;
/// Groups start folded once so many cards are above them.
constexpr std::size_t mostCardsUnasked = 24;
constexpr std::size_t mostGroups = 200;
constexpr int lowestCard = 205;

struct NameGroup {
    std::string prefix;
    Strings names;
};

/// Groups with a loss or a score come first. Numbers in names count by their value.
std::vector<NameGroup> groupByPrefix(const OwnMetrics& metrics, const QString& filter) {
    QCollator collator(QLocale::English);
    collator.setNumericMode(true);
    const auto sortBy = [&collator](auto& items, const auto& keyOf) {
        std::ranges::stable_sort(items, [&](const auto& left, const auto& right) {
            const auto [leftRank, leftName] = keyOf(left);
            const auto [rightRank, rightName] = keyOf(right);
            return leftRank != rightRank
                       ? leftRank < rightRank
                       : collator(QString::fromStdString(leftName), QString::fromStdString(rightName));
        });
    };
    std::map<std::string, Strings> byPrefix;
    for (const auto& [name, interest] : metrics) {
        if (QString::fromStdString(name).contains(filter, Qt::CaseInsensitive)) {
            const std::size_t slash = name.find('/');
            byPrefix[name.substr(0, slash == std::string::npos ? 0 : slash)].push_back(name);
        }
    }
    std::vector<NameGroup> groups;
    for (auto& [prefix, names] : byPrefix) {
        sortBy(names,
               [&](const std::string& name) { return std::pair(std::max(metrics.at(name), Interest::Loss), name); });
        groups.push_back({prefix, std::move(names)});
    }
    sortBy(groups, [&](const NameGroup& group) {
        return std::pair(std::pair(metrics.at(group.names.front()) > Interest::Loss, group.prefix.empty()),
                         group.prefix);
    });
    return groups;
}

} // namespace

/// The cards of one prefix, under a heading that folds them.
class CardGroup final : public QWidget {
public:
    CardGroup(const std::string& prefix, bool startsUnfolded)
        : isUnfolded(startsUnfolded),
          title_(prefix.empty() ? shown(Text::tr("Other")) : QString::fromStdString(prefix)) {
        heading->setObjectName("group-" + prefix);
        heading->setAutoRaise(true);
        heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        heading->setIconSize({12, 12});
        heading->setFont(scaledFont(font(), 1, QFont::DemiBold));
        more->setObjectName("more-" + prefix);
        more->setAutoRaise(true);
        grid_->setSpacing(10);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(2);
        column->addWidget(heading, 0, Qt::AlignLeft | Qt::AlignTop);
        column->addLayout(grid_, 1);
        column->addWidget(more, 0, Qt::AlignHCenter);
    }

    /// `cards` are the first of its `count`.
    void display(const std::vector<QWidget*>& cards, int count, bool isOpen) {
        across = count == 4 ? 2 : std::min(count, cardsAcross);
        down = (static_cast<int>(cards.size()) + across - 1) / across;
        span = std::min(count, cardsAcross);
        while (const QLayoutItem* item = grid_->takeAt(0)) {
            delete item;
        }
        for (int column = 0; column < cardsAcross; ++column) {
            grid_->setColumnStretch(column, column < across ? 1 : 0);
        }
        for (int place = 0; QWidget* card : cards) {
            grid_->addWidget(card, place / across, place % across);
            card->show();
            ++place;
        }
        const QString title =
            fontMetrics().elidedText(title_, Qt::ElideMiddle, fontMetrics().height() * 14).replace("&", "&&");
        heading->setText(isOpen ? title : QString("%1 (%2)").arg(title, shownNumber(count)));
        heading->setIcon(themedIcon(isOpen ? "down" : "right", &Colours::muted));
        more->setText(shown(Text::tr("Show more (%1)").arg(count - std::ssize(cards))));
        more->setVisible(isOpen && std::ssize(cards) < count);
    }

    bool isUnfolded;
    int limit = cardsAtOnce;
    /// How many cards wide it is on the page.
    int span = 1;
    int across = 1;
    int down = 0;
    QToolButton* heading = new QToolButton;
    QToolButton* more = new QToolButton;

private:
    QString title_;
    QGridLayout* grid_ = new QGridLayout;
};

GroupedView::GroupedView() : grid_(new QGridLayout), filter_(new QLineEdit), note_(makeLabel({}, Tone::Muted)) {
    filter_->setObjectName("nameFilter");
    filter_->setPlaceholderText(shown(Text::tr("Filter by name")));
    filter_->setAccessibleName(filter_->placeholderText());
    filter_->addAction(themedIcon("filter", &Colours::muted), QLineEdit::LeadingPosition);
    filter_->setClearButtonEnabled(true);
    filter_->setAcceptDrops(false);
    filter_->setFixedWidth(fontMetrics().height() * 11);
    connect(filter_, &QLineEdit::textChanged, this, [this] {
        isArranged_ = false;
        Q_EMIT outdated();
    });
    note_->setAlignment(Qt::AlignCenter);
    grid_->setHorizontalSpacing(10);
    grid_->setVerticalSpacing(6);
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->addLayout(grid_, 1);
    column->addWidget(note_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeScrollArea(content));
}

QWidget* GroupedView::controls() const {
    return filter_;
}

void GroupedView::display(const RunRecord& run, const RunData& events) {
    if (OwnMetrics names = namesIn(events); names != names_ || !isArranged_) {
        names_ = std::move(names);
        arrange();
    }
    if (names_.empty()) {
        note_->setText(waitingText(run));
    }
    for (const std::string& name : inSight_) {
        fill(*cards_.at(name), name, run, events);
    }
}

CardGroup& GroupedView::groupFor(const std::string& prefix, bool startsUnfolded) {
    CardGroup*& group = groups_[prefix];
    if (group == nullptr) {
        group = new CardGroup(prefix, startsUnfolded);
        const auto onClick = [this](QToolButton* button, const std::function<void()>& change) {
            connect(button, &QToolButton::clicked, this, [this, change] {
                change();
                isArranged_ = false;
                Q_EMIT outdated();
            });
        };
        onClick(group->heading, [made = group] { made->isUnfolded = !made->isUnfolded; });
        onClick(group->more, [made = group] { made->limit += 2 * cardsAtOnce; });
    }
    return *group;
}

void GroupedView::arrange() {
    isArranged_ = true;
    const QString filter = filter_->text().trimmed();
    const std::vector<NameGroup> groups = groupByPrefix(names_, filter);
    const Strings before = std::exchange(inSight_, {});
    std::vector<CardGroup*> placed;
    for (const auto& [prefix, names] : groups | std::views::take(mostGroups)) {
        const bool hasRoom = inSight_.size() < mostCardsUnasked;
        CardGroup& group = *placed.emplace_back(&groupFor(prefix, hasRoom));
        // What was searched for shows, also in a folded group.
        const bool isOpen = group.isUnfolded || (!filter.isEmpty() && hasRoom);
        std::vector<QWidget*> cards;
        for (const std::string& name : names | std::views::take(isOpen ? group.limit : 0)) {
            QWidget*& card = cards_[name];
            if (card == nullptr) {
                card = makeCard(name);
                card->setObjectName(name);
                card->setMinimumHeight(lowestCard);
            }
            cards.push_back(card);
            inSight_.push_back(name);
        }
        group.display(cards, static_cast<int>(names.size()), isOpen);
        group.heading->setVisible(!prefix.empty() || groups.size() > 1);
    }
    for (const std::string& name : before) {
        cards_.at(name)->setVisible(std::ranges::count(inSight_, name) > 0);
    }
    placeGroups(placed);
    note_->setText(shown(groups.empty() ? Text::tr("No name has these letters.")
                                        : Text::tr("Use the filter to see the other groups.")));
    note_->setVisible(groups.empty() || groups.size() > mostGroups);
}

void GroupedView::placeGroups(const std::vector<CardGroup*>& groups) {
    // Small groups share a row, and two or three cards both divide its columns evenly.
    constexpr int columns = 6;
    while (const QLayoutItem* item = grid_->takeAt(0)) {
        delete item;
    }
    for (int row = 0; row < grid_->rowCount(); ++row) {
        grid_->setRowStretch(row, 0);
    }
    int row = 0;
    for (auto first = groups.begin(); first != groups.end(); ++row) {
        int width = 0;
        const auto end = std::find_if(first, groups.end(), [&width](const CardGroup* group) {
            const bool fits = width + group->span <= cardsAcross;
            width += fits ? group->span : 0;
            return !fits;
        });
        for (int column = 0; first != end; ++first) {
            const int taken = (*first)->span * columns / width;
            grid_->addWidget(*first, row, std::exchange(column, column + taken), 1, taken);
            grid_->setRowStretch(row, std::max(grid_->rowStretch(row), (*first)->down));
        }
    }
    grid_->setRowStretch(row, inSight_.empty() ? 1 : 0);
    for (int column = 0; column < columns; ++column) {
        grid_->setColumnStretch(column, 1);
    }
    for (CardGroup* group : groups_ | std::views::values) {
        group->setVisible(std::ranges::count(groups, group) > 0);
    }
}

} // namespace paceline
