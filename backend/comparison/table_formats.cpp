#include "comparison/table_formats.h"

#include "base/numbers.h"
#include "base/spelling.h"
#include "base/wording.h"
#include "history/csv_writer.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <set>

namespace paceline {
namespace {

using Replacements = std::vector<std::pair<std::string_view, std::string_view>>;

std::string withReplacements(std::string_view text, const Replacements& replacements) {
    std::string result;
    while (!text.empty()) {
        const auto found =
            std::ranges::find_if(replacements, [text](const auto& entry) { return text.starts_with(entry.first); });
        if (found != replacements.end()) {
            result += found->second;
        } else {
            result += static_cast<unsigned char>(text.front()) < ' ' ? ' ' : text.front();
        }
        text.remove_prefix(found != replacements.end() ? found->first.size() : 1);
    }
    return result;
}

/// Needs no package. A bracket or a star in a row's first place would be taken for an argument of the line before.
std::string inLatex(std::string_view text) {
    static const Replacements replacements = {{"\\", "\\textbackslash{}"},
                                              {"&", "\\&"},
                                              {"%", "\\%"},
                                              {"$", "\\$"},
                                              {"#", "\\#"},
                                              {"_", "\\_"},
                                              {"{", "\\{"},
                                              {"}", "\\}"},
                                              {"~", "\\textasciitilde{}"},
                                              {"^", "\\textasciicircum{}"},
                                              {"<", "$<$"},
                                              {">", "$>$"},
                                              {"|", "$|$"},
                                              {"[", "{[}"},
                                              {"*", "{*}"},
                                              {"--", "-{}-{}"},
                                              {"–", "--"},
                                              {"−", "$-$"},
                                              {"±", "$\\pm$"},
                                              {"×", "$\\times$"},
                                              {"≥", "$\\geq$"},
                                              {"≤", "$\\leq$"},
                                              {"²", "$^2$"},
                                              {"₁", "$_1$"},
                                              {"₂", "$_2$"},
                                              {"α", "$\\alpha$"},
                                              {"β", "$\\beta$"},
                                              {"γ", "$\\gamma$"},
                                              {"δ", "$\\delta$"},
                                              {"ε", "$\\varepsilon$"},
                                              {"η", "$\\eta$"},
                                              {"θ", "$\\theta$"},
                                              {"κ", "$\\kappa$"},
                                              {"λ", "$\\lambda$"},
                                              {"μ", "$\\mu$"},
                                              {"ν", "$\\nu$"},
                                              {"π", "$\\pi$"},
                                              {"ρ", "$\\rho$"},
                                              {"σ", "$\\sigma$"},
                                              {"τ", "$\\tau$"},
                                              {"φ", "$\\phi$"},
                                              {"ω", "$\\omega$"},
                                              {"Δ", "$\\Delta$"},
                                              {"∞", "$\\infty$"},
                                              {"√", "$\\surd$"}};
    return withReplacements(text, replacements);
}

std::string inMarkdown(std::string_view text) {
    static const Replacements replacements = {{"\\", "\\\\"}, {"|", "\\|"}, {"*", "\\*"}, {"_", "\\_"}, {"`", "\\`"},
                                              {"<", "\\<"},   {"[", "\\["}, {"&", "\\&"}, {"~", "\\~"}, {"$", "\\$"}};
    return withReplacements(text, replacements);
}

/// The headings and then the rows. `spell` takes a cell and its numbers.
std::vector<Strings>
linesOfTable(const ResultTable& table, const TableText& text, std::string (*escape)(std::string_view),
             const std::function<std::string(const ResultTable::Cell&, const std::string&)>& spell) {
    std::vector<Strings> lines(1);
    for (const Text& heading : text.headings()) {
        lines.back().push_back(escape(inEnglish(heading)));
    }
    for (const ResultTable::Row& row : table.rows) {
        Strings& line = lines.emplace_back();
        for (std::size_t place = 0; place < table.down.size(); ++place) {
            line.push_back(escape(inEnglish(table.down[place].valueLabel(row.group.levels[place]))));
        }
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            line.push_back(spell(row.cells[column], escape(text.numbers(row, column))));
        }
    }
    return lines;
}

std::string countInBrackets(const ResultTable::Cell& cell) {
    return cell.count + cell.missed == 0 ? "" : " (" + TableText::count(cell) + ")";
}

std::string markdownTable(const ResultTable& table) {
    const TableText text(table);
    std::vector<Strings> lines =
        linesOfTable(table, text, inMarkdown, [](const ResultTable::Cell& cell, const std::string& numbers) {
            return (cell.isBest ? "**" + numbers + "**" : numbers) + countInBrackets(cell);
        });
    Strings rule(table.down.size(), "---");
    rule.resize(lines.front().size(), "---:");
    lines.insert(lines.begin() + 1, rule);
    std::string result;
    for (const Strings& line : lines) {
        result += "| " + joined(line, " | ") + " |\n";
    }
    const std::string caption = inMarkdown(inEnglish(text.caption()));
    return result + "\n" + (caption.empty() ? "Mean" : caption + ": mean") + " ± standard deviation (runs).\n";
}

std::string latexTable(const ResultTable& table) {
    const TableText text(table);
    const std::optional<std::size_t> shared = text.sharedCount();
    const std::vector<Strings> lines =
        linesOfTable(table, text, inLatex, [&shared](const ResultTable::Cell& cell, const std::string& numbers) {
            const std::string withSign = numbers.starts_with('-') && cell.value ? "$-$" + numbers.substr(1) : numbers;
            return (cell.isBest ? "\\textbf{\\boldmath " + withSign + "}" : withSign) +
                   (shared ? "" : countInBrackets(cell));
        });
    std::string result =
        "% Mean and standard deviation over seeds. The rules are those of booktabs, if it is loaded.\n";
    for (const char* rule : {"toprule", "midrule", "bottomrule"}) {
        result += std::string("\\providecommand{\\") + rule + "}{\\hline}%\n";
    }
    result += "\\begin{tabular}{" + std::string(table.down.size(), 'l') + std::string(table.columns.size(), 'r') +
              "}\n\\toprule\n";
    std::string caption = inLatex(inEnglish(text.caption()));
    if (shared) {
        caption += (caption.empty() ? "$n = " : ", $n = ") + std::to_string(*shared) + "$";
    }
    if (!caption.empty()) {
        result += std::string(table.down.size(), '&') + " \\multicolumn{" + std::to_string(table.columns.size()) +
                  "}{c}{" + caption + "} \\\\\n";
    }
    for (const Strings& line : lines) {
        result += joined(line, " & ") + (&line == &lines.front() ? " \\\\\n\\midrule\n" : " \\\\\n");
    }
    return result + "\\bottomrule\n\\end{tabular}\n";
}

Json jsonOfLevel(const FieldValue& level) {
    if (const double* number = std::get_if<double>(&level)) {
        return *number == std::round(*number) && std::abs(*number) < 0x1p53 ? Json(std::llround(*number))
                                                                            : Json(*number);
    }
    return level == FieldValue() ? Json() : Json(std::get<std::string>(level));
}

std::string csvTable(const ResultTable& table) {
    std::string result;
    CsvWriter csv([&result](std::string_view text) { result += text; });
    const Json lines = tableToJson(table);
    for (const auto& cell : lines.at(0).items()) {
        csv.text(cell.key());
    }
    csv.endRow();
    for (const Json& line : lines) {
        for (const Json& cell : line) {
            if (cell.is_number_float()) {
                csv.number(cell.get<double>());
            } else if (cell.is_string()) {
                csv.text(cell.get<std::string>());
            } else {
                csv.cell(cell.is_null() ? "" : toString(cell));
            }
        }
        csv.endRow();
    }
    csv.flush();
    return result;
}

} // namespace

