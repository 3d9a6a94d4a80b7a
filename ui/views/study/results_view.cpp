#include "ui/views/study/results_view.h"

#include "base/error.h"
#include "base/numbers.h"
#include "base/wording.h"
#include "inputs/output_guard.h"
#include "ui/charts/figure_dialog.h"
#include "ui/theme/format.h"
#include "ui/views/field_text.h"
#include "ui/views/study/result_model.h"
#include "ui/views/study/study_plots.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMenu>

namespace paceline {
namespace {

/// Comes before the key of a cost, among those of the results.
const std::string untilTarget = "until ";

/// A round value that every finished run reaches.
std::optional<double> commonTarget(const Arrangement& arrangement, const StudyReader& reader, const std::string& metric,
                                   bool isFloor) {
    Span bests;
    for (const StudyVariant& variant : arrangement.charted) {
        for (const RunRecord* run : variant.runs) {
            const CurvePointer curve = run->status == Status::Finished ? reader.data(run->id).curve({metric}) : nullptr;
            if (const Extremes extremes = curve ? curve->values().extremes(0, curve->size()) : Extremes();
                extremes.highest) {
                bests.include(isFloor ? extremes.highest.value : extremes.lowest.value);
            }
        }
    }
    const double worst = isFloor ? bests.low : bests.high;
    if (bests.empty() || worst == 0) {
        return bests.empty() ? std::nullopt : std::optional(worst);
    }
    const double step = std::pow(10, std::floor(std::log10(std::abs(worst))) - 1);
    return step * (isFloor ? std::floor(worst / step) : std::ceil(worst / step));
}

} // namespace

ResultsView::ResultsView(StudyChoices& choices, StudyReader& reader)
    : StudyView(choices, reader), rows_(new ChoiceBox(choices, "tableRows", tr("Rows"))),
      columns_(new ChoiceBox(choices, "tableColumns", tr("Columns"))),
      result_(new ChoiceBox(choices, "tableResult", tr("Result"))),
      targetMetric_(new ChoiceBox(choices, "targetMetric", tr("Target"))),
      targetSide_(new ChoiceBox(choices, "targetSide", tr("Reached from below or above"))),
      table_(new FlatTable("results", tr("The mean and standard deviation of the results"))),
      model_(new ResultModel(this)) {
    for (ChoiceBox* box : {rows_, columns_, result_}) {
        box->addTo(*controls_);
    }
    controls_->addStretch();
    controls_->addWidget(makeFormatButton("copyTable", tr("Copy as"), &ResultsView::copy));
    controls_->addWidget(makeFormatButton("saveTable", tr("Save as"), &ResultsView::askToSaveTable));

    targetValue_->setObjectName("targetValue");
    targetValue_->setAccessibleName(tr("Target"));
    targetValue_->setFixedWidth(fontMetrics().height() * 5);
    targetValue_->setTextMargins(3, 0, 3, 0);
    auto* target = new QHBoxLayout(targetRow_);
    target->setContentsMargins({});
    target->setSpacing(6);
    targetMetric_->addTo(*target);
    target->addWidget(targetSide_);
    target->addWidget(targetValue_);
    target->addWidget(targetUnit_, 1);
    column_->addWidget(targetRow_);
    targetRow_->hide();
    connect(targetValue_, &QLineEdit::textEdited, this, [this](const QString& text) {
        choices_.set("target " + targetMetric_->currentData().toString(),
                     text.trimmed().replace(QLocale().decimalPoint(), "."));
    });

    table_->setModel(model_);
    table_->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    table_->setSortingEnabled(true);
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 14);
    caption_->setObjectName("tableCaption");
    caption_->setContentsMargins(8, 4, 0, 0);
    note_->setObjectName("tableNote");
    note_->setContentsMargins(8, 0, 0, 0);
    auto* card = new Card;
    auto* inside = new QVBoxLayout(card);
    inside->setContentsMargins(8, 6, 8, 8);
    inside->setSpacing(2);
    inside->addWidget(caption_);
    inside->addWidget(note_);
    inside->addSpacing(6);
    inside->addWidget(table_, 1);
    column_->addWidget(card, 1);
}

