#include "transport/envelope.h"

#include "base/error.h"

#include <cstring>

namespace paceline {
namespace {

using Piece = std::span<const std::byte>;

void appendNumber(Bytes& out, std::uint64_t number) {
    const Piece bytes = std::as_bytes(std::span(&number, 1));
    out.insert(out.end(), bytes.begin(), bytes.end());
}

void appendPiece(Bytes& out, Piece piece) {
    appendNumber(out, piece.size());
    out.insert(out.end(), piece.begin(), piece.end());
}

Piece takeBytes(Piece& rest, std::uint64_t count) {
    if (count > rest.size()) {
        throw Error(Text::tr("A message between ranks is damaged."));
    }
    const Piece taken = rest.first(count);
    rest = rest.subspan(count);
    return taken;
}

std::uint64_t takeNumber(Piece& rest) {
    std::uint64_t number = 0;
    std::memcpy(&number, takeBytes(rest, sizeof number).data(), sizeof number);
    return number;
}

std::string takeText(Piece& rest) {
    const Piece bytes = takeBytes(rest, takeNumber(rest));
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

} // namespace

Bytes Envelope::encode() const {
    std::size_t length = 5 * sizeof(std::uint64_t) + transport.size() + message.kind.size();
    for (const auto& [name, value] : message.body) {
        length += 2 * sizeof(std::uint64_t) + name.size() + value->size();
    }
    Bytes out;
    out.reserve(length);
    appendNumber(out, length);
    appendNumber(out, receiver);
    appendNumber(out, message.sender);
    appendPiece(out, std::as_bytes(std::span(transport)));
    appendPiece(out, std::as_bytes(std::span(message.kind)));
    for (const auto& [name, value] : message.body) {
        appendPiece(out, std::as_bytes(std::span(name)));
        appendPiece(out, *value);
    }
    return out;
}

Envelope Envelope::decode(std::span<const std::byte> bytes) {
    Envelope envelope;
    takeNumber(bytes);
    envelope.receiver = static_cast<int>(takeNumber(bytes));
    envelope.message.sender = static_cast<int>(takeNumber(bytes));
    envelope.transport = takeText(bytes);
    envelope.message.kind = takeText(bytes);
    while (!bytes.empty()) {
        const std::string name = takeText(bytes);
        envelope.message.body[name] = shareValues(takeBytes(bytes, takeNumber(bytes)));
    }
    return envelope;
}

bool Envelope::isWhole(std::span<const std::byte> bytes) {
    const std::size_t present = bytes.size();
    return present >= sizeof(std::uint64_t) && takeNumber(bytes) <= present;
}

} // namespace paceline
