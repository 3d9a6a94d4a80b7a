#pragma once

#include "comparison/table_formats.h"
#include "ui/theme/flat_table.h"
#include "ui/views/study/study_view.h"

#include <QLineEdit>

namespace paceline {

class ResultModel;

/// The table of means and deviations, with the rows, columns and result of the user's choice.
class ResultsView final : public StudyView {
    Q_OBJECT

public:
    ResultsView(StudyChoices& choices, StudyReader& reader);

    void display(const Arrangement& arrangement) override;
    [[nodiscard]] bool readsPoints() const override { return targetRow_->isVisibleTo(this); }
    void reset() override { asked_.reset(); }

private:
    QPushButton* makeFormatButton(const char* name, const QString& text, void (ResultsView::*use)(TableFormat));
    /// Empty while the runs' arrivals are being read, or the target is no number.
    std::vector<Measure> chosenMeasures(bool hasColumns);
    std::optional<Target> chosenTarget();
    void copy(TableFormat format);
    void askToSaveTable(TableFormat format);

    const Arrangement* arrangement_ = nullptr;
    /// The target and the finished runs whose arrivals were last asked for.
    std::optional<std::pair<Target, std::vector<RunId>>> asked_;
    std::optional<Arrivals> arrivals_;

    ChoiceBox* rows_;
    ChoiceBox* columns_;
    ChoiceBox* result_;
    QWidget* targetRow_ = new QWidget;
    ChoiceBox* targetMetric_;
    ChoiceBox* targetSide_;
    QLineEdit* targetValue_ = new QLineEdit;
    QLabel* targetUnit_ = makeLabel({}, Tone::Muted);
    QList<QPushButton*> buttons_;
    ElidedLabel* caption_ = new ElidedLabel(Tone::Heading);
    QLabel* note_ = makeParagraph({}, Tone::Muted);
    FlatTable* table_;
    ResultModel* model_;
};

} // namespace paceline
