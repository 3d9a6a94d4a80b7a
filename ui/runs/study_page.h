#pragma once

#include "ui/runs/run_header.h"
#include "ui/store/study_reader.h"

namespace paceline {

class Chart;
class TunedStudyView;
class VariantTable;

/// A study: its progress, its runs on shared charts, and a table of its variants.
class StudyPage final : public QWidget {
    Q_OBJECT

public:
    explicit StudyPage(const Path& home);

    /// Shows a study, or a change to the one that is shown. The runs must outlive the page.
    void display(const std::vector<const RunRecord*>& runs);
    [[nodiscard]] StudyId study() const { return summary_.study; }
    [[nodiscard]] RunHeader& header() const { return *header_; }

Q_SIGNALS:
    void editRequested(const paceline::Experiment& experiment);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    void takeSettings(const Experiment& study);

    std::vector<const RunRecord*> runs_;
    RunRecord summary_;
    /// study.metric, if it is set.
    std::string metric_;
    /// The statuses for which the table was filled: only they change its results.
    std::vector<Status> tabulated_;
    StudyReader reader_;
    RunHeader* header_ = new RunHeader;
    std::vector<Chart*> charts_;
    QLabel* limitNote_;
    VariantTable* table_;
    QWidget* overlay_ = new QWidget;
    /// Shown instead of the overlay, for a study that tunes.
    TunedStudyView* tuning_ = nullptr;
};

} // namespace paceline
