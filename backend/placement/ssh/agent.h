#pragma once

namespace paceline {

/// The host's end of a Connection: answers the frames on standard input until it closes. The runs outlive it.
void serveAsAgent(bool hasCuda);

} // namespace paceline
