#include "base/spelling.h"
#include "data/formats/format.h"
#include "data/io/array_checks.h"
#include "data/table/labels.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <map>

// The IDX format of MNIST and its kin: rows in one file, and labels in another with a matching name.
namespace paceline {
namespace {

enum IdxType : char { UnsignedByte = 8, SignedByte = 9, Short = 11, Int = 12, Float = 13, Double = 14 };

template <typename T>
T fromBigEndian(std::array<char, sizeof(T)> bytes) {
    std::ranges::reverse(bytes);
    return std::bit_cast<T>(bytes);
}

struct IdxHeader {
    char type = 0;
    std::vector<std::int64_t> sizes;
    std::int64_t count = 1;
};

IdxHeader readIdxHeader(InputFile& file) {
    std::array<char, 4> word{};
    if (file.read(word) != word.size() || !looksLikeIdx({word.data(), word.size()})) {
        throw file.error(Text::tr("This is not an IDX file."));
    }
    IdxHeader header{word[2], std::vector<std::int64_t>(word[3])};
    for (std::int64_t& size : header.sizes) {
        if (file.read(word) != word.size()) {
            throw file.error(Text::tr("The file is cut short in its header."));
        }
        size = fromBigEndian<std::uint32_t>(word);
    }
    header.count = checkedCount(file, header.sizes);
    return header;
}

/// Grows with what the file really holds, never with what its header claims.
template <typename Stored, typename Kept>
std::vector<Kept> readIdxValues(InputFile& file, const IdxHeader& header) {
    std::vector<Kept> values;
    std::vector<std::array<char, sizeof(Stored)>> block;
    while (std::ssize(values) < header.count) {
        block.resize(std::min<std::int64_t>(header.count - std::ssize(values), 1 << 20));
        const std::size_t wanted = block.size() * sizeof(Stored);
        if (file.read({reinterpret_cast<char*>(block.data()), wanted}) != wanted) {
            throw file.error(Text::tr("The file is cut short: its header promises %1 rows.").arg(header.sizes[0]));
        }
        const auto added = values.insert(values.end(), block.size(), Kept());
        std::ranges::transform(block, added,
                               [](auto bytes) { return static_cast<Kept>(fromBigEndian<Stored>(bytes)); });
    }
    if (std::array<char, 1> extra{}; file.read(extra) != 0) {
        throw file.error(Text::tr("The file is longer than the %1 rows of its header.").arg(header.sizes[0]));
    }
    return values;
}

Table::Numbers readIdxNumbers(InputFile& file, const IdxHeader& header) {
    Table::Numbers values;
    switch (header.type) {
    case UnsignedByte: return readIdxValues<std::uint8_t, float>(file, header);
    case SignedByte: return readIdxValues<std::int8_t, float>(file, header);
    case Short: return readIdxValues<std::int16_t, float>(file, header);
    case Int: return readIdxValues<std::int32_t, float>(file, header);
    case Float: values = readIdxValues<float, float>(file, header); break;
    default: values = readIdxValues<double, float>(file, header); break;
    }
    checkFinite(file, values, header.sizes[0]);
    return values;
}

Shape idxShape(const InputFile& file, const std::vector<std::int64_t>& sizes) {
    switch (sizes.size()) {
    case 1: throw file.error(Text::tr("This file holds labels. Name the file of images, or their folder."));
    case 2: return {1, 1, sizes[1]};
    case 3: return {sizes[1], sizes[2], 1};
    default:
        if (sizes[1] == 1) {
            return {sizes[2], sizes[3], 1};
        }
        if (sizes[3] > mostColours) {
            throw file.error(Text::tr("Colour images must be stored as rows × height × width × channels."));
        }
        return {sizes[1], sizes[2], sizes[3]};
    }
}

/// What the names of an image file and its label file share, whatever their case, dots, dashes and endings.
std::string idxSetName(const Path& file) {
    std::string name;
    for (const char c : lowercase(file.filename().string())) {
        name += c == '.' || c == '_' || c == ' ' ? '-' : c;
    }
    for (const std::string_view role : {"image", "label"}) {
        const std::size_t at = name.rfind(role);
        if (at != std::string::npos) {
            const bool laterTest = name.find("test", at) != std::string::npos;
            return name.substr(0, at) + (laterTest ? "test" : "");
        }
    }
    return name;
}

/// The files of `folder` with `role` in their name, by set. Of a file and its compressed copy, the first by name.
std::map<std::string, Path> idxFilesNamed(const Path& folder, std::string_view role) {
    std::map<std::string, Path> files;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        const std::string name = lowercase(entry.path().filename().string());
        if (entry.is_regular_file() && !name.starts_with('.') && name.find(role) != std::string::npos &&
            (name.find("idx") != std::string::npos || looksLikeIdx(InputFile::head(entry.path(), 4)))) {
            Path& kept = files.try_emplace(idxSetName(entry.path()), entry.path()).first->second;
            kept = std::min(kept, entry.path());
        }
    }
    return files;
}

/// Throws InputError if there is none.
Path idxLabelFile(const Path& images) {
    const auto candidates = idxFilesNamed(std::filesystem::absolute(images).parent_path(), "label");
    const auto found = candidates.find(idxSetName(images));
    if (found == candidates.end()) {
        throw errorIn(images, Text::tr("There is no label file beside it. The two must be named alike, as in "
                                       "train-images-idx3-ubyte and train-labels-idx1-ubyte."));
    }
    return found->second;
}

/// Reads `images` and the label file beside it.
Table readIdxPair(const Path& images, const ReadOptions& options) {
    InputFile rowFile(images, options.progress);
    const IdxHeader rowHeader = readIdxHeader(rowFile);
    Table table{.shape = idxShape(rowFile, rowHeader.sizes)};
    if (rowHeader.type == UnsignedByte) {
        table.cells = readIdxValues<std::uint8_t, std::uint8_t>(rowFile, rowHeader);
    } else {
        table.cells = readIdxNumbers(rowFile, rowHeader);
    }

    if (options.withoutLabels) {
        setNoLabels(table, rowHeader.sizes[0]);
        return table;
    }

    InputFile labelFile(idxLabelFile(images));
    const IdxHeader labelHeader = readIdxHeader(labelFile);
    if (labelHeader.count != rowHeader.sizes[0]) {
        throw labelFile.error(Text::tr("It has %1 labels, but “%2” has %3 rows.")
                                  .arg(labelHeader.count)
                                  .arg(images.filename().string())
                                  .arg(rowHeader.sizes[0]));
    }
    if (options.firstRules || (labelHeader.type != Int && labelHeader.type != Double)) {
        setNumberLabels(table, readIdxNumbers(labelFile, labelHeader));
        return table;
    }
    const std::vector<double> labels = labelHeader.type == Int
                                           ? readIdxValues<std::int32_t, double>(labelFile, labelHeader)
                                           : readIdxValues<double, double>(labelFile, labelHeader);
    checkFinite(labelFile, Table::Numbers(labels.begin(), labels.end()), labelHeader.sizes[0]);
    setExactLabels(table, labels);
    return table;
}

struct IdxFolder {
    Path train;
    std::optional<Path> test;
};

/// Finds the image files in `folder` by their names. Throws InputError if there are several data sets.
std::optional<IdxFolder> findIdxImages(const Path& folder) {
    std::vector<std::string> train;
    std::vector<std::string> test;
    for (const auto& [set, path] : idxFilesNamed(folder, "image")) {
        const bool isTest = set.find("t10k") != std::string::npos || set.find("test") != std::string::npos;
        (isTest ? test : train).push_back(path.filename().string());
    }
    if (train.empty() && test.empty() && std::filesystem::is_directory(folder / "raw")) {
        return findIdxImages(folder / "raw"); // Where torchvision keeps them.
    }
    if (train.empty() && test.size() == 1) {
        train.swap(test);
    }
    if (train.empty()) {
        return std::nullopt;
    }
    if (train.size() > 1 || test.size() > 1) {
        throw InputError(Text::tr("“%1” holds several data sets (%2). Name the files with data.source and data.test.")
                             .arg(folder.string())
                             .arg(joined(train.size() > 1 ? train : test, ", ")));
    }
    return IdxFolder{folder / train[0], test.empty() ? std::nullopt : std::optional(folder / test[0])};
}

bool isIdx(const DataInput& input) {
    return input.isFolder ? findIdxImages(input.path).has_value() : looksLikeIdx(input.head);
}

Source readIdx(const DataInput& input) {
    if (!input.isFolder) {
        return {.train = readIdxPair(input.path, input.options)};
    }
    const IdxFolder found = *findIdxImages(input.path);
    Source source = readPath(found.train, found.test && input.test == nullptr ? &*found.test : nullptr, input.options);
    if (source.test) {
        source.notes.push_back(Text::tr("Training rows are from “%1”, and test rows from “%2”.")
                                   .arg(found.train.filename().string())
                                   .arg(found.test->filename().string()));
    }
    return source;
}

void addIdxFiles(const DataInput& input, FileSet& files) {
    if (input.isFolder) {
        const IdxFolder found = *findIdxImages(input.path);
        addFilesOf(found.train, nullptr, input.options, files);
        if (found.test && input.test == nullptr) {
            addFilesOf(*found.test, nullptr, input.options, files);
        }
    } else if (!input.options.withoutLabels) {
        files.insert(idxLabelFile(input.path));
    }
}

} // namespace

Format idxFormat() {
    return {.name = "idx", .supports = isIdx, .read = readIdx, .addFiles = addIdxFiles, .picksFiles = true};
}

} // namespace paceline
