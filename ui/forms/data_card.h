#pragma once

#include "experiment/experiment.h"
#include "ui/theme/widgets.h"

class QBoxLayout;
class QTableWidget;

namespace paceline {

class ClassBalance;

/// What was read from the data: sample rows or images, the class balance, and what was assumed.
/// A click on a table's column offers its roles.
class DataCard final : public Card {
    Q_OBJECT

public:
    DataCard();

    /// Takes what DataInspector found. With only a problem, the earlier sample stays; with neither, the card hides.
    void display(const QByteArray& report, const QString& problem);
    /// Takes the settings that say which column has which role.
    void follow(const Experiment& experiment);

Q_SIGNALS:
    /// An option is to be set as if `text` had been typed.
    void chosen(const std::string& key, const QString& text);

private:
    void showRows();
    void offerRoles(int column);
    /// In the sample, of a column that is shown.
    [[nodiscard]] std::size_t placeOf(int column) const;
    void showTexts(const Json& report);
    void showImages(const Json& images);
    void showBalance(const Json& report);

    Experiment experiment_;
    /// The last report with a sample.
    std::shared_ptr<const Json> sampled_;
    QLabel* hint_ = new ElidedLabel(Tone::Muted);
    Card* warningCard_ = new Card(Tint::Danger);
    QLabel* warnings_ = makeParagraph();
    QLabel* problem_ = makeParagraph({}, Tone::Danger);
    QTableWidget* rows_;
    QWidget* images_ = new QWidget;
    QLabel* balanceTitle_ = makeLabel({}, Tone::Muted);
    ClassBalance* balance_;
    QLabel* assumptions_ = makeParagraph({}, Tone::Muted);
};

} // namespace paceline
