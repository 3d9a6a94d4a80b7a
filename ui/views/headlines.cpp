#include "ui/views/headlines.h"

#include "core/numbers.h"
#include "history/run_fields.h"
#include "ui/theme/format.h"

#include <cmath>

namespace paceline {

std::optional<double> Headline::valueIn(const RunRecord& run) const {
    if (key == "traffic") {
        const auto up = Headline{"bytes_up"}.valueIn(run);
        return up ? std::optional(*up + Headline{"bytes_down"}.valueIn(run).value_or(0)) : std::nullopt;
    }
    const double* number = std::get_if<double>(run.fields().find(fieldNamed(key)));
    return number != nullptr && !std::isnan(*number) ? std::optional(*number) : std::nullopt;
}

QString Headline::format(double value) const {
    if (unit != Unit::Seconds) {
        return shownValue(value, unit);
    }
    return value < 10 ? shown(Text::tr("%1 s").arg(shownNumber(value, 2).toStdString()))
                      : QString::fromStdString(formatDuration(value));
}

Headline mainHeadlineOf(const RunRecord& run) {
    const std::vector<Headline> headlines = headlinesOf(run.method);
    const auto fit = std::ranges::find(headlines, "test_r2", &Headline::key);
    return fit != headlines.end() && fit->valueIn(run) ? *fit : headlines.front();
}

std::vector<Headline> headlinesOf(const std::string& method) {
    const Headline fit{"test_r2", shown(Text::tr("Test R²"))};
    const Headline error{"test_rmse", shown(Text::tr("Test RMSE"))};
    const Headline test{"test_accuracy", shown(Text::tr("Test accuracy")), Unit::Percent};
    const Headline validation{"validation_accuracy", shown(Text::tr("Validation accuracy")), Unit::Percent};
    const Headline traffic{"traffic", shown(Text::tr("Traffic")), Unit::Bytes};
    const Headline time{"train_seconds", shown(Text::tr("Time")), Unit::Seconds};
    if (method == "federated") {
        return {test, validation, fit, error, {"rounds", shown(Text::tr("Rounds"))}, traffic, time};
    }
    if (method == "federated-tuning") {
        return {{"test_accuracy", shown(Text::tr("Mean test accuracy")), Unit::Percent},
                {"validation_loss", shown(Text::tr("Mean validation loss"))},
                {"trials", shown(Text::tr("Trials"))},
                traffic,
                time};
    }
    if (method == "ensemble") {
        return {{"ensemble.fens", shown(Text::tr("FENS")), Unit::Percent},
                {"ensemble.neural", shown(Text::tr("Neural")), Unit::Percent},
                {"ensemble.averaging", shown(Text::tr("Averaging")), Unit::Percent},
                {"best_client_accuracy", shown(Text::tr("Best client")), Unit::Percent},
                {"ensemble_bytes.fens", shown(Text::tr("FENS traffic")), Unit::Bytes},
                time};
    }
    if (method == "parameter-server") {
        return {test, validation, fit, error, {"mean_staleness", shown(Text::tr("Mean staleness"))}, traffic, time};
    }
    if (method == "sparse-sgd") {
        return {{"objective", shown(Text::tr("Objective"))},
                {"objective_gap", shown(Text::tr("Above the optimum"))},
                test,
                traffic,
                {"seconds_to_target", shown(Text::tr("Time to target")), Unit::Seconds},
                time};
    }
    return {test,
            validation,
            fit,
            error,
            {"steps", shown(Text::tr("Steps kept"))},
            {"total_steps", shown(Text::tr("Steps computed"))},
            time};
}

} // namespace paceline
