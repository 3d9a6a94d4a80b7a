#pragma once

#include "ui/runs/run_list_model.h"

#include <functional>

namespace paceline {

enum class Page { Blank, Presets, Form, Run, Study, Table, Compare };

/// Decides which page is in front, of which runs, and which runs the commands are meant for. It has no widgets.
class Navigator final : public QObject {
    Q_OBJECT

public:
    using Runs = std::vector<const RunRecord*>;

    struct News {
        /// The runs that have just finished or failed. A study is one of them, once all its runs have.
        std::vector<RunRecord> ended;
        /// The page has nothing to show.
        bool needsPage = false;
    };

    /// Where the user is, for another window to go there.
    struct Place {
        Page page = Page::Blank;
        /// The run, or any of the study.
        RunId id = 0;
        std::vector<RunId> compared;
    };

    /// `selection` gives the runs that the user has selected, oldest first.
    explicit Navigator(std::function<std::vector<RunId>()> selection) : selection_(std::move(selection)) {}

    /// Takes the runs that are new or have changed.
    News merge(const std::vector<RunRecord>& changed);
    /// `id` is that of the run or the study.
    void show(Page page, std::int64_t id = 0);
    /// Compares the targets. With fewer than two it shows the table to pick them from, and is false.
    bool compare();

    [[nodiscard]] Place place() const;
    /// False, with nothing changed, if its runs are gone.
    bool go(const Place& place);

    [[nodiscard]] RunListModel& runs() { return runs_; }
    [[nodiscard]] Page page() const { return page_; }
    /// Those of the page in front.
    [[nodiscard]] Runs shownRuns() const;
    /// Null unless a run's own page is in front.
    [[nodiscard]] const RunRecord* shownRun() const { return page_ == Page::Run ? runs_.find(id_) : nullptr; }
    /// The runs that the commands are meant for, oldest first.
    [[nodiscard]] Runs targets() const;
    /// Of those that are neither deleted nor archived. May be null.
    [[nodiscard]] const RunRecord* newest() const;

Q_SIGNALS:
    void turned();

private:
    std::function<std::vector<RunId>()> selection_;
    RunListModel runs_;
    Page page_ = Page::Blank;
    std::int64_t id_ = 0;
    Runs compared_;
};

} // namespace paceline
