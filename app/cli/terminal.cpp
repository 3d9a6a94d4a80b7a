#include "app/cli/terminal.h"

#include "base/error.h"
#include "base/numbers.h"
#include "base/platform/processes.h"
#include "base/safe_text.h"
#include "base/spelling.h"
#include "comparison/measures.h"
#include "experiment/method.h"
#include "history/study_scores.h"
#include "placement/placement.h"

#include <QList>
#include <QString>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdio>

namespace paceline::cli {
namespace {

using Rows = std::vector<std::vector<std::string>>;

/// Chinese, Japanese and Korean characters, and their punctuation, take two cells of a terminal.
std::size_t displayWidth(std::string_view text) {
    std::size_t width = 0;
    for (const uint c : QString::fromUtf8(text).toUcs4()) {
        const bool isWide = (c >= 0x2E80 && c <= 0xD7A3) || (c >= 0xFF01 && c <= 0xFF60);
        width += isWide ? 2 : 1;
    }
    return width;
}

void addValueRows(Rows& rows, const Json& object, const std::string& prefix) {
    for (const auto& [name, value] : object.items()) {
        if (value.is_object()) {
            addValueRows(rows, value, prefix + name + ".");
        } else if (value.is_number_float()) {
            rows.push_back({prefix + name, formatRounded(value.get<double>(), 5)});
        } else {
            rows.push_back({prefix + name, value.is_string() ? value.get<std::string>() : toString(value)});
        }
    }
}

std::string mainResult(const RunRecord& run) {
    const std::string key = mainResultsOf({&run}).front();
    const std::optional<double> value = resultOf(run, key);
    if (!value || key == "train_seconds") {
        return "";
    }
    const Measure measure = measureOfResult(key, run);
    return abbreviated(measure.title.str()) + " " +
           (measure.quantity.unit == Unit::Percent ? formatFixed(100 * *value, 2) + "%"
                                                   : formatRounded(*value, runsCommand(run) ? 4 : 6));
}

void writeOutput(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() || std::fflush(stdout) != 0) {
        throw Error(lastFileFailure("/dev/stdout"));
    }
}

} // namespace

void print(std::string_view text) {
    writeOutput(printable(text));
}

void printData(std::string_view data) {
    outputGoesToTerminal() ? print(data) : writeOutput(data);
}

void printJson(const Json& json) {
    printData(toString(json, 2) + "\n");
}

void printTable(Rows rows) {
    std::vector<std::size_t> widths;
    for (auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t i = 0; i < row.size(); ++i) {
            row[i] = QString::fromStdString(printable(row[i])).replace('\n', "↵").replace('\t', ' ').toStdString();
            widths[i] = std::max(widths[i], displayWidth(row[i]));
        }
    }
    std::string text;
    for (const auto& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            text += row[i];
            text.append(i + 1 < row.size() ? widths[i] - displayWidth(row[i]) + 2 : 0, ' ');
        }
        text += '\n';
    }
    print(text);
}

void printValues(const Json& object) {
    Rows rows;
    addValueRows(rows, object, "  ");
    printTable(rows);
}

void printRun(const RunRecord& run, const Path& folder, bool json) {
    if (json) {
        Json object = run.toJson();
        object["folder"] = folder.string();
        printJson(object);
        return;
    }
    print(Text::tr("Run %1, “%2”: %3").arg(run.id).arg(run.name).arg(labelOf(run.status)).str() + "\n");
    if (!run.failure.empty()) {
        print(run.failure.str() + "\n");
    }
    Json values = run.results();
    values["folder"] = folder.string();
    printValues(values);
}

bool knowsEnd(const RunRecord& run) {
    return run.progress.fraction > 0 || !methodNamed(run.method).runsCommand;
}

void printRuns(const std::vector<RunRecord>& runs, bool json) {
    if (json) {
        Json array = Json::array();
        std::ranges::transform(runs, std::back_inserter(array), &RunRecord::toJson);
        printJson(array);
        return;
    }
    Rows rows = {{Text::tr("ID").str(), Text::tr("Name").str(), Text::tr("Method").str(), Text::tr("Status").str(),
                  Text::tr("Done").str(), Text::tr("Result").str(), Text::tr("Created").str()}};
    for (const RunRecord& run : runs) {
        rows.push_back(
            {std::to_string(run.id), abbreviated(run.name), run.method,
             (hasLostLink(run) ? Text::tr("link lost") : (isPruned(run) ? Text::tr("pruned") : labelOf(run.status)))
                 .str(),
             knowsEnd(run) ? formatFixed(100 * run.progress.fraction, 0) + "%" : "", mainResult(run),
             formatTimestamp(run.created)});
    }
    printTable(rows);
}

void tell(const Text& text) {
    std::fputs((printable(text.str()) + "\n").c_str(), stderr);
}

} // namespace paceline::cli
