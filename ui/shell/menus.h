#pragma once

#include "ui/shell/actions.h"

class QMainWindow;
class QToolBar;

namespace paceline {

void addMenus(QMainWindow& window, const Actions& actions);
QToolBar* addMainToolBar(QMainWindow& window, const Actions& actions);
/// The context menu of a list of runs.
void addRunMenu(QWidget& view, const Actions& actions);
void showAbout(QWidget* parent, const QString& homeFolder);

} // namespace paceline
