#include "base/safe_text.h"
#include "data/formats/format.h"
#include "data/io/line_reader.h"
#include "data/table/growing_cells.h"
#include "data/table/labels.h"

#include <array>
#include <map>

// Any other text, in which every kind of line ending is one line feed.
namespace paceline {
namespace {

/// Numbers the characters as they first come.
class Alphabet {
public:
    Alphabet() { ascii_.fill(-1); }

    float indexOf(std::string_view character) {
        float& index = character.size() == 1 ? ascii_.at(character[0] & 0x7F)
                                             : others_.try_emplace(std::string(character), -1).first->second;
        if (index < 0) {
            index = static_cast<float>(names.size());
            names.emplace_back(character);
        }
        return index;
    }

    std::vector<std::string> names;

private:
    std::array<float, 128> ascii_{};
    std::map<std::string, float> others_;
};

Table::Numbers readCharacters(const Path& file, const ReadOptions& options, Alphabet& alphabet) {
    LineReader lines(file, options.encoding, options.progress);
    GrowingCells<float> cells;
    std::vector<float> indices;
    std::string converted;
    while (auto line = lines.next()) {
        if (std::ranges::any_of(*line, [](unsigned char c) { return c >= 0x80; })) {
            line = converted = typedText(*line);
        }
        indices.clear();
        for (std::size_t start = 0, end = 0; start < line->size(); start = end) {
            for (++end; end < line->size() && (static_cast<unsigned char>((*line)[end]) & 0xC0U) == 0x80U;) {
                ++end;
            }
            indices.push_back(alphabet.indexOf(line->substr(start, end - start)));
        }
        indices.push_back(alphabet.indexOf("\n"));
        cells.append(indices);
        if (alphabet.names.size() > mostClasses) {
            throw lines.error(
                Text::tr("The text has more than the limit of %1 different characters.").arg(mostClasses));
        }
    }
    return cells.drain();
}

/// Cuts a text into rows of `options.context` characters, each labelled with the character that follows it.
Source readPlainText(const DataInput& input) {
    const Path& file = input.path;
    const ReadOptions& options = input.options;
    Alphabet alphabet;
    Table::Numbers characters = readCharacters(file, options, alphabet);
    const std::int64_t count = std::ssize(characters);
    // A prompt may be shorter than a row. Its last line feed is no part of it.
    const std::int64_t length = options.withoutLabels ? std::min(options.context, count - 1) : options.context;
    if (count <= length || length < 1) {
        throw errorIn(file, Text::tr("As plain text it has %1 characters, too few for one row of data.context = %2. "
                                     "If it is a table, set data.format to csv.")
                                .arg(count)
                                .arg(options.context));
    }
    Source source{.train = {.shape = {.channels = length}, .classNames = alphabet.names, .isText = true}};
    Table& table = source.train;
    if (options.withoutLabels) { // The last row then ends where the text does.
        characters.erase(characters.begin(), characters.begin() + (count - 1) % length);
    }
    for (std::int64_t next = length; next < std::ssize(characters); next += length) {
        table.labels.push_back(static_cast<std::int32_t>(characters[next]));
    }
    if (std::ssize(table.labels) > mostRows) {
        throw errorIn(file, Text::tr("The file has more than the limit of %1 rows.").arg(mostRows));
    }
    characters.resize(table.rows() * length);
    table.cells = std::move(characters);
    renumberClasses(table, sortedNames(table.classNames));
    source.notes.push_back(
        Text::tr("This is plain text, cut into rows of %1 characters. A model such as lstm learns to "
                 "predict the next character.")
            .arg(length));
    return source;
}

} // namespace

Format plainTextFormat() {
    return {.name = "text",
            .supports = [](const DataInput& /*input*/) { return true; },
            .read = readPlainText,
            .isText = true};
}

} // namespace paceline
