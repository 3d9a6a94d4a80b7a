#include "ui/views/method_views.h"

#include "ui/methods/ensemble/ensemble_view.h"
#include "ui/methods/ensemble/study_plots.h"
#include "ui/methods/federated/federated_view.h"
#include "ui/methods/federated_tuning/tuning_view.h"
#include "ui/methods/parameter_server/server_plots.h"
#include "ui/methods/parameter_server/server_view.h"
#include "ui/methods/sparse_sgd/sparse_view.h"
#include "ui/methods/sparse_sgd/study_plots.h"
#include "ui/methods/train/train_view.h"

namespace paceline {

const MethodViews& viewsOf(const std::string& method) {
    static const MethodViews usual;
    static const std::map<std::string, MethodViews> registry = {
        {"train", {makeTrainViews}},
        {"federated", {makeFederatedViews}},
        {"ensemble", {.tabs = makeEnsembleViews, .studyPlots = ensembleStudyPlots}},
        {"parameter-server", {.tabs = makeServerViews, .memberPlot = memberPlot}},
        {"sparse-sgd", {.tabs = makeSparseViews, .studyPlots = sparseStudyPlots}},
        {"federated-tuning", {makeTuningViews}},
    };
    const auto found = registry.find(method);
    return found == registry.end() ? usual : found->second;
}

} // namespace paceline
