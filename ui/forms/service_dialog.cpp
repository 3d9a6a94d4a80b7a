#include "ui/forms/service_dialog.h"

#include "base/error.h"
#include "experiment/schema.h"
#include "history/home_folder.h"
#include "ui/forms/command_process.h"
#include "ui/forms/typed_value.h"
#include "ui/theme/dialog_parts.h"
#include "ui/theme/format.h"

#include <QFile>
#include <QFormLayout>
#include <QLineEdit>
#include <QProcess>
#include <QSpinBox>

namespace paceline {
namespace {

constexpr int usualServicePort = 12315;

QSpinBox* makeCounter(const QString& name, int value, int highest) {
    auto* counter = new QSpinBox;
    counter->setObjectName(name);
    counter->setRange(1, highest);
    counter->setValue(value);
    counter->setButtonSymbols(QAbstractSpinBox::NoButtons);
    return counter;
}

QLineEdit* makeRateField(const char* key) {
    auto* field = new QLineEdit(fieldText(optionFor(key), Experiment().value(key)));
    field->setObjectName(QString("service.") + key);
    return field;
}

} // namespace

std::vector<int> servicePorts(const Path& home) {
    std::vector<int> ports;
    std::error_code ignored;
    const Path machine = machineFolder(home);
    for (const auto& entry :
         std::filesystem::directory_iterator(ServiceFolder(machine, 0).path.parent_path(), ignored)) {
        const int port = QString::fromStdString(entry.path().filename().string()).toInt();
        if (FileLock::isHeld(ServiceFolder(machine, port).lock())) {
            ports.push_back(port);
        }
    }
    std::ranges::sort(ports);
    return ports;
}

ServiceDialog::ServiceDialog(Path home, QWidget* parent, int port)
    : QDialog(parent), home_(std::move(home)), minRate_(makeRateField("schedule.min_lr")),
      maxRate_(makeRateField("schedule.max_lr")), port_(makeCounter("servicePort", usualServicePort, 65535)),
      ranks_(makeCounter("serviceRanks", 1, 256)) {
    status_->setObjectName("serviceStatus");
    problem_->setObjectName("serviceProblem");
    start_->setObjectName("startService");
    stop_->setObjectName("stopService");
    usage_->setFont(fixedFont());
    usage_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    problem_->hide();
    start_->setDefault(true);

    auto* fields = new QFormLayout;
    fields->addRow(tr("&Lowest rate"), minRate_);
    fields->addRow(tr("&Highest rate"), maxRate_);
    fields->addRow(tr("&Port"), port_);
    fields->addRow(tr("&Ranks of an AutoLRS client"), ranks_);
    auto* example = new Card;
    (new QVBoxLayout(example))->addWidget(usage_);
    auto* close = new QPushButton(tr("Close"));
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QPushButton* button : {close, stop_, start_}) {
        buttons->addWidget(button);
    }
    QBoxLayout* column = beginDialog(*this, tr("Serve your own script"), 0);
    column->setSpacing(12);
    column->setSizeConstraint(QLayout::SetMinimumSize);
    column->addWidget(makeParagraph(
        tr("Paceline searches the learning rate for a training script on this computer, and "
           "shows each job as a run. AutoLRS clients work as they are. Any PyTorch loop needs these lines:")));
    column->addWidget(example);
    column->addLayout(fields);
    column->addWidget(status_);
    column->addWidget(problem_);
    column->addLayout(buttons);

    connect(start_, &QPushButton::clicked, this, &ServiceDialog::start);
    connect(stop_, &QPushButton::clicked, this, &ServiceDialog::stop);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(&poll_, &QTimer::timeout, this, &ServiceDialog::refresh);
    poll_.start(200);
    if (const std::vector<int> ports = port != 0 ? std::vector{port} : servicePorts(home_); !ports.empty()) {
        port_->setValue(ports.front());
    }
    refresh();
}

ServiceFolder ServiceDialog::folder() const {
    return {machineFolder(home_), port_->value()};
}

void ServiceDialog::start() {
    try {
        Experiment range;
        range.set(keys::schedule::minLr, fieldValue(optionFor(keys::schedule::minLr), minRate_->text()));
        range.set(keys::schedule::maxLr, fieldValue(optionFor(keys::schedule::maxLr), maxRate_->text()));
        range.validate();
        std::filesystem::create_directories(folder().path);
        std::filesystem::remove(outputFile());
        QProcess process;
        prepareCommand(process,
                       {"serve-autolrs", "--min_lr", QString::fromStdString(range.text(keys::schedule::minLr)),
                        "--max_lr", QString::fromStdString(range.text(keys::schedule::maxLr)), "--port",
                        QString::number(port_->value()), "--ranks", QString::number(ranks_->value())},
                       home_);
        process.setStandardInputFile(QProcess::nullDevice());
        process.setStandardOutputFile(QProcess::nullDevice());
        process.setStandardErrorFile(QString::fromStdString(outputFile().string()));
        isStarting_ = process.startDetached();
        problem_->setText(isStarting_ ? QString() : process.errorString());
    } catch (const std::exception& error) {
        problem_->setText(shown(explain(error)));
    }
    refresh();
}

void ServiceDialog::stop() {
    QFile request(folder().stopRequest());
    problem_->setText(request.open(QIODevice::WriteOnly) ? QString() : request.errorString());
}

void ServiceDialog::refresh() {
    // The service takes its lock before it says anything, so words without the lock are a refusal.
    QFile output(outputFile());
    const QByteArray said = isStarting_ && output.open(QIODevice::ReadOnly) ? output.readAll() : QByteArray();
    const bool isListening = FileLock::isHeld(folder().lock());
    if (isListening || said.endsWith('\n')) {
        if (std::exchange(isStarting_, false) && !isListening) {
            problem_->setText(failureIn(said));
        }
    }
    for (QWidget* field : std::initializer_list<QWidget*>{minRate_, maxRate_, ranks_, start_}) {
        field->setEnabled(!isListening && !isStarting_);
    }
    port_->setEnabled(!isStarting_);
    stop_->setEnabled(isListening);
    problem_->setVisible(!problem_->text().isEmpty());
    status_->setText(
        isListening ? tr("Listening on port %1, also after this window closes. Stop ends its runs.").arg(port_->value())
        : isStarting_ ? tr("Starting…")
                      : tr("Not listening on this port."));
    const QString port = port_->value() == usualServicePort ? "" : ", port=" + QString::number(port_->value());
    usage_->setText("# pip install " + QString::fromStdString((resourceFolder() / "python").string()) +
                    "\nsearch = paceline.RateSearch(model, optimizer, steps, validate" + port +
                    ")\nfor batch in search.batches(loader):\n    ...\n    search.step(loss)");
}

} // namespace paceline
