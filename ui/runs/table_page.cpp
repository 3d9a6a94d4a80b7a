#include "ui/runs/table_page.h"

#include "base/wording.h"
#include "experiment/parameters.h"
#include "experiment/schema.h"
#include "history/run_edits.h"
#include "history/typed_filter.h"
#include "ui/runs/column_chooser.h"
#include "ui/runs/run_list.h"
#include "ui/theme/format.h"
#include "ui/theme/widgets.h"
#include "ui/views/field_text.h"
#include "ui/views/own_metrics.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QSettings>
#include <QTabBar>

#include <set>

namespace paceline {

namespace {

/// The most telling results of the newest scripts, and some parameters in which those differ.
Strings columnsOfScripts(const RunListModel& model) {
    constexpr std::size_t mostRuns = 50;
    constexpr std::size_t mostEach = 3;
    std::vector<const RunRecord*> runs;
    for (auto run = model.runs().rbegin(); run != model.runs().rend() && runs.size() < mostRuns; ++run) {
        if (!run->second.deleted && runsCommand(run->second)) {
            runs.push_back(&run->second);
        }
    }
    Strings names;
    for (std::size_t place = 0; place < mostEach; ++place) {
        for (const RunRecord* run : runs) {
            const Strings own = mostTelling(ownResults({run}));
            if (place < own.size() && names.size() < mostEach && std::ranges::count(names, own[place]) == 0) {
                names.push_back(own[place]);
            }
        }
    }
    std::ranges::copy(differingSettings(runs) | std::views::filter(isParameter) | std::views::take(mostEach),
                      std::back_inserter(names));
    return names;
}

} // namespace

TablePage::TablePage(const RunListModel& model, QSettings& settings)
    : model_(model), settings_(settings), shelves_(new QTabBar), filter_(makeFilterField("tableFilter")),
      table_(new RunTable("table", tr("Runs"))), empty_(makeLabel({}, Tone::Muted)),
      summary_(makeLabel({}, Tone::Muted)) {
    shelves_->setObjectName("shelves");
    shelves_->setAccessibleName(tr("Which runs to show"));
    shelves_->setExpanding(false);
    for (const QString& title : {tr("Runs"), tr("Archive"), tr("Bin")}) {
        shelves_->addTab(title);
    }
    filter_->setPlaceholderText(tr("Filter by words or conditions, such as test_accuracy > 0.88"));
    summary_->setObjectName("tableSummary");
    empty_->setObjectName("tableEmpty");
    auto* columns = new QPushButton(tr("Columns…"));
    columns->setObjectName("columns");
    auto* top = new QHBoxLayout;
    top->addWidget(shelves_);
    top->addSpacing(16);
    top->addWidget(filter_, 1);
    top->addWidget(columns);
    auto* card = new Card;
    auto* inside = new QVBoxLayout(card);
    inside->setContentsMargins(6, 4, 6, 6);
    inside->addWidget(table_);
    (new QVBoxLayout(table_->viewport()))->addWidget(empty_, 0, Qt::AlignCenter);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 12, 16, 10);
    column->setSpacing(8);
    column->addLayout(top);
    column->addWidget(card, 1);
    column->addWidget(summary_);
    setFocusProxy(table_);

    std::vector<std::string> names;
    std::ranges::transform(settings_.value("columns").toStringList(), std::back_inserter(names), &QString::toStdString);
    table_->setColumns(names);
    connect(shelves_, &QTabBar::currentChanged, this, &TablePage::refill);
    connect(filter_, &QLineEdit::textChanged, this, &TablePage::refill);
    connect(columns, &QPushButton::clicked, this, [this, columns] { chooseColumns(*columns); });
    connect(table_, &RunTable::selectionSettled, this, &TablePage::summarise);
}

void TablePage::display() {
    if (std::exchange(edition_, model_.edition()) != model_.edition()) {
        if (!settings_.contains("columns")) {
            table_->setColumns(usualColumns());
        }
        refill();
    }
    table_->viewport()->update();
}

