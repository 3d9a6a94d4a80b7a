#include "base/safe_text.h"
#include "base/spelling.h"
#include "base/unicode.h"
#include "data/formats/format.h"
#include "data/io/file_names.h"
#include "data/io/image_file.h"
#include "data/io/line_reader.h"
#include "data/table/growing_cells.h"
#include "data/table/labels.h"

#include <algorithm>
#include <functional>
#include <map>

// A folder with a folder of images for each class.
namespace paceline {
namespace {

constexpr std::int64_t largestUnscaledSide = 256;
constexpr std::int64_t usualImageSide = 64;
constexpr int deepestImageFolder = 8;

bool isImageName(const Path& file) {
    const std::string extension = lowercase(file.extension().string());
    return extension == ".png" || extension == ".jpg" || extension == ".jpeg" || extension == ".jfif";
}

bool holdsImages(const Path& folder) {
    return std::filesystem::is_directory(folder) &&
           std::ranges::any_of(std::filesystem::directory_iterator(folder), [](const auto& entry) {
               return isImageName(entry.path()) && !entry.path().filename().string().starts_with('.');
           });
}

struct ImageList {
    std::vector<Path> files;
    /// Files of other kinds.
    std::vector<Path> skipped;
    /// Of the files, unless they are only to be predicted.
    std::vector<std::int32_t> labels;
    std::vector<std::string> classNames;

