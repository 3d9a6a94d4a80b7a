#include "data/formats/csv/separator.h"

#include "base/spelling.h"
#include "data/formats/sheet/header.h"
#include "data/io/line_reader.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace paceline::csv {
namespace {

using sheet::sampledBytes;
using sheet::sampledRecords;

std::vector<std::string> firstLines(const Path& file, const ReadOptions& options) {
    LineReader reader(file, options.encoding, {});
    std::vector<std::string> lines;
    std::size_t bytes = 0;
    std::size_t filled = 0;
    while (filled < sampledRecords && lines.size() < 100 * sampledRecords &&
           bytes < (filled < sheet::fewestSampledRecords ? 32 : 1) * sampledBytes) {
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
    Sample sample;
    sample.separator = separator;
    std::size_t next = 0;
    Records records([&] { return next < lines.size() ? std::optional<std::string_view>(lines[next++]) : std::nullopt; },
                    separator);
    std::map<std::size_t, std::size_t> widths;
    std::size_t counted = 0;
    while (const Cells* cells = records.next()) {
        if (!sheet::isBlank(*cells)) {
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
    for (const sheet::Record& record : sample.records) {
        for (std::size_t i = 0; record.cells.size() == sample.width && i < sample.width; ++i) {
            sample.bytes += record.cells[i].size();
            sample.numberBytes += sheet::isNumber(record.cells[i]) ? record.cells[i].size() : 0;
        }
    }
    const auto addSize = [](std::size_t sum, const std::string& line) { return sum + line.size(); };
    sample.isWholeFile = lines.size() < sampledRecords &&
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

Sample detect(const std::vector<std::string>& lines) {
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

/// A further file may be saved in another way, but what the training file had comes first.
Sample splitAsTrained(const std::vector<std::string>& lines, const TrainingFormat& trained) {
    const char usual = trained.separator == 0 ? ',' : trained.separator;
    for (const char separator : {usual, ',', '\t', ';', '|'}) {
        if (Sample sample = splitAt(lines, separator); sheet::recordWithNames(sample, trained)) {
            return sample;
        }
    }
    Sample same = splitAt(lines, usual);
    Sample detected = detect(lines);
    const bool fits = same.width == trained.header.size() ||
                      (same.width + 1 == trained.header.size() && (same.width > 1 || detected.separator == ' '));
    return fits && same.regularity > 0.9 && !sheet::recordWithNames(detected, trained) ? same : detected;
}

} // namespace

Sample Sample::of(const Path& file, const ReadOptions& options) {
    std::vector<std::string> lines = firstLines(file, options);
    const std::optional<char> declared = declaredSeparator(lines);
    if (options.separator || declared) {
        return splitAt(lines, options.separator.value_or(declared.value_or(',')));
    }
    const bool followsTraining = options.trainingFormat && (options.withoutLabels || !options.firstRules);
    return followsTraining ? splitAsTrained(lines, *options.trainingFormat) : detect(lines);
}

} // namespace paceline::csv
