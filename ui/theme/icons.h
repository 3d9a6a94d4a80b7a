#pragma once

#include "ui/theme/theme.h"

#include <QIcon>

namespace paceline {

/// resources/icons/NAME.svg in one of the theme's colours, sharp at any scale.
QIcon themedIcon(const QString& name, QColor Colours::* colour = &Colours::text);

QIcon applicationIcon();

} // namespace paceline
