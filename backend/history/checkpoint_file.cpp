#include "history/checkpoint_file.h"

#include "base/error.h"
#include "base/sha256.h"
#include "history/checkpoint_migration.h"

#include <fstream>

namespace paceline {
namespace {

constexpr std::string_view checkpointMagic = "PACECKPT";
constexpr std::uint64_t checkpointVersion = 2;
constexpr std::size_t digestLength = 64;

/// Every part is a 64-bit length and that many bytes, and all of it goes into the closing digest.
class CheckpointReader {
public:
    explicit CheckpointReader(const Path& path)
        : path_(path), stream_(path, std::ios::binary), left_(std::filesystem::file_size(path)) {
        require(text(raw(checkpointMagic.size())) == checkpointMagic);
    }

    std::uint64_t number() { return valuesIn<std::uint64_t>(hashed(sizeof(std::uint64_t)))[0]; }
    Bytes part() { return hashed(number()); }
    void verify() { require(text(raw(digestLength)) == hash_.hex()); }
    static std::string text(const Bytes& bytes) { return {reinterpret_cast<const char*>(bytes.data()), bytes.size()}; }

private:
    Bytes raw(std::uint64_t size) {
        require(size <= left_);
        left_ -= size;
        Bytes bytes(size);
        require(stream_.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(size)).good());
        return bytes;
    }
    Bytes hashed(std::uint64_t size) {
        Bytes bytes = raw(size);
        hash_.add(bytes);
        return bytes;
    }
    void require(bool condition) const {
        if (!condition) {
            throw InputError(
                Text::tr("The checkpoint “%1” is damaged. Delete it and resume, to repeat the run from its start.")
                    .arg(path_.string()));
        }
    }

    Path path_;
    std::ifstream stream_;
    std::uint64_t left_;
    Sha256 hash_;
};

} // namespace

void writeCheckpoint(const Path& path, const Snapshot& snapshot) {
    AtomicFile file(path);
    Sha256 hash;
    const auto write = [&](std::span<const std::byte> bytes) {
        hash.add(bytes);
        file.write(bytes);
    };
    const auto writeNumber = [&write](std::uint64_t value) { write(std::as_bytes(std::span(&value, 1))); };
    file.write(checkpointMagic);
    writeNumber(checkpointVersion);
    writeNumber(snapshot.size());
    for (const auto& [name, bytes] : snapshot) {
        for (const auto part : {std::as_bytes(std::span(name)), std::span<const std::byte>(*bytes)}) {
            writeNumber(part.size());
            write(part);
        }
    }
    file.write(hash.hex());
    file.commit();
}

Snapshot readCheckpoint(const Path& path) {
    CheckpointReader reader(path);
    const std::uint64_t version = reader.number();
    if (version > checkpointVersion) {
        throw InputError(
            Text::tr("The checkpoint “%1” was written by a newer version of Paceline. Update Paceline to resume it.")
                .arg(path.string()));
    }
    Snapshot snapshot;
    for (std::uint64_t fields = reader.number(); fields > 0; --fields) {
        const std::string name = CheckpointReader::text(reader.part());
        snapshot[name] = std::make_shared<const Bytes>(reader.part());
    }
    reader.verify();
    return version == 1 ? splitStructs(snapshot) : snapshot;
}

} // namespace paceline
