#include "app/common/translation.h"
#include "ui/shell/main_window.h"
#include "ui/theme/format.h"

#include <QApplication>
#include <QCommandLineParser>

#include <iostream>

int main(int argc, char** argv) {
    const auto isSet = [](const char* name) { return !qEnvironmentVariableIsEmpty(name); };
    if (!isSet("DISPLAY") && !isSet("WAYLAND_DISPLAY") && !isSet("QT_QPA_PLATFORM")) {
        const QCoreApplication console(argc, argv);
        paceline::installTranslation();
        std::cerr << paceline::Text::tr(
                         "There is no display to open the window on. “paceline run quickstart” needs none.")
                         .str()
                  << '\n';
        return 1;
    }
    const QApplication application(argc, argv);
    QApplication::setApplicationName("Paceline");
    QApplication::setApplicationVersion(QString::fromStdString(paceline::programVersion()));
    QApplication::setDesktopFileName("paceline");
    paceline::installTranslation();

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("file", paceline::shown(paceline::Text::tr("An experiment file or data to open.")),
                                 "[file]");
    parser.process(application);

    paceline::MainWindow window;
    window.show();
    if (!parser.positionalArguments().isEmpty()) {
        window.openPath(parser.positionalArguments().front());
    }
    return QApplication::exec();
}
