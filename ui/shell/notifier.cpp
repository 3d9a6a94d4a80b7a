#include "ui/shell/notifier.h"

#include "ui/runs/run_status.h"
#include "ui/theme/format.h"

#include <QDBusConnection>
#include <QDBusMessage>

// The Desktop Notifications Specification of freedesktop.org. Other systems need another file than this.
namespace paceline {

void notifyOfEnd(const RunRecord& run) {
    const bool failed = run.status == Status::Failed;
    const QString title = shown((failed ? Text::tr("“%1” failed") : Text::tr("“%1” has finished")).arg(run.name));
    const QString outcome = run.id == 0 ? shown(run.progress.activity) : resultText(run);
    QDBusMessage call = QDBusMessage::createMethodCall(
        "org.freedesktop.Notifications", "/org/freedesktop/Notifications", "org.freedesktop.Notifications", "Notify");
    // The body, unlike the title, may be read as mark-up.
    call << "Paceline" << 0U << "paceline" << title << (failed ? shown(run.failure) : outcome).toHtmlEscaped()
         << QStringList() << QVariantMap{{"desktop-entry", "paceline"}} << -1;
    QDBusConnection::sessionBus().send(call);
}

} // namespace paceline
