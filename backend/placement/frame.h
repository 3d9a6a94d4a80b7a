#pragma once

#include "base/error.h"

#include <nlohmann/json.hpp>

#include <functional>

namespace paceline {

constexpr int agentProtocol = 2;
/// What a frame's payload is filled up to.
constexpr std::size_t frameBytes = 4 << 20;

/// What the other end sent breaks the protocol, or its limits.
class ProtocolError : public Error {
public:
    explicit ProtocolError(std::string_view what);
};

/// One request or reply between Paceline here and its agent on a host; see docs/remote.md.
struct Frame {
    Json header = Json::object();
    std::string payload;

    [[nodiscard]] std::string encode() const;
    /// `take` returns exactly that many bytes, or throws. Throws ProtocolError before it asks for too many.
    static Frame read(const std::function<std::string(std::size_t)>& take);
};

} // namespace paceline