    void add(const Path& path, int depth = 0) {
        if (!std::filesystem::is_directory(path)) {
            (isImageName(path) || depth == 0 ? files : skipped).push_back(path);
        } else if (depth < deepestImageFolder && (depth == 0 || !std::filesystem::is_symlink(path))) {
            for (const Path& entry : visibleEntries(path)) {
                add(entry, depth + 1);
            }
        } else {
            skipped.push_back(path);
        }
    }
};

ImageList listImages(const Path& path, const ReadOptions& options) {
    ImageList list;
    if (options.withoutLabels) {
        list.add(path);
    } else {
        for (const Path& entry : visibleEntries(path)) {
            std::filesystem::is_directory(entry) ? list.add(entry) : list.skipped.push_back(entry);
            if (list.files.size() > list.labels.size()) {
                list.labels.resize(list.files.size(), static_cast<std::int32_t>(list.classNames.size()));
                list.classNames.push_back(entry.filename().string());
            }
        }
    }
    if (list.files.empty()) {
        throw errorIn(path, Text::tr("It holds no PNG or JPEG image."));
    }
    return list;
}

void report(const ReadOptions& options, double from, double to, std::size_t done, std::size_t all) {
    if (options.progress) {
        options.progress(from + (to - from) * static_cast<double>(done) / static_cast<double>(all));
    }
}

ImageHeader chooseImageShape(const Path& path, const std::vector<Path>& files, const ReadOptions& options,
                             std::vector<Text>& notes) {
    if (options.trainingFormat) {
        const Shape& shape = options.trainingFormat->shape;
        if (!shape.isImage() || (shape.channels != 1 && shape.channels != 3)) {
            throw errorIn(path, Text::tr("It holds images, but the training rows have the shape %1.").arg(shape.str()));
        }
        return {shape, options.trainingFormat->isDeep};
    }
    auto [shape, isDeep] = imageHeader(files.front(), !options.firstRules);
    bool differ = false;
    for (std::size_t i = 1; i < files.size(); ++i) {
        const auto [own, isOwnDeep] = imageHeader(files[i], !options.firstRules);
        isDeep = isDeep || isOwnDeep;
        differ = differ || own.height != shape.height || own.width != shape.width;
        shape.channels = std::max(shape.channels, own.channels);
        report(options, 0, 0.2, i, files.size());
    }
    if (options.imageSize || differ || std::max(shape.height, shape.width) > largestUnscaledSide) {
        shape.height = shape.width = options.imageSize.value_or(usualImageSide);
        notes.push_back(
            Text::tr("The images are scaled and cropped to %1×%1. data.image_size changes that.").arg(shape.width));
    }
    return {shape, isDeep && !options.firstRules};
}

/// Whether the folders are classes whose images lie deeper, rather than splits or clients with classes of their own.
bool areDeepClasses(std::vector<Path> entries) {
    std::erase_if(entries, [](const Path& entry) { return !std::filesystem::is_directory(entry); });
    std::map<Role, std::size_t> roles;
    std::set<Path> inner;
    for (const Path& entry : entries) {
        ++roles[roleOf(entry.filename().string())];
        std::vector<Path> folders = visibleEntries(entry);
        std::erase_if(folders, std::not_fn(holdsImages));
        if (folders.empty()) {
            return false;
        }
        std::ranges::transform(folders, std::inserter(inner, inner.end()),
                               [](const Path& folder) { return folder.filename(); });
    }
    // No client is called train, and one class is none.
    return roles[Role::Test] + roles[Role::Validation] == 0 && roles[Role::Unknown] > 1 &&
           (roles[Role::Train] == 1 || inner.size() == 1);
}

void refuseSplitsAsClasses(const Path& path, const std::vector<std::string>& classes) {
    const auto count = [&classes](Role role) { return std::ranges::count(classes, role, roleOf); };
    if (count(Role::Train) > 0 && count(Role::Test) + count(Role::Validation) > 0) {
        throw errorIn(path, Text::tr("Its folders, %1, are splits and not classes. Within each, put the images into a "
                                     "folder for each class.")
                                .arg(abbreviated(joined(classes, ", "))));
    }
}

template <typename Sample>
std::vector<Sample> readAllImages(const std::vector<Path>& files, const Shape& shape, const ReadOptions& options) {
    GrowingCells<Sample> cells;
    std::vector<Sample> pixels(shape.size());
    for (std::size_t i = 0; i < files.size(); ++i) {
        readImage(files[i], shape, !options.firstRules, pixels);
        cells.append(pixels);
        report(options, 0.2, 1, i + 1, files.size());
    }
    return cells.drain();
}

/// Images that are only to be predicted need no folders, and may be a single one.
bool areImages(const DataInput& input) {
    if (!input.isFolder) {
        return looksLikeImage(input.head) && input.options.withoutLabels;
    }
    const std::vector<Path> entries = visibleEntries(input.path);
    // Beside a training folder of classes, loose test images do not make the folder one of classes.
    const bool hasTrainingSet = std::ranges::any_of(entries, [](const Path& entry) {
        return roleOf(entry.filename().string()) == Role::Train && !holdsImages(entry) && !isImageName(entry);
    });
    if (!hasTrainingSet && std::ranges::any_of(entries, holdsImages)) {
        return true;
    }
    if (!input.options.firstRules && areDeepClasses(entries)) {
        return true;
    }
    const bool hasLooseImages =
        !entries.empty() && 2 * std::ranges::count_if(entries, isImageName) > std::ssize(entries);
    if (hasLooseImages && !input.options.withoutLabels) {
        throw MissingLabels(errorIn(
            input.path, Text::tr("Its images have no classes. Put them into a folder for each class, and name the "
                                 "folder above those.")));
    }
    return hasLooseImages;
}

void addImageFiles(const DataInput& input, FileSet& files) {
    std::ranges::copy(listImages(input.path, input.options).files, std::inserter(files, files.end()));
}

Source readImages(const DataInput& input) {
    const Path& path = input.path;
    const ReadOptions& options = input.options;
    Source source;
    Table& table = source.train;
    ImageList list = listImages(path, options);
    if (options.withoutLabels) {
        setNoLabels(table, list.files.size());
        for (const Path& file : list.files) {
            source.rowNames.push_back(file == path ? file.filename() : file.lexically_relative(path));
        }
    } else {
        table.labels = std::move(list.labels);
        table.classNames = std::move(list.classNames);
    }
    // An old archive has its names in a code page, and they are too short to tell which.
    const std::string encoding = encodingOf("", options.encoding);
    if (encoding != options.encoding && !std::ranges::all_of(table.classNames, isUtf8)) {
        source.notes.push_back(Text::tr("The folders' names are not UTF-8. If they are garbled, set data.encoding."));
    }
    for (std::string& name : table.classNames) {
        name = isUtf8(name) ? name : typedText(toUtf8(name, encoding));
        name = options.firstRules ? name : composed(name);
    }
    if (!options.firstRules) {
        refuseSplitsAsClasses(path, table.classNames);
    }
    if (!list.skipped.empty()) {
        source.notes.push_back(Text::tr("Files that are no PNG or JPEG image of a class are skipped: %1, such as “%2”.")
                                   .arg(list.skipped.size())
                                   .arg(list.skipped.front().lexically_relative(path).string()));
    }
    const ImageHeader common = chooseImageShape(path, list.files, options, source.notes);
    table.shape = common.shape;
    source.trainingFormat.isDeep = common.isDeep;
    table.cells = common.isDeep ? Table::Cells(readAllImages<float>(list.files, table.shape, options))
                                : Table::Cells(readAllImages<std::uint8_t>(list.files, table.shape, options));
    return source;
}

} // namespace

Format imagesFormat() {
    return {.name = "images", .supports = areImages, .read = readImages, .addFiles = addImageFiles};
}

} // namespace paceline
