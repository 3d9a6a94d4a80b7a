#pragma once

#include <functional>
#include <string>
#include <vector>

// The agent shares its output with whatever the host's login scripts have left running. So it writes marked packets,
// each small enough for a pipe to take in one piece, and anything between two of them is passed over.
namespace paceline {

/// Each must be written with a call of its own.
std::vector<std::string> packetsOf(std::string_view bytes);

/// Joins the packets again.
class PacketReader {
public:
    /// `take` returns exactly that many bytes, or throws.
    std::string read(std::size_t count, const std::function<std::string(std::size_t)>& take);

private:
    std::string unread_;
};

} // namespace paceline