QPushButton* ResultsView::makeFormatButton(const char* name, const QString& text,
                                           void (ResultsView::*use)(TableFormat)) {
    auto* button = buttons_.emplace_back(new QPushButton(text));
    button->setObjectName(name);
    auto* menu = new QMenu(button);
    for (const auto& [format, title] :
         {std::pair(TableFormat::Latex, "LaTeX"), {TableFormat::Markdown, "Markdown"}, {TableFormat::Csv, "CSV"}}) {
        menu->addAction(title, this, [this, use, format] { (this->*use)(format); });
    }
    connect(button, &QPushButton::clicked, menu,
            [button, menu] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    return button;
}

void ResultsView::display(const Arrangement& arrangement) {
    arrangement_ = &arrangement;
    Strings keys = arrangement.offeredKeys();
    const Factors& naming = arrangement.naming;
    const Factor* down = arrangement.factor(rows_->offer(keys, fieldTitles(keys), arrangement.usualStyle().colour));
    rows_->setOffered(keys.size() > 1);
    columns_->setOffered(keys.size() > 1);
    // Wider than this, a table is better read as a list.
    const auto other = std::ranges::find_if(
        naming, [&](const Factor& each) { return each.key != down->key && each.levels.size() <= 8; });
    const bool isGrid =
        other != naming.end() && arrangement.study.isStudy() && !arrangement.study.has(paceline::keys::study::tune);
    std::erase_if(
        keys, [&](const std::string& key) { return key == down->key || arrangement.factor(key)->levels.size() > 40; });
    const QStringList titles = QStringList{tr("None")} + fieldTitles(keys);
    keys.insert(keys.begin(), "");
    const Factor* across = arrangement.factor(columns_->offer(keys, titles, isGrid ? other->key : ""));

    const std::vector<Measure> measures = chosenMeasures(across != nullptr);
    // A tuner's runs differ in every setting, so each is worth a column, though one of them would tell them apart.
    Factors byRow = down != nullptr ? Factors{*down} : Factors();
    if (down != nullptr && across == nullptr && arrangement.study.isStudy()) {
        std::ranges::copy_if(naming, std::back_inserter(byRow),
                             [down](const Factor& each) { return each.key != down->key; });
    }
    if (model_->replace(
            {arrangement.runs, byRow, across != nullptr ? std::optional(*across) : std::nullopt, measures, naming},
            arrangement) ||
        !table_->selectionModel()->hasSelection()) {
        table_->fitColumns();
    }
    const TableText& text = model_->text();
    caption_->setText(text.caption().empty() ? tr("Results") : shown(text.caption()));
    const auto count = text.sharedCount();
    const QString what = count == 1U ? tr("One run each.")
                         : count
                             ? tr("The mean ± the standard deviation of %L1 runs.").arg(*count)
                             : tr("The mean ± the standard deviation, and in brackets the runs that have the result.");
    note_->setText(what + " " + tr("The best of each column is bold."));
    for (QPushButton* button : buttons_) {
        button->setEnabled(!measures.empty() && !arrangement.runs.empty());
    }
}

std::vector<Measure> ResultsView::chosenMeasures(bool hasColumns) {
    const Arrangement& arrangement = *arrangement_;
    const RunRecord& first = *arrangement.all.front();
    Strings keys = {""};
    QStringList titles = {tr("The main results")};
    for (const std::string& cost : costKeys()) {
        if ((cost != "bytes" || std::ranges::count(arrangement.mainResults, "traffic") > 0) &&
            (cost != "simulated_seconds" || countsRounds(first))) {
            keys.push_back(untilTarget + cost);
            titles << tr("%1 to a target").arg(shown(labelOfCost(cost, countsRounds(first))));
        }
    }
    for (qsizetype place = 0; const std::string& key : arrangement.resultKeys()) {
        const qsizetype at = ++place <= std::ssize(arrangement.mainResults) ? place : titles.size();
        keys.insert(keys.begin() + at, key);
        titles.insert(at, shown(arrangement.measure(key).title));
    }
    const std::string chosen = result_->offer(keys, titles, hasColumns ? arrangement.mainResults.front() : "");
    targetRow_->setVisible(chosen.starts_with(untilTarget));
    if (!chosen.starts_with(untilTarget)) {
        std::vector<Measure> measures;
        for (const std::string& key : chosen.empty() ? arrangement.mainResults : Strings{chosen}) {
            measures.push_back(arrangement.measure(key));
        }
        return measures;
    }
    const std::optional<Target> target = chosenTarget();
    if (!target) {
        return {};
    }
    std::vector<RunId> finished;
    for (const RunRecord* run : arrangement.all) {
        if (run->status == Status::Finished) {
            finished.push_back(run->id);
        }
    }
    if (const auto question = std::pair(*target, finished); std::exchange(asked_, question) != question) {
        arrivals_.reset();
        reader_.readArrivals(*target, finished, [this, question](const Arrivals& arrivals) {
            if (asked_ == question) {
                arrivals_ = arrivals;
                Q_EMIT outdated();
            }
        });
    }
    return arrivals_ ? std::vector{measureOfCost(chosen.substr(untilTarget.size()), *target, *arrivals_, first)}
                     : std::vector<Measure>();
}

std::optional<Target> ResultsView::chosenTarget() {
    const Strings metrics = curveMetrics(*arrangement_, reader_);
    QStringList titles;
    for (const std::string& metric : metrics) {
        titles << shown(arrangement_->measure(metric).title);
    }
    const std::string metric = targetMetric_->offer(metrics, titles);
    const Quantity quantity = arrangement_->measure(metric).quantity;
    // A metric's goal decides the side. Only one without a goal leaves that to the user.
    const bool hasGoal = quantity.goal != Goal::None;
    const std::string side = quantity.goal == Goal::Min ? "≤" : "≥";
    const bool isFloor = (hasGoal ? targetSide_->offer({side}, {QString::fromStdString(side)})
                                  : targetSide_->offer({"≥", "≤"}, {"≥", "≤"})) == "≥";
    const double factor = quantity.unit == Unit::Percent ? 100 : 1;
    targetUnit_->setText(quantity.unit == Unit::Percent ? "%" : "");

    const auto common = commonTarget(*arrangement_, reader_, metric, isFloor);
    const QString usual = common ? QString::fromStdString(formatRounded(*common * factor, 3)) : QString();
    const QString typed = choices_["target " + QString::fromStdString(metric)].toString();
    targetValue_->setPlaceholderText(QString(usual).replace('.', QLocale().decimalPoint()));
    if (!targetValue_->hasFocus()) {
        targetValue_->setText(QString(typed.isEmpty() ? usual : typed).replace('.', QLocale().decimalPoint()));
    }
    const auto value = parseReal((typed.isEmpty() ? usual : typed).toStdString());
    targetValue_->setProperty("invalid", !value && !typed.isEmpty());
    return value && std::isfinite(*value) && !metric.empty() ? std::optional(Target{metric, isFloor, *value / factor})
                                                             : std::nullopt;
}

void ResultsView::copy(TableFormat format) {
    QGuiApplication::clipboard()->setText(QString::fromStdString(formatTable(model_->table(), format)));
}

void ResultsView::askToSaveTable(TableFormat format) {
    const QString suffix = std::array{"md", "tex", "csv"}.at(static_cast<std::size_t>(format));
    auto* dialog = new QFileDialog(this, tr("Save table"), figureFolder(), "*." + suffix);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile("table." + suffix);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, content = formatTable(model_->table(), format)](const QString& file) {
                try {
                    checkOutput(file.toStdString());
                    replaceFile(file.toStdString(), content);
                    figureFolder() = QFileInfo(file).path();
                } catch (const std::exception& error) {
                    showProblem(this, tr("The table was not saved."), shown(explain(error)));
                }
            });
    dialog->open();
}

} // namespace paceline
