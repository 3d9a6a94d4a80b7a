#include "ui/help/help_window.h"

#include "base/platform.h"
#include "ui/help/page_view.h"
#include "ui/help/topic_list.h"
#include "ui/theme/icons.h"
#include "ui/theme/widgets.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollBar>
#include <QShortcut>

namespace paceline {

void HelpWindow::showFor(QWidget& owner, const QString& target) {
    auto* window = owner.findChild<HelpWindow*>();
    if (window == nullptr) {
        window = new HelpWindow(owner);
    }
    window->setWindowState(window->windowState() & ~Qt::WindowMinimized);
    window->show();
    window->raise();
    window->activateWindow();
    if (!target.isEmpty() || window->visits_.empty()) {
        window->search_->clear();
        window->visit(target.isEmpty() ? "first-experiment.md" : target);
    }
}

HelpWindow::HelpWindow(QWidget& owner)
    : QWidget(&owner, Qt::Window), manual_(resourceFolder() / "manual"), page_(new PageView(manual_)),
      topics_(new TopicList), search_(new QLineEdit),
      noMatch_(makeParagraph(tr("No section has all these words. The manual is in English."), Tone::Muted)),
      back_(makeIconButton("left", tr("Back"))), forward_(makeIconButton("right", tr("Forward"))) {
    setObjectName("help");
    setWindowTitle(tr("Paceline manual"));
    resize(QSize(1120, 820).boundedTo(screen()->availableSize() - QSize(60, 80)));
    page_->setObjectName("helpPage");
    page_->setAccessibleName(windowTitle());

    auto* rule = new QFrame;
    rule->setFrameShape(QFrame::VLine);
    rule->setFixedWidth(1);
    rule->setForegroundRole(QPalette::Mid);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(makeSidebar());
    row->addWidget(rule);
    row->addWidget(page_, 1);

    connect(page_, &PageView::anchorClicked, this, &HelpWindow::follow);
    connect(topics_, &TopicList::chosen, this, &HelpWindow::visit);
    connect(search_, &QLineEdit::textChanged, this, &HelpWindow::search);
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        if (!soughtWords().isEmpty() && topics_->count() > 0) {
            topics_->setCurrentRow((topics_->currentRow() + 1) % topics_->count());
        }
    });
    connect(back_, &QToolButton::clicked, this, [this] { step(-1); });
    connect(forward_, &QToolButton::clicked, this, [this] { step(1); });
    addShortcuts();
    search();
    page_->setFocus();
}

QWidget* HelpWindow::makeSidebar() {
    search_->setObjectName("helpSearch");
    search_->setPlaceholderText(tr("Search"));
    search_->setAccessibleName(tr("Search the manual"));
    search_->setClearButtonEnabled(true);
    search_->addAction(themedIcon("filter", &Colours::muted), QLineEdit::LeadingPosition);
    topics_->setObjectName("helpTopics");
    topics_->setAccessibleName(tr("Contents"));
    back_->setObjectName("helpBack");
    noMatch_->setAlignment(Qt::AlignHCenter);

    auto* top = new QHBoxLayout;
    top->setSpacing(2);
    top->addWidget(back_);
    top->addWidget(forward_);
    top->addSpacing(4);
    top->addWidget(search_, 1);
    auto* sidebar = new QWidget;
    sidebar->setFixedWidth(fontMetrics().horizontalAdvance('n') * 31);
    auto* column = new QVBoxLayout(sidebar);
    column->setContentsMargins(10, 12, 10, 8);
    column->setSpacing(8);
    column->addLayout(top);
    column->addWidget(noMatch_);
    column->addWidget(topics_, 1);
    return sidebar;
}

void HelpWindow::addShortcuts() {
    new QShortcut(QKeySequence::Find, this, [this] {
        search_->setFocus();
        search_->selectAll();
    });
    new QShortcut(Qt::ALT | Qt::Key_Left, this, [this] { back_->click(); });
    new QShortcut(Qt::ALT | Qt::Key_Right, this, [this] { forward_->click(); });
    new QShortcut(Qt::CTRL | Qt::Key_W, this, [this] { close(); });
    new QShortcut(QKeySequence::Cancel, this, [this] { search_->text().isEmpty() ? void(close()) : search_->clear(); });
}

void HelpWindow::follow(const QUrl& link) {
    if (!link.isRelative()) {
        QDesktopServices::openUrl(link);
        return;
    }
    search_->clear();
    visit((link.path().isEmpty() ? page_->file() : "") + link.toString());
}

void HelpWindow::visit(const QString& target) {
    if (visits_.empty()) {
        visits_.push_back({target});
    } else if (visits_[current_].target != target) {
        visits_[current_].position = page_->verticalScrollBar()->value();
        visits_.resize(++current_);
        visits_.push_back({target});
    }
    showCurrentVisit();
}

void HelpWindow::step(int direction) {
    visits_[current_].position = page_->verticalScrollBar()->value();
    current_ += direction;
    showCurrentVisit();
    page_->verticalScrollBar()->setValue(visits_[current_].position);
}

void HelpWindow::showCurrentVisit() {
    const QString& target = visits_[current_].target;
    page_->showPage(target.section('#', 0, 0), target.section('#', 1));
    page_->mark(soughtWords());
    topics_->point(soughtWords().isEmpty() ? page_->file() : target);
    back_->setEnabled(current_ > 0);
    forward_->setEnabled(current_ + 1 < visits_.size());
}

QStringList HelpWindow::soughtWords() const {
    // Without their endings, so that "resume" finds "resuming", and "studies" finds "study".
    static const QRegularExpression ending("(?<=[a-z]{4})(ing|ies|ed|es|e|s|y)$",
                                           QRegularExpression::CaseInsensitiveOption);
    return search_->text().split(' ', Qt::SkipEmptyParts).replaceInStrings(ending, {});
}

void HelpWindow::search() {
    const QStringList words = soughtWords();
    if (words.isEmpty()) {
        topics_->showContents(manual_.pages());
        topics_->point(page_->file());
    } else {
        topics_->showResults(manual_.search(words), words.front());
    }
    page_->mark({});
    noMatch_->setVisible(!words.isEmpty() && topics_->count() == 0);
}

} // namespace paceline
