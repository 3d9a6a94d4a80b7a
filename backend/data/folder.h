#pragma once

#include "data/source.h"

namespace paceline {

/// Reads a data set's own folder, or one with a file or a folder for each client. `test` may be null.
Source readFolder(const Path& folder, const Path* test, const ReadOptions& options);

enum class FolderLayout { Idx, Numpy, Images, Parts };
FolderLayout layoutOf(const Path& folder, const ReadOptions& options);

/// The files and folders that are read of a folder of parts.
struct FolderParts {
    std::vector<Path> train;
    std::optional<Path> test;
    std::optional<Path> validation;
    /// `train` is one data set, not parts to be joined.
    bool isWhole = false;
};
/// With `hasNamedTest` the folder's own test rows are passed over. Throws InputError.
FolderParts partsOf(const Path& folder, const ReadOptions& options, bool hasNamedTest);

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
