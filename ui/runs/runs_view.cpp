#include "ui/runs/runs_view.h"

#include "ui/theme/format.h"
#include "ui/views/field_text.h"
#include "ui/views/study/setting_view.h"

namespace paceline {
namespace {

std::vector<Tick> ticksOf(const Factor& setting) {
    constexpr std::size_t most = 12;
    std::vector<Tick> ticks;
    for (const FieldValue& level :
         setting.isNumeric() && setting.levels.size() <= most ? setting.levels : std::vector<FieldValue>()) {
        if (const double* number = std::get_if<double>(&level)) {
            ticks.push_back({*number, shownNumber(*number)});
        }
    }
    std::ranges::sort(ticks, {}, &Tick::value);
    return ticks;
}

} // namespace

RunsView::RunsView(StudyChoices& choices, StudyReader& reader, const RunRanges& ranges)
    : StudyView(choices, reader), ranges_(ranges), result_(new ChoiceBox(choices, "result", tr("Result"))),
      table_(new RunTable("differences", tr("The settings that differ"))) {
    auto* hint = new ElidedLabel(Tone::Muted);
    hint->setText(tr("Drag along an axis to keep the runs in that range, on every tab. Click it to let go."));
    hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    result_->addTo(*controls_);
    controls_->addWidget(hint, 1);
    chart_->setObjectName("parallel");
    auto* card = new Card;
    (new QVBoxLayout(card))->addWidget(table_);
    card->layout()->setContentsMargins(6, 4, 6, 6);
    card->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    column_->addWidget(chart_, 1);
    column_->addWidget(card, 1);
}

void RunsView::display(const Arrangement& arrangement) {
    constexpr std::size_t mostAxes = 8;
    const Measure result = chosenMeasure(*result_, arrangement);
    std::vector<ParallelChart::Column> columns;
    for (const Factor& setting : arrangement.offered) {
        // In a study, the other settings only follow from those that it varies.
        const bool isOwn = std::ranges::count(arrangement.factors, setting.key, &Factor::key) > 0;
        const bool isEveryRuns = !arrangement.study.isStudy() && std::ranges::count(setting.levels, FieldValue()) == 0;
        if ((isOwn || isEveryRuns) && columns.size() < mostAxes) {
            columns.push_back({setting.key, axisOfSetting(setting), ticksOf(setting)});
        }
    }
    // A range stays in sight until it is let go.
    for (const auto& [key, range] : ranges_) {
        if (key != result.key && arrangement.factor(key) == nullptr) {
            columns.push_back({key, {shown(arrangement.measure(key).title), arrangement.measure(key).quantity.unit}});
        }
    }
    columns.push_back({result.key, {shown(result.title), result.quantity.unit}});
    std::vector<ParallelChart::Line> lines;
    for (const RunRecord* run : arrangement.all) {
        ParallelChart::Line& line = lines.emplace_back(arrangement.inkOf(*run));
        for (const ParallelChart::Column& column : columns) {
            line.values.push_back(arrangement.placeOf(column.key, *run));
        }
    }
    chart_->display(std::move(columns), std::move(lines), ranges_);

    Strings names = {"id", "name", "status"};
    for (const std::string& key : {result.key, arrangement.mainResults.front(), arrangement.mainResults.back()}) {
        if (key != "traffic" && std::ranges::count(names, key) == 0) {
            names.push_back(key);
        }
    }
    std::ranges::copy(differingSettings(arrangement.all), std::back_inserter(names));
    table_->setRuns(arrangement.runs);
    table_->setColumns(names);
}

} // namespace paceline
