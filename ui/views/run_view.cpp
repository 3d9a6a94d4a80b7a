#include "ui/views/run_view.h"

#include "ui/views/train/train_view.h"

namespace paceline {

std::optional<MethodView> makeMethodView(const RunRecord& run) {
    static const std::map<std::string, MethodView (*)(const Experiment&)> views = {
        {"train", makeTrainView},
    };
    const auto found = views.find(run.method);
    return found == views.end() ? std::nullopt : std::optional(found->second(run.experiment()));
}

} // namespace paceline
