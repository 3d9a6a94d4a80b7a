#include "data/formats/workbook/compound_file.h"

#include "base/encoding.h"
#include "base/spelling.h"

namespace paceline::workbook {
namespace {

/// Higher numbers end a chain, or mark a sector as free.
constexpr std::uint32_t lastSector = 0xFFFFFFFA;

/// Sectors of one size, and the table that says which follows each.
struct Sectors {
    std::string_view bytes;
    std::size_t size = 0;
    std::string table;

    [[nodiscard]] std::string_view at(std::size_t sector) const { return bytes.substr(sector * size, size); }

    [[nodiscard]] std::string chainFrom(std::uint32_t sector) const {
        std::string chain;
        for (std::size_t count = 0; sector <= lastSector;
             sector = numberAt<std::uint32_t>(table, std::size_t{4} * sector)) {
            if (count++ > bytes.size() / size) {
                throw std::out_of_range("A chain of sectors is a circle.");
            }
            chain += at(sector);
        }
        return chain;
    }
};

Sectors sectorsOf(std::string_view file) {
    const std::size_t size = numberAt<std::uint16_t>(file, 30) == 12 ? 4096 : 512;
    Sectors sectors{file.substr(size), size};
    // The header lists the first 109 sectors of the table, and a chain of its own the rest.
    std::string list(file.substr(76, std::size_t{4} * 109));
    for (auto sector = numberAt<std::uint32_t>(file, 68); sector <= lastSector && list.size() < file.size() / 64 + size;
         sector = numberAt<std::uint32_t>(sectors.at(sector), size - 4)) {
        list += sectors.at(sector).substr(0, size - 4);
    }
    for (std::size_t at = 0; at < list.size() && numberAt<std::uint32_t>(list, at) <= lastSector; at += 4) {
        sectors.table += sectors.at(numberAt<std::uint32_t>(list, at));
    }
    return sectors;
}

} // namespace

std::optional<std::string> streamIn(std::string_view file, std::string_view name) {
    constexpr std::size_t entrySize = 128;
    const Sectors sectors = sectorsOf(file);
    const std::string directory = sectors.chainFrom(numberAt<std::uint32_t>(file, 48));
    for (std::size_t at = 0; at + entrySize <= directory.size(); at += entrySize) {
        const std::string own = toUtf8(std::string_view(directory).substr(at, 64), "UTF-16LE");
        if (lowercase(own.substr(0, own.find('\0'))) != lowercase(name) || directory[at + 66] != 2) {
            continue;
        }
        const auto first = numberAt<std::uint32_t>(directory, at + 116);
        const auto size = numberAt<std::uint32_t>(directory, at + 120);
        if (size >= numberAt<std::uint32_t>(file, 56)) {
            return sectors.chainFrom(first).substr(0, size);
        }
        // Short streams lie in small sectors, within the stream of the root.
        const std::string root = sectors.chainFrom(numberAt<std::uint32_t>(directory, 116));
        return Sectors{root, 64, sectors.chainFrom(numberAt<std::uint32_t>(file, 60))}.chainFrom(first).substr(0, size);
    }
    return std::nullopt;
}

} // namespace paceline::workbook
