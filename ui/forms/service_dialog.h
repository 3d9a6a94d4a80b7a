#pragma once

#include "base/service_folder.h"
#include "ui/theme/widgets.h"

#include <QDialog>
#include <QTimer>

class QLineEdit;
class QSpinBox;

namespace paceline {

/// The ports of the services that listen for the history in `home`, whoever has started them.
std::vector<int> servicePorts(const Path& home);

/// Starts and stops `paceline serve-autolrs`, which like a run outlives the window. Deletes itself when closed.
class ServiceDialog final : public QDialog {
    Q_OBJECT

public:
    /// With the port 0, it shows any service that listens.
    ServiceDialog(Path home, QWidget* parent, int port = 0);

private:
    [[nodiscard]] ServiceFolder folder() const;
    [[nodiscard]] Path outputFile() const { return folder().path / "output.txt"; }
    void start();
    void stop();
    void refresh();

    Path home_;
    QLineEdit* minRate_;
    QLineEdit* maxRate_;
    QSpinBox* port_;
    QSpinBox* ranks_;
    QLabel* usage_ = makeLabel();
    QLabel* status_ = makeParagraph({}, Tone::Muted);
    QLabel* problem_ = makeParagraph({}, Tone::Danger);
    QPushButton* start_ = makePrimaryButton(tr("Start"));
    QPushButton* stop_ = new QPushButton(tr("Stop"));
    /// The service was started here, and has neither begun to listen nor said why not.
    bool isStarting_ = false;
    QTimer poll_;
};

} // namespace paceline
