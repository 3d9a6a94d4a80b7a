#include "ui/hosts/prompt_listener.h"

#include "base/error.h"
#include "ui/theme/dialog_parts.h"
#include "ui/theme/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLineEdit>
#include <QSocketNotifier>

namespace paceline {

PromptListener::PromptListener(const Path& home, QWidget* window) : QObject(window), window_(window) {
    try {
        socket_.emplace(PromptChannel::listen(promptSocket(home)));
    } catch (const Error&) {
        return; // Connecting fails for the same reason, and says so.
    }
    if (socket_->isOpen()) {
        connect(new QSocketNotifier(socket_->descriptor(), QSocketNotifier::Read, this), &QSocketNotifier::activated,
                this, &PromptListener::accept);
    }
}

void PromptListener::accept() {
    const auto channel = std::make_shared<PromptChannel>(socket_->accept());
    if (!channel->isOpen()) {
        return;
    }
    auto* arrival = new QSocketNotifier(channel->descriptor(), QSocketNotifier::Read, this);
    connect(arrival, &QSocketNotifier::activated, this, [this, channel, arrival] {
        arrival->setEnabled(false);
        arrival->deleteLater();
        // A caller that only wants to know whether a window is open sends nothing.
        const std::string question = channel->receive().value_or("");
        if (question == declined_ && !declinedUntil_.hasExpired()) {
            declinedUntil_.setRemainingTime(std::chrono::seconds(4));
        } else if (!question.empty()) {
            ask(channel, question);
        }
    });
}

void PromptListener::ask(const Channel& channel, const std::string& question) {
    const auto kind = static_cast<PromptKind>(question.front());
    const QString prompt = QString::fromStdString(question.substr(1)).trimmed();
    QWidget* parent = QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : window_;
    QDialog* dialog = kind == PromptKind::Secret ? askForSecret(parent, channel, prompt)
                                                 : askForConsent(parent, channel, kind, prompt);
    dialog->setObjectName("sshPrompt");
    auto* withdrawal = new QSocketNotifier(channel->descriptor(), QSocketNotifier::Read, dialog);
    connect(withdrawal, &QSocketNotifier::activated, dialog, &QWidget::close);
    connect(dialog, &QDialog::finished, withdrawal, [withdrawal] { withdrawal->setEnabled(false); });
    if (kind == PromptKind::Secret && prompt.contains("password")) {
        connect(dialog, &QDialog::rejected, this, [this, question] {
            declined_ = question;
            declinedUntil_.setRemainingTime(std::chrono::seconds(4));
        });
    }
    dialog->open();
}

QDialog* PromptListener::askForSecret(QWidget* parent, const Channel& channel, const QString& prompt) {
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
    connect(dialog, &QDialog::accepted, dialog, [channel, secret] { channel->send(secret->text().toStdString()); });
    return dialog;
}

QDialog* PromptListener::askForConsent(QWidget* parent, const Channel& channel, PromptKind kind,
                                       const QString& prompt) {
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
    connect(box, &QMessageBox::buttonClicked, box,
            [channel, agree](const QAbstractButton* button) { channel->send(button == agree ? "yes" : "no"); });
    return box;
}

} // namespace paceline
