#include "ui/shell/actions.h"

#include "ui/theme/icons.h"

#include <QActionGroup>

namespace paceline {
namespace {

struct ActionEntry {
    Command command;
    /// The action's object name, which does not depend on the language.
    const char* name;
    QString text;
    QKeySequence shortcut;
    QString icon;
    /// For the toolbar, where it differs from the text.
    QString shortText;
};

} // namespace

Actions::Actions(QObject* owner) {
    const std::vector<ActionEntry> entries = {
        {Command::New, "new", tr("&New experiment"), QKeySequence::New, "new", tr("New")},
        {Command::Presets, "presets", tr("&Presets"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, "presets"},
        {Command::Open, "open", tr("&Open experiment file…"), QKeySequence::Open, "open"},
        {Command::Save, "save", tr("&Save experiment file…"), QKeySequence::Save},
        {Command::Export, "export", tr("&Export CSV…"), Qt::CTRL | Qt::Key_E, "export", tr("Export")},
        {Command::Quit, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q},
        {Command::Start, "start", tr("St&art"), Qt::CTRL | Qt::Key_Return},
        {Command::Duplicate, "duplicate", tr("&Duplicate"), Qt::CTRL | Qt::Key_D, "copy"},
        {Command::Pause, "pause", tr("&Pause"), Qt::CTRL | Qt::Key_P, "pause"},
        {Command::Resume, "resume", tr("&Resume"), Qt::CTRL | Qt::Key_R, "play"},
        {Command::Stop, "stop", tr("&Stop"), Qt::CTRL | Qt::Key_Period, "stop"},
        {Command::Filter, "filter", tr("&Filter runs"), QKeySequence::Find, "filter"},
        {Command::NextTab, "nextTab", tr("&Next tab"), Qt::CTRL | Qt::Key_PageDown},
        {Command::PreviousTab, "previousTab", tr("&Previous tab"), Qt::CTRL | Qt::Key_PageUp},
        {Command::SystemTheme, "system", tr("As the &system")},
        {Command::LightTheme, "light", tr("&Light")},
        {Command::DarkTheme, "dark", tr("&Dark")},
        {Command::About, "about", tr("&About Paceline")},
    };
    for (const ActionEntry& entry : entries) {
        auto* action = new QAction(entry.icon.isEmpty() ? QIcon() : themedIcon(entry.icon), entry.text, owner);
        action->setObjectName(entry.name);
        action->setShortcut(entry.shortcut);
        if (!entry.shortcut.isEmpty()) {
            action->setToolTip(
                QString("%1 (%2)").arg(action->toolTip(), entry.shortcut.toString(QKeySequence::NativeText)));
        }
        action->setIconText(entry.shortText);
        actions_[entry.command] = action;
    }
    auto* themes = new QActionGroup(owner);
    for (const Command command : {Command::SystemTheme, Command::LightTheme, Command::DarkTheme}) {
        themes->addAction(actions_.at(command))->setCheckable(true);
    }
}

} // namespace paceline
