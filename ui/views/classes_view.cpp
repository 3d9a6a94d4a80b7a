#include "ui/views/common_views.h"

#include "ui/theme/format.h"
#include "ui/views/chart_grid.h"

#include <QJsonArray>

namespace paceline {
namespace {

/// Up to here the matrix has a cell for every pair, and above only for those that occur.
constexpr int mostClassesInFull = 100;

struct Confusion {
    QStringList names;
    /// By true and predicted class.
    std::map<std::pair<int, int>, double> counts;
    std::vector<double> rowsOfClass;

    explicit Confusion(const QJsonObject& record)
        : names(record["classes"].toVariant().toStringList()), rowsOfClass(names.size()) {
        const auto classes = static_cast<int>(names.size());
        for (int pair = 0; classes <= mostClassesInFull && pair < classes * classes; ++pair) {
            counts[{pair / classes, pair % classes}] = 0;
        }
        for (const QJsonValue cell : record["counts"].toArray()) {
            const int truth = cell[0].toInt(-1);
            const int predicted = cell[1].toInt(-1);
            if (truth >= 0 && truth < classes) {
                rowsOfClass[truth] += cell[2].toDouble();
            }
            if (std::min(truth, predicted) >= 0 && std::max(truth, predicted) < classes) {
                counts[{truth, predicted}] = cell[2].toDouble();
            }
        }
    }

    [[nodiscard]] double share(int truth, int predicted) const {
        const auto found = counts.find({truth, predicted});
        return found == counts.end() || found->second == 0 ? 0 : found->second / rowsOfClass[truth];
    }
};

Plot confusionPlot(const Confusion& confusion) {
    const int last = static_cast<int>(confusion.names.size()) - 1;
    auto map = std::make_shared<HeatMap>(HeatMap{.valueName = shown(Text::tr("Share of the true class")),
                                                 .unit = Unit::Percent,
                                                 .detailName = shown(Text::tr("Test rows")),
                                                 .writesDetail = true,
                                                 .columns = {0, static_cast<double>(last)},
                                                 .rows = {0, static_cast<double>(last)}});
    for (const auto& [pair, count] : confusion.counts) {
        // The first class is at the top, as in a printed matrix.
        map->cells.push_back({pair.second, last - pair.first, confusion.share(pair.first, pair.second), count});
    }
    return {.title = shown(Text::tr("Confusion matrix of the test rows")),
            .x = {.title = shown(Text::tr("Predicted class")), .names = confusion.names},
            .y = {.title = shown(Text::tr("True class")), .names = {confusion.names.rbegin(), confusion.names.rend()}},
            .heat = map};
}

Plot classAccuracyPlot(const Confusion& confusion) {
    auto bars = std::make_shared<Curve>();
    for (int index = 0; index < confusion.names.size(); ++index) {
        if (confusion.rowsOfClass[index] > 0) {
            bars->append(index, confusion.share(index, index));
        }
    }
    const QString accuracy = shown(Text::tr("Accuracy"));
    return {.title = shown(Text::tr("Test accuracy by class")),
            .x = {.title = shown(Text::tr("Class")), .names = confusion.names},
            .y = {accuracy, Unit::Percent},
            .layers = {{.name = accuracy, .shape = LayerShape::Bars, .curve = bars}}};
}

/// A classifier's confusion matrix, and its accuracy on each class.
class ClassesView final : public ChartView {
public:
    [[nodiscard]] bool hasContent(const RunData& events) const override {
        return std::ranges::find(events.records(), "confusion", &Record::name) != events.records().end();
    }

    void display(const RunRecord& run, const RunData& events) override {
        const Confusion confusion(events.firstRecord("confusion"));
        present(*matrix_, confusionPlot(confusion), run);
        present(*accuracy_, classAccuracyPlot(confusion), run);
    }

private:
    Chart* matrix_ = addChart("confusion", {0, 0});
    Chart* accuracy_ = addChart("classAccuracy", {0, 1});
};

} // namespace

RunView* makeClassesView() {
    return new ClassesView;
}

} // namespace paceline
