#include "data/source.h"

#include "base/encoding.h"
#include "base/platform.h"
#include "base/spelling.h"
#include "data/cifar.h"
#include "data/csv/reader.h"
#include "data/folder.h"
#include "data/generated.h"
#include "data/idx.h"
#include "data/image_file.h"
#include "data/image_folder.h"
#include "data/libsvm.h"
#include "data/numpy.h"
#include "data/plain_text.h"
#include "data/task.h"
#include "data/unpacked_archive.h"

#include <algorithm>

namespace paceline {
namespace {

/// Of folders and archives within each other.
constexpr int deepestNesting = 8;

Source generatedSource(std::size_t rows, std::size_t features, std::size_t nonZeros) {
    return {.format = "generated",
            .train = generateTable(rows, features, nonZeros),
            .notes = {Text::tr("These rows are generated, not real: random features, labelled by a hidden linear "
                               "model with noise.")}};
}

[[noreturn]] void refuseFormat(const Path& file, std::string_view head) {
    Text hint = Text::tr("It reads CSV, LIBSVM, IDX, CIFAR, NumPy, folders of images and plain text.");
    if (head.starts_with("PAR1") || head.starts_with("\xD0\xCF\x11\xE0") || head.starts_with("ARROW1")) {
        hint = Text::tr("Save the table as CSV.");
    } else if (head.starts_with("\x80") || head.starts_with("\x89HDF")) {
        hint = Text::tr("In Python, numpy.savez(\"data.npz\", x=features, y=labels) writes a file that it reads. "
                        "Of CIFAR, take the binary version.");
    } else if (looksLikeImage(head)) {
        hint = Text::tr("For images, name the folder that has a folder for each class.");
    }
    throw InputError(Text::tr("“%1” is in no format that Paceline reads.").arg(file.string()).then(hint));
}

bool looksBinary(std::string_view head) {
    const std::string text = toUtf8(head.substr(0, 4096));
    const auto controls = std::ranges::count_if(text, [](unsigned char c) { return c < 9 || (c > 13 && c < 26); });
    return controls > 1 + std::ssize(text) / 100;
}

std::string formatOf(const Path& file, const ReadOptions& options) {
    const std::string head = InputFile::head(file, cifarHeadSize);
    if (head.empty()) {
        throw InputError(Text::tr("“%1” is empty.").arg(file.string()));
    }
    if (std::string format = binaryFormatOf(file, head, options); !format.empty()) {
        return format;
    }
    if (looksBinary(head)) {
        refuseFormat(file, head);
    }
    if (!options.format.empty()) {
        return options.format;
    }
    if (looksLikeLibsvm(file)) {
        return "libsvm";
    }
    if (hasExtension(file, ".json") || hasExtension(file, ".jsonl") || hasExtension(file, ".arff")) {
        throw errorIn(file,
                      Text::tr("Save the table as CSV. To learn the file as plain text, set data.format to text."));
    }
    const bool isTable = hasExtension(file, ".csv") || hasExtension(file, ".tsv") || options.separator ||
                         !options.label.empty() || looksLikeCsv(file, options);
    return isTable ? "csv" : "text";
}

Source readOneFile(const Path& file, const Path* test, const ReadOptions& options) {
    const std::string format = formatOf(file, options);
    if (format == "csv") {
        return readCsv(file, options);
    }
    if (format == "libsvm") {
        const bool readsBoth = test != nullptr && std::filesystem::is_regular_file(*test) && !isArchive(*test) &&
                               !looksBinary(InputFile::head(*test, 4096));
        return readLibsvm(file, readsBoth ? std::optional(*test) : std::nullopt, options);
    }
    if (format == "idx") {
        return {.format = format, .train = readIdx(file, options)};
    }
    if (format == "images") {
        return readImages(file, options);
    }
    if (format == "numpy") {
        return readNumpy(file, options);
    }
    return format == "cifar" ? readCifar(file, options) : readPlainText(file, options);
}

void noteIgnoredColumns(Source& source, const ReadOptions& options) {
    if (source.format == "csv") {
        return;
    }
    const bool takesLabel = source.format == "numpy" || source.format == "cifar";
    for (const auto& [key, value] : {std::pair("data.label", takesLabel ? "" : options.label),
                                     {"data.ignore", options.ignored},
                                     {"data.client", options.client},
                                     {"data.categorical", options.categorical}}) {
        if (!value.empty()) {
            source.notes.push_back(Text::tr("%1 is ignored: this format has no named columns.").arg(key));
        }
    }
}

} // namespace

std::vector<Table*> Source::tables() {
    std::vector<Table*> all = {&train};
    for (std::optional<Table>* other : {&test, &validation}) {
        if (*other) {
            all.push_back(&**other);
        }
    }
    return all;
}

ReadOptions Source::optionsForMore(ReadOptions options) const {
    options.trainingFormat = trainingFormat;
    options.format = format == "csv" || format == "libsvm" || format == "text" ? format : "";
    options.byClient = false;
    options.peers = {};
    return options;
}

Table readHeldOut(const Path& path, Source& source, const ReadOptions& options) {
    ReadOptions more = source.optionsForMore(options);
    more.client.clear();
    more.needsClient = false;
    Source other = readPath(path, nullptr, more);
    Table table = std::move(other.test ? *other.test : other.train);
    const bool canWiden = source.format == "libsvm" && other.format == "libsvm";
    if (table.columns.empty() != source.train.columns.empty() || table.isText != source.train.isText) {
        throw otherFormat(path, other.format, source.format);
    }
    if (table.shape != source.train.shape && !canWiden) {
        throw otherShape(path, table.shape, source.train.shape);
    }
    for (const Text& note : other.notes) {
        if (std::ranges::find(source.notes, note) == source.notes.end()) {
            source.notes.push_back(Text::tr("%1: %2").arg(path.filename().string()).arg(note));
        }
    }
    return table;
}

std::string binaryFormatOf(const Path& file, std::string_view head, const ReadOptions& options) {
    if (head.empty()) {
        return "";
    }
    if (looksLikeNumpy(head)) {
        return "numpy";
    }
    if (looksLikeImage(head) && options.withoutLabels) {
        return "images";
    }
    if (const bool isCifar = looksLikeCifar(file, head); isCifar || looksLikeIdx(head)) {
        return isCifar && (!looksLikeIdx(head) || hasExtension(file, ".bin")) ? "cifar" : "idx";
    }
    return "";
}

ReadOptions optionsWithin(const Path& path, ReadOptions options) {
    if (++options.depth > deepestNesting) {
        throw errorIn(path, Text::tr("Folders and archives are nested more than %1 deep.").arg(deepestNesting));
    }
    return options;
}

Source readPath(const Path& path, const Path* test, const ReadOptions& options) {
    const ReadOptions inner = optionsWithin(path, options);
    const bool isFolder = std::filesystem::is_directory(path);
    if (!isFolder && isArchive(path)) {
        return UnpackedArchive(path, options.progress).read([&](const Path& root) {
            return readPath(root, test, inner);
        });
    }
    if (!isFolder && options.byClient) {
        throw errorIn(path, Text::tr("federated.partition is files, so data.source must be a folder with a file or a "
                                     "folder for each client."));
    }
    Source source = isFolder ? readFolder(path, test, inner) : readOneFile(path, test, inner);
    source.trainingFormat.shape = source.train.shape;
    if (test != nullptr && !source.hasNamedTest) {
        source.test = readHeldOut(*test, source, inner);
        source.hasNamedTest = true;
    }
    return source;
}

Source readSource(const std::string& source, const std::string& test, const ReadOptions& options) {
    if (source == "generated-sparse" || source == "generated-dense") {
        if (!test.empty()) {
            throw InputError(Text::tr("No file can test a model of generated rows. Leave data.test out."));
        }
        return source == "generated-sparse" ? generatedSource(50'000, 5000, 30) : generatedSource(20'000, 500, 500);
    }
    const Path path = source == "fashion-sample" ? resourceFolder() / "data" / source : Path(source);
    const Path testPath = test;
    Source result;
    try {
        result = readPath(path, test.empty() ? nullptr : &testPath, options);
    } catch (const std::filesystem::filesystem_error& error) {
        throw InputError(fileFailure(error.path1().empty() ? path : error.path1(), error.code()));
    }
    if (!test.empty()) {
        result.notes.push_back(Text::tr("The test rows are from “%1”.").arg(testPath.filename().string()));
    }
    noteIgnoredColumns(result, options);
    if (!options.withoutLabels) {
        settleTask(result, path, options);
    }
    return result;
}

bool isPlainText(const Path& path, const ReadOptions& options) {
    try {
        const std::vector<Path> files = std::filesystem::is_directory(path) ? dataEntries(path) : std::vector{path};
        const auto isLikeFirst = [&files](const Path& file) {
            return std::filesystem::is_regular_file(file) && file.extension() == files.front().extension();
        };
        return !files.empty() && std::ranges::all_of(files, isLikeFirst) && !isArchive(files.front()) &&
               formatOf(files.front(), options) == "text";
    } catch (const std::runtime_error&) {
        return false; // Reading it will say what is wrong.
    }
}

InputError otherFormat(const Path& path, const std::string& format, const std::string& trained) {
    return InputError(Text::tr("The format of “%1” is %2, but that of the training rows is %3.")
                          .arg(path.string())
                          .arg(format)
                          .arg(trained));
}

InputError otherShape(const Path& path, const Shape& shape, const Shape& trained) {
    return InputError(Text::tr("The rows of “%1” have the shape %2, but the training rows have %3.")
                          .arg(path.string())
                          .arg(shape.str())
                          .arg(trained.str()));
}

} // namespace paceline
