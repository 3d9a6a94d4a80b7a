#include "ui/shell/status_bar.h"

#include "ui/forms/service_dialog.h"
#include "ui/theme/icons.h"

#include <QPainter>
#include <QToolButton>

namespace paceline {

StatusBar::StatusBar(Path home) : home_(std::move(home)) {
    setObjectName("statusBar");
    setSizeGripEnabled(false);
    hide();
    pool_.setMaxThreadCount(1);
    timer_.callOnTimeout(this, &StatusBar::look);
    timer_.start(std::chrono::seconds(1));
}

void StatusBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(0, 0, width(), 1, colours().border);
}

void StatusBar::look() {
    pool_.tryStart([this] {
        try {
            QMetaObject::invokeMethod(this, [this, ports = servicePorts(home_)] { display(ports); });
        } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): the page says why the home cannot be read.
        }
    });
}

void StatusBar::display(const std::vector<int>& ports) {
    if (std::exchange(ports_, ports) == ports) {
        return;
    }
    qDeleteAll(std::exchange(buttons_, {}));
    for (const int port : ports) {
        auto* button = new QToolButton;
        button->setObjectName("service" + QString::number(port));
        button->setText(tr("Serving the rate search on port %1").arg(port));
        button->setIcon(themedIcon("running", &Colours::good));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(true);
        connect(button, &QToolButton::clicked, this,
                [this, port] { (new ServiceDialog(home_, window(), port))->show(); });
        addPermanentWidget(buttons_.emplace_back(button));
    }
    setVisible(!ports.empty());
}

} // namespace paceline
