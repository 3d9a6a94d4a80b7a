#pragma once

#include "methods/parameter_server/settings.h"
#include "updates/compression/compression.h"

namespace paceline::server {

/// One message for each shard. The update is compressed as a whole and only then cut, so the coordinates that are
/// sent, and their values, do not depend on the number of shards.
std::vector<SharedBytes> encodePush(const ServerSettings& settings, const Compression& compression,
                                    std::span<const float> update, std::vector<float>& memory, Random random);

} // namespace paceline::server
