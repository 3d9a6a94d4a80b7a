#include "history/run_edits.h"

#include "base/error.h"
#include "base/safe_text.h"
#include "base/spelling.h"
#include "history/run_abilities.h"

#include <cmath>
#include <set>

namespace paceline {
namespace {

constexpr std::size_t longestName = 1000;
constexpr std::size_t longestNotes = 100'000;
constexpr std::size_t longestTag = 100;
constexpr std::size_t mostTags = 100;

/// Changes all of the runs, or none.
void editEach(History& history, const std::vector<RunId>& ids, const std::function<void(const RunRecord&)>& edit) {
    Transaction transaction(history.database(), Transaction::Mode::Write);
    for (const RunId id : ids) {
        edit(history.run(id));
    }
    transaction.commit();
}

} // namespace

void renameRun(History& history, RunId id, std::string_view typed) {
    const std::string name = typedText(trimmed(typed));
    if (name.empty() || name.size() > longestName) {
        throw InputError(Text::tr("A run's name has 1 to %1 characters.").arg(longestName));
    }
    // It goes into the settings, which could not be read again with a name that the option refuses.
    Experiment().set(keys::name, name);
    editEach(history, {id}, [&](const RunRecord& run) {
        refuseIfDamaged(run);
        history.update(id, "name = ?, experiment = json_set(experiment, '$.name', ?)", name, name);
    });
}

void setNotes(History& history, RunId id, std::string_view notes) {
    if (notes.size() > longestNotes) {
        throw InputError(Text::tr("A run's notes have at most %1 characters.").arg(longestNotes));
    }
    editEach(history, {id},
             [&](const RunRecord& /*run*/) { history.update(id, "notes = ?", typedText(trimmed(notes))); });
}

std::vector<std::string> parseTags(std::string_view list) {
    std::set<std::string> tags;
    while (!list.empty()) {
        const std::size_t end = std::min(list.find_first_of(",\r\n"), list.size());
        tags.insert(typedText(trimmed(list.substr(0, end))));
        list.remove_prefix(std::min(end + 1, list.size()));
    }
    tags.erase("");
    return {tags.begin(), tags.end()};
}

void changeTags(History& history, const std::vector<RunId>& ids, const std::vector<std::string>& added,
                const std::vector<std::string>& removed) {
    editEach(history, ids, [&](const RunRecord& run) {
        std::vector<std::string> tags = parseTags(joined(run.tags, ",") + "," + joined(added, ","));
        std::erase_if(tags, [&](const std::string& tag) { return std::ranges::count(removed, tag) > 0; });
        if (tags.size() > mostTags ||
            std::ranges::any_of(tags, [](const auto& tag) { return tag.size() > longestTag; })) {
            throw InputError(
                Text::tr("A run has at most %1 tags, of at most %2 characters.").arg(mostTags).arg(longestTag));
        }
        history.update(run.id, "tags = ?", joined(tags, "\n"));
    });
}

void setArchived(History& history, const std::vector<RunId>& ids, bool archived) {
    editEach(history, ids, [&](const RunRecord& run) { history.update(run.id, "archived = ?", archived ? 1 : 0); });
}

void deleteRuns(History& history, const std::vector<RunId>& ids) {
    history.noticeDeadRuns();
    history.evenIfFull([&] {
        editEach(history, ids, [&](const RunRecord& run) {
            refuseIfLive(run);
            history.request(run.id, Request::Stop);
            history.update(run.id, "deleted = coalesce(deleted, unixepoch('subsec'))");
        });
    });
}

void restoreRuns(History& history, const std::vector<RunId>& ids) {
    editEach(history, ids, [&](const RunRecord& run) { history.update(run.id, "deleted = NULL"); });
}

std::vector<RunRecord> runsInBin(const History& history) {
    std::vector<RunRecord> runs = history.changedRuns(-1);
    std::erase_if(runs, [](const RunRecord& run) { return !run.deleted || run.purged; });
    return runs;
}

void requestRate(History& history, RunId id, double rate) {
    if (!std::isfinite(rate) || rate <= 0) {
        throw InputError(Text::tr("A rate is a positive number, such as 0.01."));
    }
    history.noticeDeadRuns();
    editEach(history, {id}, [&](const RunRecord& run) {
        refuseIfScripted(run);
        if (!takesRate(run)) {
            throw InputError(
                isLive(run.status)
                    ? Text::tr("Run %1 has no single rate that could be set by hand.").arg(id)
                    : Text::tr("Run %1 is not running. Branch from it to go on with another rate.").arg(id));
        }
        history.update(id, "rate_request = ?", rate);
    });
}

} // namespace paceline
