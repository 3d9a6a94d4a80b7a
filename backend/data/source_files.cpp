#include "data/source_files.h"

#include "data/cifar.h"
#include "data/folder.h"
#include "data/idx.h"
#include "data/image_folder.h"
#include "data/numpy.h"
#include "data/unpacked_archive.h"

#include <set>

namespace paceline {
namespace {

/// Takes the way of readPath(), without reading.
class SourceFiles {
public:
    void add(const Path& path, const ReadOptions& options, bool hasNamedTest) {
        const ReadOptions inner = optionsWithin(path, options);
        if (std::filesystem::is_directory(path)) {
            addFolder(path, inner, hasNamedTest);
            return;
        }
        files_.insert(path);
        // A look into a pipe would take its rows away.
        if (std::filesystem::is_regular_file(path) && !isArchive(path)) {
            addCompanions(path, inner);
        }
    }

    void addHeldOut(const Path& path, const ReadOptions& options) {
        add(path, Source().optionsForMore(options), false);
    }

    [[nodiscard]] std::vector<Path> list() const { return {files_.begin(), files_.end()}; }

private:
    void addAll(const std::vector<Path>& files) { files_.insert(files.begin(), files.end()); }

    void addCompanions(const Path& file, const ReadOptions& options) {
        const std::string format = binaryFormatOf(file, InputFile::head(file, cifarHeadSize), options);
        if (format == "numpy") {
            addAll(numpyFiles(file, options));
        } else if (format == "idx" && !options.withoutLabels) {
            files_.insert(idxLabelFile(file));
        } else if (format == "cifar" && std::filesystem::is_regular_file(cifarNamesFile(file, options))) {
            files_.insert(cifarNamesFile(file, options));
        }
    }

    void addFolder(const Path& folder, const ReadOptions& options, bool hasNamedTest) {
        switch (layoutOf(folder, options)) {
        case FolderLayout::Numpy: addAll(numpyFiles(folder, options)); break;
        case FolderLayout::Images: addAll(imageFiles(folder, options)); break;
        case FolderLayout::Idx: {
            const IdxFolder found = *findIdxImages(folder);
            add(found.train, options, true);
            if (found.test && !hasNamedTest) {
                addHeldOut(*found.test, options);
            }
            break;
        }
        case FolderLayout::Parts: addParts(partsOf(folder, options, hasNamedTest), options, hasNamedTest); break;
        }
    }

    void addParts(const FolderParts& parts, const ReadOptions& options, bool hasNamedTest) {
        ReadOptions own = options;
        own.byClient = false;
        for (const Path& part : parts.train) {
            add(part, own, parts.isWhole && (hasNamedTest || parts.test));
            own = Source().optionsForMore(own);
        }
        for (const std::optional<Path>& heldOut : {parts.test, parts.validation}) {
            if (heldOut) {
                addHeldOut(*heldOut, options);
            }
        }
    }

    std::set<Path> files_;
};

} // namespace

std::vector<Path> filesOfSource(const Path& source, const ReadOptions& options) {
    SourceFiles files;
    try {
        files.add(std::filesystem::absolute(source), options, false);
    } catch (const std::runtime_error&) {
        return files.list(); // Reading it will say what is wrong.
    }
    return files.list();
}

std::vector<Path> filesOfOption(const Experiment& experiment, const std::string& key) {
    const Path path = std::filesystem::absolute(experiment.text(key));
    if (key != "data.source" && key != "data.test") {
        return {key == "tuning.vectors" && std::filesystem::is_directory(path) ? path / savedVectorsName : path};
    }
    SourceFiles files;
    const ReadOptions options = ReadOptions::of(experiment);
    try {
        key == "data.test" ? files.addHeldOut(path, options)
                           : files.add(path, options, !experiment[keys::data::test].empty());
    } catch (const std::filesystem::filesystem_error& error) {
        throw InputError(fileFailure(error.path1().empty() ? path : error.path1(), error.code()));
    }
    return files.list();
}

} // namespace paceline
