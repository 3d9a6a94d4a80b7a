#pragma once

#include <QAction>
#include <QCoreApplication>

#include <functional>
#include <map>

namespace paceline {

enum class Command {
    New,
    Presets,
    Open,
    Save,
    Export,
    Import,
    ImportTensorBoard,
    Fetch,
    BackUp,
    Hosts,
    Quit,
    Start,
    Duplicate,
    Grow,
    Repeat,
    Branch,
    Pause,
    Resume,
    Stop,
    SetRate,
    Predict,
    ExportWeights,
    Serve,
    Undo,
    Describe,
    Archive,
    Restore,
    Delete,
    Purge,
    Table,
    Compare,
    Notify,
    Filter,
    NextTab,
    PreviousTab,
    SystemTheme,
    LightTheme,
    DarkTheme,
    SystemLanguage,
    English,
    German,
    Chinese,
    Manual,
    OptionReference,
    Shortcuts,
    About,
};

/// Every command of the window, with its text, icon and shortcut. Menus and the toolbar show these same actions.
class Actions {
    Q_DECLARE_TR_FUNCTIONS(paceline::Actions)

public:
    explicit Actions(QObject* owner);

    QAction* operator[](Command command) const { return actions_.at(command); }
    void on(Command command, QObject* context, const std::function<void()>& act) const {
        QObject::connect(actions_.at(command), &QAction::triggered, context, act);
    }

private:
    std::map<Command, QAction*> actions_;
};

} // namespace paceline
