#include "ui/hosts/prompt_listener.h"

#include "ui/theme/dialog_parts.h"
#include "ui/theme/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLineEdit>
#include <QLocalSocket>

namespace paceline {

PromptListener::PromptListener(const Path& home, QWidget* window) : QObject(window), window_(window) {
    try {
        // Under a name of its own, as it removes that when it closes, and a later window may have taken over.
        const Path own = privatePath(home, "prompts " + std::to_string(QApplication::applicationPid()));
        std::filesystem::remove(own);
        if (server_.listen(QString::fromStdString(own))) {
            std::filesystem::rename(own, promptSocket(home));
        }
    } catch (const std::exception&) {
        return; // Connecting fails for the same reason, and says so.
    }
    connect(&server_, &QLocalServer::newConnection, this, [this] {
        QLocalSocket* asker = server_.nextPendingConnection();
        // A caller that only wants to know whether a window is open sends nothing.
        connect(asker, &QLocalSocket::readyRead, this, [this, asker] { listenTo(asker); });
        connect(asker, &QLocalSocket::disconnected, asker, &QObject::deleteLater);
    });
}

void PromptListener::listenTo(QLocalSocket* asker) {
    if (!asker->peek(asker->bytesAvailable()).endsWith('\0')) {
        return;
    }
    const std::string question = asker->readAll().chopped(1).toStdString();
    if (question.empty() || (question == declined_ && !declinedUntil_.hasExpired())) {
        declinedUntil_.setRemainingTime(std::chrono::seconds(4));
        asker->disconnectFromServer();
    } else {
        ask(asker, question);
    }
}

void PromptListener::ask(QLocalSocket* asker, const std::string& question) {
    const auto kind = static_cast<PromptKind>(question.front());
    const QString prompt = QString::fromStdString(question.substr(1)).trimmed();
    QWidget* parent = QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : window_;
    QDialog* dialog =
        kind == PromptKind::Secret ? askForSecret(parent, asker, prompt) : askForConsent(parent, asker, kind, prompt);
    dialog->setObjectName("sshPrompt");
    connect(asker, &QObject::destroyed, dialog, &QWidget::close, Qt::QueuedConnection);
    connect(dialog, &QObject::destroyed, asker, &QLocalSocket::disconnectFromServer);
    if (kind == PromptKind::Secret && prompt.contains("password")) {
        connect(dialog, &QDialog::rejected, this, [this, question] {
            declined_ = question;
            declinedUntil_.setRemainingTime(std::chrono::seconds(4));
        });
    }
    dialog->open();
}

QDialog* PromptListener::askForSecret(QWidget* parent, QLocalSocket* asker, const QString& prompt) {
    auto* dialog = new QDialog(parent);
    QBoxLayout* column = beginDialog(*dialog, tr("Sign in"), 440);
    auto* secret = new QLineEdit;
    secret->setObjectName("secret");
    secret->setEchoMode(QLineEdit::Password);
    secret->setAccessibleName(prompt);
    column->addWidget(makeParagraph(prompt));
    column->addWidget(secret);
    column->addWidget(makeParagraph(tr("It goes to ssh alone. Paceline does not keep it."), Tone::Muted));
    endDialog(*dialog, tr("Sign in"));
    connect(dialog, &QDialog::accepted, asker, [asker, secret] { asker->write(secret->text().toUtf8() + '\n'); });
    return dialog;
}

QDialog* PromptListener::askForConsent(QWidget* parent, QLocalSocket* asker, PromptKind kind, const QString& prompt) {
    const bool isHostKey = kind == PromptKind::HostKey;
    // The last line asks to type "yes", which the button stands for.
    QMessageBox* box =
        isHostKey ? makeMessageBox(parent, tr("Trust this host?"),
                                   prompt.section('\n', 0, prompt.contains('\n') ? -2 : -1) + "\n\n" +
                                       tr("Go on only if this is the fingerprint that its administrator gives."))
                  : makeMessageBox(parent, tr("ssh needs you"), prompt);
    QPushButton* cancel = box->addButton(kind == PromptKind::Notice ? QMessageBox::Close : QMessageBox::Cancel);
    box->setDefaultButton(cancel);
    QPushButton* agree = nullptr;
    if (kind != PromptKind::Notice) {
        agree = box->addButton(isHostKey ? tr("Trust and connect") : tr("Allow"), QMessageBox::AcceptRole);
        agree->setObjectName("agree");
    }
    connect(box, &QMessageBox::buttonClicked, asker,
            [asker, agree](const QAbstractButton* button) { asker->write(button == agree ? "yes\n" : "no\n"); });
    return box;
}

} // namespace paceline
