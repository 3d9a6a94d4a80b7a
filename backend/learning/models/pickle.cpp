#include "learning/models/pickle.h"

#include <cstring>
#include <stdexcept>

namespace paceline {
namespace {

/// A state dict takes about twenty for each tensor.
constexpr std::size_t mostPickledValues = 5'000'000;
constexpr std::size_t longestPickledName = 1000;
constexpr std::size_t mostPickledArguments = 16;

void requirePickle(bool holds) {
    if (!holds) {
        throw std::out_of_range("This is no pickle of weights.");
    }
}

} // namespace

std::string_view Unpickler::take(std::uint64_t size) {
    requirePickle(size <= rest_.size());
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return taken;
}

std::uint64_t Unpickler::takeNumber(std::size_t size) {
    std::uint64_t number = 0;
    std::memcpy(&number, std::to_address(take(size).begin()), std::min(size, sizeof number));
    return number;
}

std::string Unpickler::takeLine() {
    std::string line(take(rest_.find('\n')));
    take(1);
    return line;
}

void Unpickler::push(Pickled value) {
    requirePickle(values_.size() < mostPickledValues);
    stack_.push_back(&values_.emplace_back(std::move(value)));
}

std::vector<const Pickled*> Unpickler::pop(std::size_t count) {
    requirePickle(count <= stack_.size());
    std::vector<const Pickled*> items(stack_.end() - static_cast<std::ptrdiff_t>(count), stack_.end());
    stack_.resize(stack_.size() - count);
    return items;
}

std::vector<const Pickled*> Unpickler::popToMark() {
    const std::size_t mark = marks_.at(marks_.size() - 1);
    marks_.pop_back();
    return pop(stack_.size() - mark);
}

void Unpickler::addToTop(const std::vector<const Pickled*>& items) {
    if (top().kind == Pickled::Kind::Sequence || top().kind == Pickled::Kind::Dict) {
        top().items.insert(top().items.end(), items.begin(), items.end());
    }
}

bool Unpickler::readConstant(char code) {
    const auto integer = [this](auto value) { push({Pickled::Kind::Integer, static_cast<std::int64_t>(value)}); };
    const auto text = [this](std::size_t size) { push({Pickled::Kind::Text, 0, std::string(take(takeNumber(size)))}); };
    switch (code) {
    case 'K': integer(takeNumber(1)); break;
    case 'M': integer(takeNumber(2)); break;
    case 'J': integer(static_cast<std::int32_t>(takeNumber(4))); break;
    case '\x8A': integer(takeNumber(takeNumber(1))); break;
    case 'U':
    case 'C':
    case '\x8C': text(1); break;
    case 'T':
    case 'B':
    case 'X': text(4); break;
    case '\x8D':
    case '\x8E':
    case '\x96': text(8); break;
    case 'G': take(8); [[fallthrough]]; // A float, and then None, True and False.
    case 'N':
    case '\x88':
    case '\x89': push({}); break;
    default: return false;
    }
    return true;
}

bool Unpickler::readContainer(char code) {
    switch (code) {
    case '(': marks_.push_back(stack_.size()); break;
    case '}': push({Pickled::Kind::Dict}); break;
    case ']':
    case ')':
    case '\x8F': push({Pickled::Kind::Sequence}); break;
    case 't':
    case '\x91': push({.kind = Pickled::Kind::Sequence, .items = popToMark()}); break;
    case '\x85':
    case '\x86':
    case '\x87': push({.kind = Pickled::Kind::Sequence, .items = pop(code - '\x84')}); break;
    case 'a': addToTop(pop(1)); break;
    case 's': addToTop(pop(2)); break;
    case 'e':
    case 'u':
    case '\x90': addToTop(popToMark()); break;
    default: return false;
    }
    return true;
}

bool Unpickler::readMemo(char code) {
    switch (code) {
    case 'q': memo_[takeNumber(1)] = &top(); break;
    case 'r': memo_[takeNumber(4)] = &top(); break;
    case '\x94': memo_.emplace(memo_.size(), &top()); break;
    case 'h': stack_.push_back(memo_.at(takeNumber(1))); break;
    case 'j': stack_.push_back(memo_.at(takeNumber(4))); break;
    case '\x80': take(1); break; // The protocol, and then the length of a frame.
    case '\x95': take(8); break;
    default: return false;
    }
    return true;
}

bool Unpickler::readCall(char code) {
    const auto nameOf = [](const Pickled* value) { return value->text.substr(0, longestPickledName); };
    const auto argumentsOf = [](const Pickled* tuple) {
        return tuple->items.size() > mostPickledArguments ? std::vector<const Pickled*>() : tuple->items;
    };
    if (code == 'c') {
        const std::string module = takeLine();
        push({Pickled::Kind::Global, 0, module + "." + takeLine()});
    } else if (code == '\x93') {
        const auto names = pop(2);
        push({Pickled::Kind::Global, 0, nameOf(names[0]) + "." + nameOf(names[1])});
    } else if (code == 'R' || code == '\x81' || code == '\x92') {
        const auto call = pop(code == '\x92' ? 3 : 2);
        push(call[0]->text == "collections.OrderedDict"
                 ? Pickled{Pickled::Kind::Dict}
                 : Pickled{Pickled::Kind::Call, 0, nameOf(call[0]), argumentsOf(call[1])});
    } else if (code == 'Q') {
        push({.kind = Pickled::Kind::Reference, .items = argumentsOf(pop(1).front())});
    } else if (code == 'b' || code == '0') { // An object's attributes, or what is dropped.
        pop(1);
    } else {
        return false;
    }
    return true;
}

const Pickled& Unpickler::load() {
    memo_.clear();
    for (char code = take(1).front(); code != '.'; code = take(1).front()) {
        requirePickle(readMemo(code) || readConstant(code) || readContainer(code) || readCall(code));
    }
    return *pop(1).front();
}

} // namespace paceline
