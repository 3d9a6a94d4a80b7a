#pragma once

#include "data/prepare/dataset.h"
#include "learning/job/job.h"

namespace paceline {

/// A job that learns from rows which this process has read.
class DatasetJob : public Job {
public:
    explicit DatasetJob(std::shared_ptr<const Dataset> data) : data_(std::move(data)) {}

    [[nodiscard]] const std::shared_ptr<const Dataset>& data() const { return data_; }
    [[nodiscard]] std::string fingerprint() const final;
    void open(RunContext& context, bool isNew) final;
    void addBaselines(Json& results, EventSink& events) const final;
    [[nodiscard]] std::optional<ProcessUsage> usage() const final { return ProcessUsage::now(); }
    [[nodiscard]] bool hasCheckpoints() const final { return true; }
    void stop(RunContext& context) final { saveWeightsSoFar(context); }
    virtual void saveWeightsSoFar(const RunContext& context) = 0;

private:
    std::shared_ptr<const Dataset> data_;
};

} // namespace paceline
