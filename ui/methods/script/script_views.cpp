#include "ui/methods/script/script_views.h"

#include "ui/methods/script/grouped_view.h"
#include "ui/theme/format.h"
#include "ui/views/chart_grid.h"
#include "ui/views/common_views.h"
#include "ui/views/method_views.h"

namespace paceline {
namespace {

class OwnMetricsView final : public GroupedView {
public:
    [[nodiscard]] bool hasContent(const RunData& events) const override { return !events.curves().empty(); }

private:
    [[nodiscard]] OwnMetrics namesIn(const RunData& events) const override {
        OwnMetrics names;
        addOwnCurves(names, events);
        return names;
    }

    QWidget* makeCard(const std::string& /*name*/) override { return new Chart; }

    void fill(QWidget& card, const std::string& name, const RunRecord& run, const RunData& events) override {
        Plot plot = emptyPlot(name, run);
        const CurvePointer curve = events.curvesOf(name).front().second;
        // Curves of held-out data stand apart from those of training.
        const Ink ink = isOfHeldOutData(name) ? 1 : 0;
        plot.layers.push_back({.name = plot.title, .ink = ink, .curve = curve, .noisy = curve->size() > 1});
        if (curve->size() == 1) {
            plot.title += " = " + shownNumber(curve->values()[0]);
        }
        present(static_cast<Chart&>(card), std::move(plot), run);
    }
};

} // namespace

std::vector<MethodView> makeScriptViews(const Path& runFolder) {
    const auto media = std::make_shared<MediaIndex>();
    // The page opens on the first that has content, which for a script that failed at once is its log.
    return {{shown(Text::tr("Metrics")), new OwnMetricsView},
            {shown(Text::tr("Rate search")), makeRateSearchView()},
            {shown(Text::tr("Images")), makeImagesView(media, runFolder)},
            {shown(Text::tr("Text")), makeTextView(media)},
            {shown(Text::tr("Histograms")), makeHistogramsView(media)},
            {shown(Text::tr("Log")), makeLogView()},
            {shown(Text::tr("Code")), makeCodeView()},
            {shown(Text::tr("Resources")), makeResourcesView()},
            {shown(Text::tr("Settings")), makeSettingsView(runFolder)}};
}

} // namespace paceline
