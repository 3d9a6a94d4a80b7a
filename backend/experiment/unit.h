#pragma once

namespace paceline {

/// What a number counts, which decides how it is shown.
enum class Unit { Plain, Count, Percent, Seconds, ByteCount };

} // namespace paceline
