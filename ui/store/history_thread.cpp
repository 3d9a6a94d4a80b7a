#include "ui/store/history_thread.h"

#include "base/error.h"
#include "ui/theme/format.h"

namespace paceline {

HistoryThread::HistoryThread(Path home) : home_(std::move(home)) {
    pool_.setMaxThreadCount(1);
}

void HistoryThread::submit(Job job, FailureHandler onFailure) {
    pool_.start([this, job = std::move(job), onFailure = std::move(onFailure)] {
        Reply reply;
        try {
            // The disk may have room again, or somebody else may have written to it.
            if (!history_ || (history_->database().isOnlyLookedAt() && sinceOpened_.seconds() > 2) ||
                history_->database().isOutdated()) {
                history_.reset();
                sinceOpened_.runFrom(0);
                history_ = std::make_unique<History>(home_);
            }
            reply = job(*history_);
        } catch (const std::exception& error) {
            reply = [onFailure, reason = shown(explain(error))] { onFailure(reason); };
        }
        if (reply) {
            QMetaObject::invokeMethod(this, std::move(reply), Qt::QueuedConnection);
        }
    });
}

} // namespace paceline
