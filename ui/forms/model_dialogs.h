#pragma once

#include "base/files.h"

#include <QWidget>

// What the window does with a finished run's model. The command line does the work, since only it has LibTorch.
namespace paceline {

/// Told what was written.
using ModelNews = std::function<void(const QString&)>;

/// Asks for a file, and runs `paceline export-weights`.
void askToExportWeights(QWidget* parent, const Path& home, std::int64_t run, const ModelNews& tell);
/// Asks for the rows and for a file, and runs `paceline predict`.
void askToPredict(QWidget* parent, const Path& home, std::int64_t run, const ModelNews& tell);

} // namespace paceline
