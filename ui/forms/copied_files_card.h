#pragma once

#include "experiment/experiment.h"
#include "ui/theme/widgets.h"

#include <QThreadPool>
#include <QTimer>

class QPlainTextEdit;

namespace paceline {

/// Lists the files that a host is sent for a script. They are looked for off the window's thread.
class CopiedFilesCard final : public Card {
    Q_OBJECT

public:
    CopiedFilesCard();

    void display(const Experiment& experiment);

private:
    void look();

    Experiment experiment_;
    QLabel* summary_ = makeParagraph({}, Tone::Muted);
    QPlainTextEdit* list_;
    /// Waits for a pause in the typing.
    QTimer pause_;
    QThreadPool pool_;
};

} // namespace paceline
