#pragma once

#include "history/export_meter.h"

#include <fstream>

namespace paceline {

/// A file of a run that may be live. It is read through one descriptor, so that one that is replaced meanwhile is
/// still copied whole.
class FilePieces {
public:
    explicit FilePieces(const Path& path) : path_(path), input_(path, std::ios::binary) {}

    [[nodiscard]] bool isGone() const { return !input_ && !std::filesystem::exists(path_); }
    /// Throws Error if the file cannot be read to its end.
    void passTo(const std::function<void(std::string_view)>& write, ExportMeter& meter);

private:
    Path path_;
    std::ifstream input_;
};

} // namespace paceline
