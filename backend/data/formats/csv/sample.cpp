#include "data/formats/csv/sample.h"

#include "base/spelling.h"
#include "data/formats/csv/cells.h"
#include "data/io/line_reader.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace paceline::csv {
namespace {

constexpr std::size_t sampledLines = 1000;
constexpr std::size_t sampledBytes = std::size_t{1} << 19U;
/// However wide the table, its header is among these.
constexpr std::size_t fewestSampledLines = 12;

std::vector<std::string> firstLines(const Path& file, const ReadOptions& options) {
    LineReader reader(file, options.encoding, {});
    std::vector<std::string> lines;
    std::size_t bytes = 0;
    std::size_t filled = 0;
    while (filled < sampledLines && lines.size() < 100 * sampledLines &&
           bytes < (filled < fewestSampledLines ? 32 : 1) * sampledBytes) {
        const auto line = reader.next();
        if (!line) {
            break;
        }
        bytes += lines.emplace_back(*line).size();
        filled += line->empty() ? 0 : 1;
    }
    return lines;
}

Sample splitAt(const std::vector<std::string>& lines, char separator) {
    Sample sample{.separator = separator};
    std::size_t next = 0;
    Records records([&] { return next < lines.size() ? std::optional<std::string_view>(lines[next++]) : std::nullopt; },
                    separator);
    std::map<std::size_t, std::size_t> widths;
    std::size_t counted = 0;
    while (const Cells* cells = records.next()) {
        if (!isBlank(*cells)) {
            sample.records.push_back({records.line(), {cells->begin(), cells->end()}});
            const bool isComment = cells->front().starts_with('#');
            widths[cells->size()] += isComment ? 0 : 1;
            counted += isComment ? 0 : 1;
        }
    }
    // Titles and footnotes may outnumber the rows of a short table, but they are one cell wide.
    std::size_t most = 0;
    for (const auto& [width, count] : widths) {
        if (count >= most || (sample.width == 1 && count > 1)) {
            sample.width = width;
            most = count;
        }
    }
    sample.regularity = static_cast<double>(most) / static_cast<double>(std::max<std::size_t>(counted, 1));
    for (const Record& record : sample.records) {
        for (std::size_t i = 0; record.cells.size() == sample.width && i < sample.width; ++i) {
            sample.bytes += record.cells[i].size();
            sample.numberBytes += isNumber(record.cells[i]) ? record.cells[i].size() : 0;
        }
    }
    const auto addSize = [](std::size_t sum, const std::string& line) { return sum + line.size(); };
    sample.isWholeFile = lines.size() < sampledLines &&
                         std::accumulate(lines.begin(), lines.end(), std::size_t{0}, addSize) < sampledBytes;
    return sample;
}

/// From Excel's first line "sep=;".
std::optional<char> declaredSeparator(std::vector<std::string>& lines) {
    if (lines.empty()) {
        return std::nullopt;
    }
    std::string line = lowercase(lines.front());
    std::erase(line, '"');
    if (!line.starts_with("sep=") || line.size() < 5) {
        return std::nullopt;
    }
    lines.front().clear();
    return line[4];
}

} // namespace

bool isBlank(const Cells& cells) {
    return std::ranges::all_of(cells, [](std::string_view cell) {
        return cell.empty() || (cell.size() >= 3 && cell.find_first_not_of("-=_*:+ ") == std::string_view::npos);
    });
}

Sample Sample::of(const Path& file, const ReadOptions& options) {
    std::vector<std::string> lines = firstLines(file, options);
    const std::optional<char> declared = declaredSeparator(lines);
    if (options.separator || declared) {
        return splitAt(lines, options.separator.value_or(declared.value_or(',')));
    }
    std::vector<Sample> candidates;
    double mostRegular = 0;
    for (const char separator : {'\t', ';', '|', ','}) {
        if (Sample sample = splitAt(lines, separator); sample.width > 1) {
            mostRegular = std::max(mostRegular, sample.regularity);
            candidates.push_back(std::move(sample));
        }
    }
    // Decimal commas split a table as evenly as its semicolons do, but leave less of it as numbers.
    std::erase_if(candidates, [&](const Sample& sample) { return sample.regularity < 0.6 * mostRegular; });
    const auto best = std::ranges::max_element(
        candidates, {}, [](const Sample& sample) { return std::pair(sample.numberBytes, sample.regularity); });
    if (best != candidates.end() && best->regularity > 0.9 && 2 * best->numberBytes > best->bytes) {
        return std::move(*best);
    }
    // Spaces are also inside cells, so they must do clearly better.
    Sample spaced = splitAt(lines, ' ');
    if (best == candidates.end()) {
        return spaced.width > 1 ? std::move(spaced) : splitAt(lines, '\t');
    }
    const bool spacesWin = spaced.width > 1 && spaced.regularity >= best->regularity &&
                           spaced.numberBytes > best->numberBytes && 2 * spaced.numberBytes > spaced.bytes;
    return spacesWin ? std::move(spaced) : std::move(*best);
}

} // namespace paceline::csv
