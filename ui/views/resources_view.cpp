#include "ui/views/common_views.h"

#include "ui/theme/format.h"
#include "ui/views/chart_grid.h"

namespace paceline {
namespace {

/// The speed of a run, and its use of processor, memory and GPU, as far as these were measured.
class ResourcesView final : public ChartView {
public:
    [[nodiscard]] bool hasContent(const RunData& events) const override { return !events.placesOf("usage").empty(); }

    void display(const RunRecord& run, const RunData& events) override {
        if (std::exchange(generation_, events.generation()) != events.generation()) {
            recordsRead_ = 0;
            std::ranges::for_each(gauges_, [](Gauge& gauge) { gauge.curve = std::make_shared<Curve>(); });
        }
        for (; recordsRead_ < events.records().size(); ++recordsRead_) {
            if (const Record& record = events.records()[recordsRead_]; record.name == "usage") {
                const QJsonObject usage = parsedObject(record.content);
                for (const Gauge& gauge : gauges_) {
                    if (const QJsonValue value = usage[gauge.chart->objectName()]; value.isDouble()) {
                        gauge.curve->append(usage["seconds"].toDouble(), value.toDouble());
                    }
                }
            }
        }
        Axis time = axisOf(XAxis::Seconds);
        time.atLeast.include(0);
        for (const Gauge& gauge : gauges_) {
            gauge.chart->setVisible(gauge.curve->size() > 0);
            present(*gauge.chart,
                    {.title = shown(gauge.title),
                     .x = time,
                     .y = {.title = shown(gauge.measure), .unit = gauge.unit, .atLeast = {0, 0}},
                     .layers = {{.name = shown(gauge.measure), .curve = gauge.curve}}},
                    run);
        }
    }

private:
    /// Its chart is named as its field in the record.
    struct Gauge {
        Text title;
        Text measure;
        Chart* chart;
        Unit unit = Unit::Plain;
        std::shared_ptr<Curve> curve = std::make_shared<Curve>();
    };

    std::array<Gauge, 5> gauges_{
        {{Text::tr("Speed"), Text::tr("Steps a second"), addChart("steps_per_second", {0, 0, 2})},
         {Text::tr("Processor"), Text::tr("Cores in use"), addChart("cores", {1, 0})},
         {Text::tr("Memory"), Text::tr("Resident memory"), addChart("memory_bytes", {1, 1}), Unit::ByteCount},
         {Text::tr("GPU"), Text::tr("Load"), addChart("gpu", {2, 0}), Unit::Percent},
         {Text::tr("GPU memory"), Text::tr("Memory in use"), addChart("gpu_memory_bytes", {2, 1}), Unit::ByteCount}}};
    std::size_t recordsRead_ = 0;
    int generation_ = 0;
};

} // namespace

RunView* makeResourcesView() {
    return new ResourcesView;
}

} // namespace paceline
