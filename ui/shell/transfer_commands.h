#pragma once

#include "ui/shell/actions.h"
#include "ui/shell/navigator.h"
#include "ui/store/transfers.h"

#include <QSettings>

namespace paceline {

class NoticeBar;

/// Connects the commands that copy runs, weights and predictions out of the history in `home`, and runs into it.
void connectTransferCommands(QWidget* window, const Path& home, const Actions& actions, Navigator& navigator,
                             Transfers& transfers, NoticeBar* notice, QSettings& settings);

} // namespace paceline
