#pragma once

#include "ui/shell/actions.h"
#include "ui/store/run_store.h"

#include "ui/shell/navigator.h"
#include <set>

namespace paceline {

class NoticeBar;

/// The commands that act on the selected runs: steering them, deriving new ones, and keeping the history tidy.
class SelectionCommands final : public QObject {
    Q_OBJECT

public:
    using Runs = Navigator::Runs;

    SelectionCommands(QWidget& window, const Actions& actions, RunStore& store, NoticeBar& notice,
                      Navigator& navigator);

    /// Offers those of all the window's commands that suit the selection and the page.
    void updateActions() const;

private:
    using Edit = std::function<void(History&)>;

    [[nodiscard]] std::vector<RunId> selected(bool (*suits)(const RunRecord&)) const;
    void resume();
    void setRate();
    void branch();
    void describe();
    void restore();
    void askToPurge();
    /// For those that are deleted for ever, by the user or because their time in the bin is over.
    void eraseOnHosts(const std::vector<RunRecord>& runs);
    /// Says `summary` once the edit is made, and offers `reverse` as its undo.
    void editWithUndo(const QString& summary, const Edit& edit, const Edit& reverse);
    void undo();

    QWidget& window_;
    const Actions& actions_;
    RunStore& store_;
    NoticeBar& notice_;
    Navigator& navigator_;
    std::vector<Edit> undoable_;
    /// The runs that this window has tried to erase on their hosts.
    std::set<RunId> erased_;
};

} // namespace paceline
