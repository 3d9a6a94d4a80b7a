#include "ui/forms/data_inspector.h"

#include "base/wording.h"
#include "methods/federated/description/keys.h"
#include "ui/forms/command_process.h"
#include "ui/theme/format.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace paceline {

QStringList readingSettings(const Experiment& experiment) {
    QStringList settings = {QString::fromStdString(experiment[keys::data::source])};
    for (const auto& [key, value] : experiment.given()) {
        const bool comesLater =
            key == "data.source" || key == "data.validation" || key == "data.crop" || key == "data.flip";
        if (key.starts_with("data.") && !comesLater) {
            settings << QString::fromStdString(key + "=" + formatValue(value));
        }
    }
    if (experiment.applies(keys::federated::partition) &&
        experiment.isOneOf(keys::federated::partition, {PartitionKind::Column, PartitionKind::Files})) {
        settings << QString::fromStdString("method=" + experiment[keys::method])
                 << QString::fromStdString("federated.partition=" + experiment.text(keys::federated::partition));
    }
    if (experiment[keys::model::kind] == ModelKind::Lstm) {
        settings << "model.kind=lstm";
    }
    return settings;
}

DataInspector::DataInspector() {
    typingPause_.setSingleShot(true);
    typingPause_.setInterval(250);
    connect(&typingPause_, &QTimer::timeout, this, &DataInspector::start);
    connect(&process_, &QProcess::finished, this, &DataInspector::report);
    connect(&process_, &QProcess::errorOccurred, this, [this] { Q_EMIT described({}); });
}

DataInspector::~DataInspector() {
    process_.disconnect(this);
    process_.kill();
    process_.waitForFinished();
}

void DataInspector::inspect(const QStringList& settings) {
    const QStringList earlier = std::exchange(settings_, settings);
    if (earlier == settings) {
        return;
    }
    process_.kill();
    typingPause_.stop();
    problem_.clear();
    Q_EMIT described({});
    // While a column's name is being typed, the table stays in sight.
    if (earlier.value(0) != settings.value(0)) {
        Q_EMIT inspected({}, {});
    }
    if (!settings.isEmpty()) {
        typingPause_.start();
    }
}

void DataInspector::start() {
    if (process_.state() != QProcess::NotRunning) {
        typingPause_.start();
        return;
    }
    Q_EMIT described(tr("Reading…"));
    run("--images");
}

void DataInspector::run(const QString& flag) {
    QStringList arguments = {"inspect", settings_.front(), "--json", flag};
    for (const QString& setting : settings_.sliced(1)) {
        arguments << "--set" << setting;
    }
    prepareCommand(process_, arguments);
    process_.start();
}

void DataInspector::report(int exitCode, QProcess::ExitStatus status) {
    if (status != QProcess::NormalExit || typingPause_.isActive() || settings_.isEmpty()) {
        return;
    }
    const QByteArray output = process_.readAllStandardOutput();
    const QJsonObject facts = QJsonDocument::fromJson(output).object();
    if (!problem_.isEmpty()) {
        if (!facts["sample"]["columns"].toArray().isEmpty()) {
            Q_EMIT inspected(output, problem_);
        }
        return;
    }
    if (exitCode != 0) {
        problem_ = failureIn(process_.readAllStandardError());
        Q_EMIT described({});
        Q_EMIT inspected({}, problem_);
        if (!problem_.isEmpty()) {
            run("--columns"); // The answer may be to choose one of them.
        }
        return;
    }
    const qint64 features = facts["features"].toInteger();
    const Text line = facts["task"] == "regression"
                          ? Plural::tr("Read %1 rows with %Ln feature(s) and a number to predict.", nullptr, features)
                          : Plural::tr("Read %1 rows with %Ln feature(s) and %2 classes.", nullptr, features);
    const auto count = [&facts](const char* name) { return shownNumber(facts[name].toDouble()).toStdString(); };
    Q_EMIT described(shown(line.arg(count("rows")).arg(count("classes"))));
    Q_EMIT inspected(output, {});
}

} // namespace paceline
