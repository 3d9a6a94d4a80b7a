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

/// Saves to a snapshot or restores from it, so that a class lists its state once, in `persist(Archive)`.
/// A field that the snapshot lacks keeps its value: that is how older checkpoints stay readable. For the same
/// reason a field's name and layout never change once released.
class Archive {
public:
    static Archive saving(Snapshot& snapshot) { return {&snapshot, &snapshot, ""}; }
    static Archive restoring(const Snapshot& snapshot) { return {&snapshot, nullptr, ""}; }

    [[nodiscard]] bool isRestoring() const { return target_ == nullptr; }
    /// The same archive, with `name` put before the names of its fields.
    [[nodiscard]] Archive scope(std::string_view name) const { return {source_, target_, key(name) + "/"}; }

    template <typename T>
        requires std::is_trivially_copyable_v<T>
    void field(std::string_view name, T& value) const {
        fixedBytes(name, std::as_writable_bytes(std::span(&value, 1)));
    }

    template <typename T>
        requires std::is_trivially_copyable_v<T>
    void field(std::string_view name, std::vector<T>& values) const {
        if (const Bytes* stored = isRestoring() ? find(name) : nullptr) {
            values.resize(stored->size() / sizeof(T));
        }
        fixedBytes(name, std::as_writable_bytes(std::span(values)));
    }

    void field(std::string_view name, std::string& text) const;
    /// A null value is left out, and restored as null.
    void field(std::string_view name, SharedBytes& bytes) const;
    void field(std::string_view name, Snapshot& nested) const;
    /// Throws if the stored field has another size.
    void fixedBytes(std::string_view name, std::span<std::byte> bytes) const;

private:
    Archive(const Snapshot* source, Snapshot* target, std::string prefix)
        : source_(source), target_(target), prefix_(std::move(prefix)) {}

    [[nodiscard]] std::string key(std::string_view name) const { return prefix_ + std::string(name); }
    [[nodiscard]] const Bytes* find(std::string_view name) const;

    const Snapshot* source_;
    Snapshot* target_;
    std::string prefix_;
};

template <typename Persistent>
Snapshot snapshotOf(Persistent& object) {
    Snapshot snapshot;
    object.persist(Archive::saving(snapshot));
    return snapshot;
}

template <typename Persistent>
void restore(Persistent& object, const Snapshot& snapshot) {
    object.persist(Archive::restoring(snapshot));
}

} // namespace paceline
