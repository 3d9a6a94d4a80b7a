#include "methods/parameter_server/shard.h"

#include <algorithm>

namespace paceline::server {

Shard::Shard(const Experiment& experiment, const ServerSettings& settings, int number)
    : settings_(settings), compression_(Compression::of(experiment)), parameters_(settings.shardSize(number)) {
    if (settings.hasRule && !settings.ruleIsLocal) {
        rule_.emplace(experiment, settings.shardSize(number));
    }
}

void Shard::run(Link& link) {
    for (Message request = link.await([](const Message& first) { return first.kind == "set"; });;
         request = link.next()) {
        link.reply(request, answer(request));
    }
}

Snapshot Shard::answer(const Message& request) {
    if (request.kind == "pull") {
        Part part{parameters_.share(), buffers_, version_};
        return snapshotOf(part);
    }
    if (request.kind == "save") {
        return snapshotOf(*this);
    }
    if (request.kind == "push") {
        Receipt receipt = push(request.sender, unpack<Part>(request));
        return snapshotOf(receipt);
    }
    if (request.kind == "commit") {
        commit(unpack<Commit>(request));
    } else {
        // "set" and "restore" name their fields alike.
        restore(*this, request.body);
    }
    return {};
}

Receipt Shard::push(int sender, Part part) {
    const Receipt receipt{version_ - part.version};
    if (settings_.isSynchronous()) {
        held_[sender] = std::move(part);
    } else {
        apply({&part, 1});
    }
    return receipt;
}

void Shard::commit(const Commit& round) {
    std::vector<Part> pushes;
    pushes.reserve(round.ranks.size());
    for (const int rank : round.ranks) {
        pushes.push_back(held_.at(rank));
    }
    held_.clear();
    apply(pushes);
}

void Shard::apply(std::span<const Part> pushes) {
    // Each elastic push has been taken from its worker's weights in full.
    const bool sums = settings_.isElastic();
    const float share = sums ? 1 : 1 / static_cast<float>(pushes.size());
    const std::span<float> parameters = parameters_.change();
    if (settings_.algorithm == ServerSettings::Algorithm::Single) {
        std::ranges::fill(parameters, 0.0F);
    }
    gradient_.assign(rule_ ? parameters.size() : 0, 0);
    for (const Part& part : pushes) {
        compression_.addTo(rule_ ? std::span(gradient_) : parameters, *part.values, share);
    }
    if (rule_) {
        rule_->apply(parameters, gradient_, pushes.front().rate);
    }
    takeBuffers(pushes);
    ++version_;
}

void Shard::takeBuffers(std::span<const Part> pushes) {
    if (!buffers_) {
        return;
    }
    // Statistics are replaced, not stepped: a sum of stale changes could make a variance negative.
    std::vector<float> mean(valuesIn<float>(*buffers_).size());
    for (const Part& part : pushes) {
        Compression().addTo(mean, *part.buffers, 1 / static_cast<float>(pushes.size()));
    }
    buffers_ = shareValues<float>(mean);
}

void Shard::persist(const Archive& archive) {
    archive.fixedBytes("values", std::as_writable_bytes(parameters_.change()));
    archive.field("buffers", buffers_);
    archive.field("version", version_);
    if (rule_) {
        rule_->persist(archive.scope("rule"));
    }
}

} // namespace paceline::server
