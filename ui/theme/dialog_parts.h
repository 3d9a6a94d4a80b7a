#pragma once

#include <QBoxLayout>
#include <QDialog>
#include <QPushButton>

#include <functional>

namespace paceline {

/// Gives a dialog its title and margins, makes it delete itself when closed, and returns its column.
QBoxLayout* beginDialog(QDialog& dialog, const QString& title, int width);
/// Calls `go` at once if none of the files exists, and otherwise once the user has agreed to replace them.
void askToReplace(QWidget* parent, const QStringList& files, const std::function<void()>& go);

/// Adds Cancel and the button that accepts, which it returns.
QPushButton* endDialog(QDialog& dialog, const QString& confirmText);

} // namespace paceline
