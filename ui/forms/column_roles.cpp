#include "ui/forms/column_roles.h"

#include "base/numbers.h"
#include "base/spelling.h"
#include "data/formats/sheet/header.h"
#include "experiment/method.h"

#include <QMenu>
#include <nlohmann/json.hpp>

#include <utility>

namespace paceline {
namespace {

bool takesOneColumn(StringKey key) {
    return key.name == keys::data::label.name || key.name == keys::data::client.name ||
           key.name == keys::data::group.name;
}

std::string quotedInList(const std::string& name) {
    const char quote = name.find('"') == std::string::npos ? '"' : '\'';
    return name.find_first_of(",\"'[]") == std::string::npos ? name : quote + name + quote;
}

} // namespace

ColumnRoles::ColumnRoles(Experiment experiment, const Json& report)
    : experiment_(std::move(experiment)), header_(report["sample"]["columns"]), label_(report.value("label", "")),
      client_(report.value("client", "")) {
    for (const Json& column : report.value("columns", Json::array())) {
        features_.push_back(column["name"]);
    }
}

bool ColumnRoles::names(const std::string& name, std::size_t column) const {
    const auto exact = std::ranges::find(header_, name);
    if (exact != header_.end()) {
        return std::cmp_equal(exact - header_.begin(), column);
    }
    const std::int64_t number = parseInteger(name).value_or(0);
    return sheet::keyOfName(name) == sheet::keyOfName(header_[column]) ||
           std::cmp_equal(number < 0 ? std::ssize(header_) + number : number - 1, column);
}

std::vector<std::string> ColumnRoles::listed(StringKey key) const {
    std::string text = experiment_[key];
    text = text.empty() && key.name == keys::data::label.name ? label_ : text;
    text = text.empty() && key.name == keys::data::client.name ? client_ : text;
    const bool isOne = !text.empty() && (takesOneColumn(key) || std::ranges::count(header_, text) > 0);
    return isOne ? std::vector{text} : namesIn(text);
}

bool ColumnRoles::has(StringKey key, std::size_t column) const {
    return std::ranges::any_of(listed(key), [&](const std::string& name) { return names(name, column); });
}

QString ColumnRoles::textWith(StringKey key, std::size_t column, bool isIn) const {
    if (takesOneColumn(key)) {
        return QString::fromStdString(isIn ? header_[column] : "");
    }
    std::vector<std::string> list = listed(key);
    std::erase_if(list, [&](const std::string& name) { return names(name, column); });
    list.insert(list.end(), isIn ? 1 : 0, header_[column]);
    std::ranges::transform(list, list.begin(), quotedInList);
    return QString::fromStdString(joined(list, ", "));
}

bool ColumnRoles::isUnused(std::size_t column) const {
    return !isLabel(column) && !roleOf(column).isEmpty();
}

QString ColumnRoles::roleOf(std::size_t column) const {
    for (const auto& [key, role] : {std::pair(keys::data::label, tr("label")),
                                    {keys::data::client, tr("client")},
                                    {keys::data::group, tr("group")},
                                    {keys::data::ignore, tr("ignored")}}) {
        if (has(key, column)) {
            return role;
        }
    }
    return features_.empty() || std::ranges::count(features_, header_[column]) > 0 ? QString() : tr("left out");
}

void ColumnRoles::fillMenu(QMenu& menu, std::size_t column, const Choose& choose) const {
    const auto add = [&](StringKey key, const QString& text, const std::vector<StringKey>& excluded) {
        QAction* action = menu.addAction(text);
        action->setObjectName(QString::fromUtf8(key.name));
        action->setCheckable(true);
        action->setChecked(has(key, column));
        QObject::connect(action, &QAction::triggered, action, [=, roles = *this](bool isIn) {
            for (const StringKey other : excluded) {
                if (isIn && roles.has(other, column)) {
                    choose(std::string(other.name), roles.textWith(other, column, false));
                }
            }
            choose(std::string(key.name), roles.textWith(key, column, isIn));
        });
    };
    namespace data = keys::data;
    add(data::label, tr("&Label, to be predicted"), {data::client, data::group, data::ignore});
    if (methodOf(experiment_).hasClients || experiment_.has(data::client)) {
        add(data::client, tr("&Client, whose row it is"), {data::label, data::ignore});
    }
    add(data::group, tr("&Group, kept together in splits"), {data::label, data::ignore});
    add(data::ignore, tr("&Ignored"), {data::label, data::client, data::group});
    menu.addSeparator();
    add(data::categorical, tr("Read as c&ategories"), {data::ignore});
    if (roleOf(column) == tr("left out") || has(data::keep, column)) {
        add(data::keep, tr("&Keep as a feature"), {});
    }
}

} // namespace paceline
