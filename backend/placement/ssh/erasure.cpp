#include "placement/ssh/erasure.h"

#include "base/spelling.h"
#include "history/run_queries.h"
#include "placement/gathering.h"
#include "placement/remote_state.h"
#include "placement/ssh/connection.h"

#include <algorithm>

namespace paceline {
namespace {

/// A folder of millions of images takes long to remove.
constexpr double secondsToErase = 1800;

/// Strikes out the copies for which `isGone` holds. With the last of them, nothing is left to do for the run.
void strikeOut(History& history, RunId id, const std::function<bool(const HostCopy&)>& isGone) {
    history.evenIfFull([&] {
        Transaction transaction(history.database(), Transaction::Mode::Write);
        for (const RunRecord& run : purgedRunsElsewhere(history, id)) {
            RemoteState state = RemoteState::of(run);
            std::erase_if(state.copies, isGone);
            state.copies.empty() ? history.change(id, {.status = Status::Stopped, .remoteJson = ""})
                                 : state.saveIn(history, id);
        }
        transaction.commit();
    });
}

/// As it was when it got the run: its name may stand for another machine or folder since.
Host hostWith(const HostCopy& copy, const std::vector<Host>& saved) {
    const auto named = std::ranges::find(saved, copy.host, &Host::name);
    Host host = named == saved.end() ? Host{copy.host, copy.host} : *named;
    if (!copy.destination.empty()) {
        host.destination = copy.destination;
        host.folder = copy.folder;
    }
    return host;
}

bool isSamePlace(const Host& first, const Host& second) {
    return first.destination == second.destination && first.folder == second.folder;
}

} // namespace

Text DueErasure::notice() const {
    std::vector<std::string> numbers;
    std::ranges::transform(runs, std::back_inserter(numbers), [](RunId id) { return std::to_string(id); });
    return Text::tr("%1 still has data of deleted runs (%2). It is erased at the next contact, or by “paceline hosts "
                    "erase”.")
        .arg(host.name)
        .arg(abbreviated(joined(numbers, ", ")));
}

std::vector<DueErasure> dueErasures(const History& history) {
    std::vector<DueErasure> due;
    const std::vector<RunRecord> runs = purgedRunsElsewhere(history);
    const std::vector<Host> saved = runs.empty() ? std::vector<Host>() : savedHosts(history.home());
    for (const RunRecord& run : runs) {
        for (const RemoteState state = RemoteState::of(run); const HostCopy& copy : state.copies) {
            const Host host = hostWith(copy, saved);
            const auto same = std::ranges::find_if(due, [&](const auto& each) { return isSamePlace(each.host, host); });
            (same == due.end() ? due.emplace_back(host) : *same).runs.push_back(run.id);
        }
    }
    return due;
}

Text eraseWhatIsDue(History& history, Connection& connection) {
    Text problem;
    for (const RunRecord& run : purgedRunsElsewhere(history)) {
        for (const RemoteState state = RemoteState::of(run); const HostCopy& copy : state.copies) {
            const bool isThere = isSamePlace(hostWith(copy, savedHosts(history.home())), connection.host());
            try {
                // A host of the same name may be the same at another address, which shows if it has the run.
                if ((isThere || copy.host == connection.host().name) &&
                    (connection.call("erase", {{"key", copy.key}}, {}, secondsToErase).header["had"] == true ||
                     isThere)) {
                    strikeOut(history, run.id, [&copy](const HostCopy& each) { return each == copy; });
                }
            } catch (const HostError& error) {
                problem = error.text();
            } catch (const InputError& error) {
                problem = error.text();
            }
        }
    }
    return problem;
}

std::vector<RunId> runsToErase(const History& history) {
    std::vector<RunId> ids;
    std::ranges::transform(purgedRunsElsewhere(history), std::back_inserter(ids), &RunRecord::id);
    return ids;
}

std::vector<Text> eraseOnHosts(History& history, const Caller& caller, const std::vector<RunId>& runs) {
    catchUp(history);
    for (const RunRecord& run : purgedRunsElsewhere(history)) {
        placementOf(run).withdraw(run);
        if (RemoteState::of(run).copies.empty()) {
            strikeOut(history, run.id, [](const HostCopy&) { return false; });
        }
    }
    std::vector<Text> notices;
    for (const DueErasure& due : dueErasures(history)) {
        Text problem;
        try {
            if (std::ranges::find_first_of(due.runs, runs) != due.runs.end()) {
                problem = Connection(due.host, caller).erasureProblem();
            }
        } catch (const Error& error) {
            problem = error.text();
        }
        if (!problem.empty()) {
            notices.push_back(due.notice().then(problem));
        }
    }
    return notices;
}

bool giveUpErasing(History& history, const std::string& hostName) {
    const auto isOnHost = [&hostName](const HostCopy& copy) { return copy.host == hostName; };
    bool hasAny = false;
    for (const RunRecord& run : purgedRunsElsewhere(history)) {
        if (std::ranges::any_of(RemoteState::of(run).copies, isOnHost)) {
            strikeOut(history, run.id, isOnHost);
            hasAny = true;
        }
    }
    return hasAny;
}

} // namespace paceline
