#include "engine/pruner.h"

#include "base/error.h"
#include "experiment/options/sections.h"
#include "history/run_edits.h"
#include "history/studies.h"
#include "history/study_scores.h"

#include <condition_variable>

namespace paceline {
namespace {

constexpr std::int64_t reduction = 3;
constexpr std::int64_t anyStep = std::numeric_limits<std::int64_t>::max();

/// One run's way up the rungs.
class Climb {
public:
    Climb(const Path& home, RunId id, Experiment study)
        : history_(home), run_(history_.run(id)), study_(std::move(study)), metric_(curveOfStudy(study_)) {
        if (study_.has(keys::study::pruneAfter)) {
            rung_ = study_[keys::study::pruneAfter];
        }
        if (const Experiment own = run_.experiment(); isSteered(own)) {
            setLength(scheduledSteps(own));
        }
    }

    /// False once there is nothing more to decide.
    bool look() {
        const std::vector<RunRecord> runs =
            length_ == anyStep ? history_.runsOfStudy(run_.study) : std::vector<RunRecord>();
        if (const auto whole = std::ranges::find(runs, Status::Finished, &RunRecord::status); whole != runs.end()) {
            if (const auto curve = curveUpTo(history_, whole->id, metric_, anyStep); !curve.empty()) {
                setLength(curve.back().at.step);
            }
        }
        for (; rung_ > 0 && rung_ <= length_ / 2; rung_ *= reduction) {
            const std::optional<double> loss = lossAtRung(run_.id);
            if (!loss) {
                return true;
            }
            if (!survivesRung(*loss, lossesOfOthers())) {
                prune();
                return false;
            }
        }
        return rung_ == 0;
    }

private:
    void setLength(std::int64_t steps) {
        length_ = steps;
        rung_ = rung_ > 0 ? rung_ : std::max<std::int64_t>(steps / (reduction * reduction), 1);
    }

    [[nodiscard]] std::optional<double> lossAtRung(RunId id) const {
        const std::vector<Point> curve = curveUpTo(history_, id, metric_, rung_);
        return curve.empty() || curve.back().at.step < rung_ ? std::nullopt
                                                             : std::optional(lossOfScore(study_, curve.back().value));
    }

    [[nodiscard]] std::vector<double> lossesOfOthers() const {
        std::vector<double> losses;
        for (const RunRecord& other : history_.runsOfStudy(run_.study)) {
            const bool counts = other.id != run_.id && other.status != Status::Queued;
            if (const auto loss = counts ? lossAtRung(other.id) : std::nullopt) {
                losses.push_back(*loss);
            }
        }
        return losses;
    }

    void prune() {
        Transaction transaction(history_.database(), Transaction::Mode::Write);
        if (isLive(history_.run(run_.id).status)) {
            changeTags(history_, {run_.id}, {prunedTag}, {});
            history_.request(run_.id, Request::Stop);
        }
        transaction.commit();
    }

    History history_;
    const RunRecord run_;
    const Experiment study_;
    const std::string metric_;
    /// The step of the next comparison; 0 while that is not known.
    std::int64_t rung_ = 0;
    /// Of a whole run. A script's is known once one has finished.
    std::int64_t length_ = anyStep;
};

} // namespace

bool survivesRung(double loss, const std::vector<double>& others) {
    const auto better = std::ranges::count_if(others, [loss](double other) { return other < loss; });
    return better < std::max<std::int64_t>((std::ssize(others) + 1) / reduction, 1);
}

Pruner::Pruner(History& history, RunId id) {
    const RunRecord run = history.run(id);
    const Experiment study = run.study != 0 ? studyExperiment(history, run.study) : Experiment();
    // Whoever resumes a pruned run wants to see its end.
    if (!study[keys::study::prune] || std::ranges::count(run.tags, prunedTag) > 0) {
        return;
    }
    watcher_ = std::jthread([home = history.home(), id, study](const std::stop_token& stop) {
        std::mutex mutex;
        std::condition_variable_any stopped;
        std::unique_lock lock(mutex);
        try {
            for (Climb climb(home, id, study); !stop.stop_requested() && climb.look();) {
                stopped.wait_for(lock, stop, std::chrono::milliseconds(100), [] { return false; });
            }
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): a run that cannot be compared goes on.
        }
    });
}

} // namespace paceline
