#pragma once

#include "ui/runs/run_header.h"
#include "ui/views/study/study_view.h"

#include <QStackedWidget>
#include <QTabBar>

namespace paceline {

/// A study, or any runs side by side: their curves, their table, their settings, and a result against those.
class StudyPage final : public QWidget {
    Q_OBJECT

public:
    explicit StudyPage(const Path& home);

    /// Shows runs, or a change to those that are shown. They must outlive the page. `edition` changes when more than
    /// their progress has.
    void display(const RunSet& runs, bool isWholeStudy, std::int64_t edition);

    /// 0 unless all the runs are of one.
    [[nodiscard]] StudyId study() const { return study_; }
    [[nodiscard]] RunHeader& header() const { return *header_; }

    /// Moves by so many tabs, going round at the ends.
    void turnTab(int offset);
    [[nodiscard]] int tab() const { return tabs_->currentIndex(); }
    void setTab(int index) { tabs_->setCurrentIndex(index); }

Q_SIGNALS:
    void editRequested(const paceline::Experiment& experiment);
    void growthRequested();
    void opened(paceline::RunId id);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QBoxLayout* makeHeading();
    QBoxLayout* makeTabRow();
    void addView(const QString& title, StudyView* view);
    void takeSettings(const Experiment& study, const QJsonObject& view);
    /// Each does what the next does too.
    void arrange();
    void restyle();
    void showView();
    void readCharted();
    void describeComparison();

    RunSet runs_;
    StudyId study_ = 0;
    bool isWholeStudy_ = false;
    std::int64_t edition_ = -1;
    /// Unset until it has been read.
    std::optional<Experiment> settings_;
    std::optional<Arrangement> arrangement_;
    RunRanges ranges_;
    StudyChoices choices_;
    StudyReader reader_;

    RunHeader* header_ = new RunHeader;
    QWidget* comparison_ = new QWidget;
    QLabel* title_ = makeLabel({}, Tone::Title);
    QLabel* subtitle_ = new ElidedLabel(Tone::Muted);
    QPushButton* grow_ = new QPushButton(tr("Add runs…"));
    QPushButton* showAll_ = new QPushButton;
    QTabBar* tabs_ = new QTabBar;
    ChoiceBox* colour_;
    ChoiceBox* secondUse_;
    ChoiceBox* second_;
    QStackedWidget* stack_ = new QStackedWidget;
};

} // namespace paceline
