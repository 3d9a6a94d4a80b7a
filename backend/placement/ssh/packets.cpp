#include "placement/ssh/packets.h"

#include "placement/frame.h"

namespace paceline {
namespace {

/// No text has these bytes, and no end of them is also their start.
constexpr std::string_view packetMark = "\xFF\x01pace\x02\xFE";
/// With the mark and the length, it is less than PIPE_BUF.
constexpr std::size_t mostPacketBytes = 4000;
constexpr std::size_t mostBytesBetweenPackets = 1 << 20;

} // namespace

std::vector<std::string> packetsOf(std::string_view bytes) {
    std::vector<std::string> packets;
    for (std::size_t start = 0; start < bytes.size(); start += mostPacketBytes) {
        const std::string_view content = bytes.substr(start, mostPacketBytes);
        std::string& packet = packets.emplace_back(packetMark);
        packet += {static_cast<char>(content.size() % 256), static_cast<char>(content.size() / 256)};
        packet += content;
    }
    return packets;
}

std::string PacketReader::read(std::size_t count, const std::function<std::string(std::size_t)>& take) {
    while (unread_.size() < count) {
        std::string mark = take(packetMark.size());
        for (std::size_t skipped = 0; mark != packetMark; mark = mark.substr(1) + take(1)) {
            if (++skipped > mostBytesBetweenPackets) {
                throw ProtocolError("output without end");
            }
        }
        const std::string length = take(2);
        unread_ += take(static_cast<unsigned char>(length[0]) + 256U * static_cast<unsigned char>(length[1]));
    }
    std::string bytes = std::exchange(unread_, unread_.substr(count));
    bytes.resize(count);
    return bytes;
}

} // namespace paceline
