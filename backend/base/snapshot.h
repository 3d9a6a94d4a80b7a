#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace paceline {

using Bytes = std::vector<std::byte>;
/// Immutable, so that snapshots and messages share large values instead of copying them.
using SharedBytes = std::shared_ptr<const Bytes>;

template <typename T>
SharedBytes shareValues(std::span<const T> values) {
    const auto bytes = std::as_bytes(values);
    return std::make_shared<const Bytes>(bytes.begin(), bytes.end());
}

template <typename T>
std::span<const T> valuesIn(const Bytes& bytes) {
    return {reinterpret_cast<const T*>(bytes.data()), bytes.size() / sizeof(T)};
}

/// The whole state of something, as named fields. One serves a search trial, a pause and crash recovery alike.
using Snapshot = std::map<std::string, SharedBytes>;

class Archive;

/// What is stored as its bytes. A struct is not, as its members may come, go or change places.
template <typename T>
concept Scalar = std::is_arithmetic_v<T> || std::is_enum_v<T>;

template <typename T>
concept Persistent = requires(T& object, const Archive& archive) { object.persist(archive); };

/// Saves to a snapshot or restores from it, so that a class lists its state once, in `persist(Archive)`.
/// A field that the snapshot lacks keeps its value: that is how older checkpoints stay readable. For the same
/// reason a field's name and type never change once released.
class Archive {
public:
    static Archive saving(Snapshot& snapshot) { return {&snapshot, &snapshot, ""}; }
    static Archive restoring(const Snapshot& snapshot) { return {&snapshot, nullptr, ""}; }

    [[nodiscard]] bool isRestoring() const { return target_ == nullptr; }
    /// The same archive, with `name` put before the names of its fields.
    [[nodiscard]] Archive scope(std::string_view name) const {
        Archive inner = *this;
        inner.prefix_ = key(name) + "/";
        return inner;
    }

    template <Scalar T>
    void field(std::string_view name, T& value) const {
        fixedBytes(name, std::as_writable_bytes(std::span(&value, 1)));
    }

    template <Scalar T>
    void field(std::string_view name, std::vector<T>& values) const {
        if (const Bytes* stored = isRestoring() ? find(name) : nullptr) {
            values.resize(stored->size() / sizeof(T));
        }
        fixedBytes(name, std::as_writable_bytes(std::span(values)));
    }

    template <Persistent T>
    void field(std::string_view name, T& object) const {
        object.persist(scope(name));
    }

    /// As their `count`, and a column for each of their fields, which must all be scalars.
    template <Persistent T>
    void field(std::string_view name, std::vector<T>& rows) const {
        std::size_t count = rows.size();
        Archive row = scope(name);
        row.field("count", count);
        rows.resize(count);
        Columns columns{count};
        row.columns_ = &columns;
        for (; columns.row < count; ++columns.row) {
            rows[columns.row].persist(row);
        }
        for (auto& [column, bytes] : columns.saved) {
            (*target_)[column] = std::make_shared<const Bytes>(std::move(bytes));
        }
    }

    void field(std::string_view name, std::string& text) const;
    /// A null value is left out, and restored as null.
    void field(std::string_view name, SharedBytes& bytes) const;
    void field(std::string_view name, Snapshot& nested) const;
    /// Throws if the stored field has another size.
    void fixedBytes(std::string_view name, std::span<std::byte> bytes) const;

private:
    /// A list of structs while it is gone through.
    struct Columns {
        std::size_t count = 0;
        std::size_t row = 0;
        std::map<std::string, Bytes> saved;
    };

    Archive(const Snapshot* source, Snapshot* target, std::string prefix)
        : source_(source), target_(target), prefix_(std::move(prefix)) {}

    [[nodiscard]] std::string key(std::string_view name) const { return prefix_ + std::string(name); }
    [[nodiscard]] const Bytes* find(std::string_view name) const;

    const Snapshot* source_;
    Snapshot* target_;
    std::string prefix_;
    Columns* columns_ = nullptr;
};

Snapshot snapshotOf(Persistent auto& object) {
    Snapshot snapshot;
    object.persist(Archive::saving(snapshot));
    return snapshot;
}

void restore(Persistent auto& object, const Snapshot& snapshot) {
    object.persist(Archive::restoring(snapshot));
}

} // namespace paceline
