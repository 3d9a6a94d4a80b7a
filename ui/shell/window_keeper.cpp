#include "ui/shell/window_keeper.h"

#include "ui/theme/theme.h"

#include <QApplication>
#include <QProcess>
#include <QTimer>

namespace paceline {

WindowKeeper::WindowKeeper(Path home, LanguageInstaller installLanguage)
    : home_(std::move(home)), installLanguage_(std::move(installLanguage)) {
    open();
}

void WindowKeeper::open() {
    const QString spoken = installLanguage_(MainWindow::rememberedLanguage(home_));
    window_ = std::make_unique<MainWindow>(home_);
    if (spoken.startsWith("zh")) {
        preferChineseGlyphs();
    }
    connect(window_.get(), &MainWindow::languageChosen, this, &WindowKeeper::reopen, Qt::QueuedConnection);
    window_->show();
}

void WindowKeeper::reopen() {
    // A prediction that is being written would end with the window.
    if (window_->findChild<QProcess*>() != nullptr) {
        QTimer::singleShot(std::chrono::milliseconds(200), this, &WindowKeeper::reopen);
        return;
    }
    const MainWindow::Legacy legacy = window_->legacy();
    window_->saveLayout();
    // The old one goes first, since only one window can listen for ssh's questions.
    QApplication::setQuitOnLastWindowClosed(false);
    window_.reset();
    open();
    QApplication::setQuitOnLastWindowClosed(true);
    window_->inherit(legacy);
}

} // namespace paceline
