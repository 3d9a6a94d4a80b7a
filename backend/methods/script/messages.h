#pragma once

#include "history/history.h"

// The lines that the Python package sends; see docs/formats.md. A field of the wrong kind throws.
namespace paceline::script {

constexpr int channelProtocol = 1;
constexpr std::size_t longestChannelLine = std::size_t{64} << 20;

/// JSON has no NaN, so a number may come as a string.
double numberIn(const Json& json);

/// What a run's first line says. Throws InputError if it is none.
Json initIn(std::string_view line);
/// Lays a script's config under the experiment's parameters, or with `overrides` over them. Returns what was left out.
std::vector<Text> addConfig(Experiment& experiment, const Json& config, bool overrides);

/// The run that an `init` means: one that it goes on with, or a new one. Throws InputError.
RunClaim claimRunFor(History& history, const Json& init);
/// The run that it would go on with; 0 for none.
RunId earlierRunFor(const History& history, const Json& init);

} // namespace paceline::script
