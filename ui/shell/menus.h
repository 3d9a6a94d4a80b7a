#pragma once

#include "ui/shell/actions.h"

class QMainWindow;
class QSettings;
class QToolBar;

namespace paceline {

void addMenus(QMainWindow& window, const Actions& actions);
QToolBar* addMainToolBar(QMainWindow& window, const Actions& actions);
/// The context menu of a list of runs.
void addRunMenu(QWidget& view, const Actions& actions);
/// Applies and remembers the theme, the language and whether to notify.
void offerPreferences(QObject& owner, const Actions& actions, QSettings& settings,
                      const std::function<void()>& onLanguage);
void showAbout(QWidget* parent, const QString& homeFolder);

} // namespace paceline
