#include "exchange/file_pieces.h"

#include "core/error.h"

namespace paceline {

void FilePieces::passTo(const std::function<void(std::string_view)>& write, ExportMeter& meter) {
    std::string piece(std::size_t{1} << 18U, '\0');
    while (input_.read(piece.data(), std::ssize(piece)) || input_.gcount() > 0) {
        write(std::string_view(piece).substr(0, input_.gcount()));
        meter.add(input_.gcount());
    }
    if (!input_.eof()) {
        throw Error(fileFailure(path_, std::make_error_code(std::errc::io_error)));
    }
}

} // namespace paceline
