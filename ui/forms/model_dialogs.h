#pragma once

#include "base/files.h"

#include <QWidget>

// What the window does with a finished run's model. The command line does the work, since only it has LibTorch.
namespace paceline {

/// Told what was written.
using ModelNews = std::function<void(const QString&)>;

/// Asks for a file, and runs `paceline export-weights`.
void askToExportWeights(QWidget* parent, const Path& home, std::int64_t run, const ModelNews& tell);
/// Asks for a file beside `rows`, and adds it to the arguments of `paceline predict`.
void askToSavePredictions(QWidget* parent, const Path& home, const QString& rows, const QStringList& command,
                          const ModelNews& tell);

} // namespace paceline
