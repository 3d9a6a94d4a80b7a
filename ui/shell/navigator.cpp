#include "ui/shell/navigator.h"

#include "history/run_abilities.h"
#include "ui/runs/run_status.h"

#include <ranges>
#include <set>

namespace paceline {

Navigator::News Navigator::merge(const std::vector<RunRecord>& changed) {
    const auto isOver = [](const RunRecord& run) {
        return run.status == Status::Finished || run.status == Status::Failed;
    };
    Runs ended;
    for (const RunRecord& run : changed) {
        if (const RunRecord* before = runs_.find(run.id); before != nullptr && canStop(*before) && isOver(run)) {
            ended.push_back(before);
        }
    }
    const RunRecord* inFront = shownRun();
    const bool wasListed = inFront != nullptr && !inFront->deleted;
    runs_.merge(changed);
    const bool runIsGone = inFront != nullptr && (inFront->purged || (wasListed && inFront->deleted));
    News news{.needsPage = page_ == Page::Blank || runIsGone || (page_ == Page::Study && shownRuns().empty())};
    std::set<StudyId> told;
    for (const RunRecord* run : ended) {
        const bool isAlone = run->study == 0 || runs_.runsOf(run->study).empty();
        const RunRecord whole = isAlone ? *run : summaryOfStudy(runs_.runsOf(run->study));
        if (isOver(whole) && (isAlone || told.insert(run->study).second)) {
            news.ended.push_back(whole);
        }
    }
    return news;
}

void Navigator::show(Page page, std::int64_t id) {
    page_ = page;
    id_ = id;
    Q_EMIT turned();
}

bool Navigator::compare() {
    compared_ = targets();
    show(compared_.size() > 1 ? Page::Compare : Page::Table);
    return page_ == Page::Compare;
}

Navigator::Place Navigator::place() const {
    Place here{page_, page_ == Page::Study && !shownRuns().empty() ? shownRuns().front()->id : id_};
    std::ranges::transform(compared_, std::back_inserter(here.compared), &RunRecord::id);
    return here;
}

bool Navigator::go(const Place& place) {
    Runs compared;
    std::ranges::transform(place.compared, std::back_inserter(compared), [this](RunId id) { return runs_.find(id); });
    const RunRecord* run = runs_.find(place.id);
    const bool needsRun = place.page == Page::Run || place.page == Page::Study;
    if (place.page == Page::Blank || std::ranges::count(compared, nullptr) > 0 ||
        (needsRun && (run == nullptr || run->deleted))) {
        return false;
    }
    compared_ = compared;
    show(place.page, place.page == Page::Study ? run->study : place.id);
    return true;
}

Navigator::Runs Navigator::shownRuns() const {
    switch (page_) {
    case Page::Run: return {shownRun()};
    case Page::Study: return runs_.runsOf(id_);
    case Page::Compare: return compared_;
    default: return {};
    }
}

Navigator::Runs Navigator::targets() const {
    Runs selected;
    for (const RunId id : selection_()) {
        selected.push_back(runs_.find(id));
    }
    // The filter may hide what is in front.
    const bool followsPage = page_ == Page::Compare || selected.size() < (page_ == Page::Run ? 2U : 1U);
    return followsPage ? shownRuns() : selected;
}

const RunRecord* Navigator::newest() const {
    for (const auto& [id, run] : std::views::reverse(runs_.runs())) {
        if (!run.deleted && !run.archived) {
            return &run;
        }
    }
    return nullptr;
}

} // namespace paceline
