#include "ui/views/compare/setting_view.h"

#include "ui/views/chart_grid.h"
#include "ui/views/field_text.h"
#include "ui/views/study/variants.h"

#include <QComboBox>
#include <set>

namespace paceline {
namespace {

/// More lines than this cannot be told apart, so the runs then show as one cloud.
constexpr std::size_t mostFamilies = 12;

/// Where each value of a setting lies: at its number, or if any is no number, at its place in the axis's names.
std::map<FieldValue, double> layOutValues(const std::vector<const RunRecord*>& runs, const std::string& setting,
                                          Axis& axis) {
    const FieldReader read(setting);
    std::map<FieldValue, double> places;
    for (const RunRecord* run : runs) {
        if (const FieldValue value = read(*run); !isMissing(value)) {
            places[value] = 0;
        }
    }
    const bool isNumeric = !places.empty() && places.rbegin()->first.index() == 1;
    for (auto& [value, place] : places) {
        place = isNumeric ? std::get<double>(value) : static_cast<double>(axis.names.size());
        if (!isNumeric) {
            axis.names << fieldText(setting, value);
        }
    }
    const auto isWhole = [](const auto& entry) { return entry.second == std::round(entry.second); };
    axis.unit =
        isNumeric && std::ranges::all_of(places, isWhole) && places.begin()->second >= 0 ? Unit::Count : axis.unit;
    axis.log = isNumeric && places.begin()->second > 0 && places.rbegin()->second >= 20 * places.begin()->second;
    return places;
}

/// Leaves out the settings that only follow from earlier ones, as an optimiser's options do from its kind.
std::vector<std::string> settingsThatSeparate(const std::vector<const RunRecord*>& runs, const std::string& besides) {
    std::vector<std::string> separating;
    std::vector<std::vector<FieldValue>> valuesOfRuns(runs.size());
    std::size_t kinds = 1;
    for (const std::string& name : differingSettings(runs)) {
        if (name == besides || name == "seed" || kinds > mostFamilies) {
            continue;
        }
        const FieldReader read(name);
        for (std::size_t place = 0; place < runs.size(); ++place) {
            valuesOfRuns[place].push_back(read(*runs[place]));
        }
        if (const std::size_t now = std::set(valuesOfRuns.begin(), valuesOfRuns.end()).size();
            std::exchange(kinds, now) < now) {
            separating.push_back(name);
        }
    }
    return separating;
}

/// A key without its table, unless the table is all that it says.
QString briefKey(const std::string& key) {
    const QString whole = QString::fromStdString(key);
    return whole.endsWith(".kind") ? whole.section('.', 0, 0) : whole.section('.', -1);
}

/// Named by the other settings in which they differ.
std::map<QString, std::vector<const RunRecord*>> familiesOf(const std::vector<const RunRecord*>& runs,
                                                            const std::string& setting) {
    const std::vector<std::string> others = settingsThatSeparate(runs, setting);
    std::map<QString, std::vector<const RunRecord*>> families;
    for (const RunRecord* run : runs) {
        QStringList parts;
        for (const std::string& other : others) {
            if (const FieldValue value = FieldReader(other)(*run); !isMissing(value)) {
                parts << briefKey(other) + "=" + fieldText(other, value);
            }
        }
        if (parts.isEmpty() && !others.empty()) {
            parts << SettingView::tr("no %1").arg(briefKey(others.front()));
        }
        families[parts.join(", ")].push_back(run);
        if (families.size() > mostFamilies) {
            return {{QString(), runs}};
        }
    }
    return families;
}

void offer(QComboBox& box, const std::vector<std::string>& names) {
    QStringList wanted;
    std::ranges::transform(names, std::back_inserter(wanted), &QString::fromStdString);
    if (box.property("names") != wanted) {
        const QSignalBlocker quiet(box);
        const QString chosen = box.currentText();
        box.clear();
        box.addItems(wanted);
        box.setCurrentIndex(std::max(box.findText(chosen), 0));
        box.setProperty("names", wanted);
    }
}

/// A dot for each run, and a line through the means of those that are otherwise alike.
Plot resultBySettingPlot(const std::vector<const RunRecord*>& runs, const std::string& result,
                         const std::string& setting) {
    Plot plot{.title = SettingView::tr("%1 against %2").arg(fieldTitle(result), fieldTitle(setting)),
              .x = {fieldTitle(setting)},
              .y = {fieldTitle(result), fieldUnit(result, *runs.front())}};
    const std::map<FieldValue, double> places = layOutValues(runs, setting, plot.x);
    Ink ink = 0;
    for (const auto& [name, members] : familiesOf(runs, setting)) {
        std::map<double, std::vector<double>> results;
        for (const RunRecord* run : members) {
            const auto place = places.find(FieldReader(setting)(*run));
            if (const auto value = Headline{result}.valueIn(*run); value && place != places.end()) {
                results[place->second].push_back(*value);
            }
        }
        auto dots = std::make_shared<Curve>();
        auto means = std::make_shared<Curve>();
        for (const auto& [place, values] : results) {
            std::ranges::for_each(values, [&](double value) { dots->append(place, value); });
            means->append(place, MeanAndSpread::of(values).mean);
        }
        if (means->size() > 1 && plot.x.names.isEmpty()) {
            plot.layers.push_back({.name = SettingView::tr("Mean"), .ink = ink, .curve = means});
        }
        plot.layers.push_back({.name = name.isEmpty() ? plot.y.title : name,
                               .legend = name,
                               .shape = LayerShape::Dots,
                               .ink = ink++,
                               .curve = dots});
    }
    return plot;
}

} // namespace

SettingView::SettingView() : result_(new QComboBox), setting_(new QComboBox), chart_(makeChart("bySetting")) {
    auto* row = new QHBoxLayout(controls_);
    row->setContentsMargins({});
    for (const auto& [box, name, title] :
         {std::tuple(result_, "result", tr("Result")), {setting_, "setting", tr("Setting")}}) {
        box->setObjectName(name);
        box->setAccessibleName(title);
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        row->addSpacing(8);
        row->addWidget(makeLabel(title, Tone::Muted));
        row->addWidget(box);
        connect(box, &QComboBox::currentIndexChanged, chart_, &Chart::resetZoom);
        connect(box, &QComboBox::currentIndexChanged, this, &SettingView::refresh);
    }
    makeChartGrid(this, 1)->addWidget(chart_);
}

void SettingView::display(const std::vector<const RunRecord*>& runs) {
    runs_ = runs;
    std::vector<std::string> results = resultNames(runs);
    std::erase(results, "weights_sha256");
    std::vector<std::string> settings = differingSettings(runs);
    std::ranges::stable_partition(settings, [](const std::string& name) { return name != "seed"; });
    offer(*result_, results);
    offer(*setting_, settings);
    refresh();
}

void SettingView::refresh() {
    Plot plot{.title = tr("A result against a setting")};
    if (result_->count() > 0 && setting_->count() > 0) {
        plot = resultBySettingPlot(runs_, result_->currentText().toStdString(), setting_->currentText().toStdString());
    }
    plot.placeholder = setting_->count() == 0 ? tr("These runs have the same settings.")
                                              : tr("None of these runs has that result yet.");
    chart_->setPlot(std::move(plot));
}

} // namespace paceline
