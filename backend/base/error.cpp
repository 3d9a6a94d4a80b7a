#include "base/error.h"

#include "base/files.h"

#include <new>

namespace paceline {

Text explain(const std::exception& exception) {
    if (const auto* error = dynamic_cast<const Error*>(&exception)) {
        return error->text();
    }
    if (const auto* error = dynamic_cast<const std::filesystem::filesystem_error*>(&exception)) {
        return fileFailure(error->path1(), error->code());
    }
    // LibTorch appends a stack trace to its messages.
    std::string_view what = exception.what();
    what = what.substr(0, what.find('\n'));
    if (dynamic_cast<const std::bad_alloc*>(&exception) != nullptr ||
        what.find("allocate memory") != std::string_view::npos ||
        what.find("out of memory") != std::string_view::npos) {
        return Text::tr("There is not enough memory. Choose a smaller model or optimizer.batch_size.");
    }
    return Text::tr("Unexpected error: %1").arg(what);
}

} // namespace paceline
