#pragma once

#include "ui/forms/variation.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace paceline {

/// Stands in for the field of an option that a study varies: a list, a range, or a space to tune. Its parts are named
/// after the key, as in federated.alpha/values and federated.algorithm/fedavg.
class VariationEditor final : public QWidget {
    Q_OBJECT

public:
    explicit VariationEditor(const Option& option);

    /// Leaves alone what has been typed for that very variation.
    void display(const Variation& variation);
    void offerTuning(bool canTune);
    /// An empty text clears the mark.
    void setProblem(const QString& problem);
    /// As if the user had picked it.
    void chooseTuning();

Q_SIGNALS:
    void edited(const paceline::Variation& variation);
    void refused(const QString& problem);
    void ended();

private:
    enum Mode { List, Range, Tune };

    QLineEdit* makeLine(const char* name, const QString& title);
    QWidget* makeChecks();
    void changeMode();
    void showValues(const std::vector<Value>& values);
    void showRange(const Dimension& range);
    void arrange();
    void report();
    [[nodiscard]] Mode mode() const;
    [[nodiscard]] bool showsRange() const;
    /// These throw InputError.
    [[nodiscard]] std::vector<Value> listed() const;
    [[nodiscard]] Dimension range() const;

    const Option& option_;
    Variation shown_;
    /// Whether its values are numbers, and whether whole ones.
    bool isNumeric_ = false;
    bool isWhole_ = false;
    QString problem_;

    QComboBox* mode_;
    QLineEdit* values_;
    std::vector<QCheckBox*> checks_;
    QWidget* checkGrid_;
    QWidget* range_;
    QLineEdit* low_;
    QLineEdit* high_;
    QSpinBox* count_;
    QCheckBox* log_;
    QLabel* remark_;
};

} // namespace paceline
