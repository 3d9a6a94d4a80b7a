#include "updates/path/update_path.h"

#include "updates/compression/compression.h"

#include <algorithm>

namespace paceline {
namespace {

class CompressionStage final : public UpdateStage {
public:
    explicit CompressionStage(const Compression& compression) : compression_(compression) {}

    void onClient(Parcel& parcel, Snapshot* memory, Random& random) const override {
        Compression compression = compression_;
        compression.withMemory = compression.withMemory && memory != nullptr;
        Floats heldBack;
        if (memory != nullptr) {
            Archive::restoring(*memory).field("memory", heldBack);
        }
        parcel.bytes = std::make_shared<const Bytes>(compression.encode(parcel.values, heldBack, random));
        if (!heldBack.empty()) {
            Archive::saving(*memory).field("memory", heldBack);
        }
    }

    void onServer(Parcel& parcel) const override { compression_.addTo(parcel.values, *parcel.bytes); }

    [[nodiscard]] bool isNoisy() const override { return compression_.kind == Compression::Kind::Qsgd; }

private:
    Compression compression_;
};

} // namespace

UpdatePath::UpdatePath(const Experiment& experiment)
    : stages_{std::make_shared<CompressionStage>(Compression::of(experiment))} {}

SharedBytes UpdatePath::send(Floats values, Snapshot* memory, Random& random) const {
    Parcel parcel{std::move(values)};
    for (const auto& stage : stages_) {
        stage->onClient(parcel, memory, random);
    }
    return parcel.bytes;
}

Floats UpdatePath::receive(SharedBytes bytes, std::size_t length) const {
    Parcel parcel{Floats(length), std::move(bytes)};
    std::for_each(stages_.rbegin(), stages_.rend(), [&parcel](const auto& stage) { stage->onServer(parcel); });
    return std::move(parcel.values);
}

bool UpdatePath::isNoisy() const {
    return std::ranges::any_of(stages_, &UpdateStage::isNoisy);
}

} // namespace paceline
