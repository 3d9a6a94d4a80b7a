#include "learning/job/dataset_job.h"

#include "data/prepare/preprocessing.h"

namespace paceline {

void DatasetJob::open(RunContext& context, bool isNew) {
    replaceFile(context.folder / preprocessingFile, data_->preprocessing);
    if (!isNew) {
        return;
    }
    for (const Text& note : data_->notes) {
        context.events.log(LogLevel::Info, note);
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

} // namespace paceline
