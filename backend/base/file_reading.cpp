#include "base/file_reading.h"

#include "base/error.h"

#include <array>
#include <fstream>

namespace paceline {

void readInPieces(const Path& file, const std::function<void(std::string_view)>& use) {
    std::ifstream input(file, std::ios::binary);
    std::array<char, std::size_t{1} << 17U> piece;
    while (input.read(piece.data(), piece.size()).gcount() > 0) {
        use({piece.data(), static_cast<std::size_t>(input.gcount())});
    }
    if (!input.eof()) {
        throw InputError(lastFileFailure(file));
    }
}

} // namespace paceline
