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
    static const std::map<std::string, Text> titles = {
        {"id", Text::tr("Run")},
        {"name", Text::tr("Name")},
        {"status", Text::tr("Status")},
        {"method", Text::tr("Method")},
        {"tags", Text::tr("Tags")},
        {"notes", Text::tr("Notes")},
        {"study", Text::tr("Study")},
        {"variant", Text::tr("Variant")},
        {"progress", Text::tr("Progress")},
        {"created", Text::tr("Started")},
        {"host", Text::tr("Host")},
        {"version", Text::tr("Version")},
        {"repeats", Text::tr("Repeat of")},
        {"branch_of", Text::tr("Branch of")},
        {"disk_bytes", Text::tr("On disk")},
    };
    const auto found = titles.find(name);
    return found == titles.end() ? QString::fromStdString(name) : shown(found->second);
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
    const QString plain = text == nullptr ? QString() : QString::fromStdString(*text).simplified();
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

std::vector<std::string> differingSettings(const std::vector<const RunRecord*>& runs) {
    struct Seen {
        const FieldValue* first = nullptr;
        std::size_t alike = 0;
        std::size_t present = 0;
    };
    std::vector<FieldName> order;
    std::unordered_map<FieldName, Seen> seen;
    for (const RunRecord* run : runs) {
        for (const auto& [name, value] : run->fields().settings()) {
            const auto [entry, isNew] = seen.try_emplace(name, &value);
            entry->second.alike += *entry->second.first == value ? 1 : 0;
            ++entry->second.present;
            if (isNew) {
                order.push_back(name);
            }
        }
    }
    std::ranges::stable_partition(order, [&seen](FieldName name) { return seen[name].alike < seen[name].present; });
    std::vector<std::string> names;
    for (const FieldName name : order) {
        if (seen[name].alike < runs.size() && *name != "name") {
            names.push_back(*name);
        }
    }
    return names;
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
