#include "ui/shell/menus.h"

#include "base/platform.h"
#include "ui/help/help_window.h"
#include "ui/theme/icons.h"
#include "ui/theme/widgets.h"

#include "ui/theme/theme.h"
#include <QActionGroup>
#include <QMainWindow>
#include <QMenuBar>
#include <QSettings>
#include <QToolBar>

namespace paceline {
namespace {

using CommandGroups = std::initializer_list<std::initializer_list<Command>>;

template <typename Holder>
Holder* fill(Holder* holder, const Actions& actions, CommandGroups groups) {
    for (const auto& group : groups) {
        if (!holder->actions().isEmpty()) {
            holder->addSeparator();
        }
        for (const Command command : group) {
            holder->addAction(actions[command]);
        }
    }
    return holder;
}

/// Checks the command that is remembered under `key`, or else the first, and returns it.
Command offerChoice(QObject* owner, const Actions& actions, QSettings& settings, const char* key,
                    std::initializer_list<Command> commands, const std::function<void(Command)>& apply) {
    auto* group = new QActionGroup(owner);
    Command chosen = *commands.begin();
    for (const Command command : commands) {
        QAction* action = group->addAction(actions[command]);
        action->setCheckable(true);
        chosen = action->objectName() == settings.value(key).toString() ? command : chosen;
        QObject::connect(action, &QAction::triggered, owner, [&settings, key, action, command, apply] {
            settings.setValue(key, action->objectName());
            apply(command);
        });
    }
    actions[chosen]->setChecked(true);
    return chosen;
}

} // namespace

void addMenus(QMainWindow& window, const Actions& actions) {
    using enum Command;
    QMenuBar* bar = window.menuBar();
    fill(bar->addMenu(Actions::tr("&File")), actions,
         {{New, Presets}, {Open, Save}, {Export, Import, ImportTensorBoard, BackUp}, {Hosts}, {Quit}});
    fill(bar->addMenu(Actions::tr("&Edit")), actions, {{Undo}, {Describe}, {Archive, Restore}, {Delete, Purge}});
    fill(bar->addMenu(Actions::tr("&Run")), actions,
         {{Start},
          {Duplicate, Grow, Repeat, Branch},
          {Pause, Resume, Stop, SetRate},
          {Predict, ExportWeights, Fetch},
          {Serve}});
    QMenu* view =
        fill(bar->addMenu(Actions::tr("&View")), actions, {{Table, Compare}, {Filter, NextTab, PreviousTab}, {Notify}});
    fill(view->addMenu(Actions::tr("&Theme")), actions, {{SystemTheme, LightTheme, DarkTheme}});
    fill(view->addMenu(Actions::tr("&Language")), actions, {{SystemLanguage}, {English, German, Chinese}});
    fill(bar->addMenu(Actions::tr("&Help")), actions, {{Manual, OptionReference, Shortcuts}, {About}});
    for (const auto& [command, target] :
         {std::pair(Manual, ""), {OptionReference, "options.md"}, {Shortcuts, "window.md#shortcuts"}}) {
        actions.on(command, &window, [&window, target] { HelpWindow::showFor(window, target); });
    }
}

QToolBar* addMainToolBar(QMainWindow& window, const Actions& actions) {
    using enum Command;
    QToolBar* bar = window.addToolBar(Actions::tr("Toolbar"));
    bar->setMovable(false);
    bar->setIconSize({16, 16});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->setContentsMargins(4, 0, 12, 2);
    bar->toggleViewAction()->setVisible(false);
    return fill(bar, actions, {{Presets, New, Duplicate}, {Pause, Resume, Stop}, {Table, Compare, Export}});
}

void addRunMenu(QWidget& view, const Actions& actions) {
    using enum Command;
    view.setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(&view, &QWidget::customContextMenuRequested, [&view, &actions] {
        auto* menu =
            fill(new QMenu(&view), actions,
                 {{Compare, Export}, {Duplicate, Grow, Repeat, Branch}, {Describe, Archive, Restore}, {Delete, Purge}});
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->popup(QCursor::pos());
    });
}

void showAbout(QWidget* parent, const QString& homeFolder) {
    QMessageBox* box =
        makeMessageBox(parent, "Paceline " + QString::fromStdString(programVersion()),
                       Actions::tr("Runs training experiments and shows them live.\n\nFree software under the GNU "
                                   "General Public License, version 3. "
                                   "It uses Qt %1 and LibTorch. The built-in images are from Fashion-MNIST by Zalando "
                                   "SE (MIT licence).\n\nYour runs are kept in %2.")
                           .arg(QString(qVersion()), homeFolder));
    box->setIconPixmap(themedIcon("paceline").pixmap(64));
    box->open();
}

void offerPreferences(QObject& owner, const Actions& actions, QSettings& settings,
                      const std::function<void()>& onLanguage) {
    using enum Command;
    const auto useTheme = [](Command command) {
        const Theme fixed = command == DarkTheme ? Theme::Dark : Theme::Light;
        applyTheme(command == SystemTheme ? Theme::System : fixed);
    };
    useTheme(offerChoice(&owner, actions, settings, "theme", {SystemTheme, LightTheme, DarkTheme}, useTheme));
    offerChoice(&owner, actions, settings, "language", {SystemLanguage, English, German, Chinese},
                [onLanguage](Command /*command*/) { onLanguage(); });
    actions[Notify]->setCheckable(true);
    actions[Notify]->setChecked(settings.value("notify", true).toBool());
    actions.on(Notify, &owner, [&] { settings.setValue("notify", actions[Notify]->isChecked()); });
}

} // namespace paceline
