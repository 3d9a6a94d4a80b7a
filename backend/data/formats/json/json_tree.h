#pragma once

#include "base/text.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace paceline {

/// Told each number or string of a record, with its path, such as address.town or x.1.
using LeafVisitor = std::function<void(const std::string& path, std::string_view text)>;

/// One JSON value, in little more memory than its text, with its members in order and its numbers as they are written.
class JsonTree {
public:
    enum class Kind : std::uint8_t { Leaf, Object, Array };

    class Node {
    public:
        Node(const JsonTree& tree, std::uint32_t index) : tree_(&tree), index_(index) {}

        [[nodiscard]] Kind kind() const { return tree_->tokens_[index_].kind; }
        /// Its name in the object that holds it.
        [[nodiscard]] std::string_view key() const;
        /// Of a leaf. Empty for null.
        [[nodiscard]] std::string_view text() const;
        [[nodiscard]] std::vector<Node> children() const;
        [[nodiscard]] std::optional<Node> find(std::string_view name, Kind wanted) const;
        /// `path` is that of this node, and is as it was afterwards.
        void visitLeaves(std::string& path, const LeafVisitor& visit) const;

    private:
        const JsonTree* tree_;
        std::uint32_t index_;
    };

    static constexpr std::size_t longestText = std::size_t{1} << 30U;

    /// Replaces the tree. Returns what is wrong with the text, if anything. NaN and Infinity, which Python writes,
    /// are null.
    [[nodiscard]] Text parse(std::string_view text);
    [[nodiscard]] Node root() const { return {*this, 0}; }

private:
    class Builder;

    /// Its key and its text follow those of the token before it in `texts_`.
    struct Token {
        Kind kind;
        std::uint32_t keyEnd;
        std::uint32_t textEnd;
        /// The token after all that it holds.
        std::uint32_t end;
    };

    std::vector<Token> tokens_;
    std::string texts_;
};

} // namespace paceline
