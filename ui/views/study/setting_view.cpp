#include "ui/views/study/setting_view.h"

#include "ui/theme/format.h"
#include "ui/views/field_text.h"

#include <set>

namespace paceline {
namespace {

/// More lines than this cannot be told apart, so the runs then go by their colours alone.
constexpr std::size_t mostFamilies = 12;

/// A dot for each run, and a line through the means of those that are otherwise alike.
Plot resultBySetting(const Arrangement& arrangement, const Measure& result, const Factor& setting) {
    Plot plot{.title = SettingView::tr("%1 by %2").arg(shown(result.title), fieldTitle(setting.key)),
              .x = axisOfSetting(setting),
              .y = {shown(result.title), result.quantity.unit}};
    Factors others = factorsBeyond({setting}, arrangement.factors, arrangement.runs);
    const bool isCloud = groupBy(others, arrangement.runs).size() > mostFamilies;
    if (isCloud) {
        const bool hasColours = arrangement.colour != nullptr && arrangement.colour != &setting &&
                                arrangement.colour->levels.size() <= mostFamilies;
        others = hasColours ? Factors{*arrangement.colour} : Factors();
    }
    const std::vector<RunGroup> families = groupBy(others, arrangement.runs);
    // How many families have had each colour.
    std::map<Ink, int> uses;
    for (int place = 0; const RunGroup& family : families) {
        const QString name = shown(labelOfGroup(others, *family.runs.front()));
        // Beside each other, where the axis has only words.
        const double shift =
            plot.x.names.isEmpty() ? 0 : 0.5 * ((place + 0.5) / static_cast<double>(families.size()) - 0.5);
        std::map<double, std::vector<double>> values;
        std::map<Ink, std::shared_ptr<Curve>> dots;
        std::set<int> dashes;
        for (const RunRecord* run : family.runs) {
            const double x = arrangement.placeOf(setting.key, *run);
            if (const double y = arrangement.placeOf(result.key, *run); !std::isnan(x) && !std::isnan(y)) {
                values[x].push_back(y);
                dots.try_emplace(arrangement.inkOf(*run), std::make_shared<Curve>())
                    .first->second->append(x + shift, y);
                dashes.insert(arrangement.dashOf(*run));
            }
        }
        const Ink ink = dots.size() == 1 ? dots.begin()->first : mutedInk;
        // Families of one colour differ in dashes and marks: the second setting's, if they go by that.
        const bool hasOwnDash = arrangement.second != nullptr && !arrangement.usesPanels &&
                                arrangement.second != &setting && dashes.size() == 1;
        const int look = hasOwnDash ? *dashes.begin() : uses[ink]++;
        auto means = std::make_shared<Curve>();
        for (const auto& [x, each] : values) {
            means->append(x, MeanAndSpread::of(each).mean);
        }
        if (means->size() > 1 && plot.x.names.isEmpty() && !isCloud) {
            plot.layers.push_back({.name = name.isEmpty() ? SettingView::tr("Mean") : name,
                                   .legend = name,
                                   .ink = ink,
                                   .curve = means,
                                   .dash = look % dashCount});
        }
        for (const auto& [own, curve] : dots) {
            plot.layers.push_back({.name = name.isEmpty() ? plot.y.title : name,
                                   .legend = name,
                                   .shape = LayerShape::Dots,
                                   .ink = own,
                                   .legendInk = ink,
                                   .curve = curve,
                                   .mark = look + 1});
        }
        ++place;
    }
    return plot;
}

/// The rows or the columns of a heat map: a setting's values, or ranges of them where they are many numbers.
struct Bands {
    QStringList names;
    std::map<int, int> ofLevel;

