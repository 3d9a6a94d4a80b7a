#include "base/numbers.h"
#include "data/formats/json/json_table.h"
#include "data/formats/json/json_values.h"
#include "data/io/file_names.h"
#include "data/table/labels.h"

#include <algorithm>

// Tables in JSON: a list of records, JSON Lines, the layouts of pandas, and the federated one of LEAF.
namespace paceline {
namespace json {
namespace {

using Kind = JsonTree::Kind;
using Node = JsonTree::Node;

/// The rows that one object holds, each made of named nodes.
struct Layout {
    std::size_t rows = 0;
    std::function<void(std::size_t row, const LeafVisitor&)> visit;
    std::vector<Text> notes;
    bool isLeaf = false;
    /// The rows are arrays, of which the first may be a header.
    bool isNameless = false;
};

void visitAs(std::string_view name, const Node& node, const LeafVisitor& visit) {
    std::string path(name);
    node.visitLeaves(path, visit);
}

Layout layoutOfRecords(const std::vector<Node>& records) {
    return {.rows = records.size(),
            .visit = [records](std::size_t row, const LeafVisitor& visit) { visitAs("", records[row], visit); },
            .isNameless = !records.empty() && records.front().kind() == Kind::Array};
}

Layout layoutOfLeaf(const Path& file, const Node& users) {
    std::vector<std::tuple<std::string_view, Node, std::optional<Node>>> rows;
    for (const Node& user : users.children()) {
        const auto listOf = [&user](std::string_view name) {
            const std::optional<Node> list = user.find(name, Kind::Array);
            return list ? list->children() : std::vector<Node>();
        };
        const std::vector<Node> x = listOf("x");
        const std::vector<Node> y = listOf("y");
        if (x.size() != y.size() && !y.empty()) {
            throw errorIn(file, Text::tr("The user “%1” has %2 rows in x, but %3 labels in y.")
                                    .arg(user.key())
                                    .arg(x.size())
                                    .arg(y.size()));
        }
        for (std::size_t i = 0; i < x.size(); ++i) {
            rows.emplace_back(user.key(), x[i], y.empty() ? std::nullopt : std::optional(y[i]));
        }
    }
    const auto visitRow = [rows](std::size_t row, const LeafVisitor& visit) {
        const auto& [user, x, y] = rows[row];
        visit(leafClientColumn, user);
        visitAs("x", x, visit);
        if (y) {
            visitAs("y", *y, visit);
        }
    };
    return {.rows = rows.size(), .visit = visitRow, .isLeaf = true};
}

/// As pandas writes orient="split".
Layout layoutOfSplit(const Path& file, const std::vector<Node>& names, const std::vector<Node>& rows) {
    const auto visitRow = [=](std::size_t row, const LeafVisitor& visit) {
        const std::vector<Node> cells = rows[row].children();
        if (cells.size() != names.size()) {
            throw errorIn(file, Text::tr("Row %1 has %2 cells, but there are %3 columns.")
                                    .arg(row + 1)
                                    .arg(cells.size())
                                    .arg(names.size()));
        }
        for (std::size_t i = 0; i < cells.size(); ++i) {
            visitAs(names[i].text(), cells[i], visit);
        }
    };
    return {.rows = rows.size(), .visit = visitRow};
}

/// Each member is a column: a list, or as pandas writes by default, an object by the rows' numbers.
std::optional<Layout> layoutOfColumns(const std::vector<Node>& members) {
    std::vector<std::vector<Node>> columns;
    for (const Node& member : members) {
        columns.push_back(member.children());
        if (member.kind() == Kind::Leaf ||
            !std::ranges::equal(columns.back(), columns.front(), {}, &Node::key, &Node::key)) {
            return std::nullopt;
        }
    }
    const auto areNumbered = [](const std::vector<Node>& nodes) {
        return std::ranges::all_of(nodes, [](const Node& node) { return parseInteger(node.key()).has_value(); });
    };
    const std::vector<Node>& rows = columns.front();
    const bool areColumns =
        areNumbered(members) == areNumbered(rows) ? rows.size() >= members.size() : areNumbered(rows);
    if (members.front().kind() == Kind::Object && !areColumns) {
        return std::nullopt;
    }
    const auto visitRow = [members, columns](std::size_t row, const LeafVisitor& visit) {
        for (std::size_t i = 0; i < members.size(); ++i) {
            visitAs(members[i].key(), columns[i][row], visit);
        }
    };
    return Layout{.rows = rows.size(), .visit = visitRow};
}

/// The longest list of records among the members.
std::optional<Layout> layoutOfList(const std::vector<Node>& members) {
    std::vector<Node> longest;
    std::string_view name;
    for (const Node& member : members) {
        std::vector<Node> list = member.kind() == Kind::Array ? member.children() : std::vector<Node>();
        if (list.size() > longest.size() && std::ranges::count(list, Kind::Leaf, &Node::kind) == 0) {
            longest = std::move(list);
            name = member.key();
        }
    }
    if (longest.empty()) {
        return std::nullopt;
    }
    Layout layout = layoutOfRecords(longest);
    std::vector<std::string> others;
    for (const Node& member : members) {
        others.insert(others.end(), member.key() == name ? 0 : 1, std::string(member.key()));
    }
    layout.notes.push_back(Text::tr("The rows are those in “%1”.").arg(name));
    noteNames(layout.notes, Text::tr("The other members are left out: %1."), others);
    return layout;
}

Layout layoutOf(const Path& file, const Node& root) {
    const std::vector<Node> members = root.children();
    if (const auto users = root.find("user_data", Kind::Object)) {
        return layoutOfLeaf(file, *users);
    }
    if (const auto names = root.find("columns", Kind::Array), rows = root.find("data", Kind::Array); names && rows) {
        return layoutOfSplit(file, names->children(), rows->children());
    }
    std::optional<Layout> layout = members.size() > 1 ? layoutOfColumns(members) : std::nullopt;
    layout = layout ? layout : layoutOfList(members);
    layout = layout || members.size() != 1 ? layout : layoutOfColumns(members);
    const bool areRecords = std::ranges::count(members, Kind::Object, &Node::kind) == std::ssize(members);
    return layout ? *layout : layoutOfRecords(areRecords ? members : std::vector{root});
}

Source readObject(const DataInput& input, const Node& root) {
    const Layout layout = layoutOf(input.path, root);
    const OpenRecords open = [&layout](const ReadProgress& /*progress*/) {
        return [&layout, row = std::size_t{0}](const LeafVisitor& visit) mutable -> std::int64_t {
            if (row == layout.rows) {
                return 0;
            }
            layout.visit(row, visit);
            return static_cast<std::int64_t>(++row);
        };
    };
    sheet::Sheet sheet = sheetOfRecords(input.path, open, input.options);
    sheet.notes = layout.notes;
    sheet.names.resize(layout.isNameless ? 0 : sheet.names.size());
    sheet.client = layout.isLeaf ? leafClientColumn : "";
    sheet.label = layout.isLeaf ? "y" : "";
    return readSheet(sheet, input.options);
}

Source readJson(const DataInput& input) {
    JsonTree first;
    JsonTree second;
    std::optional<JsonValues> start(std::in_place, input.path, input.options.encoding, input.options.progress);
    if (!start->next(first)) {
        throw errorIn(input.path, Text::tr("The file has no rows."));
    }
    if (first.root().kind() == Kind::Object && !start->isInArray() && !start->next(second)) {
        start.reset();
        return readObject(input, first.root());
    }
    const OpenRecords open = [&input](const ReadProgress& progress) {
        const auto values = std::make_shared<JsonValues>(input.path, input.options.encoding, progress);
        return [values, tree = JsonTree(), last = std::int64_t{0}](const LeafVisitor& visit) mutable -> std::int64_t {
            if (!values->next(tree)) {
                return 0;
            }
            visitAs("", tree.root(), visit);
            return last = std::max(values->line(), last + 1); // On one long line, the records are counted.
        };
    };
    sheet::Sheet sheet = sheetOfRecords(input.path, open, input.options);
    sheet.names.resize(first.root().kind() == Kind::Array ? 0 : sheet.names.size());
    return readSheet(sheet, input.options);
}

bool isJson(const DataInput& input) {
    std::string start = input.text().value_or("").substr(0, 4096);
    std::erase_if(start, [](unsigned char c) { return c <= ' '; });
    if (hasExtension(input.path, ".json") || hasExtension(input.path, ".jsonl")) {
        return input.options.format.empty() || start.starts_with('{') || start.starts_with('[');
    }
    return !input.options.firstRules && (start.starts_with("{\"") || start.starts_with("[{\""));
}

} // namespace
} // namespace json

Format jsonFormat() {
    return sheet::formatOfSheets("json", json::isJson, json::readJson, true);
}

} // namespace paceline
