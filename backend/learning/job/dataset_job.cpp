#include "learning/job/dataset_job.h"

#include "base/numbers.h"
#include "base/wording.h"
#include "data/prepare/baseline.h"
#include "data/prepare/preprocessing.h"
#include "data/prepare/public_rows.h"

#include <nlohmann/json.hpp>

namespace paceline {

std::string DatasetJob::fingerprint() const {
    return data_->isPrivate ? publicFingerprint(*data_) : data_->fingerprint;
}

void DatasetJob::open(RunContext& context, bool isNew) {
    replaceFile(context.folder / preprocessingFile, data_->preprocessing);
    if (!isNew) {
        return;
    }
    for (const Text& note : data_->notes) {
        context.events.log(LogLevel::Info, note);
    }
    for (const Text& warning : data_->warnings) {
        context.events.log(LogLevel::Note, warning);
    }
    if (data_->isPrivate) {
        return;
    }
    const Text sizes = data_->isRegression()
                           ? Text::tr("%1 training, %2 validation and %3 test rows of %4, for a regression.")
                           : Text::tr("%1 training, %2 validation and %3 test rows of %4, in %5 classes.");
    context.events.log(LogLevel::Info, sizes.arg(data_->train.size())
                                           .arg(data_->validation.size())
                                           .arg(data_->test.size())
                                           .arg(data_->shape().str())
                                           .arg(data_->classes()));
}

void DatasetJob::addBaselines(Json& results, EventSink& events) const {
    const Baseline baseline = Baseline::of(*data_);
    for (const auto& [name, value] : baseline.scores) {
        if (name == "accuracy" || name == "rmse" || results.contains("test_" + name)) {
            results["baseline_" + name] = value;
        }
    }
    const auto& [name, trivial] = baseline.scores.front();
    const Json own = results.value("test_" + name, Json());
    if (!own.is_number() || (data_->isRegression() ? own.get<double>() < trivial : own.get<double>() > trivial)) {
        return;
    }
    events.log(LogLevel::Note,
               data_->isRegression()
                   ? Text::tr("The model is no better than always answering the mean, which has an RMSE of %1.")
                         .arg(numberText(formatRounded(trivial, 4)))
                   : Text::tr("The model is no better than always answering “%1”, which is right for %2% of the test "
                              "rows.")
                         .arg(baseline.answer)
                         .arg(numberText(formatFixed(100 * trivial, 1))));
}

} // namespace paceline
