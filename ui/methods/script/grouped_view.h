#pragma once

#include "ui/views/own_metrics.h"
#include "ui/views/run_view.h"

class QGridLayout;
class QLabel;
class QLineEdit;

namespace paceline {

class CardGroup;

/// A card for each name that a script has logged, under a heading for each prefix, with a filter. Only the cards of
/// unfolded groups are made, so that thousands of names cost little.
class GroupedView : public RunView {
public:
    void display(const RunRecord& run, const RunData& events) final;
    [[nodiscard]] QWidget* controls() const final;

protected:
    GroupedView();

    [[nodiscard]] virtual OwnMetrics namesIn(const RunData& events) const = 0;
    virtual QWidget* makeCard(const std::string& name) = 0;
    /// `card` is what makeCard() gave for the name.
    virtual void fill(QWidget& card, const std::string& name, const RunRecord& run, const RunData& events) = 0;

private:
    CardGroup& groupFor(const std::string& prefix, bool startsUnfolded);
    void arrange();
    void placeGroups(const std::vector<CardGroup*>& groups);

    OwnMetrics names_;
    std::map<std::string, CardGroup*> groups_;
    std::map<std::string, QWidget*> cards_;
    Strings inSight_;
    bool isArranged_ = false;
    QGridLayout* grid_;
    QLineEdit* filter_;
    QLabel* note_;
};

} // namespace paceline
