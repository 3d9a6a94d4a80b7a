#pragma once

#include "ui/theme/widgets.h"

class QGridLayout;

namespace paceline {

/// A titled list of names and values that can be copied from their context menus.
class FactCard final : public Card {
public:
    explicit FactCard(const QString& title);

    /// Past some hundreds, it only counts them. `key` is what a filter calls it, for the name's tooltip.
    void add(const QString& name, const QString& value, const QString& key = {});
    void addButton(QWidget* button);

private:
    QGridLayout* grid_;
    QLabel* rest_ = nullptr;
    int count_ = 0;
};

} // namespace paceline
