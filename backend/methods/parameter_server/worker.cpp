#include "methods/parameter_server/worker.h"

#include "base/stopwatch.h"
#include "methods/parameter_server/description/keys.h"
#include "methods/parameter_server/push_encoder.h"

#include <algorithm>

namespace paceline::server {
namespace {

using Algorithm = ServerSettings::Algorithm;

double slowdownOf(const Blueprint& blueprint, int worker) {
    const bool straggles = worker >= blueprint.settings.workers - blueprint.experiment[keys::server::stragglers];
    return straggles ? blueprint.experiment[keys::server::slowdown] : 1;
}

} // namespace

Worker::Worker(const Blueprint& blueprint, int number, Link& link)
    : blueprint_(blueprint), settings_(blueprint.settings), number_(number), link_(link), shards_(settings_, link),
      seed_(blueprint.experiment[keys::seed]), compression_(Compression::of(blueprint.experiment)),
      localRate_(blueprint.experiment[keys::optimizer::lr]),
      elasticity_(static_cast<float>(blueprint.experiment[keys::server::alpha])),
      slowdown_(slowdownOf(blueprint, number)),
      batches_(blueprint.rows.rows, blueprint.experiment[keys::optimizer::batchSize], Batches::Remainder::Skip, seed_),
      problem_(blueprint.experiment, *blueprint.rows.table, blueprint.scaling),
      optimizer_(blueprint.experiment, problem_.parameters()),
      gradientSum_(problem_.parameters().slice(0, settings_.hasRule ? settings_.parameters : 0).zerosLike()),
      pulled_(blueprint.startingWeights.size()), outgoing_(pulled_.size()) {
    if (settings_.ruleIsLocal) {
        localRule_.emplace(blueprint.experiment, settings_.parameters);
    }
}

void Worker::run() {
    while (true) {
        const Message order = link_.next();
        if (order.kind == "ticket") {
            link_.send(order.sender, pack("cycle", work(unpack<Ticket>(order))));
        } else if (order.kind == "save") {
            link_.reply(order, snapshotOf(*this));
        } else {
            order.kind == "restore" ? restore(*this, order.body) : shards_.set(blueprint_.startingWeights);
            link_.reply(order);
        }
    }
}

Cycle Worker::work(const Ticket& ticket) {
    Cycle cycle{.worker = number_};
    cycle.bytesUp.resize(settings_.shards);
    cycle.bytesDown.resize(settings_.shards);
    if (!hasWeights_) {
        shards_.pull(pulled_, cycle);
        problem_.weights().assign(pulled_);
        hasWeights_ = settings_.algorithm != Algorithm::Downpour;
    }
    gradientSum_.setZero();
    for (const double rate : ticket.rates) {
        cycle.losses.push_back(step(ticket.first + std::ssize(cycle.losses), rate));
    }
    prepareUpdate(ticket.rates.back(), cycle);
    shards_.push(encodePush(settings_, compression_, update(), memory_, Random(seed_, "compression", 0, ticket.first)),
                 std::span(outgoing_).subspan(settings_.parameters), ticket.rates.back(), cycle);
    return cycle;
}

double Worker::step(std::int64_t number, double rate) {
    const Stopwatch computing;
    const double loss =
        problem_.computeGradient(*blueprint_.rows.table, batches_.at(number), Random(seed_, "augmentation", 0, number));
    optimizer_.step(problem_.gradient(), settings_.hasRule ? localRate_ : rate);
    if (settings_.hasRule) {
        // The optimiser is plain SGD here, and has left the gradient clipped and with its weight decay.
        gradientSum_.add(problem_.gradient());
    }
    secondsOwed_ += (slowdown_ - 1) * computing.seconds();
    const std::chrono::milliseconds wait(static_cast<std::int64_t>(secondsOwed_ * 1000));
    secondsOwed_ -= std::chrono::duration<double>(wait).count();
    link_.rest(wait);
    return loss;
}

void Worker::prepareUpdate(double rate, Cycle& cycle) {
    problem_.weights().copyTo(outgoing_);
    if (settings_.hasRule) {
        prepareGradients(rate);
    } else if (settings_.algorithm == Algorithm::Downpour) {
        std::ranges::transform(update(), pulled_, outgoing_.begin(), std::minus());
    } else if (settings_.isElastic()) {
        prepareElasticPull(cycle);
    }
}

void Worker::prepareGradients(double rate) {
    if (!localRule_) {
        gradientSum_.copyTo(update());
        return;
    }
    const std::span<float> gradient = std::span(pulled_).first(settings_.parameters);
    gradientSum_.copyTo(gradient);
    std::ranges::fill(update(), 0.0F);
    localRule_->apply(update(), gradient, rate);
}

void Worker::prepareElasticPull(Cycle& cycle) {
    shards_.pull(pulled_, cycle);
    const std::span<float> centreThenOwn = std::span(pulled_).first(settings_.parameters);
    for (std::size_t i = 0; i < centreThenOwn.size(); ++i) {
        const float own = outgoing_[i];
        outgoing_[i] = elasticity_ * (own - centreThenOwn[i]);
        centreThenOwn[i] = own - outgoing_[i];
    }
    problem_.parameters().assign(centreThenOwn);
}

void Worker::persist(const Archive& archive) {
    archive.field("has_weights", hasWeights_);
    if (hasWeights_) {
        problem_.weights().persist(archive, "weights");
    }
    optimizer_.persist(archive.scope("optimizer"));
    if (localRule_) {
        localRule_->persist(archive.scope("rule"));
    }
    archive.field("memory", memory_);
    shards_.persist(archive);
}

} // namespace paceline::server
