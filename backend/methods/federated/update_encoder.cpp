#include "methods/federated/update_encoder.h"

#include <numeric>

namespace paceline {
namespace {

std::vector<float> floatsOrEmpty(const SharedBytes& bytes) {
    const std::span<const float> values = bytes ? valuesIn<float>(*bytes) : std::span<const float>();
    return {values.begin(), values.end()};
}

double dotProduct(const std::vector<float>& a, const std::vector<float>& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

} // namespace

UpdateEncoder::UpdateEncoder(const Experiment& experiment, std::int64_t parameterCount)
    : seed_(experiment.integer("seed")), parameterCount_(parameterCount), compression_(Compression::of(experiment)),
      momentum_(experiment.text("optimizer.kind") == "sgd" ? experiment.real("optimizer.momentum") : 0),
      nesterov_(experiment.flag("optimizer.nesterov")) {}

double UpdateEncoder::effectiveSteps(std::int64_t steps) const {
    double carried = 0;
    double sum = 0;
    for (std::int64_t step = 0; step < steps; ++step) {
        carried = momentum_ * carried + 1;
        sum += nesterov_ ? 1 + momentum_ * carried : carried;
    }
    return sum;
}

ClientUpdate UpdateEncoder::encode(const Assignment& assignment, std::vector<float> trained) const {
    const std::span<float> change = std::span(trained).first(parameterCount_);
    const std::span<const float> start = valuesIn<float>(*assignment.weights);
    for (std::size_t i = 0; i < change.size(); ++i) {
        change[i] -= start[i];
    }
    Random random(seed_, "compression", assignment.client, assignment.round);
    std::vector<float> memory = floatsOrEmpty(assignment.state.memory);
    ClientUpdate update{.change = std::make_shared<const Bytes>(compression_.encode(change, memory, random)),
                        .buffers = shareValues<float>(std::span(trained).subspan(parameterCount_)),
                        .effectiveSteps = effectiveSteps(assignment.steps)};
    if (!memory.empty()) {
        update.state.memory = shareValues<float>(memory);
    }
    if (assignment.control) {
        encodeControl(assignment, change, random, update);
    }
    return update;
}

void UpdateEncoder::encodeControl(const Assignment& assignment, std::span<const float> change, Random& random,
                                  ClientUpdate& update) const {
    // cᵢ⁺ − cᵢ = −c − Δ/(a·lr)
    std::vector<float> wanted = floatsOrEmpty(assignment.control);
    const auto perStep = static_cast<float>(1 / (update.effectiveSteps * assignment.rate));
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        wanted[i] = -wanted[i] - perStep * change[i];
    }
    // cᵢ moves by just what the server receives, which keeps c the mean of all cᵢ and needs no error memory.
    Compression forgetful = compression_;
    forgetful.withMemory = false;
    std::vector<float> noMemory;
    update.controlChange = std::make_shared<const Bytes>(forgetful.encode(wanted, noMemory, random));
    if (compression_.kind == Compression::Kind::Qsgd) {
        // QSGD's noise can exceed the vector, and would then pile up. The best multiple always comes closer.
        std::vector<float> received(wanted.size());
        compression_.addTo(received, *update.controlChange);
        const double length = dotProduct(received, received);
        update.controlScale = length > 0 ? static_cast<float>(dotProduct(wanted, received) / length) : 0;
    }
    std::vector<float> control = floatsOrEmpty(assignment.state.control);
    control.resize(wanted.size());
    compression_.addTo(control, *update.controlChange, update.controlScale);
    update.state.control = shareValues<float>(control);
}

} // namespace paceline
