#include "placement/frame.h"

#include "history/foreign_input.h"
#include "placement/helper_program.h"

#include <array>
#include <cstring>

namespace paceline {
namespace {

constexpr std::uint32_t mostHeaderBytes = 16 << 20;
constexpr std::uint32_t mostPayloadBytes = 80 << 20;

using Lengths = std::array<std::uint32_t, 2>;

} // namespace

ProtocolError::ProtocolError(std::string_view what)
    : Error(Text::tr("The other end sent something that Paceline does not accept (%1).").arg(lastLines(what))) {}

std::string Frame::encode() const {
    const std::string text = toString(header);
    const Lengths lengths = {static_cast<std::uint32_t>(text.size()), static_cast<std::uint32_t>(payload.size())};
    return std::string(reinterpret_cast<const char*>(lengths.data()), sizeof lengths) + text + payload;
}

Frame Frame::read(const std::function<std::string(std::size_t)>& take) {
    Lengths lengths{};
    std::memcpy(lengths.data(), take(sizeof lengths).data(), sizeof lengths);
    if (lengths[0] > mostHeaderBytes || lengths[1] > mostPayloadBytes) {
        throw ProtocolError("frame size");
    }
    Frame frame;
    frame.header = parseForeignJson(take(lengths[0]));
    if (!frame.header.is_object()) {
        throw ProtocolError("frame header");
    }
    frame.payload = take(lengths[1]);
    return frame;
}

} // namespace paceline
