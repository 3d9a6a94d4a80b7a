#pragma once

#include "base/files.h"

#include <vector>

// What the names in a folder say of its files.
namespace paceline {

/// What is in the folder, by name, without what is hidden.
std::vector<Path> visibleEntries(const Path& folder);
/// The same without READMEs, licences and their like.
std::vector<Path> dataEntries(const Path& folder);

/// In any case, and also before that of a compression, as in rows.CSV.gz.
bool hasExtension(const Path& file, std::string_view extension);

enum class Role { Unknown, Train, Validation, Test };
/// By the words in a name, as in x_test or train-images.
Role roleOf(std::string_view name);

} // namespace paceline
