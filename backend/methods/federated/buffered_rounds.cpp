#include "methods/federated/buffered_rounds.h"

#include "methods/federated/description/timing.h"

#include <algorithm>
#include <set>

namespace paceline {

BufferedRounds::BufferedRounds(const Experiment& experiment)
    : seed_(experiment[keys::seed]), atOnce_(experiment[keys::federated::clientsPerRound]),
      buffer_(experiment[keys::federated::buffer]) {}

Cohort BufferedRounds::advance(const RoundPlanner& planner, std::int64_t round, const SharedBytes& weights) {
    std::set<int> busy;
    std::ranges::transform(tasks_, std::inserter(busy, busy.end()), &Task::client);
    std::vector<int> idle = planner.eligible();
    std::erase_if(idle, [&busy](int client) { return busy.contains(client); });
    Random random(seed_, "sampling", 0, round);
    const auto endsLater = [](const Task& a, const Task& b) {
        return std::tie(a.end, a.number) > std::tie(b.end, b.number);
    };
    const double begin = now_;
    Cohort cohort;
    for (std::int64_t arrived = 0; arrived < buffer_ && tasks_.size() + idle.size() > 0;) {
        for (; tasks_.size() < atOnce_ && !idle.empty(); ++started_, ++cohort.started, idle.pop_back()) {
            std::swap(idle[random.below(idle.size())], idle.back());
            tasks_.push_back({idle.back(), started_, round, now_ + planner.participant(idle.back(), started_).seconds});
            std::ranges::push_heap(tasks_, endsLater);
        }
        std::ranges::pop_heap(tasks_, endsLater);
        const Task task = tasks_.back();
        tasks_.pop_back();
        now_ = task.end;
        Participant& who = cohort.participants.emplace_back(planner.participant(task.client, task.number));
        who.staleness = round - task.round;
        who.staleWeights = who.staleness > 0 ? sent_.at(std::to_string(task.round)) : nullptr;
        if (who.dropsOut) {
            idle.push_back(task.client);
        } else {
            ++arrived;
        }
    }
    cohort.seconds = now_ - begin;
    Snapshot needed;
    for (const Task& task : tasks_) {
        needed[std::to_string(task.round)] = task.round == round ? weights : sent_.at(std::to_string(task.round));
    }
    sent_ = std::move(needed);
    return cohort;
}

void BufferedRounds::Task::persist(const Archive& archive) {
    archive.field("client", client);
    archive.field("number", number);
    archive.field("round", round);
    archive.field("end", end);
}

void BufferedRounds::persist(const Archive& archive) {
    archive.field("now", now_);
    archive.field("started", started_);
    archive.field("tasks", tasks_);
    archive.field("sent", sent_);
}

} // namespace paceline
