#pragma once

#include "ui/runs/run_table.h"

class QLabel;
class QStackedWidget;
class QTabBar;

namespace paceline {

class OverlayView;
class SettingView;

/// Any runs side by side: their curves, the settings in which they differ, and a result against a setting.
class ComparePage final : public QWidget {
    Q_OBJECT

public:
    explicit ComparePage(const Path& home);

    /// The runs must outlive the page. `edition` changes when more than their progress has.
    void display(const std::vector<const RunRecord*>& runs, std::int64_t edition);
    /// Moves by so many tabs, going round at the ends.
    void turnTab(int offset);
    [[nodiscard]] const std::vector<const RunRecord*>& runs() const { return runs_; }

Q_SIGNALS:
    void opened(paceline::RunId id);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void showTab(int index);

    std::vector<const RunRecord*> runs_;
    std::int64_t edition_ = -1;
    QTabBar* tabs_;
    QLabel* title_;
    QLabel* subtitle_;
    QStackedWidget* stack_;
    OverlayView* overlay_;
    RunTable* differences_;
    SettingView* bySetting_;
};

} // namespace paceline
