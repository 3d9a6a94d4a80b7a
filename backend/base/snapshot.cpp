#include "base/snapshot.h"

#include "base/error.h"

#include <algorithm>

namespace paceline {

const Bytes* Archive::find(std::string_view name) const {
    const auto found = source_->find(key(name));
    return found == source_->end() ? nullptr : found->second.get();
}

void Archive::fixedBytes(std::string_view name, std::span<std::byte> bytes) const {
    if (!isRestoring() && columns_ != nullptr) {
        Bytes& column = columns_->saved[key(name)];
        column.insert(column.end(), bytes.begin(), bytes.end());
    } else if (!isRestoring()) {
        (*target_)[key(name)] = std::make_shared<const Bytes>(bytes.begin(), bytes.end());
    } else if (const Bytes* stored = find(name)) {
        if (stored->size() != bytes.size() * (columns_ != nullptr ? columns_->count : 1)) {
            throw Error(Text::tr("The checkpoint does not fit this run: “%1” has another size.").arg(key(name)));
        }
        std::ranges::copy(
            std::span(*stored).subspan(columns_ != nullptr ? columns_->row * bytes.size() : 0, bytes.size()),
            bytes.begin());
    }
}

void Archive::field(std::string_view name, std::string& text) const {
    if (const Bytes* stored = isRestoring() ? find(name) : nullptr) {
        text.resize(stored->size());
    }
    fixedBytes(name, std::as_writable_bytes(std::span(text)));
}

void Archive::field(std::string_view name, SharedBytes& bytes) const {
    if (isRestoring()) {
        const auto found = source_->find(key(name));
        bytes = found == source_->end() ? nullptr : found->second;
    } else if (bytes) {
        (*target_)[key(name)] = bytes;
    }
}

void Archive::field(std::string_view name, Snapshot& nested) const {
    const std::string prefix = key(name) + "/";
    if (!isRestoring()) {
        for (const auto& [inner, bytes] : nested) {
            (*target_)[prefix + inner] = bytes;
        }
        return;
    }
    nested.clear();
    for (auto it = source_->lower_bound(prefix); it != source_->end() && it->first.starts_with(prefix); ++it) {
        nested[it->first.substr(prefix.size())] = it->second;
    }
}

} // namespace paceline