    Bands(const Factor& setting, const RunSet& runs) {
        constexpr std::size_t mostValues = 16;
        constexpr std::size_t ranges = 6;
        std::vector<int> levels;
        std::ranges::transform(groupBy({setting}, runs), std::back_inserter(levels),
                               [](const RunGroup& group) { return group.levels.front(); });
        const bool joins = setting.isNumeric() && levels.size() > mostValues;
        if (setting.isNumeric()) {
            std::ranges::sort(levels, {}, [&setting](int level) { return setting.levels[level]; });
        }
        const std::size_t count = joins ? ranges : levels.size();
        for (std::size_t band = 0; band < count; ++band) {
            const std::size_t first = band * levels.size() / count;
            const std::size_t last = (band + 1) * levels.size() / count - 1;
            const auto rounded = [&](std::size_t place) {
                const double* number = std::get_if<double>(&setting.levels[levels[place]]);
                return number != nullptr ? shownNumber(*number, 2) : QString();
            };
            names << (joins ? rounded(first) + "–" + rounded(last) : shown(setting.valueLabel(levels[first])));
            for (std::size_t place = first; place <= last; ++place) {
                ofLevel[levels[place]] = static_cast<int>(band);
            }
        }
    }
};

Plot resultByTwoSettings(const Arrangement& arrangement, const Measure& result, const Factor& across,
                         const Factor& up) {
    const Bands columns(across, arrangement.runs);
    const Bands rows(up, arrangement.runs);
    // The first is at the top, as in the table.
    const int last = static_cast<int>(rows.names.size()) - 1;
    std::map<std::pair<int, int>, std::vector<double>> values;
    for (const RunRecord* run : arrangement.runs) {
        if (const double value = arrangement.placeOf(result.key, *run); !std::isnan(value)) {
            values[{columns.ofLevel.at(across.levelOf(*run)), last - rows.ofLevel.at(up.levelOf(*run))}].push_back(
                value);
        }
    }
    auto map = std::make_shared<HeatMap>(HeatMap{.valueName = SettingView::tr("Mean"),
                                                 .unit = result.quantity.unit,
                                                 .detailName = SettingView::tr("Runs"),
                                                 .columns = {0, static_cast<double>(columns.names.size()) - 1},
                                                 .rows = {0, static_cast<double>(last)}});
    Span means;
    for (const auto& [cell, each] : values) {
        means.include(
            map->cells
                .emplace_back(cell.first, cell.second, MeanAndSpread::of(each).mean, static_cast<double>(each.size()))
                .value);
    }
    map->lowest = means.low;
    map->highest = means.high;
    return {.title = shown(result.title),
            .x = {.title = fieldTitle(across.key), .names = columns.names},
            .y = {.title = fieldTitle(up.key), .names = {rows.names.rbegin(), rows.names.rend()}},
            .heat = map};
}

} // namespace

Axis axisOfSetting(const Factor& setting) {
    Axis axis{fieldTitle(setting.key)};
    Span numbers;
    bool isWhole = true;
    const bool isNumeric = setting.isNumeric();
    for (int level = 0; level < std::ssize(setting.levels); ++level) {
        if (!isNumeric) {
            axis.names << shown(setting.valueLabel(level));
        } else if (const double* number = std::get_if<double>(&setting.levels[level])) {
            numbers.include(*number);
            isWhole = isWhole && *number == std::round(*number);
        }
    }
    axis.unit = !numbers.empty() && isWhole && numbers.low >= 0 ? Unit::Count : Unit::Plain;
    axis.log = !numbers.empty() && numbers.low > 0 && numbers.high >= 12 * numbers.low;
    return axis;
}

SettingView::SettingView(StudyChoices& choices, StudyReader& reader)
    : StudyView(choices, reader), result_(new ChoiceBox(choices, "result", tr("Result"))),
      setting_(new ChoiceBox(choices, "setting", tr("Setting"))),
      other_(new ChoiceBox(choices, "otherSetting", tr("Rows of the heat map"))) {
    for (ChoiceBox* box : {result_, setting_, other_}) {
        box->addTo(*controls_);
    }
    controls_->addStretch();
    chart_->setObjectName("bySetting");
    map_->setObjectName("settingMap");
    auto* row = new QHBoxLayout;
    row->setSpacing(10);
    row->addWidget(chart_, 1);
    row->addWidget(map_, 1);
    column_->addLayout(row, 1);
}

void SettingView::display(const Arrangement& arrangement) {
    const Measure result = chosenMeasure(*result_, arrangement);
    Strings keys = arrangement.offeredKeys();
    const auto number = std::ranges::find_if(arrangement.factors, &Factor::isNumeric);
    const Factor* setting = arrangement.factor(
        setting_->offer(keys, fieldTitles(keys), number != arrangement.factors.end() ? number->key : ""));
    std::erase_if(keys, [setting](const std::string& key) { return key == setting->key; });
    const Factor* other = arrangement.factor(other_->offer(keys, fieldTitles(keys)));
    setting_->setOffered(setting != nullptr);
    other_->setOffered(other != nullptr);
    map_->setVisible(other != nullptr);
    if (setting == nullptr) {
        chart_->setPlot({.title = shown(result.title), .placeholder = tr("These runs have the same settings.")});
        return;
    }
    present(*chart_, resultBySetting(arrangement, result, *setting), result.key + " " + setting->key);
    if (other != nullptr) {
        present(*map_, resultByTwoSettings(arrangement, result, *setting, *other),
                result.key + " " + setting->key + " " + other->key);
    }
}

void SettingView::present(Chart& chart, Plot plot, const std::string& key) {
    if (chart.property("key") != QString::fromStdString(key)) {
        chart.setProperty("key", QString::fromStdString(key));
        chart.setViewpoint({});
    }
    plot.placeholder = tr("None of these runs has that result yet.");
    chart.setPlot(std::move(plot));
    chart.saver = [this, &chart] {
        askToSave(chart.property("key").toString(), {chart.plot().title, {chart.plot()}, chart.viewpoint()});
    };
}

} // namespace paceline
