#include "data/formats/format.h"

#include "data/io/file_names.h"
#include "data/io/image_file.h"
#include "data/io/line_reader.h"
#include "data/table/labels.h"

#include <algorithm>
#include <utility>

namespace paceline {
namespace {

/// Of folders and archives within each other.
constexpr int deepestNesting = 8;

[[noreturn]] void refuseFormat(const Path& file, std::string_view head) {
    if (head.empty()) {
        throw InputError(Text::tr("“%1” is empty.").arg(file.string()));
    }
    Text hint = Text::tr(
        "It reads CSV, Excel, Parquet, JSON, ARFF, LIBSVM, IDX, CIFAR, NumPy, folders of images and plain text.");
    if (head.starts_with("ARROW1")) {
        hint = Text::tr("Save the table as CSV or Parquet.");
    } else if (head.starts_with("\x80") || head.starts_with("\x89HDF")) {
        hint = Text::tr("In Python, numpy.savez(\"data.npz\", x=features, y=labels) writes a file that it reads. "
                        "Of CIFAR, take the binary version.");
    } else if (looksLikeImage(head)) {
        hint = Text::tr("For images, name the folder that has a folder for each class.");
    }
    throw InputError(Text::tr("“%1” is in no format that Paceline reads.").arg(file.string()).then(hint));
}

/// For a format that picks its files out of a folder.
void noteUnread(const DataInput& input, const Format& format, std::vector<Text>& notes) {
    FileSet read;
    format.addFiles(input, read);
    std::vector<std::string> names;
    for (const Path& entry : visibleEntries(input.path)) {
        const auto next = read.lower_bound(entry);
        if (next == read.end() || (*next != entry && !next->string().starts_with(entry.string() + "/"))) {
            names.push_back(entry.filename().string());
        }
    }
    noteNames(notes, Text::tr("These files or folders are not read: %1."), names);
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
    options.format = formatNamed(format).hasColumns ? "csv" : (formatNamed(format).isText ? format : "");
    options.byClient = options.isSurvey = false;
    options.peers = {};
    return options;
}

DataInput::DataInput(Path place, const Path* namedTest, ReadOptions outer)
    : path(std::move(place)), test(namedTest), options(std::move(outer)), isFolder(std::filesystem::is_directory(path)),
      head(isFolder ? "" : InputFile::head(path, InputFile::headSize)) {
    if (++options.depth > deepestNesting) {
        throw errorIn(path, Text::tr("Folders and archives are nested more than %1 deep.").arg(deepestNesting));
    }
}

const std::optional<std::string>& DataInput::text() const {
    if (std::exchange(isDecoded_, true)) {
        return text_;
    }
    std::string decoded = toUtf8(head, encodingOf(head, options.encoding));
    const std::string_view start = std::string_view(decoded).substr(0, 4096);
    const auto controls = std::ranges::count_if(start, [](unsigned char c) { return c < 9 || (c > 13 && c < 26); });
    if (!head.empty() && controls <= 1 + std::ssize(start) / 100) {
        text_ = std::move(decoded);
    }
    return text_;
}

const Format& formatNamed(std::string_view name) {
    static const Format plain;
    const auto found = std::ranges::find(formats(), name, &Format::name);
    return name.empty() || found == formats().end() ? plain : *found;
}

const Format& formatOf(const DataInput& input) {
    const std::string& given = input.options.format;
    const bool isText = input.text().has_value();
    for (const Format& format : formats()) {
        // What data.format calls a table may also be JSON or ARFF.
        const bool isOpen = given.empty() || (given == "csv" && format.hasColumns);
        if (format.isText ? isText && (given == format.name || (isOpen && format.supports(input)))
                          : format.supports(input)) {
            return format;
        }
    }
    refuseFormat(input.path, input.head);
}

Source readPath(const Path& path, const Path* test, const ReadOptions& options) {
    const DataInput input(path, test, options);
    const Format& format = formatOf(input);
    Source source = format.read(input);
    if (input.isFolder && format.picksFiles) {
        noteUnread(input, format, source.notes);
    }
    source.format = format.name.empty() ? source.format : format.name;
    source.trainingFormat.shape = source.train.shape;
    if (const std::string encoding = format.isText ? encodingOf(input.head, options.encoding) : options.encoding;
        encoding != options.encoding && !encoding.starts_with("UTF")) {
        source.notes.push_back(
            Text::tr("The text is read as %1. If its letters are garbled, set data.encoding.").arg(encoding));
    }
    if (test != nullptr && !source.hasNamedTest && !options.onlySample) {
        source.test = readHeldOut(*test, source, input.options);
        source.hasNamedTest = true;
    }
    source.testFile = test != nullptr && source.test ? *test : source.testFile;
    return source;
}

void addFilesOf(const Path& path, const Path* test, const ReadOptions& options, FileSet& files) {
    if (!std::filesystem::is_directory(path)) {
        files.insert(path);
        if (!std::filesystem::is_regular_file(path)) {
            return; // A look into a pipe would take its rows away.
        }
    }
    const DataInput input(path, test, options);
    try {
        const auto format =
            std::ranges::find_if(formats(), [&input](const Format& f) { return !f.isText && f.supports(input); });
        if (format != formats().end() && format->addFiles != nullptr) {
            format->addFiles(input, files);
        }
    } catch (const MissingLabels&) {
        // Held-out images without classes are left out.
        if (!options.trainingFormat) {
            throw;
        }
    }
}

std::optional<Table> readHeldOut(const Path& path, Source& source, const ReadOptions& options) {
    ReadOptions more = source.optionsForMore(options);
    more.client.clear();
    more.needsClient = false;
    more.trainingFormat->client.clear();
    Source other;
    try {
        other = readPath(path, nullptr, more);
    } catch (const MissingLabels&) {
        source.notes.push_back(Text::tr("“%1” has no labels, so it is left out. A finished run can predict them.")
                                   .arg(path.filename().string()));
        return std::nullopt;
    }
    Table table = std::move(other.test ? *other.test : other.train);
    const bool canWiden = other.format == source.format && formatNamed(source.format).canWiden;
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
