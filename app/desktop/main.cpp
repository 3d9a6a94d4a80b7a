#include "app/common/translation.h"
#include "ui/shell/window_keeper.h"
#include "ui/theme/format.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFontDatabase>

#include <iostream>

namespace {

/// The packaged libraries would look for the fonts' rules and the keyboard tables where they were built.
/// True if the variable was not set, and is for this process.
bool useSystemFolder(const char* variable, const char* folder) {
    return std::filesystem::exists(paceline::resourceFolder() / "licences") && !qEnvironmentVariableIsSet(variable) &&
           std::filesystem::exists(folder) && qputenv(variable, folder);
}

} // namespace

int main(int argc, char** argv) {
    const bool hasSetFontRules = useSystemFolder("FONTCONFIG_PATH", "/etc/fonts");
    useSystemFolder("XKB_CONFIG_ROOT", "/usr/share/X11/xkb");
    useSystemFolder("XLOCALEDIR", "/usr/share/X11/locale");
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
    if (hasSetFontRules) {
        // Once they are read, a program that is started from here is left to find the rules of its own fontconfig.
        QFontDatabase::families();
        qunsetenv("FONTCONFIG_PATH");
    }
    QApplication::setApplicationName("Paceline");
    QApplication::setApplicationVersion(QString::fromStdString(paceline::programVersion()));
    QApplication::setDesktopFileName("paceline");
    paceline::installTranslation();

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "file", paceline::shown(paceline::Text::tr("An experiment file, a script or data to open.")), "[file]");
    parser.process(application);

    const paceline::WindowKeeper keeper(paceline::homeFolder(),
                                        [](const QString& language) { return paceline::installTranslation(language); });
    if (!parser.positionalArguments().isEmpty()) {
        keeper.window().openPath(parser.positionalArguments().front());
    }
    return QApplication::exec();
}
