#include "ui/views/run_view.h"

#include "ui/methods/ensemble/ensemble_view.h"
#include "ui/methods/federated/federated_view.h"
#include "ui/methods/parameter_server/server_view.h"
#include "ui/methods/sparse_sgd/sparse_view.h"
#include "ui/methods/train/train_view.h"
#include "ui/methods/federated_tuning/tuning_view.h"

namespace paceline {

std::vector<MethodView> makeMethodViews(const RunRecord& run) {
    static const std::map<std::string, std::vector<MethodView> (*)(const Experiment&)> views = {
        {"train", makeTrainViews},       {"federated", makeFederatedViews},
        {"ensemble", makeEnsembleViews}, {"parameter-server", makeServerViews},
        {"sparse-sgd", makeSparseViews}, {"federated-tuning", makeTuningViews},
    };
    const auto found = views.find(run.method);
    return found == views.end() ? std::vector<MethodView>() : found->second(run.experiment());
}

} // namespace paceline
