#pragma once

#include "ui/charts/plot.h"
#include "ui/theme/widgets.h"

class QTreeWidget;

namespace paceline {

/// Tuned settings with their scores, and a button that acts on the chosen row.
class TunedTable final : public Card {
    Q_OBJECT

public:
    struct Row {
        std::int64_t owner = 0;
        QStringList cells;
        std::optional<Ink> swatch;
        bool bold = false;
    };

    /// In `action`, the button's text, %1 stands for the chosen row's owner.
    TunedTable(QString action, const QString& explanation);

    /// The first row is chosen until the user picks one.
    void display(const QString& heading, const QStringList& titles, std::vector<Row> rows);

Q_SIGNALS:
    void wanted(std::int64_t owner);

protected:
    void changeEvent(QEvent* event) override;

private:
    void fill();
    [[nodiscard]] std::int64_t chosen() const;

    QString action_;
    std::vector<Row> rows_;
    std::optional<std::int64_t> picked_;
    ElidedLabel* heading_ = new ElidedLabel(Tone::Heading);
    QPushButton* button_;
    QTreeWidget* table_;
};

} // namespace paceline
