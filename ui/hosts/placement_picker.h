#pragma once

#include "experiment/experiment.h"
#include "placement/choice.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace paceline {

class SbatchField;

/// The form's row that says where a run goes: the host, the MPI ranks, and what sbatch is asked for.
class PlacementPicker final : public QWidget {
    Q_OBJECT

public:
    explicit PlacementPicker(Path home);

    /// Offers what suits the experiment.
    void adaptTo(const Experiment& experiment);
    /// Reads the saved hosts again.
    void reloadHosts();
    void choose(const PlacementChoice& placement);
    [[nodiscard]] PlacementChoice placement() const;

Q_SIGNALS:
    void changed();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void activate(int index);
    void askForSeveral();
    [[nodiscard]] int ranks() const;
    [[nodiscard]] bool goesToSlurm() const;
    void refresh();

    Path home_;
    std::vector<std::string> known_;
    std::vector<std::string> clusters_;
    std::vector<std::string> chosen_ = {localHost};
    bool isStudy_ = false;
    bool suitsRanks_ = true;
    bool runsCommand_ = false;
    QComboBox* host_;
    QLabel* ranksLabel_;
    QLineEdit* ranks_;
    QLineEdit* rankHosts_;
    SbatchField* sbatch_;
    QLabel* hint_;
};

} // namespace paceline
