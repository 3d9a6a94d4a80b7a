#include "base/numbers.h"
#include "base/spelling.h"
#include "base/wording.h"
#include "data/formats/format.h"
#include "data/io/array_checks.h"
#include "data/io/file_names.h"
#include "data/io/numpy_array.h"
#include "data/table/labels.h"
#include "data/table/origin.h"

#include <algorithm>
#include <map>

// NumPy's arrays, paired into rows and labels by their names. An .npz file is an archive of .npy files.
namespace paceline {
namespace {

std::string arrayName(const Path& file) {
    const std::string name = file.filename().string();
    return name.substr(0, lowercase(name).rfind(".npy"));
}

/// An array's name without the word that says what it holds, so that x_train and y_train have the same set.
struct ArrayName {
    std::string set;
    bool holdsLabels = false;
};

ArrayName parseArrayName(const Path& file) {
    static const std::map<std::string, bool> holdsLabels = {
        {"x", false},      {"data", false},  {"features", false}, {"images", false},
        {"image", false},  {"imgs", false},  {"inputs", false},   {"y", true},
        {"labels", true},  {"label", true},  {"target", true},    {"targets", true},
        {"xtrain", false}, {"ytrain", true}, {"xtest", false},    {"ytest", true}};
    const std::string name = lowercase(arrayName(file));
    if (name == "arr_0" || name == "arr_1") { // As numpy.savez(file, x, y) names them.
        return {"", name == "arr_1"};
    }
    ArrayName parsed;
    std::string word;
    for (const char c : name + "_") {
        if (c != '_' && c != '-' && c != '.' && c != ' ') {
            word += c;
            continue;
        }
        const auto known = holdsLabels.find(word);
        parsed.holdsLabels = parsed.holdsLabels || (known != holdsLabels.end() && known->second);
        parsed.set += known == holdsLabels.end() ? word : (word.size() > 1 && word[0] >= 'x' ? word.substr(1) : "");
        word.clear();
    }
    return parsed;
}

std::vector<Path> arraysIn(const Path& folder) {
    std::vector<Path> files = visibleEntries(folder);
    std::erase_if(files, [](const Path& file) { return !hasExtension(file, ".npy"); });
    return files;
}

std::optional<Path> labelsFor(const Path& rows, const std::vector<Path>& arrays, const ReadOptions& options) {
    const std::string set = parseArrayName(rows).set;
    auto found = std::ranges::find(arrays, options.label, arrayName);
    if (found == arrays.end() || options.trainingFormat || roleOf(arrayName(*found)) != roleOf(arrayName(rows))) {
        found = std::ranges::find_if(arrays, [&](const Path& file) {
            const ArrayName name = parseArrayName(file);
            return name.holdsLabels && name.set == set;
        });
    }
    if (found == arrays.end() && options.trainingFormat) {
        found = std::ranges::find(arrays, options.label, arrayName);
    }
    return found == arrays.end() || found->filename() == rows.filename() ? std::nullopt : std::optional(*found);
}

template <typename Cell>
void moveChannelsLast(std::vector<Cell>& cells, const Shape& shape) {
    const std::int64_t area = shape.height * shape.width;
    std::vector<Cell> planes(shape.size());
    for (auto row = cells.begin(); row != cells.end(); row += shape.size()) {
        std::copy_n(row, shape.size(), planes.begin());
        for (std::int64_t i = 0; i < shape.size(); ++i) {
            row[i] = planes[i % shape.channels * area + i / shape.channels];
        }
    }
}

/// In an array that has the labels too, the column that data.label numbers, or else the last.
std::int64_t labelColumn(std::int64_t width, const ReadOptions& options) {
    const std::int64_t given = options.label.empty() ? -1 : parseInteger(options.label).value_or(0);
    return given < 0 ? width + given : given - 1;
}

/// Empty unless some column of the array needs one.
std::vector<double> chooseOrigins(const Path& file, const ReadOptions& options) {
    constexpr std::int64_t widestTable = 10'000;
    NumpyArray array(file, {});
    std::vector<double> origins;
    if (array.isFineMatrix() && array.shape()[1] <= widestTable && !options.firstRules) {
        for (const std::vector<double>& values :
             array.readColumnStarts(std::max(options.peers.fewestRows, valuesForOrigin))) {
            origins.push_back(originOf(values, options.peers.fewestRows));
        }
    }
    origins.resize(std::ranges::count(origins, 0) == std::ssize(origins) ? 0 : origins.size());
    return origins;
}

/// Those of the training array, for one that may have the labels in a column where that has not, or the other way
/// round.
std::vector<double> originsFor(const std::vector<std::int64_t>& sizes, std::vector<double> origins,
                               const ReadOptions& options) {
    const std::int64_t width = sizes.size() == 2 ? sizes[1] : 0;
    const std::int64_t widest = std::max(width, std::ssize(origins));
    if (const std::int64_t label = labelColumn(widest, options);
        !origins.empty() && label >= 0 && label < widest && std::abs(width - std::ssize(origins)) == 1) {
        width == widest ? origins.insert(origins.begin() + label, 0) : origins.erase(origins.begin() + label);
    }
    return std::ssize(origins) == width ? origins : std::vector<double>();
}

/// With no labels yet. It fits `origins` to the array.
Table readArrayRows(const Path& file, const ReadOptions& options, std::vector<double>& origins,
                    std::vector<Text>& notes) {
    NumpyArray array(file, options.progress);
    const std::vector<std::int64_t>& sizes = array.shape();
    if (sizes.size() > 4) {
        throw array.error(
            Plural::tr("It has %n dimension(s). Rows of features have 2, and images 3 or 4.", nullptr, sizes.size()));
    }
    const bool isPlanar = sizes.size() == 4 && sizes[3] > mostColours;
    Table table;
    table.shape = sizes.size() < 3   ? Shape{1, 1, sizes.size() == 2 ? sizes[1] : 1}
                  : sizes.size() < 4 ? Shape{sizes[1], sizes[2], 1}
                  : isPlanar         ? Shape{sizes[2], sizes[3], sizes[1]}
                                     : Shape{sizes[1], sizes[2], sizes[3]};
    const auto take = [&](auto cells) {
        if (isPlanar) {
            moveChannelsLast(cells, table.shape);
        }
        table.cells = std::move(cells);
    };
    origins = originsFor(sizes, origins, options);
    array.holdsBytes() && table.shape.isImage() ? take(array.readBytes()) : take(array.readNumbers(origins));
    if (isPlanar && notes.empty()) {
        notes.push_back(Text::tr("The images are taken to have their channels first."));
    }
    setNoLabels(table, sizes[0]);
    return table;
}

void readArrayLabels(const Path& file, Table& table, const ReadOptions& options) {
    NumpyArray array(file, {});
    const std::vector<std::int64_t>& sizes = array.shape();
    const std::int64_t width = sizes.size() == 2 ? sizes[1] : 1;
    if (sizes.size() > 2 || sizes[0] != std::ssize(table.labels) || (width > 1 && array.holdsWords())) {
        throw array.error(Text::tr("Its shape is %1, but there must be one label for each of %2 rows.")
                              .arg(formatValue(sizes))
                              .arg(table.rows()));
    }
    if (array.holdsWords()) {
        std::map<std::string, std::int32_t> indices;
        table.classNames.clear();
        std::ranges::transform(array.readWords(), table.labels.begin(), [&](const std::string& word) {
            const auto [entry, isNew] = indices.try_emplace(word, std::ssize(table.classNames));
            table.classNames.resize(indices.size(), word);
            return entry->second;
        });
        renumberClasses(table, sortedNames(table.classNames));
        return;
    }
    std::vector<double> values = array.readExactNumbers();
    for (std::size_t row = 0; width > 1 && row < table.rows(); ++row) {
        const auto cells = std::span(values).subspan(row * width, width);
        if (std::ranges::count(cells, 0) != width - 1 || std::ranges::count(cells, 1) != 1) {
            throw array.error(Text::tr("Row %1 has several labels. A row has one, or is one-hot.").arg(row + 1));
        }
        values[row] = static_cast<double>(std::ranges::find(cells, 1) - cells.begin());
    }
    values.resize(table.rows());
    options.firstRules ? setNumberLabels(table, {values.begin(), values.end()}) : setExactLabels(table, values);
}

/// Moves the labels' column out of the features.
std::int64_t takeLabelColumn(const Path& file, Table& table, const std::vector<double>& origins,
                             const ReadOptions& options) {
    const std::int64_t width = table.shape.channels;
    const std::int64_t column = labelColumn(width, options);
    if (table.shape.isImage() || width < 2 || column < 0 || column >= width) {
        throw errorIn(file, Text::tr("It has no labels. Name the arrays alike, as x_train and y_train, or give "
                                     "data.label the name of the labels' array or the number of their column."));
    }
    auto& cells = std::get<Table::Numbers>(table.cells);
    std::vector<float> labels;
    std::size_t size = 0;
    for (std::int64_t i = 0; i < std::ssize(cells); ++i) {
        (i % width == column ? labels.emplace_back() : cells[size++]) = cells[i];
    }
    cells.resize(size);
    table.shape.channels = width - 1;
    if (origins.empty()) {
        setNumberLabels(table, labels);
    } else {
        std::vector<double> exact(labels.size());
        std::ranges::transform(labels, exact.begin(), [&](float label) { return label + origins[column]; });
        setExactLabels(table, exact);
    }
    return column + 1;
}

Table readArrayPair(const Path& rows, const std::vector<Path>& arrays, const ReadOptions& options,
                    std::vector<double> origins, std::vector<Text>& notes) {
    Table table = readArrayRows(rows, options, origins, notes);
    if (options.withoutLabels) {
        if (!table.shape.isImage() && table.shape.channels == options.trainingFormat->shape.channels + 1) {
            takeLabelColumn(rows, table, origins, options);
        }
    } else if (const auto labels = labelsFor(rows, arrays, options)) {
        readArrayLabels(*labels, table, options);
        notes.push_back(
            Text::tr("The labels of the array “%1” are in “%2”.").arg(arrayName(rows)).arg(arrayName(*labels)));
    } else {
        notes.push_back(Text::tr("The labels of the array “%1” are its column %2.")
                            .arg(arrayName(rows))
                            .arg(takeLabelColumn(rows, table, origins, options)));
    }
    return table;
}

/// Of several that hold no labels, those that have labels to go with them.
std::map<Role, Path> rowArraysByRole(const Path& folder, const std::vector<Path>& arrays, const ReadOptions& options) {
    std::vector<Path> candidates = arrays;
    std::erase_if(candidates, [&](const Path& file) {
        return parseArrayName(file).holdsLabels || arrayName(file) == options.label;
    });
    const auto lacksLabels = [&](const Path& file) { return !labelsFor(file, arrays, options); };
    if (!std::ranges::all_of(candidates, lacksLabels)) {
        std::erase_if(candidates, lacksLabels);
    }
    std::map<Role, Path> byRole;
    bool isClear = true;
    for (const Path& file : candidates) {
        const Role role = roleOf(arrayName(file));
        isClear = byRole.emplace(role == Role::Unknown ? Role::Train : role, file).second && isClear;
    }
    if (byRole.size() == 1) {
        byRole = {{Role::Train, Path(byRole.begin()->second)}};
    }
    if (!isClear || !byRole.contains(Role::Train)) {
        std::vector<std::string> names(arrays.size());
        std::ranges::transform(arrays, names.begin(), arrayName);
        throw errorIn(folder, Text::tr("It is unclear which of its arrays (%1) are the rows and which the labels. Call "
                                       "them x and y, or name the labels with data.label.")
                                  .arg(abbreviated(joined(names, ", "))));
    }
    return byRole;
}

/// The arrays of the folder `path`, or those beside the file, and which of them are read as rows.
struct ChosenArrays {
    std::vector<Path> all;
    std::map<Role, Path> rows;
};

ChosenArrays chooseArrays(const Path& path, const ReadOptions& options) {
    if (!std::filesystem::is_directory(path)) {
        return {arraysIn(std::filesystem::absolute(path).parent_path()), {{Role::Train, path}}};
    }
    const std::vector<Path> arrays = arraysIn(path);
    return {arrays, rowArraysByRole(path, arrays, options)};
}

bool isNumpy(const DataInput& input) {
    return input.isFolder ? !arraysIn(input.path).empty() : looksLikeNumpy(input.head);
}

void addNumpyFiles(const DataInput& input, FileSet& files) {
    const ChosenArrays arrays = chooseArrays(input.path, input.options);
    for (const auto& [role, rows] : arrays.rows) {
        files.insert(rows);
        if (const auto labels = labelsFor(rows, arrays.all, input.options); labels && !input.options.withoutLabels) {
            files.insert(*labels);
        }
    }
}

/// Reads a folder of arrays, or one array with the labels beside it or in its last column.
Source readNumpy(const DataInput& input) {
    const ChosenArrays arrays = chooseArrays(input.path, input.options);
    Source source;
    const std::vector<double>& origins = source.trainingFormat.origins =
        input.options.trainingFormat ? input.options.trainingFormat->origins
                                     : chooseOrigins(arrays.rows.at(Role::Train), input.options);
    for (const auto& [role, file] : arrays.rows) {
        Table table = readArrayPair(file, arrays.all, input.options, origins, source.notes);
        if (role == Role::Train) {
            source.train = std::move(table);
        } else if (table.shape == source.train.shape) {
            (role == Role::Test ? source.test : source.validation) = std::move(table);
        } else {
            throw otherShape(file, table.shape, source.train.shape);
        }
    }
    return source;
}

} // namespace

Format numpyFormat() {
    return {.name = "numpy",
            .supports = isNumpy,
            .read = readNumpy,
            .addFiles = addNumpyFiles,
            .takesLabel = true,
            .picksFiles = true,
            .sureClasses = 0};
}

} // namespace paceline
