#include "ui/views/method_views.h"

namespace paceline {

std::vector<MethodView> makeTrainViews(const Experiment& experiment);
std::vector<MethodView> makeFederatedViews(const Experiment& experiment);
std::vector<Plot> federatedStudyPlots(const std::vector<StudyVariant>& variants, const std::vector<PlottedRun>& runs);
XAxis federatedStudyAxis(const std::vector<StudyVariant>& variants);
std::vector<MethodView> makeEnsembleViews(const Experiment& experiment);
std::vector<Plot> ensembleStudyPlots(const std::vector<StudyVariant>& variants, const std::vector<PlottedRun>& runs);
std::vector<MethodView> makeServerViews(const Experiment& experiment);
Plot memberPlot(const RunData& events, const std::string& metric);
std::vector<MethodView> makeSparseViews(const Experiment& experiment);
std::vector<Plot> sparseStudyPlots(const std::vector<StudyVariant>& variants, const std::vector<PlottedRun>& runs);
std::vector<MethodView> makeTuningViews(const Experiment& experiment);

std::vector<MethodView> makeScriptViews(const Path& runFolder);

const MethodViews& viewsOf(const std::string& method) {
    static const MethodViews usual;
    static const std::map<std::string, MethodViews> registry = {
        {"train", {makeTrainViews}},
        {"federated", {.tabs = makeFederatedViews, .studyPlots = federatedStudyPlots, .studyAxis = federatedStudyAxis}},
        {"ensemble", {.tabs = makeEnsembleViews, .studyPlots = ensembleStudyPlots}},
        {"parameter-server", {.tabs = makeServerViews, .memberPlot = memberPlot}},
        {"sparse-sgd", {.tabs = makeSparseViews, .studyPlots = sparseStudyPlots}},
        {"federated-tuning", {makeTuningViews}},
        {"script", {.allTabs = makeScriptViews}},
    };
    const auto found = registry.find(method);
    return found == registry.end() ? usual : found->second;
}

} // namespace paceline
