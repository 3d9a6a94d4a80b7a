#pragma once

#include "experiment/study.h"
#include "ui/forms/copied_files_card.h"
#include "ui/forms/experiment_form.h"
#include "ui/forms/previews.h"
#include "ui/forms/time_estimator.h"
#include "ui/hosts/placement_picker.h"

class QBoxLayout;
class QLayout;

namespace paceline {

/// The page of a new experiment: the form, its files, where it runs, its command, and Start.
class FormPage final : public QWidget {
    Q_OBJECT

public:
    /// A study of the history that the form's is to replace, with the runs that it has.
    struct Growth {
        StudyId study = 0;
        Experiment before;
        std::vector<RunRecord> runs;
    };

    /// The hosts to run on are those of `home`.
    explicit FormPage(const Path& home);

    [[nodiscard]] ExperimentForm& form() const { return *form_; }
    [[nodiscard]] PlacementPicker& where() const { return *where_; }
    /// Fills the form from an experiment file, or for a Python script. Returns false, with a message to the user, if it
    /// cannot.
    bool openFile(const QString& file);
    /// Until the form is loaded again, or this is called with nothing.
    void setGrowth(std::optional<Growth> growth);
    [[nodiscard]] const std::optional<Growth>& growth() const { return growth_; }
    [[nodiscard]] TimeEstimator& estimator() { return estimator_; }

    void saveFile(const QString& file);
    void askToSave();
    /// Starts the experiment, or else takes the user to what is wrong with it.
    void start();

Q_SIGNALS:
    void startRequested(const paceline::Experiment& experiment);
    void openRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QBoxLayout* makeHeader();
    QLayout* makeFooter();
    [[nodiscard]] std::string command() const;
    void refresh();
    /// The runs that Start would make, which it says in the banner. None if the study cannot grow so.
    std::vector<StudyRun> plan(const Experiment& experiment);
    /// Returns whether there was a problem.
    bool revealProblem();

    Path home_;
    std::optional<Growth> growth_;
    TimeEstimator estimator_;
    ElidedLabel* title_ = new ElidedLabel(Tone::Title);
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
