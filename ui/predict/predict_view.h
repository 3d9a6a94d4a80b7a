#pragma once

#include "ui/theme/widgets.h"
#include "ui/views/run_view.h"

#include <QProcess>

class QBoxLayout;
class QComboBox;
class QLineEdit;
class QTableView;

namespace paceline {

class Chart;
class PredictionModel;

/// The tab that applies a run's model to a file. The command line does the work, since only it has LibTorch.
class PredictView final : public RunView {
    Q_OBJECT

public:
    /// `run` is the page's, and outlives the view.
    PredictView(Path home, Path runFolder, const RunRecord& run);
    ~PredictView() override;

    void display(const RunRecord& run, const RunData& events) override;
    [[nodiscard]] bool hasContent(const RunData& events) const override;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QBoxLayout* makeChoices();
    QWidget* makeResults();
    void listWeights();
    void browse(bool forFolder);
    /// The arguments of `paceline` for what is chosen. Empty without a file.
    [[nodiscard]] QStringList command() const;
    /// Asks for the predictions, unless they are those that are shown.
    void predict();
    void finish(bool succeeded);
    void showMessage(const QString& message, bool isProblem);
    void showReport(const QJsonObject& report);
    void showScores(const QJsonObject& scores);

    Path home_;
    Path folder_;
    const RunRecord& run_;
    /// When the run that the weights are listed for had ended.
    std::optional<double> listedFor_;
    QStringList asked_;
    QLineEdit* file_;
    QLineEdit* sheet_;
    QComboBox* weights_;
    QPushButton* save_;
    QLabel* message_ = makeParagraph({}, Tone::Muted);
    QWidget* results_ = nullptr;
    QWidget* scores_ = new QWidget;
    QLabel* summary_ = new ElidedLabel(Tone::Muted);
    PredictionModel* model_;
    QTableView* table_;
    Chart* chart_;
    QLabel* notes_ = makeParagraph({}, Tone::Muted);
    QProcess process_;
};

} // namespace paceline
