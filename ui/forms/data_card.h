#pragma once

#include "base/json.h"
#include "ui/theme/widgets.h"

class QBoxLayout;
class QTableWidget;

namespace paceline {

class ClassBalance;

/// What was read from the data: sample rows or images, the class balance, and what was assumed.
class DataCard final : public Card {
    Q_OBJECT

public:
    DataCard();

    /// Takes what DataInspector found. With only a problem, the earlier sample stays; with neither, the card hides.
    void display(const QByteArray& report, const QString& problem);

private:
    void showRows(const Json& report);
    void showImages(const Json& images);
    void showBalance(const Json& report);

    QLabel* problem_ = makeParagraph({}, Tone::Danger);
    QTableWidget* rows_;
    QWidget* images_ = new QWidget;
    QLabel* balanceTitle_ = makeLabel({}, Tone::Muted);
    ClassBalance* balance_;
    QLabel* assumptions_ = makeParagraph({}, Tone::Muted);
};

} // namespace paceline