TableText::TableText(const ResultTable& table) : table_(table) {
    for (std::size_t measure = 0; measure < table.measures.size(); ++measure) {
        scalings_.push_back(scalingOf(measure));
    }
}

TableText::Scaling TableText::scalingOf(std::size_t measure) const {
    double least = HUGE_VAL;
    double most = 0;
    bool isWhole = true;
    bool varies = false;
    for (const ResultTable::Row& row : table_.rows) {
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const auto& value = row.cells[column].value;
            if (!value || table_.columns[column].measure != measure) {
                continue;
            }
            least = value->mean == 0 ? least : std::min(least, std::abs(value->mean));
            most = std::max(most, std::abs(value->mean));
            isWhole = isWhole && value->mean == std::round(value->mean);
            varies = varies || value->deviation.value_or(0) != 0;
        }
    }
    const Unit unit = table_.measures[measure].quantity.unit;
    if (unit == Unit::Percent) {
        return {100, "%", 2, true};
    }
    Scaling scaling{.unit = unit == Unit::Seconds ? "s" : ""};
    if (unit == Unit::ByteCount) {
        const auto thousands = static_cast<std::size_t>(std::clamp(std::log10(std::max(most, 1.0)) / 3, 0.0, 4.0));
        scaling = {std::pow(1000, -static_cast<double>(thousands)),
                   std::array{"B", "kB", "MB", "GB", "TB"}.at(thousands)};
    }
    scaling.varies = varies;
    least *= scaling.factor;
    most *= scaling.factor;
    if (isWhole && !varies && scaling.factor == 1 && most < 1e12) {
        scaling.decimals = 0;
    } else if (most > 0 && most < 1e9 && least > 1e-3 && most < 1000 * least) {
        const int digits = unit == Unit::Plain ? 4 : 3;
        scaling.decimals = std::max(digits - 1 - static_cast<int>(std::floor(std::log10(least))), 0);
    }
    return scaling;
}

