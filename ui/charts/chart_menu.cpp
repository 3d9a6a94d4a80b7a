#include "ui/charts/chart_menu.h"

#include "ui/theme/format.h"

#include <QActionGroup>
#include <QMenu>

namespace paceline {
namespace {

void addCheckedItem(QMenu& menu, const QString& text, bool checked, QActionGroup* group,
                    const std::function<void()>& choose) {
    QAction* action = menu.addAction(text, choose);
    action->setCheckable(true);
    action->setChecked(checked);
    action->setActionGroup(group);
}

void addXAxisItems(QMenu& menu, Chart& chart) {
    auto* group = new QActionGroup(&menu);
    for (const XAxis measure :
         {XAxis::Step, XAxis::TotalSteps, XAxis::Seconds, XAxis::Bytes, XAxis::SimulatedSeconds}) {
        if (measure == XAxis::SimulatedSeconds && !chart.plot().countsRounds) {
            continue;
        }
        addCheckedItem(menu, axisOf(measure, chart.plot().countsRounds).title, chart.viewpoint().x == measure, group,
                       [&chart, measure] { chart.setXAxis(measure); });
        // A run with no traffic has nothing to show by bytes.
        menu.actions().back()->setEnabled(std::ranges::any_of(chart.plot().layers, [measure](const Layer& layer) {
            return layer.curve && layer.curve->size() > 0 && layer.curve->x(measure)[layer.curve->size() - 1] > 0;
        }));
    }
}

void addSmoothingItems(QMenu& menu, Chart& chart) {
    auto* group = new QActionGroup(&menu);
    for (const double weight : {0.0, 0.6, 0.8, 0.9, 0.95, 0.99, 0.999}) {
        addCheckedItem(menu, weight == 0 ? Chart::tr("Off") : shownNumber(weight),
                       chart.viewpoint().smoothing == weight, group, [&chart, weight] { chart.setSmoothing(weight); });
    }
}

void addCurveItems(QMenu& menu, Chart& chart, const Legend& legend) {
    for (const LegendEntry& entry : legend) {
        if (entry.hasLayers) {
            addCheckedItem(menu, QString(entry.name).replace('&', "&&"), !entry.isHidden, nullptr,
                           [&chart, name = entry.name] { chart.toggle(name); });
        }
    }
}

} // namespace

void showChartMenu(Chart& chart, QPoint screenPosition) {
    auto* menu = new QMenu(&chart);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const bool log = chart.viewpoint().logY.value_or(chart.plot().y.log);
    if (!chart.plot().heat) {
        addCheckedItem(*menu, Chart::tr("&Log scale"), log, nullptr, [&chart, log] { chart.setLogScale(!log); });
    }
    if (const Legend legend = legendOf(chart.plot(), chart.viewpoint().hidden); !legend.empty()) {
        addCurveItems(*menu->addMenu(Chart::tr("&Curves")), chart, legend);
    }
    if (chart.plot().isSmoothed || std::ranges::any_of(chart.plot().layers, &Layer::noisy)) {
        addSmoothingItems(*menu->addMenu(Chart::tr("S&moothing")), chart);
    }
    if (chart.plot().x.title.isEmpty()) {
        addXAxisItems(*menu->addMenu(Chart::tr("&X axis")), chart);
    }
    menu->addAction(Chart::tr("&Reset zoom"), &chart, &Chart::resetZoom)
        ->setEnabled(chart.viewpoint().xSpan.has_value());
    menu->addSeparator();
    menu->addAction(Chart::tr("&Save figure…"), &chart, &Chart::askToSave);
    menu->addSeparator();
    menu->addAction(Chart::tr("Scroll to zoom, drag to pan, Shift+drag to select"))->setEnabled(false);
    menu->popup(screenPosition);
}

} // namespace paceline
