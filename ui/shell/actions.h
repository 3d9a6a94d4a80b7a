#pragma once

#include <QAction>
#include <QCoreApplication>

#include <map>

namespace paceline {

enum class Command {
    New,
    Presets,
    Open,
    Save,
    Export,
    Quit,
    Start,
    Duplicate,
    Pause,
    Resume,
    Stop,
    Filter,
    NextTab,
    PreviousTab,
    SystemTheme,
    LightTheme,
    DarkTheme,
    About,
};

/// Every command of the window, with its text, icon and shortcut. Menus and the toolbar show these same actions.
class Actions {
    Q_DECLARE_TR_FUNCTIONS(paceline::Actions)

public:
    explicit Actions(QObject* owner);

    QAction* operator[](Command command) const { return actions_.at(command); }

private:
    std::map<Command, QAction*> actions_;
};

} // namespace paceline
