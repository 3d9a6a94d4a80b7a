#pragma once

#include "experiment/presets.h"

#include <QWidget>

class QBoxLayout;
class QGridLayout;

namespace paceline {

/// The presets as cards, by group. The first is the one to begin with. A Start button's object name is start-PRESET.
class StartPage final : public QWidget {
    Q_OBJECT

public:
    StartPage();

Q_SIGNALS:
    void startRequested(const paceline::Preset& preset);
    void editRequested(const paceline::Preset& preset);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Group {
        QGridLayout* grid = nullptr;
        std::vector<QWidget*> cards;
    };

    QWidget* makeLeadingCard(const Preset& preset);
    QWidget* makeCard(const Preset& preset);
    QBoxLayout* makeButtons(const Preset& preset, bool leading);

    std::vector<Group> groups_;
    int columns_ = 0;
};

} // namespace paceline
