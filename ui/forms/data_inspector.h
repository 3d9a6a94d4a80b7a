#pragma once

#include <QProcess>
#include <QTimer>

namespace paceline {

/// Asks the command line what a data source holds, so that a large or damaged file cannot harm the window.
class DataInspector final : public QObject {
    Q_OBJECT

public:
    DataInspector();
    ~DataInspector() override;

    /// The newest request wins. An empty source only cancels.
    void inspect(const QString& source);

Q_SIGNALS:
    /// What was read, or why nothing was. Empty when there is nothing to say.
    void described(const QString& description);

private:
    void report(int exitCode, QProcess::ExitStatus status);

    QString source_;
    QTimer typingPause_;
    QProcess process_;
};

} // namespace paceline
