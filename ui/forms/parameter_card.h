#pragma once

#include "experiment/experiment.h"
#include "ui/theme/widgets.h"

#include <QLabel>

class QBoxLayout;

namespace paceline {

class ParameterRow;

/// Edits a script's [params] table: a row for each name. A row without a value sets nothing.
class ParameterCard final : public Card {
    Q_OBJECT

public:
    ParameterCard();

    void load(const Values& parameters);
    /// Sees that each name in the run's command has a row.
    void offer(const Experiment& run);
    /// Shows each editor in place of the row of its parameter, by the name without the prefix.
    void showVariations(const std::map<std::string, QWidget*>& editors);

    /// Those of the rows that are right, by their names without the prefix.
    [[nodiscard]] const Values& parameters() const { return parameters_; }
    /// Null if all rows are right.
    [[nodiscard]] QWidget* firstProblem() const { return firstProblem_; }

Q_SIGNALS:
    void edited();
    void varyRequested(const std::string& key);

private:
    ParameterRow* addRow(const std::string& name, const Value& value);
    void removeRow(ParameterRow* row);
    void collect();

    std::vector<ParameterRow*> rows_;
    Values parameters_;
    QWidget* firstProblem_ = nullptr;
    QBoxLayout* column_;
    QToolButton* add_;
    QLabel* help_ = nullptr;
};

} // namespace paceline
