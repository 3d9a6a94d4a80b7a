#pragma once

#include "ui/forms/experiment_form.h"
#include "ui/forms/previews.h"

class QBoxLayout;

namespace paceline {

/// The page of a new experiment: the form, its files, its command, and Start.
class FormPage final : public QWidget {
    Q_OBJECT

public:
    FormPage();

    [[nodiscard]] ExperimentForm& form() const { return *form_; }
    /// Reads an experiment file. Returns false, with a message to the user, if it cannot.
    bool openFile(const QString& file);
    void saveFile(const QString& file);
    void askToSave();
    /// Starts the experiment, or else takes the user to what is wrong with it.
    void start();

Q_SIGNALS:
    void startRequested(const paceline::Experiment& experiment);
    void openRequested();

private:
    QBoxLayout* makeHeader();
    QBoxLayout* makeFooter();
    void refresh();
    /// Returns whether there was a problem.
    bool revealProblem();

    ExperimentForm* form_ = new ExperimentForm;
    QScrollArea* scroll_;
    QBoxLayout* body_;
    QLineEdit* command_;
    QPushButton* copy_;
    QPushButton* start_;
    Preview* preview_ = nullptr;
    std::string previewMethod_;
};

} // namespace paceline
