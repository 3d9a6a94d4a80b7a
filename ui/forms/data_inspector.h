#pragma once

#include "experiment/experiment.h"

#include <QProcess>
#include <QTimer>

namespace paceline {

/// The settings that decide what is read from the data, as KEY=VALUE, after the source itself.
QStringList readingSettings(const Experiment& experiment);

/// Asks the command line what a data source holds, so that a large or damaged file cannot harm the window.
class DataInspector final : public QObject {
    Q_OBJECT

public:
    DataInspector();
    ~DataInspector() override;

    /// Takes readingSettings(). The newest request wins, and an empty one only cancels.
    void inspect(const QStringList& settings);
    /// Whether the data was refused with the newest settings.
    [[nodiscard]] bool hasRefused() const { return !problem_.isEmpty(); }

Q_SIGNALS:
    /// In a line, what was read. Empty when there is nothing to say.
    void described(const QString& description);
    /// The JSON of `paceline inspect`, or why there is none, perhaps with a table's sample.
    /// Both are empty while nothing is known.
    void inspected(const QByteArray& report, const QString& problem);

private:
    void start();
    void run(const QString& flag);
    void report(int exitCode, QProcess::ExitStatus status);

    QStringList settings_;
    /// Why it was refused. Its columns are then asked for.
    QString problem_;
    QTimer typingPause_;
    QProcess process_;
};

} // namespace paceline
