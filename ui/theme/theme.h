#pragma once

#include <QColor>

namespace paceline {

enum class Theme { System, Light, Dark };

/// Sets the application's style and palette. With Theme::System it keeps following the desktop.
void applyTheme(Theme theme);

/// Outside a Chinese locale, the system may draw Chinese characters in their Japanese shapes.
void preferChineseGlyphs();

struct Colours {
    QColor window;
    QColor card;
    QColor border;
    QColor grid;
    QColor text;
    QColor muted;
    QColor accent;
    QColor onAccent;
    QColor good;
    QColor warning;
    QColor danger;
};

/// Of the present theme. Ask while painting, so that a change of theme needs nothing but a repaint.
const Colours& colours();

/// While it lives, colours() and seriesColour() are those for white paper, whatever the theme.
class PaperColours {
public:
    PaperColours();
    ~PaperColours();
    PaperColours(const PaperColours&) = delete;
    PaperColours& operator=(const PaperColours&) = delete;
};

/// The colour of the series `index`, from 0, which colour-blind readers can tell from the others.
QColor seriesColour(int index);

QColor withAlpha(QColor colour, double alpha);

} // namespace paceline
