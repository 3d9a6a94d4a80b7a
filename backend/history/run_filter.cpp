#include "history/run_filter.h"

#include "base/numbers.h"
#include "base/spelling.h"
#include "experiment/schema.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace paceline {
namespace {

constexpr std::size_t longestFilter = 1000;
constexpr std::string_view endsOfName = " \t<>=!~:\"'";
/// The longer come first, so that >= is not read as >.
constexpr std::array<std::string_view, 9> relations = {">=", "<=", "!=", "==", "=", ">", "<", "~", ":"};

/// A word, or anything between quotes.
std::string takeWord(std::string_view& rest) {
    const bool quoted = rest.size() > 1 && (rest[0] == '"' || rest[0] == '\'') && rest.find(rest[0], 1) != rest.npos;
    const std::size_t end = quoted ? rest.find(rest[0], 1) : std::min(rest.find_first_of(" \t"), rest.size());
    const std::string word(quoted ? rest.substr(1, end - 1) : rest.substr(0, end));
    rest = trimmed(rest.substr(std::min(end + 1, rest.size())));
    return word;
}

std::optional<double> typedNumber(std::string text) {
    const bool isPercent = text.ends_with('%');
    text.resize(text.size() - (isPercent ? 1 : 0));
    std::ranges::replace(text, ',', '.');
    const auto number = parseReal(text);
    return number && isPercent ? *number / 100 : number;
}

std::vector<std::string> filterableNames() {
    std::vector<std::string> names;
    for (const Section& section : schema()) {
        std::ranges::transform(section.options, std::back_inserter(names), &Option::key);
    }
    std::ranges::copy(knownFieldNames(), std::back_inserter(names));
    return names;
}

/// The field called `word`, or else those that end so: `lr` is optimizer.lr, server.lr or sparse.lr.
std::vector<FieldReader> fieldsMeantBy(const std::string& word) {
    const std::vector<std::string> names = filterableNames();
    for (const std::string& name : {word == "tag" ? "tags" : word, word + ".kind", word + ".source"}) {
        if (std::ranges::count(names, name) > 0) {
            return {FieldReader(name)};
        }
    }
    std::vector<FieldReader> fields;
    for (const std::string& name : names) {
        if (name.ends_with("." + word)) {
            fields.emplace_back(name);
        }
    }
    return fields;
}

bool satisfies(std::partial_ordering order, std::string_view relation) {
    if (relation == "!=") {
        return order != 0;
    }
    return (order == 0 && relation != "<" && relation != ">") || (order < 0 && relation[0] == '<') ||
           (order > 0 && relation[0] == '>');
}

std::string searchedText(const RunRecord& run) {
    return joined({run.name, "#" + std::to_string(run.id), run.method, nameOf(run.status), labelOf(run.status).str(),
                   joined(run.tags, "\n"), run.notes, run.studyName, run.variant},
                  "\n");
}

} // namespace

RunFilter::RunFilter(std::string_view text, CaseFolder fold) : fold_(fold) {
    bool startsAlternative = true;
    for (std::string_view rest = trimmed(text.substr(0, longestFilter)); !rest.empty();) {
        const bool negated = rest.size() > 1 && rest[0] == '-' && rest[1] != ' ';
        rest.remove_prefix(negated ? 1 : 0);
        const bool quoted = rest[0] == '"' || rest[0] == '\'';
        std::optional<Term> term = takeCondition(rest);
        if (!term) {
            term = Term{.text = fold(takeWord(rest))};
            if (!quoted && !alternatives_.empty() && (term->text == "and" || term->text == "or")) {
                startsAlternative = term->text == "or";
                continue;
            }
        }
        term->negated = negated;
        if (std::exchange(startsAlternative, false)) {
            alternatives_.emplace_back();
        }
        alternatives_.back().push_back(std::move(*term));
    }
}

std::optional<RunFilter::Term> RunFilter::takeCondition(std::string_view& rest) {
    std::string_view after = rest;
    const bool quoted = rest[0] == '"' || rest[0] == '\'';
    const std::string word = quoted ? takeWord(after) : std::string(rest.substr(0, rest.find_first_of(endsOfName)));
    after = quoted ? after : trimmed(rest.substr(word.size()));
    const auto* relation = std::ranges::find_if(relations, [&](std::string_view r) { return after.starts_with(r); });
    if (word.empty() || relation == relations.end()) {
        return std::nullopt;
    }
    std::vector<FieldReader> fields = fieldsMeantBy(word);
    fields = fields.empty() ? fieldsMeantBy(lowercase(word)) : fields;
    after = trimmed(after.substr(relation->size()));
    if (fields.empty() || after.empty()) {
        doubt_ = !fields.empty() ? Text::tr("The condition on %1 lacks a value.").arg(word)
                                 : Text::tr("No run has a setting or result “%1”.")
                                       .arg(abbreviated(word))
                                       .then(didYouMean(word, filterableNames()));
        return std::nullopt;
    }
    rest = after;
    std::string value = takeWord(rest);
    // As in a variant's name: "lr=0.1, seed=2".
    value.resize(value.size() - (value.ends_with(',') ? 1 : 0));
    return Term{std::move(fields), lowercase(word) == "tag" || lowercase(word) == "tags", std::string(*relation),
                fold_(value), typedNumber(value)};
}

bool RunFilter::holds(const Term& term, const RunRecord& run) const {
    if (term.fields.empty()) {
        return fold_(searchedText(run)).find(term.text) != std::string::npos;
    }
    if (term.isTag && term.relation != "~") {
        const auto isMeant = [&](const std::string& tag) { return fold_(tag) == term.text; };
        return std::ranges::any_of(run.tags, isMeant) == (term.relation != "!=");
    }
    FieldValue value;
    for (auto field = term.fields.begin(); field != term.fields.end() && value.index() == 0; ++field) {
        value = (*field)(run);
    }
    if (const double* number = std::get_if<double>(&value)) {
        // 88% is meant to equal 0.88, whatever the division has rounded.
        const bool same = term.number && std::abs(*number - *term.number) <= 1e-14 * std::abs(*number);
        return term.number &&
               satisfies(same ? std::partial_ordering::equivalent : *number <=> *term.number, term.relation);
    }
    const std::string* text = std::get_if<std::string>(&value);
    if (text == nullptr) {
        return false;
    }
    return term.relation == "~" ? fold_(*text).find(term.text) != std::string::npos
                                : satisfies(fold_(*text) <=> term.text, term.relation);
}

bool RunFilter::accepts(const RunRecord& run) const {
    return empty() || std::ranges::any_of(alternatives_, [&](const std::vector<Term>& terms) {
               return std::ranges::all_of(terms, [&](const Term& term) { return holds(term, run) != term.negated; });
           });
}

} // namespace paceline
