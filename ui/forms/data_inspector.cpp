#include "ui/forms/data_inspector.h"

#include "core/platform.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace paceline {

DataInspector::DataInspector() {
    typingPause_.setSingleShot(true);
    typingPause_.setInterval(250);
    connect(&typingPause_, &QTimer::timeout, this, [this] {
        if (process_.state() != QProcess::NotRunning) {
            typingPause_.start();
            return;
        }
        Q_EMIT described(tr("Reading…"));
        process_.start(QString::fromStdString((programFolder().parent_path() / "bin" / "paceline").string()),
                       {"inspect", source_, "--json"});
    });
    connect(&process_, &QProcess::finished, this, &DataInspector::report);
    connect(&process_, &QProcess::errorOccurred, this, [this] { Q_EMIT described({}); });
}

DataInspector::~DataInspector() {
    process_.disconnect(this);
    process_.kill();
    process_.waitForFinished();
}

void DataInspector::inspect(const QString& source) {
    if (std::exchange(source_, source) == source) {
        return;
    }
    process_.kill();
    typingPause_.stop();
    Q_EMIT described({});
    if (!source.isEmpty()) {
        typingPause_.start();
    }
}

void DataInspector::report(int exitCode, QProcess::ExitStatus status) {
    if (status != QProcess::NormalExit || typingPause_.isActive() || source_.isEmpty()) {
        return;
    }
    if (exitCode != 0) {
        Q_EMIT described(QString::fromUtf8(process_.readAllStandardError()).trimmed());
        return;
    }
    const QJsonObject facts = QJsonDocument::fromJson(process_.readAllStandardOutput()).object();
    Q_EMIT described(tr("Read %L1 rows with %L2 features and %L3 classes.")
                         .arg(facts["rows"].toInteger())
                         .arg(facts["features"].toInteger())
                         .arg(facts["classes"].toInteger()));
}

} // namespace paceline
