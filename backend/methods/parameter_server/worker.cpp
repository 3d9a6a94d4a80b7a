#include "methods/parameter_server/worker.h"

#include "base/platform.h"
#include "base/stopwatch.h"
#include "base/vectorised.h"
#include "methods/parameter_server/description/keys.h"
#include "methods/parameter_server/push_encoder.h"

#include <algorithm>
#include <utility>

namespace paceline::server {
namespace {

using Algorithm = ServerSettings::Algorithm;

double slowdownOf(const Blueprint& blueprint, int worker) {
    const bool straggles = worker >= blueprint.settings.workers - blueprint.experiment[keys::server::stragglers];
    return straggles ? blueprint.experiment[keys::server::slowdown] : 1;
}

PACELINE_VECTORISED void subtractInto(const float* values, std::span<const float> others, float* __restrict out) {
    for (std::size_t i = 0; i < others.size(); ++i) {
        out[i] = values[i] - others[i];
    }
}

} // namespace

Worker::Worker(const Blueprint& blueprint, int number, Link& link)
    : blueprint_(blueprint), settings_(blueprint.settings), number_(number), link_(link), shards_(settings_, link),
      seed_(blueprint.experiment[keys::seed]), compression_(Compression::of(blueprint.experiment)),
      localRate_(blueprint.experiment[keys::optimizer::lr]),
      elasticity_(static_cast<float>(blueprint.experiment[keys::server::alpha])),
      slowdown_(slowdownOf(blueprint, number)), rows_(blueprint.rows.at(blueprint.rows.size() > 1 ? number : 0)),
      batches_(rows_.rows, blueprint.experiment[keys::optimizer::batchSize], Batches::Remainder::Skip, seed_),
      problem_(blueprint.experiment, *rows_.table, blueprint.scaling),
      optimizer_(blueprint.experiment, problem_.parameters()),
      gradientSum_(problem_.parameters().slice(0, settings_.hasRule ? settings_.parameters : 0).zerosLike()),
      pulled_(blueprint.startingWeights.size()), outgoing_(pulled_.size()) {
    problem_.keepOnDevice(rows_.table);
    if (settings_.ruleIsLocal) {
        localRule_.emplace(blueprint.experiment, settings_.parameters);
    }
}

void Worker::run() {
    const bool hasOwnCore = settings_.workers < coreCount();
    while (true) {
        const Message order = hasOwnCore ? link_.nextSoon() : link_.next();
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
        takeWeights(cycle);
        hasWeights_ = settings_.algorithm != Algorithm::Downpour;
    }
    gradientSum_.setZero();
    for (std::int64_t number = ticket.first; const double rate : ticket.rates) {
        step(number++, rate, cycle);
    }
    collectLosses(cycle);
    push(ticket, cycle);
    return cycle;
}

void Worker::takeWeights(Cycle& cycle) {
    start_ = shards_.pull(cycle);
    for (int shard = 0; const Part& part : start_) {
        const std::span<const float> values = valuesIn<float>(*part.values);
        problem_.weights().slice(settings_.shardStart(shard++), std::ssize(values)).assign(values);
        if (part.buffers) {
            problem_.buffers().assign(valuesIn<float>(*part.buffers));
        }
    }
}

void Worker::step(std::int64_t number, double rate, Cycle& cycle) {
    const Stopwatch computing;
    problem_.queueGradient(*rows_.table, batches_.at(number), Random(seed_, "augmentation", 0, number));
    optimizer_.step(problem_.gradient(), settings_.hasRule ? localRate_ : rate);
    if (settings_.hasRule) {
        // The optimiser is plain SGD here, and has left the gradient clipped and with its weight decay.
        gradientSum_.add(problem_.gradient());
    }
    if (slowdown_ > 1) {
        collectLosses(cycle); // Only then is a GPU's time known.
    }
    secondsOwed_ += (slowdown_ - 1) * computing.seconds();
    const std::chrono::milliseconds wait(static_cast<std::int64_t>(secondsOwed_ * 1000));
    secondsOwed_ -= std::chrono::duration<double>(wait).count();
    link_.rest(wait);
}

void Worker::collectLosses(Cycle& cycle) {
    std::ranges::transform(problem_.takeScores(), std::back_inserter(cycle.losses), &BatchScore::loss);
}

std::vector<SharedBytes> Worker::changesIn(std::span<const float> weights) {
    std::vector<SharedBytes> messages;
    // Once it has let go of their parts, the shards can change those in place.
    for (int shard = 0; const Part& part : std::exchange(start_, {})) {
        if (std::ssize(changes_) == shard) {
            changes_.emplace_back(settings_.shardSize(shard));
        }
        subtractInto(&weights[settings_.shardStart(shard)], valuesIn<float>(*part.values),
                     changes_[shard].change().data());
        messages.push_back(changes_[shard++].share());
    }
    return messages;
}

void Worker::push(const Ticket& ticket, Cycle& cycle) {
    const double rate = ticket.rates.back();
    if (settings_.algorithm == Algorithm::Downpour && !settings_.hasRule &&
        compression_.kind == CompressionKind::None) {
        // The commonest push goes from the weights into its messages in one pass.
        const std::span<const float> weights = problem_.weights().viewOnHost(outgoing_);
        shards_.push(changesIn(weights), weights.subspan(settings_.parameters), rate, cycle);
        return;
    }
    prepareUpdate(rate, cycle);
    start_.clear();
    shards_.push(encodePush(settings_, compression_, update(), memory_, Random(seed_, "compression", 0, ticket.first)),
                 std::span(outgoing_).subspan(settings_.parameters), rate, cycle);
}

void Worker::prepareUpdate(double rate, Cycle& cycle) {
    problem_.weights().copyTo(outgoing_);
    if (settings_.hasRule) {
        prepareGradients(rate);
    } else if (settings_.algorithm == Algorithm::Downpour) {
        for (int shard = 0; const Part& part : start_) {
            const auto own = update().subspan(settings_.shardStart(shard++));
            std::ranges::transform(own, valuesIn<float>(*part.values), own.begin(), std::minus());
        }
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
