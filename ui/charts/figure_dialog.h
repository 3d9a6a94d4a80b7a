#pragma once

#include "ui/charts/printed_figure.h"

#include <QJsonObject>

#include <functional>

namespace paceline {

/// What is to be saved, and where the user's choices for it are kept.
struct FigureSource {
    Panels panels;
    /// Tells its title and axes from those of the other charts that share the `choices`.
    QString key;
    QJsonObject choices;
    /// Without it, they last as long as the window.
    std::function<void(const QJsonObject&)> remember;
    /// The same with one entry for each colour and each pattern of dashes, where that is shorter.
    std::optional<Panels> withShortLegend;
};

/// Opens a dialog with a preview, and returns at once.
void askToSaveFigure(QWidget* parent, FigureSource source);

/// Where the last figure or table has gone, or else the user's own folder.
QString& figureFolder();

} // namespace paceline
