#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <string>
#include <vector>

namespace paceline {

/// What a pickle describes. A call stays a description: nothing is imported, and nothing runs.
struct Pickled {
    enum class Kind {
        Other,
        Integer,
        Text,
        Sequence,
        Dict,      ///< Its items are keys and values in turn.
        Global,    ///< Its text is as in collections.OrderedDict.
        Call,      ///< Its text names the function, and its items are the arguments.
        Reference, ///< Its items say what is kept outside the pickle.
    };

    Kind kind = Kind::Other;
    std::int64_t integer = 0;
    std::string text;
    std::vector<const Pickled*> items;
};

/// Reads Python's protocols 2 to 5, as its module pickletools describes them.
class Unpickler {
public:
    explicit Unpickler(std::string_view bytes) : rest_(bytes) {}

    /// The next pickle, which lives as long as this. Throws std::out_of_range if it is damaged.
    const Pickled& load();
    /// The bytes that come next.
    std::string_view take(std::uint64_t size);
    std::uint64_t takeNumber(std::size_t size);
    /// All that have been read so far.
    [[nodiscard]] const std::deque<Pickled>& values() const { return values_; }

private:
    /// Each is false if `code` is not one of its own.
    bool readConstant(char code);
    bool readContainer(char code);
    bool readMemo(char code);
    bool readCall(char code);

    void push(Pickled value);
    Pickled& top() { return *stack_.at(stack_.size() - 1); }
    std::vector<const Pickled*> pop(std::size_t count);
    std::vector<const Pickled*> popToMark();
    void addToTop(const std::vector<const Pickled*>& items);
    std::string takeLine();

    std::string_view rest_;
    std::deque<Pickled> values_;
    std::vector<Pickled*> stack_;
    std::vector<std::size_t> marks_;
    std::map<std::uint64_t, Pickled*> memo_;
};

} // namespace paceline
