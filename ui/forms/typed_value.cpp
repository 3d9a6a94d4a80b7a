#include "ui/forms/typed_value.h"

#include "base/error.h"

#include <QLocale>
#include <QRegularExpression>

namespace paceline {
namespace {

/// `text` as an experiment file would spell the number.
QString portableNumber(const Option& option, QString text) {
    const QLocale locale;
    const QString separator = locale.groupSeparator();
    const QRegularExpression grouped("^[1-9]\\d{0,2}(" + QRegularExpression::escape(separator) + "\\d{3})+(" +
                                     QRegularExpression::escape(locale.decimalPoint()) + "\\d*)?$");
    if (grouped.match(text).hasMatch()) {
        const bool couldBeFraction =
            separator == "." && option.type != OptionType::Integer && text.count('.') == 1 && !text.contains(',');
        if (couldBeFraction) {
            throw InputError(Text::tr("“%1” could mean %2 or %3. Type one of these.")
                                 .arg(text.toStdString())
                                 .arg(QString(text).remove('.').toStdString())
                                 .arg(QString(text).replace('.', ',').toStdString()));
        }
        text.remove(separator);
    }
    return text.replace(locale.decimalPoint(), ".");
}

QString portableInterval(const Option& option, QString text) {
    static const QRegularExpression between(R"(\s*;\s*|,?\s+)");
    const bool bracketed = text.startsWith('[');
    QStringList ends = text.remove('[').remove(']').split(between, Qt::SkipEmptyParts);
    if (bracketed && ends.size() == 1) {
        ends = text.split(',');
    }
    for (QString& end : ends) {
        end = portableNumber(option, end);
    }
    return ends.join(' ');
}

QString localNumber(const Value& number) {
    return QString::fromStdString(formatValue(number)).replace('.', QLocale().decimalPoint());
}

} // namespace

QString fieldText(const Option& option, const Value& value) {
    if (const auto* ends = std::get_if<Reals>(&value)) {
        return ends->front() == ends->back() ? localNumber(ends->front())
                                             : localNumber(ends->front()) + "; " + localNumber(ends->back());
    }
    const QString text = QString::fromStdString(formatValue(value));
    if (option.type == OptionType::IntegerList && text.size() > 2) {
        return text.mid(1, text.size() - 2);
    }
    return option.type == OptionType::Real ? localNumber(value) : text;
}

Value fieldValue(const Option& option, const QString& text) {
    QString portable = text.trimmed();
    if (portable.isEmpty()) {
        return {};
    }
    if (option.type == OptionType::Real || option.type == OptionType::Integer) {
        portable = portableNumber(option, portable);
    } else if (option.type == OptionType::Interval) {
        portable = portableInterval(option, portable);
    }
    return option.accept(portable.toStdString(), ".");
}

} // namespace paceline
