#include "ui/views/field_text.h"

#include "experiment/schema.h"
#include "ui/theme/format.h"
#include "ui/views/headlines.h"
#include "ui/views/own_metrics.h"

#include <QDateTime>

#include <cmath>
#include <set>
#include <unordered_map>

namespace paceline {

QString fieldTitle(const std::string& name) {
    return shown(labelOfField(name));
}

QStringList fieldTitles(const Strings& names) {
    QStringList titles;
    std::ranges::transform(labelsOfFields(names), std::back_inserter(titles), shown);
    return titles;
}

Unit fieldUnit(const std::string& name) {
    if (name == "progress" || name == "disk_bytes") {
        return name == "progress" ? Unit::Percent : Unit::ByteCount;
    }
    return findOption(name) != nullptr ? Unit::Plain : metricNamed(name).quantity.unit;
}

QString fieldText(const std::string& name, const FieldValue& value) {
    if (const double* number = std::get_if<double>(&value)) {
        if (name == "id" || name == "seed" || name == "repeats" || name == "branch_of") {
            return QString::number(*number, 'f', 0);
        }
        const Unit unit = fieldUnit(name);
        return unit == Unit::Plain ? shownNumber(*number, 5) : Headline{.unit = unit}.format(*number);
    }
    const std::string* text = std::get_if<std::string>(&value);
    const QString plain = text == nullptr ? QString() : shown(labelOfValue(name, value)).simplified();
    return name == "created" ? QDateTime::fromString(plain, Qt::ISODate).toLocalTime().toString("yyyy-MM-dd HH:mm")
                             : plain;
}

Unit fieldUnit(const std::string& name, const RunRecord& run) {
    const Unit unit = fieldUnit(name);
    return unit == Unit::Percent && name != "progress" && runsCommand(run) ? Unit::Plain : unit;
}

QString fieldText(const std::string& name, const FieldValue& value, const RunRecord& run) {
    const double* number = std::get_if<double>(&value);
    return number != nullptr && fieldUnit(name, run) != fieldUnit(name) ? shownNumber(*number, 5)
                                                                        : fieldText(name, value);
}

bool isMissing(const FieldValue& value) {
    return value.index() == 0 || (value.index() == 1 && std::isnan(std::get<double>(value)));
}

bool comesBefore(const FieldValue& left, const FieldValue& right) {
    if (isMissing(left) || isMissing(right)) {
        return !isMissing(left);
    }
    return left < right;
}

QString variantText(const RunRecord& run, bool briefly) {
    const VariantParts parts(run);
    QStringList texts = {QString::fromStdString(parts.name)};
    Factors settings;
    for (const std::string& key : parts.keys) {
        settings.emplace_back(key, RunSet{&run});
    }
    // Words come first, as on the study's page.
    std::ranges::stable_partition(settings, std::logical_not(), &Factor::isNumeric);
    for (const Factor& setting : settings) {
        if (setting.levels.front() != FieldValue()) {
            texts << shown(briefly ? setting.valueLabel(0) : setting.settingLabel(0));
        }
    }
    texts.removeAll(QString());
    return texts.isEmpty() ? QString::fromStdString(run.variant) : texts.join(", ");
}

QString shownName(const RunRecord& run, bool briefly) {
    if (!hasStudysName(run) || run.name == run.studyName) {
        return QString::fromStdString(run.name);
    }
    QStringList parts = {variantText(run, briefly)};
    if (run.name.ends_with("seed=" + std::to_string(run.seed))) {
        parts << shown(Text::tr("seed %1").arg(run.seed));
    }
    parts.removeAll(QString());
    return (briefly ? QString() : QString::fromStdString(run.studyName) + ": ") + parts.join(", ");
}

std::vector<std::string> resultNames(const std::vector<const RunRecord*>& runs) {
    std::vector<std::string> names;
    std::set<FieldName> seen;
    for (const RunRecord* run : runs) {
        for (const auto& [name, value] : run->fields().results()) {
            if (seen.insert(name).second) {
                names.push_back(*name);
            }
        }
    }
    auto rest = names.begin();
    for (const Headline& headline : runs.empty() ? std::vector<Headline>() : headlinesOf(runs)) {
        if (const auto found = std::find(rest, names.end(), headline.key); found != names.end()) {
            std::rotate(rest++, found, found + 1);
        }
    }
    return names;
}

} // namespace paceline
