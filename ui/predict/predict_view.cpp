#include "ui/predict/predict_view.h"

#include "base/json.h"
#include "base/wording.h"
#include "history/run_abilities.h"
#include "ui/charts/chart.h"
#include "ui/forms/card_table.h"
#include "ui/forms/command_process.h"
#include "ui/forms/model_dialogs.h"
#include "ui/predict/prediction_model.h"
#include "ui/theme/format.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDragEnterEvent>
#include <QFileDialog>
#include <QJsonDocument>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QTableView>
#include <nlohmann/json.hpp>

namespace paceline {
namespace {

constexpr int previewedRows = 5000;

QString droppedFile(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

QWidget* makeScoreTile(const QString& name, const QString& value, const QString& caption) {
    auto* tile = new QWidget;
    QLabel* number = makeLabel(value);
    QLabel* title = makeLabel(caption, Tone::Muted);
    number->setObjectName("predicted_" + name);
    number->setFont(scaledFont(tile->font(), 1.3, QFont::DemiBold));
    title->setFont(scaledFont(tile->font(), 0.85));
    auto* column = new QVBoxLayout(tile);
    column->setContentsMargins(0, 0, 22, 0);
    column->setSpacing(0);
    column->addWidget(number);
    column->addWidget(title);
    return tile;
}

} // namespace

PredictView::PredictView(Path home, Path runFolder, const RunRecord& run)
    : home_(std::move(home)), folder_(std::move(runFolder)), run_(run), file_(new QLineEdit), sheet_(new QLineEdit),
      weights_(new QComboBox), save_(makePrimaryButton(tr("Save…"))), model_(new PredictionModel(this)),
      table_(new QTableView), chart_(new Chart) {
    setAcceptDrops(true);
    message_->setObjectName("predictMessage");
    message_->setAlignment(Qt::AlignCenter);
    message_->setContentsMargins(80, 0, 80, 40);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 2, 0, 0);
    column->setSpacing(10);
    column->addLayout(makeChoices());
    column->addWidget(message_, 1);
    column->addWidget(results_ = makeResults(), 1);
    connect(&process_, &QProcess::finished, this, [this](int exitCode, QProcess::ExitStatus status) {
        finish(status == QProcess::NormalExit && exitCode == 0);
    });
    connect(&process_, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart) {
            finish(false);
        }
    });
    predict();
}

PredictView::~PredictView() {
    process_.disconnect(this);
    file_->disconnect(this);
    sheet_->disconnect(this);
    process_.kill();
    process_.waitForFinished();
}

QBoxLayout* PredictView::makeChoices() {
    file_->setObjectName("predictFile");
    file_->setAccessibleName(tr("The rows to predict"));
    file_->setPlaceholderText(tr("A file or a folder of rows to predict"));
    sheet_->setAccessibleName(tr("Sheet"));
    sheet_->setPlaceholderText(tr("Sheet"));
    sheet_->setFixedWidth(fontMetrics().height() * 7);
    for (QLineEdit* line : {file_, sheet_}) {
        line->setTextMargins(3, 0, 3, 0);
        line->setAcceptDrops(false);
        line->setFixedHeight(save_->sizeHint().height());
        connect(line, &QLineEdit::editingFinished, this, &PredictView::predict);
    }
    auto* choose = new QPushButton(tr("Choose"));
    choose->setMenu(new QMenu(choose));
    choose->menu()->addAction(tr("Choose a &file…"), this, [this] { browse(false); });
    choose->menu()->addAction(tr("Choose a f&older…"), this, [this] { browse(true); });
    weights_->setObjectName("predictWeights");
    weights_->setAccessibleName(tr("Weights"));
    weights_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(weights_, &QComboBox::activated, this, &PredictView::predict);
    save_->setObjectName("savePredictions");
    connect(save_, &QPushButton::clicked, this, [this] {
        askToSavePredictions(this, home_, asked_.value(2), asked_,
                             [this](const QString& news) { summary_->setText(news); });
    });
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(file_, 1);
    row->addWidget(sheet_);
    row->addWidget(choose);
    row->addSpacing(12);
    row->addWidget(weights_);
    row->addWidget(save_);
    return row;
}

QWidget* PredictView::makeResults() {
    table_->setObjectName("predictions");
    table_->setAccessibleName(tr("Predictions"));
    table_->setModel(model_);
    table_->setCornerWidget(new QWidget);
    styleOnCard(*table_);
    chart_->setObjectName("predictedAgainstTrue");
    summary_->setObjectName("predictSummary");
    summary_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    notes_->setObjectName("predictNotes");
    (new QHBoxLayout(scores_))->setContentsMargins({});

    auto* above = new QHBoxLayout;
    above->addWidget(scores_);
    above->addWidget(summary_, 1);
    auto* card = new Card;
    auto* inCard = new QVBoxLayout(card);
    inCard->setContentsMargins(12, 10, 12, 10);
    inCard->addLayout(above);
    inCard->addWidget(table_, 1);
    inCard->addWidget(notes_);
    auto* results = new QWidget;
    auto* row = new QHBoxLayout(results);
    row->setContentsMargins({});
    row->setSpacing(10);
    row->addWidget(card, 3);
    row->addWidget(chart_, 2);
    return results;
}

bool PredictView::hasContent(const RunData& /*events*/) const {
    return hasTrainedModel(run_);
}