/// Until the user chooses, those that say something about the runs there are.
std::vector<std::string> TablePage::usualColumns() const {
    std::vector<std::string> names = {"id", "name", "status", "method"};
    for (const std::string name : {"test_accuracy", "validation_accuracy", "test_r2", "objective", "train_seconds",
                                   "study", "host", "repeats", "branch_of"}) {
        const FieldReader read(name);
        const auto hasIt = [&](const auto& entry) {
            const RunRecord& run = entry.second;
            return !run.deleted && (name == "host" ? !run.isHere() : !isMissing(read(run)));
        };
        if (std::ranges::any_of(model_.runs(), hasIt)) {
            names.push_back(name);
        }
    }
    std::ranges::copy_if(columnsOfScripts(model_), std::back_inserter(names),
                         [&names](const std::string& name) { return std::ranges::count(names, name) == 0; });
    names.insert(names.end(), {"tags", "created", "disk_bytes"});
    return names;
}

void TablePage::focusFilter() {
    filter_->setFocus();
    filter_->selectAll();
}

void TablePage::refill() {
    const RunFilter filter = typedFilter(filter_->text().toStdString());
    const int shelf = shelves_->currentIndex();
    std::vector<const RunRecord*> runs;
    for (const auto& [id, run] : model_.runs()) {
        const Shelf kept = run.archived ? Archive : Current;
        if (!run.purged && (run.deleted ? Bin : kept) == shelf && filter.accepts(run)) {
            runs.push_back(&run);
        }
    }
    const std::array whenEmpty = {tr("There are no runs here."), tr("Archived runs are kept here, out of the way."),
                                  tr("Deleted runs stay here for %1 days.").arg(daysInBin)};
    empty_->setText(filter.empty() ? whenEmpty.at(shelf) : noMatchText(filter));
    empty_->setVisible(runs.empty());
    table_->setRuns(std::move(runs));
    summarise();
}

void TablePage::summarise() {
    double shownBytes = 0;
    double allBytes = 0;
    for (const RunRecord* run : table_->runs()) {
        shownBytes += static_cast<double>(run->diskBytes);
    }
    for (const auto& [id, run] : model_.runs()) {
        allBytes += static_cast<double>(run.diskBytes);
    }
    QStringList parts = {shown(Plural::tr("%Ln run(s)", nullptr, table_->runs().size()))};
    if (const std::size_t selected = table_->selection().size(); selected > 0) {
        parts << tr("%L1 selected").arg(selected);
    }
    parts << (shownBytes == allBytes
                  ? tr("%1 on disk").arg(shownValue(allBytes, Unit::ByteCount))
                  : tr("%1 of %2 on disk")
                        .arg(shownValue(shownBytes, Unit::ByteCount), shownValue(allBytes, Unit::ByteCount)));
    summary_->setText(parts.join("  ·  "));
}

void TablePage::chooseColumns(QWidget& button) {
    std::vector<std::string> offered = generalFieldNames();
    std::ranges::copy(resultNames(table_->runs()), std::back_inserter(offered));
    std::ranges::copy(differingSettings(table_->runs()), std::back_inserter(offered));
    std::set<std::string> parameters;
    for (const RunRecord* run : table_->runs()) {
        for (const auto& [name, value] : run->fields().settings()) {
            if (isParameter(*name)) {
                parameters.insert(*name);
            }
        }
    }
    offered.insert(offered.end(), parameters.begin(), parameters.end());
    for (const Section& section : schema()) {
        std::ranges::transform(section.options, std::back_inserter(offered), &Option::key);
    }
    showColumnChooser(button, offered, table_->columns(),
                      [this](const std::vector<std::string>& names) { setColumns(names); });
}

void TablePage::setColumns(const std::vector<std::string>& names) {
    table_->setColumns(names.empty() ? std::vector<std::string>{"id"} : names);
    QStringList stored;
    std::ranges::transform(table_->columns(), std::back_inserter(stored), &QString::fromStdString);
    settings_.setValue("columns", stored);
}

} // namespace paceline
