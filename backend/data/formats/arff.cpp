#include "base/numbers.h"
#include "base/spelling.h"
#include "data/formats/sheet/sheet.h"
#include "data/io/file_names.h"
#include "data/io/line_reader.h"

// The format of Weka and OpenML: a header that declares each attribute, then a line for each row.
namespace paceline {
namespace arff {
namespace {

/// Walks the words of one line, up to any comment.
class Words {
public:
    Words(std::string_view line, const LineReader& lines) : rest_(trimmed(line)), lines_(lines) {}

    [[nodiscard]] bool atEnd() const { return rest_.empty() || rest_.front() == '%'; }

    bool take(char mark) {
        const bool isThere = rest_.starts_with(mark);
        rest_ = trimmed(rest_.substr(isThere ? 1 : 0));
        return isThere;
    }

    /// Without quotes, it ends at any of `ends`.
    std::string takeWord(std::string_view ends) {
        std::string word;
        if (!rest_.starts_with('"') && !rest_.starts_with('\'')) {
            word = rest_.substr(0, rest_.find_first_of(ends));
            rest_ = trimmed(rest_.substr(word.size()));
            return std::string(trimmed(word));
        }
        std::size_t at = 1;
        for (; at < rest_.size() && rest_[at] != rest_.front(); ++at) {
            const bool isEscape = rest_[at] == '\\' && at + 1 < rest_.size();
            at += isEscape ? 1 : 0;
            word += isEscape && std::string_view("nrt").find(rest_[at]) != std::string_view::npos ? ' ' : rest_[at];
        }
        if (at == rest_.size()) {
            throw lines_.error(Text::tr("A quote opens here and is never closed."));
        }
        rest_ = trimmed(rest_.substr(at + 1));
        return std::string(trimmed(word));
    }

    /// Weka parts them by commas or blanks. Where there are commas, a value may have blanks in it.
    std::vector<std::string> takeValues() {
        const bool hasCommas = rest_.find(',') != std::string_view::npos;
        std::vector<std::string> values;
        while (!atEnd() && !rest_.starts_with('}') && !rest_.starts_with('{')) {
            values.push_back(takeWord(hasCommas ? ",}%\t" : " }%\t"));
            take(',');
        }
        return values;
    }

private:
    std::string_view rest_;
    const LineReader& lines_;
};

/// Reads the header at once, and then streams the rows.
class File final : public sheet::Records {
public:
    File(const DataInput& input, const ReadProgress& progress) : lines_(input.path, input.options.encoding, progress) {
        while (const auto line = lines_.next()) {
            Words words(*line, lines_);
            const std::string keyword = words.atEnd() ? "" : lowercase(words.takeWord(" \t%"));
            if (keyword == "@attribute") {
                declare(words);
            } else if (keyword == "@data" && !declared.names.empty()) {
                return;
            } else if (!keyword.empty() && keyword != "@relation") {
                throw lines_.error(Text::tr("@attribute or @data must come here, not “%1”.").arg(abbreviated(keyword)));
            }
        }
        throw lines_.file().error(Text::tr("The file has no rows."));
    }

    const sheet::Cells* next() override {
        while (const auto line = lines_.next()) {
            if (Words words(*line, lines_); !words.atEnd()) {
                texts_ = words.take('{') ? sparseRow(words) : words.takeValues();
                words.take(',');
                if (!words.atEnd()) {
                    throw lines_.error(words.take('{') ? Text::tr("The row has a weight, which Paceline cannot apply.")
                                                       : Text::tr("Put a cell that contains the separator in quotes."));
                }
                cells_.assign(texts_.begin(), texts_.end());
                return &cells_;
            }
        }
        return nullptr;
    }

    [[nodiscard]] std::int64_t line() const override { return lines_.number(); }

    sheet::Sheet declared;

private:
    void declare(Words& words) {
        const std::string& name = declared.names.emplace_back(words.takeWord(" \t{"));
        sheet::checkExtent(lines_.file().path(), 0, declared.names.size(), 0);
        if (!words.take('{')) {
            const std::string type = lowercase(words.takeWord(" \t"));
            if (type == "relational") {
                throw lines_.error(
                    Text::tr("A relational attribute has a table in each cell, which Paceline cannot learn."));
            }
            zeros_.emplace_back(type == "string" || type == "date" ? "" : "0");
            return;
        }
        std::vector<std::string> values = words.takeValues();
        zeros_.push_back(values.empty() ? "" : values.front());
        std::erase(values, "?");
        std::erase(values, "");
        declared.categorical.push_back(name);
        declared.categories.insert(declared.categories.end(), values.begin(), values.end());
    }

    std::vector<std::string> sparseRow(Words& words) const {
        std::vector<std::string> row = zeros_;
        while (!words.take('}')) {
            const std::string word = words.takeWord(" \t,}");
            const std::int64_t index = parseInteger(word).value_or(-1);
            if (index < 0 || index >= std::ssize(row)) {
                throw lines_.error(Text::tr("“%1” is not the number of an attribute.").arg(abbreviated(word)));
            }
            row[index] = words.takeWord(",}");
            words.take(',');
        }
        return row;
    }

    LineReader lines_;
    /// What a sparse row has where it says nothing.
    std::vector<std::string> zeros_;
    std::vector<std::string> texts_;
    sheet::Cells cells_;
};

Source readArff(const DataInput& input) {
    File start(input, {});
    sheet::Sheet sheet = start.declared;
    sheet.file = input.path;
    sheet.open = [&input](const ReadProgress& progress) { return std::make_unique<File>(input, progress); };
    sheet.sample = sheet::Sample::of(start);
    return readSheet(sheet, input.options);
}

bool isArff(const DataInput& input) {
    const std::string head = "\n" + lowercase(input.text().value_or(""));
    return hasExtension(input.path, ".arff") ||
           (!input.options.firstRules && head.find("\n@relation") != std::string::npos &&
            head.find("\n@attribute") != std::string::npos);
}

} // namespace
} // namespace arff

Format arffFormat() {
    return sheet::formatOfSheets("arff", arff::isArff, arff::readArff, true);
}

} // namespace paceline
