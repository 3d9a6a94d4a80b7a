#include "ui/views/resources_view.h"

#include "ui/theme/format.h"
#include "ui/views/chart_grid.h"

namespace paceline {
namespace {

class ResourcesView final : public RunView {
public:
    ResourcesView() {
        QGridLayout* grid = makeChartGrid(this);
        grid->addWidget(gauges_[0].chart, 0, 0, 1, 2);
        grid->addWidget(gauges_[1].chart, 1, 0);
        grid->addWidget(gauges_[2].chart, 1, 1);
    }

    void display(const RunRecord& run, const RunData& events) override {
        if (std::exchange(generation_, events.generation()) != events.generation()) {
            recordsRead_ = 0;
            std::ranges::for_each(gauges_, [](Gauge& gauge) { gauge.curve = std::make_shared<Curve>(); });
        }
        for (; recordsRead_ < events.records().size(); ++recordsRead_) {
            if (const Record& record = events.records()[recordsRead_]; record.name == "usage") {
                const QJsonObject usage = parsedObject(record.content);
                for (const Gauge& gauge : gauges_) {
                    gauge.curve->append(usage["seconds"].toDouble(), usage[gauge.key].toDouble());
                }
            }
        }
        Axis time = axisOf(XAxis::Seconds);
        time.atLeast.include(0);
        for (const Gauge& gauge : gauges_) {
            present(*gauge.chart,
                    {.title = shown(gauge.title),
                     .x = time,
                     .y = {.title = shown(gauge.measure), .unit = gauge.unit, .atLeast = {0, 0}},
                     .layers = {{.name = shown(gauge.measure), .curve = gauge.curve}}},
                    run);
        }
    }

private:
    struct Gauge {
        const char* key;
        Text title;
        Text measure;
        Unit unit = Unit::Plain;
        Chart* chart = makeChart(key);
        std::shared_ptr<Curve> curve = std::make_shared<Curve>();
    };

    std::array<Gauge, 3> gauges_{{{"steps_per_second", Text::tr("Speed"), Text::tr("Steps a second")},
                                  {"cores", Text::tr("Processor"), Text::tr("Cores in use")},
                                  {"memory_bytes", Text::tr("Memory"), Text::tr("Resident memory"), Unit::ByteCount}}};
    std::size_t recordsRead_ = 0;
    int generation_ = 0;
};

} // namespace

RunView* makeResourcesView() {
    return new ResourcesView;
}

} // namespace paceline
