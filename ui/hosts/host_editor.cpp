#include "ui/hosts/host_editor.h"

#include "ui/hosts/sbatch_field.h"

#include <QCheckBox>
#include <QCompleter>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace paceline {

HostEditor::HostEditor()
    : isCluster_(new QCheckBox(tr("Submit runs to Slurm"))), slurm_(new QWidget),
      sbatch_(new SbatchField("hostSbatch")), form_(new QFormLayout(this)) {
    form_->setContentsMargins({});
    form_->setSpacing(8);
    destination_ =
        addLine(form_, "hostDestination", tr("Destination"), tr("user@machine, or a name in your ssh config"));
    QStringList offered;
    std::ranges::transform(sshConfigHosts(), std::back_inserter(offered), QString::fromStdString);
    destination_->setCompleter(new QCompleter(offered, this));
    name_ = addLine(form_, "hostName", tr("Name"), tr("The same as the destination"));
    folder_ = addLine(form_, "hostFolder", tr("Folder there"), "~/.local/share/paceline");
    setup_ = addLine(form_, "hostSetup", tr("Before a script"), tr("as in source ~/venv/bin/activate"));
    isCluster_->setObjectName("hostIsCluster");
    form_->addRow(QString(), isCluster_);
    form_->addRow(QString(), slurm_);
    form_->addRow(tr("For sbatch"), sbatch_);
    connect(sbatch_, &QLineEdit::textEdited, this, &HostEditor::edited);

    auto* left = new QFormLayout;
    auto* right = new QFormLayout;
    partition_ = addLine(left, "slurmPartition", tr("Partition"), tr("default"));
    account_ = addLine(left, "slurmAccount", tr("Account"), tr("default"));
    time_ = addLine(left, "slurmTime", tr("Time limit"), tr("as in 4:00:00"));
    nodes_ = addLine(right, "slurmNodes", tr("Nodes"), tr("default"));
    gpus_ = addLine(right, "slurmGpus", tr("GPUs a node"), tr("none"));
    for (QLineEdit* count : {nodes_, gpus_}) {
        count->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,4}"), count));
    }
    auto* row = new QHBoxLayout(slurm_);
    row->setContentsMargins({});
    row->setSpacing(16);
    for (QFormLayout* half : {left, right}) {
        half->setSpacing(8);
        row->addLayout(half, 1);
    }
    connect(isCluster_, &QCheckBox::toggled, this, [this](bool isCluster) {
        form_->setRowVisible(slurm_, isCluster);
        form_->setRowVisible(sbatch_, isCluster);
        Q_EMIT edited();
    });
    setFocusProxy(destination_);
}

QLineEdit* HostEditor::addLine(QFormLayout* form, const char* name, const QString& label, const QString& placeholder) {
    auto* line = new QLineEdit;
    line->setObjectName(name);
    line->setPlaceholderText(placeholder);
    line->setTextMargins(4, 0, 4, 0);
    form->addRow(label, line);
    connect(line, &QLineEdit::textEdited, this, &HostEditor::edited);
    return line;
}

void HostEditor::load(const Host& host, bool isNew) {
    const QSignalBlocker quiet(this);
    const SlurmOptions slurm = host.slurm.value_or(SlurmOptions());
    for (const auto& [line, text] : {std::pair(name_, host.name),
                                     {destination_, host.destination},
                                     {folder_, host.folder},
                                     {setup_, host.setup},
                                     {partition_, slurm.partition},
                                     {account_, slurm.account},
                                     {time_, slurm.time}}) {
        line->setText(QString::fromStdString(text));
    }
    nodes_->setText(slurm.nodes == 0 ? QString() : QString::number(slurm.nodes));
    gpus_->setText(slurm.gpus == 0 ? QString() : QString::number(slurm.gpus));
    sbatch_->setArguments(slurm.arguments);
    isCluster_->setChecked(host.slurm.has_value());
    form_->setRowVisible(slurm_, host.slurm.has_value());
    form_->setRowVisible(sbatch_, host.slurm.has_value());
    form_->setRowVisible(name_, isNew);
}

Host HostEditor::host() const {
    const auto textOf = [](const QLineEdit* line) { return line->text().trimmed().toStdString(); };
    Host host{textOf(textOf(name_).empty() ? destination_ : name_), textOf(destination_), textOf(folder_)};
    host.setup = textOf(setup_);
    if (isCluster_->isChecked()) {
        host.slurm = {textOf(partition_),     textOf(account_),      textOf(time_),
                      nodes_->text().toInt(), gpus_->text().toInt(), sbatch_->arguments()};
    }
    return host;
}

} // namespace paceline