Text TableText::titleOf(std::size_t measure) const {
    const Text& title = table_.measures[measure].title;
    return scalings_[measure].unit.empty() ? title : Text::tr("%1 (%2)").arg(title).arg(scalings_[measure].unit);
}

Text TableText::caption() const {
    return table_.across && table_.measures.size() == 1 ? titleOf(0) : Text();
}

std::vector<Text> TableText::headings() const {
    Strings keys;
    std::ranges::transform(table_.down, std::back_inserter(keys), &Factor::key);
    std::vector<Text> result = labelsOfFields(keys);
    for (const ResultTable::Column& column : table_.columns) {
        std::vector<Text> parts;
        if (caption().empty()) {
            parts.push_back(titleOf(column.measure));
        }
        if (table_.across) {
            parts.push_back(table_.across->settingLabel(column.level));
        }
        result.push_back(listOf(parts));
    }
    return result;
}

std::string TableText::numbers(const ResultTable::Row& row, std::size_t column) const {
    const std::optional<MeanAndSpread>& value = row.cells[column].value;
    if (!value) {
        return "–";
    }
    const Scaling& scaling = scalings_[table_.columns[column].measure];
    const auto spell = [&scaling](double number, int digits) {
        return scaling.decimals ? formatFixed(number * scaling.factor, *scaling.decimals)
                                : formatRounded(number * scaling.factor, digits);
    };
    return spell(value->mean, 4) + (value->deviation && scaling.varies ? " ± " + spell(*value->deviation, 2) : "");
}

std::string TableText::count(const ResultTable::Cell& cell) {
    return std::to_string(cell.count) + (cell.missed == 0 ? "" : "/" + std::to_string(cell.count + cell.missed));
}

std::optional<std::size_t> TableText::sharedCount() const {
    std::set<std::size_t> counts;
    for (const ResultTable::Row& row : table_.rows) {
        for (const ResultTable::Cell& cell : row.cells) {
            if (cell.missed > 0 && cell.count + cell.missed > 1) {
                return std::nullopt;
            }
            counts.insert(cell.count);
        }
    }
    counts.erase(0);
    return counts.size() == 1 ? std::optional(*counts.begin()) : std::nullopt;
}

std::string formatTable(const ResultTable& table, TableFormat format) {
    if (format == TableFormat::Csv) {
        return csvTable(table);
    }
    return format == TableFormat::Latex ? latexTable(table) : markdownTable(table);
}

Json tableToJson(const ResultTable& table) {
    Json lines = Json::array();
    for (const ResultTable::Row& row : table.rows) {
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const ResultTable::Cell& cell = row.cells[column];
            Json line;
            for (std::size_t place = 0; place < table.down.size(); ++place) {
                line[table.down[place].key] = jsonOfLevel(table.down[place].levels[row.group.levels[place]]);
            }
            if (table.across) {
                line[table.across->key] = jsonOfLevel(table.across->levels[table.columns[column].level]);
            }
            line["result"] = table.measures[table.columns[column].measure].key;
            line["mean"] = cell.value ? Json(cell.value->mean) : Json();
            line["std"] = cell.value && cell.value->deviation ? Json(*cell.value->deviation) : Json();
            line["count"] = cell.count;
            line["missed"] = cell.missed;
            line["best"] = cell.isBest;
            lines.push_back(std::move(line));
        }
    }
    return lines;
}

} // namespace paceline
