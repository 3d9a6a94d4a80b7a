#pragma once

#include "user_code/code_files.h"

#include <nlohmann/json.hpp>

namespace paceline {

/// The code of a command at one moment, in one file: the contents one after the other, their list as JSON, and the
/// length of that.
class CodePack {
public:
    struct Entry {
        Path name;
        std::uint64_t offset = 0;
        std::uint64_t bytes = 0;
        std::string digest;
        bool isExecutable = false;
        /// Where it points, if it is a symbolic link.
        Path link;
    };

    static void write(const Path& file, const Strings& command, const Path& folder, CodeUse use);
    /// Throws InputError if it is damaged.
    explicit CodePack(Path file);

    /// Whether the file at its first place is still the same.
    [[nodiscard]] bool isUnchanged(const Entry& entry) const;
    /// Nothing may be at `target`. Throws InputError if the content is damaged.
    void extract(const Entry& entry, const Path& target) const;

    Path root;
    /// Where the command runs, which may be outside the root.
    Path folder;
    /// See CodeFiles::script.
    Path script;
    std::vector<Entry> entries;
    /// The sourceRecord() of that moment.
    Json record;

private:
    [[noreturn]] void refuseDamage() const;

    Path file_;
};

} // namespace paceline
