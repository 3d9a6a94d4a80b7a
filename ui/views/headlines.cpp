#include "ui/views/headlines.h"

#include "core/numbers.h"
#include "ui/theme/format.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace paceline {

std::optional<double> Headline::valueIn(const RunRecord& run) const {
    QJsonValue value = QJsonDocument::fromJson(QByteArray::fromStdString(run.resultsJson)).object();
    if (key == "traffic" && std::as_const(value)["bytes_up"].isDouble()) {
        return std::as_const(value)["bytes_up"].toDouble() + std::as_const(value)["bytes_down"].toDouble();
    }
    for (const QString& part : QString::fromStdString(key).split('.')) {
        value = value.toObject().value(part);
    }
    return value.isDouble() ? std::optional(value.toDouble()) : std::nullopt;
}

QString Headline::format(double value) const {
    if (unit != Unit::Seconds) {
        return shownValue(value, unit);
    }
    return value < 10 ? shown(Text::tr("%1 s").arg(shownNumber(value, 2).toStdString()))
                      : QString::fromStdString(formatDuration(value));
}

std::vector<Headline> headlinesOf(const std::string& method) {
    const Headline test{"test_accuracy", shown(Text::tr("Test accuracy")), Unit::Percent};
    const Headline validation{"validation_accuracy", shown(Text::tr("Validation accuracy")), Unit::Percent};
    const Headline traffic{"traffic", shown(Text::tr("Traffic")), Unit::Bytes};
    const Headline time{"train_seconds", shown(Text::tr("Time")), Unit::Seconds};
    if (method == "federated") {
        return {test, validation, {"rounds", shown(Text::tr("Rounds"))}, traffic, time};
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
        return {test, validation, {"mean_staleness", shown(Text::tr("Mean staleness"))}, traffic, time};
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
            {"steps", shown(Text::tr("Steps kept"))},
            {"total_steps", shown(Text::tr("Steps computed"))},
            time};
}

} // namespace paceline
