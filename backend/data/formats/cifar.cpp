#include "base/spelling.h"
#include "data/formats/format.h"
#include "data/io/file_names.h"
#include "data/table/growing_cells.h"
#include "data/table/labels.h"

#include "data/io/array_checks.h"
#include <array>

// The binary version of CIFAR-10 and CIFAR-100: for each image one or two label bytes, then three planes of 32×32.
namespace paceline {
namespace {

constexpr std::size_t cifarPlane = std::size_t{32} * 32;

bool hasCifarLabels(std::string_view record, std::size_t labelBytes) {
    const auto byte = [record](std::size_t i) { return static_cast<unsigned char>(record[i]); };
    return labelBytes == 1 ? byte(0) < 10 : byte(0) < 20 && (record.size() < 2 || byte(1) < 100);
}

/// 1 for CIFAR-10, 2 for CIFAR-100 and 0 for neither. A whole number of records decides where both would fit.
std::size_t cifarLabelBytes(const DataInput& input, bool mustBeWhole) {
    const std::string_view head = input.head;
    const std::size_t size = head.size() < InputFile::headSize ? head.size() : std::filesystem::file_size(input.path);
    std::size_t fitting = 0;
    for (const std::size_t labelBytes : {1, 2}) {
        const std::size_t recordSize = labelBytes + 3 * cifarPlane;
        bool fits = true;
        for (std::size_t start = 0; start < head.size(); start += recordSize) {
            fits = fits && hasCifarLabels(head.substr(start), labelBytes);
        }
        if (fits && size % recordSize == 0) {
            return labelBytes;
        }
        fitting = fitting == 0 && fits && !mustBeWhole ? labelBytes : fitting;
    }
    return fitting;
}

/// From the list that comes with the data, or else the numbers.
void nameCifarClasses(Table& table, const Path& list, std::size_t count) {
    std::vector<std::string> names;
    const std::string text = std::filesystem::is_regular_file(list) ? readTextFile(list, 1 << 16) + "\n" : "";
    for (std::size_t start = 0, end = 0; (end = text.find('\n', start)) != std::string::npos; start = end + 1) {
        if (const std::string_view name = trimmed(std::string_view(text).substr(start, end - start)); !name.empty()) {
            names.emplace_back(name);
        }
    }
    for (std::string& name : table.classNames) {
        name = names.size() == count ? names[std::stoul(name)] : name;
    }
}

bool isCifar(const DataInput& input) {
    const std::string& head = input.head;
    const bool isNamedSo = hasExtension(input.path, ".bin");
    // IDX and big-endian UTF-16 start with a zero too.
    const bool isWideText =
        head.size() > 6 && head[0] == 0 && head[2] == 0 && head[4] == 0 && head[1] >= ' ' && head[3] >= ' ';
    return !head.empty() && (isNamedSo || (!isWideText && !looksLikeIdx(head))) &&
           cifarLabelBytes(input, !isNamedSo) != 0;
}

/// Where the list of its classes' names is, if there is one.
Path cifarNamesFile(const DataInput& input) {
    const char* const ofHundred = input.options.label == "coarse" ? "coarse_label_names.txt" : "fine_label_names.txt";
    return input.path.parent_path() / (cifarLabelBytes(input, false) == 1 ? "batches.meta.txt" : ofHundred);
}

void addCifarFiles(const DataInput& input, FileSet& files) {
    if (const Path names = cifarNamesFile(input); std::filesystem::is_regular_file(names)) {
        files.insert(names);
    }
}

/// CIFAR-100 gives its 100 fine classes, or with data.label = "coarse" its 20 coarse ones.
Source readCifar(const DataInput& input) {
    const ReadOptions& options = input.options;
    const std::size_t labelBytes = cifarLabelBytes(input, false);
    const bool isCoarse = labelBytes == 2 && options.label == "coarse";
    InputFile file(input.path, options.progress);
    if (!options.label.empty() && !isCoarse && (labelBytes == 1 || options.label != "fine")) {
        throw file.error(Text::tr("data.label can only choose between the fine and the coarse classes of CIFAR-100."));
    }
    std::string record(labelBytes + 3 * cifarPlane, '\0');
    std::array<std::uint8_t, 3 * cifarPlane> pixels{};
    GrowingCells<std::uint8_t> cells;
    std::vector<float> labels;
    while (const std::size_t count = file.read(record)) {
        if (count < record.size()) {
            throw file.error(Text::tr("The file is cut short in image %1.").arg(labels.size() + 1));
        }
        if (!hasCifarLabels(record, labelBytes)) {
            throw file.error(Text::tr("The label of image %1 is none of CIFAR's.").arg(labels.size() + 1));
        }
        labels.push_back(record[isCoarse ? 0 : labelBytes - 1]);
        for (std::size_t i = 0; i < pixels.size(); ++i) {
            pixels[i] = record[labelBytes + i % 3 * cifarPlane + i / 3];
        }
        cells.append(pixels);
    }
    Source source{.train = {.shape = {32, 32, 3}, .cells = cells.drain()}};
    setNumberLabels(source.train, labels);
    if (labelBytes == 1) {
        nameCifarClasses(source.train, cifarNamesFile(input), 10);
        source.notes.push_back(Text::tr("This is CIFAR-10."));
    } else {
        nameCifarClasses(source.train, cifarNamesFile(input), isCoarse ? 20 : 100);
        source.notes.push_back(isCoarse
                                   ? Text::tr("This is CIFAR-100, with its coarse classes.")
                                   : Text::tr("This is CIFAR-100, with its fine classes. data.label can be coarse."));
    }
    return source;
}

} // namespace

Format cifarFormat() {
    return {.name = "cifar",
            .supports = isCifar,
            .read = readCifar,
            .addFiles = addCifarFiles,
            .takesLabel = true,
            .listsClasses = true};
}

} // namespace paceline
