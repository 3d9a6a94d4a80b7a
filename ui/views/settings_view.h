#pragma once

#include "ui/views/run_view.h"

class QScrollArea;

namespace paceline {

/// All that is needed to repeat a run: its settings, and where, when and on what it ran.
class SettingsView final : public RunView {
    Q_OBJECT

public:
    explicit SettingsView(Path runFolder);

    void display(const RunRecord& run, const RunData& events) override;

private:
    [[nodiscard]] QWidget* makeOriginCard(const RunRecord& run) const;

    Path folder_;
    QScrollArea* scroll_;
    /// The parts of the run that can change, as last shown.
    std::optional<std::tuple<std::string, std::string, std::optional<double>>> shownState_;
};

} // namespace paceline
