#include "ui/theme/theme.h"

#include "ui/theme/flat_style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QStyleHints>
#include <QToolTip>

#include <array>

namespace paceline {
namespace {

Theme chosenTheme = Theme::System;
bool darkTheme = false;
int paperUsers = 0;

QPalette paletteOf(const Colours& c) {
    QPalette palette(c.card, c.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, c.text);
        palette.setColor(QPalette::Disabled, role, withAlpha(c.muted, 0.6));
    }
    for (const auto role : {QPalette::Highlight, QPalette::Accent, QPalette::Link}) {
        palette.setColor(role, c.accent);
    }
    palette.setColor(QPalette::Base, c.card);
    palette.setColor(QPalette::ToolTipBase, c.card);
    palette.setColor(QPalette::AlternateBase, c.window);
    palette.setColor(QPalette::HighlightedText, c.onAccent);
    palette.setColor(QPalette::Mid, c.border);
    // Labels take their tone from these two roles, and so follow the theme by themselves.
    palette.setColor(QPalette::PlaceholderText, c.muted);
    palette.setColor(QPalette::BrightText, c.danger);
    return palette;
}

void updatePalette() {
    const bool systemIsDark = QGuiApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark;
    darkTheme = chosenTheme == Theme::Dark || (chosenTheme == Theme::System && systemIsDark);
    QApplication::setPalette(paletteOf(colours()));
    QToolTip::setPalette(QApplication::palette());
}

/// Where no desktop names a font, Qt falls back on a small, wide one.
void replaceFallbackFont() {
    if (QApplication::font().family() != "Sans Serif") {
        return;
    }
    for (const char* family : {"Inter", "Noto Sans", "Ubuntu"}) {
        if (QFontDatabase::hasFamily(family)) {
            QApplication::setFont(QFont(family, 10));
            return;
        }
    }
}

} // namespace

void applyTheme(Theme theme) {
    static const bool installed = [] {
        QApplication::setStyle(new FlatStyle);
        replaceFallbackFont();
        return bool(QObject::connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, updatePalette));
    }();
    Q_UNUSED(installed)
    chosenTheme = theme;
    updatePalette();
}

void preferChineseGlyphs() {
    QFont font = QApplication::font();
    font.setFamilies({QFontInfo(font).family(), "Noto Sans CJK SC", "Source Han Sans SC"});
    QApplication::setFont(font);
}

const Colours& colours() {
    static const Colours light{.window = 0xf4f5f7,
                               .card = 0xffffff,
                               .border = 0xd9dde3,
                               .grid = 0xedeff2,
                               .text = 0x1c2330,
                               .muted = 0x626c7b,
                               .accent = 0x2563c9,
                               .onAccent = 0xffffff,
                               .good = 0x17805a,
                               .warning = 0xa86400,
                               .danger = 0xc22f2a};
    static const Colours dark{.window = 0x16191e,
                              .card = 0x1f232a,
                              .border = 0x363c47,
                              .grid = 0x2a2f38,
                              .text = 0xe4e8ee,
                              .muted = 0x98a2b1,
                              .accent = 0x6ea8ff,
                              .onAccent = 0x0d1626,
                              .good = 0x4cc596,
                              .warning = 0xf0b04a,
                              .danger = 0xff8078};
    static const Colours paper = [] {
        Colours c = light;
        c.border = 0x808080;
        c.grid = 0xe4e4e4;
        c.text = Qt::black;
        c.muted = 0x202020;
        return c;
    }();
    if (paperUsers > 0) {
        return paper;
    }
    return darkTheme ? dark : light;
}

PaperColours::PaperColours() {
    ++paperUsers;
}

PaperColours::~PaperColours() {
    --paperUsers;
}

QColor seriesColour(int index) {
    // Petroff's ten accessible colours (2021), with the palest darkened for white and the darkest lightened for black.
    static constexpr std::array<QRgb, 10> onLight = {0x3f90da, 0xf09c00, 0xbd1f01, 0x94a4a2, 0x832db6,
                                                     0xa96b59, 0xe76300, 0xb0a260, 0x717581, 0x5cc4c9};
    static constexpr std::array<QRgb, 10> onDark = {0x56a3ea, 0xffb638, 0xe8503a, 0xa9b8b6, 0xb070e0,
                                                    0xbd8270, 0xff8226, 0xc9bd84, 0x808594, 0x92dadd};
    const QColor colour((darkTheme && paperUsers == 0 ? onDark : onLight).at(index % onLight.size()));
    const int shade = std::array{100, 140, 80}.at(index / onLight.size() % 3);
    return colour.darker(shade);
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

} // namespace paceline
