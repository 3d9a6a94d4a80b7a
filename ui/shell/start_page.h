#pragma once

#include "experiment/presets.h"

#include <QFileDialog>

class QAbstractButton;
class QBoxLayout;
class QGridLayout;

namespace paceline {

/// The three ways to begin: the first preset, the user's data and the user's script. Then the other presets, by group.
/// A Start button's object name is start-PRESET.
class StartPage final : public QWidget {
    Q_OBJECT

public:
    StartPage();

Q_SIGNALS:
    void startRequested(const paceline::Preset& preset);
    void editRequested(const paceline::Preset& preset);
    /// The user's data or script.
    void pathChosen(const QString& path);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Group {
        QGridLayout* grid = nullptr;
        std::vector<QWidget*> cards;
    };

    void addLeadingCards(QBoxLayout& column);
    QAbstractButton* makeChooser(const char* name, const QString& text, QFileDialog::FileMode mode,
                                 const QString& filter = {});
    QWidget* makeCard(const Preset& preset);
    QBoxLayout* makeButtons(const Preset& preset, bool leading);

    std::vector<Group> groups_;
    int columns_ = 0;
};

} // namespace paceline
