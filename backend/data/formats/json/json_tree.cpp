#include "data/formats/json/json_tree.h"

#include "base/json.h"
#include "base/spelling.h"

#include <nlohmann/json.hpp>

namespace paceline {
namespace {

std::string withoutNonFinite(std::string_view text) {
    std::string finite;
    for (bool isInString = false; !text.empty();) {
        std::size_t word = 0;
        for (const std::string_view name : {"NaN", "Infinity", "-Infinity"}) {
            word = !isInString && text.starts_with(name) ? name.size() : word;
        }
        const std::string_view taken = text.substr(0, word > 0 ? word : (text.front() == '\\' ? 2 : 1));
        finite += word > 0 ? "null" : taken;
        isInString = isInString != (taken == "\"");
        text.remove_prefix(taken.size());
    }
    return finite;
}

} // namespace

class JsonTree::Builder final : public Json::json_sax_t {
public:
    explicit Builder(JsonTree& tree) : tree_(tree) {}

    bool null() override { return add(Kind::Leaf, ""); }
    bool boolean(bool value) override { return add(Kind::Leaf, value ? "true" : "false"); }
    bool number_integer(std::int64_t value) override { return add(Kind::Leaf, std::to_string(value)); }
    bool number_unsigned(std::uint64_t value) override { return add(Kind::Leaf, std::to_string(value)); }
    bool number_float(double /*value*/, const std::string& text) override {
        // The lexer has put the locale's decimal sign into it.
        std::string plain = text;
        std::ranges::replace(plain, ',', '.');
        return add(Kind::Leaf, plain);
    }
    bool string(std::string& text) override { return add(Kind::Leaf, trimmed(text)); }
    bool binary(Json::binary_t& /*bytes*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Kind::Object); }
    bool end_object() override { return close(); }
    bool start_array(std::size_t /*size*/) override { return open(Kind::Array); }
    bool end_array() override { return close(); }

    bool key(std::string& name) override {
        tree_.texts_ += name;
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& token, const Json::exception& /*error*/) override {
        constexpr std::size_t shown = 30;
        problem = Text::tr("This is not valid JSON, at “%1”.")
                      .arg(token.substr(token.size() - std::min(token.size(), shown)));
        return false;
    }

    Text problem;

private:
    bool add(Kind kind, std::string_view text) {
        const auto keyEnd = static_cast<std::uint32_t>(tree_.texts_.size());
        tree_.texts_ += text;
        tree_.tokens_.push_back({kind, keyEnd, static_cast<std::uint32_t>(tree_.texts_.size()),
                                 static_cast<std::uint32_t>(tree_.tokens_.size() + 1)});
        return true;
    }

    bool open(Kind kind) {
        constexpr std::size_t deepest = 64;
        open_.push_back(tree_.tokens_.size());
        if (open_.size() > deepest) {
            problem = Text::tr("It is nested more than %1 deep.").arg(deepest);
        }
        return problem.empty() && add(kind, "");
    }

    bool close() {
        tree_.tokens_[open_.back()].end = static_cast<std::uint32_t>(tree_.tokens_.size());
        open_.pop_back();
        return true;
    }

    JsonTree& tree_;
    std::vector<std::size_t> open_;
};

Text JsonTree::parse(std::string_view text) {
    tokens_.clear();
    texts_.clear();
    Builder builder(*this);
    const bool mayBeNonFinite =
        text.find("NaN") != std::string_view::npos || text.find("Infinity") != std::string_view::npos;
    const std::string finite = mayBeNonFinite ? withoutNonFinite(text) : "";
    Json::sax_parse(mayBeNonFinite ? std::string_view(finite) : text, &builder);
    return builder.problem;
}

std::string_view JsonTree::Node::key() const {
    const std::size_t start = index_ == 0 ? 0 : tree_->tokens_[index_ - 1].textEnd;
    return std::string_view(tree_->texts_).substr(start, tree_->tokens_[index_].keyEnd - start);
}

std::string_view JsonTree::Node::text() const {
    const Token& token = tree_->tokens_[index_];
    return std::string_view(tree_->texts_).substr(token.keyEnd, token.textEnd - token.keyEnd);
}

std::vector<JsonTree::Node> JsonTree::Node::children() const {
    std::vector<Node> nodes;
    for (std::uint32_t child = index_ + 1; child < tree_->tokens_[index_].end; child = tree_->tokens_[child].end) {
        nodes.emplace_back(*tree_, child);
    }
    return nodes;
}

std::optional<JsonTree::Node> JsonTree::Node::find(std::string_view name, Kind wanted) const {
    for (const Node& child : children()) {
        if (child.key() == name && child.kind() == wanted) {
            return child;
        }
    }
    return std::nullopt;
}

void JsonTree::Node::visitLeaves(std::string& path, const LeafVisitor& visit) const {
    if (kind() == Kind::Leaf) {
        visit(path, text());
    }
    const std::size_t length = path.size();
    for (std::size_t number = 0; const Node& child : children()) {
        path += length == 0 ? "" : ".";
        path += kind() == Kind::Object ? std::string(child.key()) : std::to_string(++number);
        child.visitLeaves(path, visit);
        path.resize(length);
    }
}

} // namespace paceline
