#include "data/table/row_hash.h"

#include <algorithm>
#include <array>
#include <cstring>

namespace paceline {
namespace {

std::uint64_t hashOfBytes(std::span<const std::byte> bytes, std::uint64_t start) {
    // Two lanes, so that one multiplication need not wait for the other.
    std::array<std::uint64_t, 2> lanes = {mixedHash(start, 0x243F6A8885A308D3U),
                                          mixedHash(bytes.size(), 0x13198A2E03707344U)};
    std::array<std::uint64_t, 2> words{};
    for (; bytes.size() >= sizeof words; bytes = bytes.subspan(sizeof words)) {
        std::memcpy(words.data(), bytes.data(), sizeof words);
        lanes = {mixedHash(lanes[0], words[0]), mixedHash(lanes[1], words[1])};
    }
    words = {};
    std::ranges::copy(bytes, std::as_writable_bytes(std::span(words)).begin());
    return mixedHash(mixedHash(mixedHash(lanes[0], words[0]), 1), mixedHash(lanes[1], words[1])) | 1U;
}

template <typename Cell>
std::uint64_t hashOfCells(const std::vector<Cell>& cells, std::size_t row, std::size_t width) {
    return hashOfBytes(std::as_bytes(std::span(cells).subspan(row * width, width)), 0);
}

std::uint64_t hashOfCells(const Table::Sparse& cells, std::size_t row, std::size_t /*width*/) {
    const auto bytesOf = [&](const auto& values) {
        return std::as_bytes(std::span(values).subspan(cells.starts[row], cells.starts[row + 1] - cells.starts[row]));
    };
    return hashOfBytes(bytesOf(cells.values), hashOfBytes(bytesOf(cells.columns), 0));
}

} // namespace

std::uint64_t hashOfText(std::string_view text) {
    return hashOfBytes(std::as_bytes(std::span(text)), 0);
}

std::vector<std::uint64_t> hashesOfRows(const Table& table) {
    std::vector<std::uint64_t> hashes(table.rows());
    std::visit(
        [&](const auto& cells) {
            for (std::size_t row = 0; row < hashes.size(); ++row) {
                hashes[row] = hashOfCells(cells, row, table.shape.size());
            }
        },
        table.cells);
    return hashes;
}

} // namespace paceline
