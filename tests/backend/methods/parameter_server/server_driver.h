#pragma once

#include "learning/models/weight_files.h"
#include "learning/steering/steered_job.h"
#include "methods/parameter_server/server_trainer.h"
#include "tests/backend/engine/job_driver.h"

namespace paceline::test {

using Settings = std::vector<std::string>;

inline Settings smallServer(const Settings& more) {
    return Settings{"method=parameter-server", "model.hidden=[16]", "optimizer.batch_size=16", "train.steps=120"} +
           more;
}

/// Sees each message on its sender's thread before it goes, and may wait or throw.
using Tap = std::function<void(int sender, int receiver, const Message& message)>;

enum class Serving { Inline, OnThreads };

class TappedTransport final : public Transport {
public:
    TappedTransport(std::unique_ptr<Transport> inner, Tap tap, Serving serving)
        : inner_(std::move(inner)), tap_(std::move(tap)), serving_(serving) {}

    [[nodiscard]] int rank() const override { return inner_->rank(); }
    void send(int receiver, Message message) override {
        tap_(rank(), receiver, message);
        inner_->send(receiver, std::move(message));
    }
    std::optional<Message> receive(std::chrono::milliseconds patience) override { return inner_->receive(patience); }
    bool handleInline(const Handler& handler) override {
        return serving_ == Serving::Inline && inner_->handleInline(handler);
    }

private:
    std::unique_ptr<Transport> inner_;
    Tap tap_;
    Serving serving_;
};

/// Replaces the driver's job by one whose messages pass `tap`.
inline void tapMessages(JobDriver& driver, const Tap& tap, Serving serving = Serving::Inline) {
    driver.ranks.wrap = [=](auto end) { return std::make_unique<TappedTransport>(std::move(end), tap, serving); };
    const Experiment settings = driver.experiment.resolved();
    driver.run.job = makeSteeredJob(settings, driver.run.data,
                                    std::make_unique<ServerTrainer>(settings, *driver.run.data, driver.ranks));
}

/// A model of the driver's experiment, at its starting weights.
inline std::unique_ptr<Problem> startingModel(const JobDriver& driver) {
    const Split& rows = driver.run.data->train;
    auto model = std::make_unique<Problem>(driver.experiment, *rows.table, Scaling::fit(rows));
    model->weights().assign(startingWeights(driver.experiment, model->layout()));
    return model;
}

/// The largest difference between the weights that a finished run has saved and `expected`.
inline double distanceFromFinal(const JobDriver& driver, const std::vector<float>& expected) {
    const auto saved = loadWeights(driver.folder / "final.safetensors", startingModel(driver)->layout());
    double distance = 0;
    for (std::size_t i = 0; i < saved.size(); ++i) {
        const double difference = std::abs(saved[i] - expected.at(i));
        distance = difference <= distance ? distance : difference;
    }
    return distance;
}

} // namespace paceline::test
