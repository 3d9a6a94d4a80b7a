#pragma once

#include <QToolButton>

#include <vector>

namespace paceline {

/// Picks a stage of a search. It follows the newest one until the user picks another.
class StageSelector final : public QWidget {
    Q_OBJECT

public:
    StageSelector();

    void setStages(int count, bool live);
    /// From 1; 0 while there is none.
    [[nodiscard]] int stage() const { return picked_ > 0 ? std::min(picked_, count_) : count_; }

Q_SIGNALS:
    void picked();

private:
    void pick(int stage);
    void refresh();

    int count_ = 0;
    /// 0 to follow the newest.
    int picked_ = 0;
    /// The stage of the first of `numbers_`, which show a window on a long search.
    int first_ = 1;
    QToolButton* previous_;
    std::vector<QToolButton*> numbers_;
    QToolButton* next_;
    QToolButton* follow_ = new QToolButton;
};

} // namespace paceline
