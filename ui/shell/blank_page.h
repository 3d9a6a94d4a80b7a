#pragma once

#include "ui/theme/widgets.h"

namespace paceline {

/// What the window shows until the history has been read, and the reason if it cannot be.
class BlankPage final : public QWidget {
public:
    BlankPage();

    /// An empty reason leaves the page blank.
    void explain(const QString& headline, const QString& reason);

private:
    QLabel* headline_ = makeParagraph({}, Tone::Title);
    QLabel* reason_ = makeParagraph({}, Tone::Muted);
};

} // namespace paceline
