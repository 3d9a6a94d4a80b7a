#include "ui/theme/format.h"

#include "base/numbers.h"
#include "base/wording.h"
#include "experiment/parameters.h"
#include "experiment/schema.h"

#include <QLocale>

#include <QRegularExpression>
#include <cmath>

namespace paceline {

QString shown(const Text& text) {
    const std::string words = withDecimalSign(text, QLocale().decimalPoint().toStdString());
    const bool isUsersOwn = text == Text::plain(words);
    return isUsersOwn ? QString::fromStdString(words) : withLabels(QString::fromStdString(words));
}

QString withLabels(const QString& message) {
    // Not in quotes, nor as part of a path, a longer name or an assignment.
    static const QRegularExpression key(
        R"((?<![A-Za-z0-9_/.~“„"'{-])[a-z]+\.[a-z][a-z0-9_]*+(?![/=”“"'(-]|\.[A-Za-z]))");
    QString result;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : key.globalMatch(message)) {
        const std::string name = match.captured().toStdString();
        if (const Option* option = isParameter(name) ? nullptr : findOption(name)) {
            result += message.mid(end, match.capturedStart() - end) +
                      QString::fromStdString(Text::tr("“%1”").arg(option->label).str());
            end = match.capturedEnd();
        }
    }
    return result + message.mid(end);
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
