#pragma once

#include "ui/forms/copied_files_card.h"
#include "ui/forms/experiment_form.h"
#include "ui/forms/previews.h"
#include "ui/hosts/placement_picker.h"

class QBoxLayout;
class QLayout;

namespace paceline {

/// The page of a new experiment: the form, its files, where it runs, its command, and Start.
class FormPage final : public QWidget {
    Q_OBJECT

public:
    /// The hosts to run on are those of `home`.
    explicit FormPage(const Path& home);

    [[nodiscard]] ExperimentForm& form() const { return *form_; }
    [[nodiscard]] PlacementPicker& where() const { return *where_; }
    /// Fills the form from an experiment file, or for a Python script. Returns false, with a message to the user, if it
    /// cannot.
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
    QLayout* makeFooter();
    [[nodiscard]] std::string command() const;
    void refresh();
    /// Returns whether there was a problem.
    bool revealProblem();

    Path home_;
    ExperimentForm* form_ = new ExperimentForm;
    PlacementPicker* where_;
    QScrollArea* scroll_;
    QBoxLayout* body_;
    QLineEdit* command_;
    QPushButton* copy_;
    QPushButton* start_;
    CopiedFilesCard* copied_ = new CopiedFilesCard;
    QWidget* besideForm_ = new QWidget;
    Preview* preview_ = nullptr;
    std::string previewMethod_;
};

} // namespace paceline
