#include "ui/theme/format.h"

#include "base/numbers.h"
#include "base/wording.h"

#include <QLocale>

#include <cmath>

namespace paceline {

QString shown(const Text& text) {
    return QString::fromStdString(withDecimalSign(text, QLocale().decimalPoint().toStdString()));
}

QString shownNumber(double value, int significantDigits) {
    const QLocale locale;
    if (std::abs(value) < 1e12 && (value == std::round(value) || std::abs(value) >= std::pow(10, significantDigits))) {
        return locale.toString(std::llround(value));
    }
    QString text = QString::fromStdString(formatRounded(value, significantDigits));
    return text.replace("e-0", "e-").replace("e+0", "e").replace("e+", "e").replace('.', locale.decimalPoint());
}

QString shownPercent(double fraction, int decimals) {
    return shown(Text::tr("%1%").arg(QLocale().toString(fraction * 100, 'f', decimals).toStdString()));
}

QString plainToolTip(const QString& text) {
    return "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace paceline
