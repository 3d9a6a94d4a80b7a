#include "experiment/metric.h"

#include "experiment/method.h"

#include <nlohmann/json.hpp>

namespace paceline {
namespace {

std::vector<Metric> sharedMetrics() {
    const Quantity rate{.title = Text::tr("Learning rate"), .isLogarithmic = true};
    const Quantity balanced{Text::tr("Balanced accuracy"), Unit::Percent, Goal::Max};
    const Quantity auc{Text::tr("AUC"), Unit::Plain, Goal::Max};
    const Quantity fit{Text::plain("R²"), Unit::Plain, Goal::Max};
    const Quantity error{.goal = Goal::Min};
    return {{"lr", Text::tr("Learning rate"), rate},
            {"train_loss", Text::tr("Training loss"), Quantity::loss(), true},
            {"validation_loss", Text::tr("Validation loss"), Quantity::loss()},
            {"test_loss", Text::tr("Test loss"), Quantity::loss()},
            {"train_accuracy", Text::tr("Training accuracy"), Quantity::accuracy()},
            {"validation_accuracy", Text::tr("Validation accuracy"), Quantity::accuracy()},
            {"test_accuracy", Text::tr("Test accuracy"), Quantity::accuracy()},
            {"best_validation_accuracy", Text::tr("Best validation accuracy"), Quantity::accuracy()},
            {"validation_balanced_accuracy", Text::tr("Validation balanced accuracy"), balanced},
            {"test_balanced_accuracy", Text::tr("Test balanced accuracy"), balanced},
            {"best_validation_balanced_accuracy", Text::tr("Best validation balanced accuracy"), balanced},
            {"validation_auc", Text::tr("Validation AUC"), auc},
            {"test_auc", Text::tr("Test AUC"), auc},
            {"best_validation_auc", Text::tr("Best validation AUC"), auc},
            {"validation_r2", Text::tr("Validation R²"), fit},
            {"test_r2", Text::tr("Test R²"), fit},
            {"best_validation_r2", Text::tr("Best validation R²"), fit},
            {"validation_rmse", Text::tr("Validation RMSE"), error},
            {"test_rmse", Text::tr("Test RMSE"), error},
            {"validation_mae", Text::tr("Validation MAE"), error},
            {"test_mae", Text::tr("Test MAE"), error},
            {"baseline_accuracy", Text::tr("Baseline accuracy"), {.unit = Unit::Percent}},
            {"baseline_balanced_accuracy", Text::tr("Baseline balanced accuracy"), {.unit = Unit::Percent}},
            {"baseline_auc", Text::tr("Baseline AUC")},
            {"baseline_rmse", Text::tr("Baseline RMSE")},
            {"baseline_mae", Text::tr("Baseline MAE")},
            {"trial_loss", Text::tr("Training loss of trials"), Quantity::loss(), true},
            {"trial_validation_loss", Text::tr("Validation loss of trials"), Quantity::loss()},
            {"trial_lr", Text::tr("Rates tried"), rate},
            {"trial_score", Text::tr("Scores of trials"), {Text::tr("Score"), Unit::Plain, Goal::Min, true}},
            {"steps", Text::tr("Steps kept")},
            {"delivered_step", Text::tr("Step of the delivered model")},
            {"total_steps", Text::tr("Steps computed")},
            {"best_step", Text::tr("Step of the best weights")},
            {"stopped_early", Text::tr("Stopped early")},
            {"steps_per_second", Text::tr("Steps a second"), {.goal = Goal::Max}},
            {"ranks", Text::tr("Ranks")},
            {"weights_sha256", Text::tr("Checksum of the weights")},
            {"bytes_up", Text::tr("Traffic from clients"), Quantity::bytes()},
            {"bytes_down", Text::tr("Traffic to clients"), Quantity::bytes()},
            {"traffic", Text::tr("Traffic"), Quantity::bytes()},
            {"peak_memory_bytes", Text::tr("Peak memory"), Quantity::bytes()},
            {"train_seconds", Text::tr("Time"), Quantity::seconds()},
            {"cpu_seconds", Text::tr("Processor time"), Quantity::seconds()}};
}

} // namespace

Quantity Quantity::loss() {
    return {Text::tr("Loss"), Unit::Plain, Goal::Min};
}

Quantity Quantity::accuracy() {
    return {Text::tr("Accuracy"), Unit::Percent, Goal::Max};
}

Quantity Quantity::bytes() {
    return {.title = Text::tr("Bytes"), .unit = Unit::ByteCount, .goal = Goal::Min, .startsAtZero = true};
}

Quantity Quantity::seconds() {
    return {.title = Text::tr("Seconds"), .unit = Unit::Seconds, .goal = Goal::Min, .startsAtZero = true};
}

Quantity Quantity::countOf(const Text& things) {
    return {.title = things, .unit = Unit::Count, .startsAtZero = true};
}

bool Metric::adopt(std::string_view record) {
    Json json = Json::parse(record, nullptr, false);
    if (!json.is_object() || json["name"] != name || (json["goal"] != "min" && json["goal"] != "max")) {
        return false;
    }
    quantity.goal = json["goal"] == "min" ? Goal::Min : Goal::Max;
    return true;
}

Metric metricNamed(std::string_view name) {
    static const auto registry = [] {
        std::vector<Metric> all = sharedMetrics();
        for (const Method& method : methods()) {
            all.insert(all.end(), method.metrics.begin(), method.metrics.end());
        }
        return all;
    }();
    auto found = std::ranges::find(registry, name, &Metric::name);
    if (found == registry.end()) {
        found = std::ranges::find(registry, name.substr(0, name.find('.') + 1), &Metric::name);
    }
    Metric metric = found == registry.end() ? Metric() : *found;
    metric.name = name;
    metric.title = metric.title.empty() ? Text::plain(metric.name) : metric.title;
    return metric;
}

} // namespace paceline
