#include "user_code/code_pack.h"

#include "base/error.h"
#include "base/file_reading.h"
#include "base/safe_text.h"
#include "base/sha256.h"
#include "user_code/code_record.h"

#include <fstream>

namespace paceline {
namespace {

/// Returns the digest of the file, whose pieces also go to `use`.
std::string digestWhileReading(const Path& file, const std::function<void(std::string_view)>& use) {
    Sha256 hash;
    readInPieces(file, [&](std::string_view piece) {
        hash.addAll(piece);
        use(piece);
    });
    return hash.hex();
}

bool hasExecuteBit(const Path& file) {
    using enum std::filesystem::perms;
    return (std::filesystem::status(file).permissions() & owner_exec) != none;
}

} // namespace

void CodePack::write(const Path& file, const Strings& command, const Path& folder, CodeUse use) {
    const CodeFiles code = codeOf(command, folder, use);
    AtomicFile output(file);
    Json list = Json::array();
    for (const CodeFile& each : code.files) {
        const Path original = code.root / each.name;
        Json entry = {{"name", storablePath(each.name)}};
        if (each.isLink) {
            entry["link"] = storablePath(std::filesystem::read_symlink(original));
        } else {
            std::uint64_t bytes = 0;
            const std::string digest = digestWhileReading(original, [&](std::string_view piece) {
                output.write(piece);
                bytes += piece.size();
            });
            entry.update({{"bytes", bytes}, {"sha256", digest}, {"executable", hasExecuteBit(original)}});
        }
        list.push_back(std::move(entry));
    }
    const std::string index = toString({{"root", storablePath(code.root)},
                                        {"folder", storablePath(std::filesystem::canonical(folder))},
                                        {"script", storablePath(code.script)},
                                        {"files", list},
                                        {"record", sourceRecord(command, folder)}});
    const std::uint64_t length = index.size();
    output.write(index);
    output.write(std::as_bytes(std::span(&length, 1)));
    output.commit();
}

CodePack::CodePack(Path file) : file_(std::move(file)) {
    std::ifstream input(file_, std::ios::binary);
    std::uint64_t length = 0;
    input.seekg(-std::streamoff{sizeof length}, std::ios::end).read(reinterpret_cast<char*>(&length), sizeof length);
    if (!input || length > std::filesystem::file_size(file_)) {
        refuseDamage();
    }
    std::string text(length, '\0');
    input.seekg(-static_cast<std::streamoff>(length + sizeof length), std::ios::end)
        .read(text.data(), std::ssize(text));
    try {
        const Json index = Json::parse(text);
        root = storedPath(index.at("root"));
        folder = storedPath(index.at("folder"));
        script = storedPath(index.at("script"));
        record = index.at("record");
        std::uint64_t offset = 0;
        for (const Json& entry : index.at("files")) {
            entries.push_back({storedPath(entry.at("name")), offset, entry.value("bytes", std::uint64_t{0}),
                               entry.value("sha256", ""), entry.value("executable", false),
                               storedPath(entry.value("link", ""))});
            offset += entries.back().bytes;
            if (const Path& name = entries.back().name; name.is_absolute() || std::ranges::count(name, "..") > 0) {
                refuseDamage();
            }
        }
    } catch (const Json::exception&) {
        refuseDamage();
    }
}

bool CodePack::isUnchanged(const Entry& entry) const {
    const Path original = root / entry.name;
    std::error_code missing;
    if (!entry.link.empty()) {
        return std::filesystem::read_symlink(original, missing) == entry.link;
    }
    return std::filesystem::file_size(original, missing) == entry.bytes &&
           digestWhileReading(original, [](std::string_view) {}) == entry.digest;
}

void CodePack::extract(const Entry& entry, const Path& target) const {
    if (!entry.link.empty()) {
        std::filesystem::create_symlink(entry.link, target);
        return;
    }
    std::ifstream input(file_, std::ios::binary);
    input.seekg(static_cast<std::streamoff>(entry.offset));
    std::ofstream output(target, std::ios::binary);
    Sha256 hash;
    std::string piece;
    for (std::uint64_t left = entry.bytes; left > 0 && input; left -= piece.size()) {
        piece.resize(std::min<std::uint64_t>(left, 1U << 20U));
        input.read(piece.data(), std::ssize(piece));
        hash.addAll(piece);
        output << piece;
    }
    if (!output.flush()) {
        throw Error(lastFileFailure(target));
    }
    if (hash.hex() != entry.digest) {
        refuseDamage();
    }
    if (entry.isExecutable) {
        std::filesystem::permissions(target, std::filesystem::perms::owner_exec, std::filesystem::perm_options::add);
    }
}

void CodePack::refuseDamage() const {
    throw InputError(Text::tr("The run's copy of its code, “%1”, is damaged.").arg(file_.string()));
}

} // namespace paceline
