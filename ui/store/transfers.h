#pragma once

#include "exchange/export_order.h"
#include "ui/store/history_thread.h"

#include <atomic>

namespace paceline {

/// Does exports, imports and backups in turn, on a thread of their own. Its destructor lets them finish.
class Transfers final : public QObject {
    Q_OBJECT

public:
    explicit Transfers(const Path& home) : thread_(home) {}

    void exportRuns(const ExportOrder& order);
    /// Those of a bundle, of a script's file, or of a TensorBoard folder.
    void importRuns(const Path& file);
    /// Any other copying. What `work` returns is the summary, and `failure` the headline if it throws.
    void submit(const QString& failure, const std::function<Text(History&, const WorkProgress&)>& work);
    /// All that have been asked for so far.
    void cancel() { cancelledUpTo_ = submitted_; }

Q_SIGNALS:
    void progressed(int percent);
    void finished(const QString& summary);
    void failed(const QString& headline, const QString& reason);

private:
    int submitted_ = 0;
    std::atomic<int> cancelledUpTo_ = 0;
    HistoryThread thread_;
};

} // namespace paceline
