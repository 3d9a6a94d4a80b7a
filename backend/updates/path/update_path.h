#pragma once

#include "base/random.h"
#include "base/snapshot.h"
#include "experiment/experiment.h"
#include "updates/update.h"

namespace paceline {

/// A vector on its way. A stage may change its numbers; the last turns them into the bytes that travel.
struct Parcel {
    Floats values;
    SharedBytes bytes;
};

/// One thing that is done to every vector that a client sends. It has no state, so threads can share it.
class UpdateStage {
public:
    virtual ~UpdateStage() = default;

    /// `memory` is the client's own, from round to round. It is null for a vector that has none.
    virtual void onClient(Parcel& parcel, Snapshot* memory, Random& random) const = 0;
    /// The values have their length already. Throws Error for a parcel that does not fit it.
    virtual void onServer(Parcel& parcel) const = 0;
    /// Whether what arrives is right only on average, and may be further from the vector than zero is.
    [[nodiscard]] virtual bool isNoisy() const { return false; }
};

/// The stages that an experiment asks for. A client goes through them in order, and the server in reverse.
class UpdatePath {
public:
    explicit UpdatePath(const Experiment& experiment);

    [[nodiscard]] SharedBytes send(Floats values, Snapshot* memory, Random& random) const;
    [[nodiscard]] Floats receive(SharedBytes bytes, std::size_t length) const;
    [[nodiscard]] bool isNoisy() const;

private:
    std::vector<std::shared_ptr<const UpdateStage>> stages_;
};

} // namespace paceline
