#include "experiment/rate_changes.h"

#include "base/error.h"
#include "base/numbers.h"
#include "base/spelling.h"

#include <algorithm>
#include <cmath>

namespace paceline {
namespace {

constexpr std::size_t largestScheduleFile = std::size_t{512} << 20U;

/// The text up to the first of `separators`, which is taken off `rest`.
std::string_view takePiece(std::string_view& rest, std::string_view separators) {
    const std::size_t end = std::min(rest.find_first_of(separators), rest.size());
    const std::string_view piece = rest.substr(0, end);
    rest.remove_prefix(std::min(end + 1, rest.size()));
    return piece;
}

std::vector<std::string> scheduleCells(std::string_view line, char separator) {
    std::vector<std::string> cells(1);
    bool quoted = false;
    for (const char c : line) {
        if (c == '"') {
            quoted = !quoted;
        } else if (c == separator && !quoted) {
            cells.emplace_back();
        } else if (c != ' ') {
            cells.back() += c;
        }
    }
    return cells;
}

/// Where a schedule file keeps its steps and rates.
struct ScheduleHeader {
    char separator = ',';
    std::size_t step = 0;
    std::size_t rate = 0;
    std::size_t width = 0;

    static std::optional<ScheduleHeader> in(std::string_view line) {
        for (const char separator : {',', ';', '\t'}) {
            const std::vector<std::string> names = scheduleCells(lowercase(line), separator);
            const auto place = [&](const char* name) -> std::size_t {
                return std::ranges::find(names, name) - names.begin();
            };
            if (std::max(place("step"), place("lr")) < names.size()) {
                return ScheduleHeader{separator, place("step"), place("lr"), names.size()};
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<RateChange> read(std::string_view line) const {
        std::vector<std::string> cells = scheduleCells(line, separator);
        // A further cell is most likely the other half of a number with a decimal comma.
        if (cells.size() > width && !cells[width].empty()) {
            return std::nullopt;
        }
        cells.resize(width);
        std::ranges::replace(cells[rate], ',', '.');
        // A table of floats has the step 1.0.
        const std::string_view whole = cells[step];
        const auto number =
            parseInteger(whole.substr(0, whole.size() - (whole.ends_with(".0") || whole.ends_with(",0") ? 2 : 0)));
        const auto value = parseReal(cells[rate]);
        if (!number || !value || *number < 0 || !std::isfinite(*value) || *value < 0) {
            return std::nullopt;
        }
        // The file counts steps from 1, as the history does.
        return RateChange{*number - 1, *value};
    }
};

} // namespace

double rateAfter(const RateChanges& changes, std::int64_t step) {
    const auto next = std::ranges::upper_bound(changes, step, {}, &RateChange::step);
    return (next == changes.begin() ? next : next - 1)->rate;
}

RateChanges manualRates(const Experiment& experiment) {
    const std::string text = experiment[keys::schedule::manual];
    RateChanges changes;
    for (std::string_view rest = trimmed(text); !rest.empty();) {
        const std::string_view entry = trimmed(takePiece(rest, ","));
        std::string_view parts = entry;
        const auto step = parseInteger(trimmed(takePiece(parts, ":")));
        const auto rate = parseReal(trimmed(parts));
        if (!step || !rate || !std::isfinite(*rate) || *rate <= 0 ||
            *step <= (changes.empty() ? -1 : changes.back().step)) {
            throw InputError(Text::tr("schedule.manual lists rising steps with positive rates, as in “500: 0.01, "
                                      "900: 0.001”. “%1” does not fit.")
                                 .arg(abbreviated(entry)));
        }
        changes.push_back({*step, *rate});
    }
    return changes;
}

void addManualRate(Experiment& experiment, const RateChange& change) {
    RateChanges changes = manualRates(experiment);
    std::erase_if(changes, [&](const RateChange& old) { return old.step >= change.step; });
    changes.push_back(change);
    std::vector<std::string> entries;
    for (const auto& [step, rate] : changes) {
        entries.push_back(std::to_string(step) + ": " + formatExact(rate));
    }
    experiment.set(keys::schedule::manual, joined(entries, ", "));
}

RateChanges readScheduleFile(const Path& file) {
    const std::string text = readTextFile(file, largestScheduleFile);
    const char* lineEnd = text.find('\n') == std::string::npos ? "\r" : "\n";
    std::optional<ScheduleHeader> header;
    RateChanges changes;
    std::size_t number = 0;
    for (std::string_view rest = text; !rest.empty();) {
        std::string_view line = takePiece(rest, lineEnd);
        line.remove_suffix(line.ends_with('\r') ? 1 : 0);
        ++number;
        if (!header) {
            header = ScheduleHeader::in(line);
        } else if (line.find_first_not_of(",;\t\" ") != std::string_view::npos && !line.starts_with('#')) {
            const auto change = header->read(line);
            if (!change || (!changes.empty() && change->step <= changes.back().step)) {
                throw InputError(Text::tr("“%1”, line %2: expected a step above the last one and a rate, not “%3”.")
                                     .arg(file.string())
                                     .arg(number)
                                     .arg(abbreviated(line)));
            }
            changes.push_back(*change);
        }
    }
    if (changes.empty()) {
        throw InputError(Text::tr("“%1” holds no schedule: it needs rows under the columns step and lr. "
                                  "“paceline export ID --schedule FILE” writes one.")
                             .arg(file.string()));
    }
    return changes;
}

} // namespace paceline
