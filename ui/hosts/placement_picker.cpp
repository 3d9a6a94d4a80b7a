#include "ui/hosts/placement_picker.h"

#include "base/wording.h"
#include "experiment/method.h"
#include "methods/federated/description/own_algorithm.h"
#include "ui/hosts/hosts_dialog.h"
#include "ui/hosts/sbatch_field.h"
#include "ui/theme/dialog_parts.h"
#include "ui/theme/format.h"
#include "ui/theme/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace paceline {
namespace {

/// The entries that are no host. A host's has its place in the list of the known ones.
enum PickerEntry { PresentSeveral = -1, ChooseSeveral = -2, OpenHosts = -3 };

QString shownHost(const std::string& name) {
    return name == localHost ? PlacementPicker::tr("This computer") : QString::fromStdString(name);
}

} // namespace

PlacementPicker::PlacementPicker(Path home)
    : home_(std::move(home)), host_(new QComboBox), ranksLabel_(makeLabel(tr("Ranks"), Tone::Muted)),
      ranks_(new QLineEdit), rankHosts_(new QLineEdit), sbatch_(new SbatchField("sbatch")),
      hint_(new ElidedLabel(Tone::Muted)) {
    host_->setObjectName("runOn");
    host_->setAccessibleName(tr("Run on"));
    host_->setFixedWidth(200);
    ranks_->setObjectName("ranks");
    ranks_->setAccessibleName(tr("Ranks"));
    ranks_->setValidator(new QRegularExpressionValidator(QRegularExpression("([1-9][0-9]{0,3})?"), this));
    ranks_->setPlaceholderText("1");
    ranks_->setFixedWidth(56);
    for (QLineEdit* line : std::initializer_list<QLineEdit*>{ranks_, rankHosts_, sbatch_}) {
        line->setTextMargins(4, 0, 4, 0);
        line->setFixedHeight(host_->sizeHint().height());
    }
    ranks_->setToolTip(tr("The number of MPI processes that share the run."));
    rankHosts_->setObjectName("rankHosts");
    rankHosts_->setAccessibleName(tr("Further machines"));
    rankHosts_->setPlaceholderText(tr("Further machines, as in node2, node3"));
    rankHosts_->setToolTip(tr("They need the same program and data at the same paths, and a network that you trust."));
    rankHosts_->setFixedWidth(260);
    sbatch_->setFixedWidth(260);
    sbatch_->setPlaceholderText(tr("For sbatch, as in --mem=16G"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(8);
    row->addWidget(host_);
    row->addSpacing(12);
    row->addWidget(ranksLabel_);
    row->addWidget(ranks_);
    row->addWidget(rankHosts_);
    row->addWidget(sbatch_);
    row->addSpacing(12);
    row->addWidget(hint_, 1);
    connect(host_, &QComboBox::activated, this, &PlacementPicker::activate);
    connect(ranks_, &QLineEdit::textEdited, this, &PlacementPicker::refresh);
    connect(rankHosts_, &QLineEdit::textEdited, this, &PlacementPicker::changed);
    connect(sbatch_, &QLineEdit::textEdited, this, &PlacementPicker::changed);
    reloadHosts();
}

void PlacementPicker::showEvent(QShowEvent* /*event*/) {
    reloadHosts();
}

void PlacementPicker::reloadHosts() {
    known_ = {localHost};
    clusters_.clear();
    try {
        for (const Host& host : savedHosts(home_)) {
            known_.push_back(host.name);
            if (host.slurm) {
                clusters_.push_back(host.name);
            }
        }
    } catch (const Error&) {
        known_.resize(1); // The Hosts dialog says why.
    }
    std::erase_if(chosen_, [this](const std::string& name) { return std::ranges::count(known_, name) == 0; });
    refresh();
}

void PlacementPicker::adaptTo(const Experiment& experiment) {
    const bool suitsRanks = methodOf(experiment).whyNotRanks.empty() && !hasOwnClients(experiment);
    if (isStudy_ != experiment.isStudy() || suitsRanks_ != suitsRanks ||
        runsCommand_ != methodOf(experiment).runsCommand) {
        runsCommand_ = methodOf(experiment).runsCommand;
        isStudy_ = experiment.isStudy();
        suitsRanks_ = suitsRanks;
        refresh();
    }
}

void PlacementPicker::choose(const PlacementChoice& placement) {
    chosen_ = placement.hosts;
    QStringList machines;
    std::ranges::transform(placement.ranks.hosts, std::back_inserter(machines), QString::fromStdString);
    rankHosts_->setText(machines.join(", "));
    ranks_->setText(placement.ranks.count == 1 ? QString() : QString::number(placement.ranks.count));
    sbatch_->setArguments(placement.slurm.value_or(SlurmOptions()).arguments);
    reloadHosts();
}

bool PlacementPicker::goesToSlurm() const {
    return std::ranges::all_of(chosen_, [this](const auto& name) { return std::ranges::count(clusters_, name) > 0; });
}

int PlacementPicker::ranks() const {
    return suitsRanks_ ? std::max(ranks_->text().toInt(), 1) : 1;
}

PlacementChoice PlacementPicker::placement() const {
    PlacementChoice placement{chosen_, {ranks()}};
    const QString machines = placement.ranks.count > 1 && !goesToSlurm() ? rankHosts_->text() : QString();
    for (const QString& machine : machines.split(QRegularExpression(R"([\s,;]+)"), Qt::SkipEmptyParts)) {
        placement.ranks.hosts.push_back(machine.toStdString());
    }
    if (goesToSlurm() && !sbatch_->arguments().empty()) {
        placement.slurm = {.arguments = sbatch_->arguments()};
    }
    return placement;
}

void PlacementPicker::refresh() {
    if (chosen_.empty() || !isStudy_) {
        chosen_.resize(1, localHost);
    }
    host_->clear();
    for (int index = 0; index < std::ssize(known_); ++index) {
        host_->addItem(shownHost(known_[index]), index);
    }
    if (chosen_.size() > 1) {
        host_->addItem(shown(Plural::tr("%n machine(s)", nullptr, chosen_.size())), PresentSeveral);
    }
    host_->setCurrentIndex(chosen_.size() > 1
                               ? host_->count() - 1
                               : static_cast<int>(std::ranges::find(known_, chosen_[0]) - known_.begin()));
    host_->insertSeparator(host_->count());
    if (isStudy_ && known_.size() > 1) {
        host_->addItem(tr("Several machines…"), ChooseSeveral);
    }
    host_->addItem(tr("Hosts…"), OpenHosts);
    ranksLabel_->setVisible(suitsRanks_);
    ranks_->setVisible(suitsRanks_);
    rankHosts_->setVisible(ranks() > 1 && !goesToSlurm()); // Slurm chooses the machines.
    sbatch_->setVisible(goesToSlurm());
    const QString hint = runsCommand_ ? tr("For a folder that is there already, write host:/path.")
                                      : tr("Files are uploaded once. For data that is there, write host:/path.");
    hint_->setText(placement().hasRemoteHost() ? hint : QString());
    hint_->setToolTip(hint_->text());
    Q_EMIT changed();
}

void PlacementPicker::activate(int index) {
    const int entry = host_->itemData(index).toInt();
    if (entry >= 0) {
        chosen_ = {known_.at(entry)};
    } else if (entry == OpenHosts) {
        auto* dialog = new HostsDialog(home_, this);
        connect(dialog, &QDialog::finished, this, [this, dialog] {
            if (!dialog->chosen().empty() && std::ranges::count(known_, dialog->chosen()) == 0) {
                chosen_ = {dialog->chosen()}; // It was added for this.
            }
            reloadHosts();
        });
        dialog->open();
    } else {
        askForSeveral();
    }
    refresh();
}

void PlacementPicker::askForSeveral() {
    auto* dialog = new QDialog(this);
    QBoxLayout* column = beginDialog(*dialog, tr("Several machines"), 0);
    column->addWidget(makeLabel(tr("Each run of the study goes to the least busy of these.")));
    std::vector<std::pair<std::string, QCheckBox*>> boxes;
    for (const std::string& name : known_) {
        QCheckBox* box = boxes.emplace_back(name, new QCheckBox(shownHost(name).replace("&", "&&"))).second;
        box->setChecked(std::ranges::count(chosen_, name) > 0);
        column->addWidget(box);
    }
    QPushButton* confirm = endDialog(*dialog, tr("Choose"));
    for (const QCheckBox* box : boxes | std::views::values) {
        connect(box, &QCheckBox::toggled, confirm, [confirm, boxes] {
            confirm->setEnabled(std::ranges::any_of(boxes | std::views::values, &QCheckBox::isChecked));
        });
    }
    connect(dialog, &QDialog::accepted, this, [this, boxes] {
        chosen_.clear();
        for (const auto& [name, box] : boxes) {
            if (box->isChecked()) {
                chosen_.push_back(name);
            }
        }
        refresh();
    });
    dialog->open();
}

} // namespace paceline