void PredictView::display(const RunRecord& run, const RunData& /*events*/) {
    if (std::exchange(listedFor_, run.ended) != run.ended || weights_->count() == 0) {
        listWeights();
        asked_.clear();
        predict();
    }
}

void PredictView::listWeights() {
    const auto has = [this](const std::string& name) {
        return QFileInfo::exists(QString::fromStdString(folder_ / name));
    };
    const bool hasShared = has("final.safetensors") || has("fens.final.safetensors");
    weights_->clear();
    if (hasShared || !has("clients")) {
        weights_->addItem(tr("Final weights"), QStringList());
    }
    if (has("best.safetensors") || has("fens.best.safetensors")) {
        weights_->addItem(tr("Best validated weights"), QStringList{"--best"});
    }
    for (int client = 0; has("clients/" + std::to_string(client) + ".final.safetensors"); ++client) {
        weights_->addItem(tr("Client %1").arg(client), QStringList{"--client", QString::number(client)});
    }
}

void PredictView::browse(bool forFolder) {
    const QString title = tr("Choose the rows to predict");
    const QString path = forFolder ? QFileDialog::getExistingDirectory(this, title, file_->text())
                                   : QFileDialog::getOpenFileName(this, title, file_->text());
    if (!path.isEmpty()) {
        file_->setText(path);
        sheet_->clear();
        asked_.clear(); // The file may have changed.
        predict();
    }
}

void PredictView::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!droppedFile(*event).isEmpty());
}

void PredictView::dropEvent(QDropEvent* event) {
    file_->setText(droppedFile(*event));
    sheet_->clear();
    asked_.clear();
    predict();
    event->accept();
}

QStringList PredictView::command() const {
    const QString file = file_->text().trimmed();
    if (file.isEmpty()) {
        return {};
    }
    return QStringList{"predict", QString::number(run_.id), file.startsWith('-') ? "./" + file : file} +
           weights_->currentData().toStringList() +
           (sheet_->text().isEmpty() ? QStringList() : QStringList{"--sheet=" + sheet_->text()});
}

void PredictView::predict() {
    const QStringList wanted = command();
    sheet_->setVisible(QFileInfo(file_->text()).suffix().startsWith("xls", Qt::CaseInsensitive));
    if (std::exchange(asked_, wanted) == wanted && !wanted.isEmpty()) {
        return;
    }
    {
        const QSignalBlocker quiet(process_);
        process_.kill();
        process_.waitForFinished();
    }
    showMessage(wanted.isEmpty() ? tr("Choose a file, or drop one here, to see what the model makes of each row.\n"
                                      "It needs the columns of the training data. With labels, it is scored too.")
                                 : tr("Predicting…"),
                false);
    if (!wanted.isEmpty()) {
        prepareCommand(process_,
                       wanted + QStringList{"--json", "--scores", "--preview", QString::number(previewedRows)}, home_);
        process_.start();
    }
}

void PredictView::finish(bool succeeded) {
    if (succeeded) {
        showReport(QJsonDocument::fromJson(process_.readAllStandardOutput()).object());
        return;
    }
    const QString reason = failureIn(process_.readAllStandardError());
    asked_.clear(); // So that Enter tries again.
    showMessage(reason.isEmpty() ? process_.errorString() : reason, true);
}

void PredictView::showMessage(const QString& message, bool isProblem) {
    message_->setText(message);
    message_->setForegroundRole(isProblem ? QPalette::BrightText : QPalette::PlaceholderText);
    message_->show();
    results_->hide();
    save_->setEnabled(false);
}

void PredictView::showReport(const QJsonObject& report) {
    model_->setReport(report);
    fitColumns(*table_);
    chart_->setVisible(model_->hasPlot());
    chart_->setPlot(model_->hasPlot() ? model_->plot() : Plot());
    chart_->resetZoom();
    showScores(report["scores"].toObject());
    const qint64 rows = report["rows"].toInteger();
    const qint64 labelled = report["scores"]["rows"].toInteger(rows);
    const Text count =
        Plural::tr("%Ln row(s).", nullptr, rows)
            .then(labelled < rows ? Plural::tr("The scores are of the %Ln with a label.", nullptr, labelled) : Text())
            .then(rows > previewedRows ? Plural::tr("The first %Ln are shown.", nullptr, previewedRows) : Text());
    summary_->setText(shown(count));
    QStringList notes;
    for (const Json& note :
         Json::parse(QJsonDocument(report["assumption_messages"].toArray()).toJson().toStdString())) {
        notes << shown(Text::fromJson(note));
    }
    notes_->setText(notes.join(' '));
    notes_->setVisible(!notes.isEmpty());
    message_->hide();
    results_->show();
    save_->setEnabled(true);
}

void PredictView::showScores(const QJsonObject& scores) {
    qDeleteAll(scores_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    for (const auto& [name, caption] : {std::pair<QString, QString>("accuracy", tr("Accuracy")),
                                        {"baseline_accuracy", tr("Baseline accuracy")},
                                        {"balanced_accuracy", tr("Balanced accuracy")},
                                        {"r2", "R²"},
                                        {"rmse", tr("RMSE")},
                                        {"baseline_rmse", tr("Baseline RMSE")},
                                        {"mae", tr("MAE")}}) {
        if (scores[name].isDouble()) {
            const Unit unit = name.endsWith("accuracy") ? Unit::Percent : Unit::Plain;
            scores_->layout()->addWidget(makeScoreTile(name, shownValue(scores[name].toDouble(), unit), caption));
        }
    }
}

} // namespace paceline
