#include "history/kept_files.h"

#include "base/file_reading.h"
#include "base/sha256.h"
#include "history/run_abilities.h"

#include <array>
#include <fstream>

namespace paceline {
namespace {

struct KeptFile {
    const char* key;
    const char* name;

    /// Empty if the run has none.
    [[nodiscard]] Path originalIn(const Experiment& settings) const {
        const Path path = settings.applies(key) ? settings.text(key) : "";
        std::error_code ignored;
        return std::filesystem::is_directory(path, ignored) ? path / "vectors.json" : path;
    }
};

constexpr std::array keptFiles = {KeptFile{"model.file", runFile::model}, KeptFile{"model.init", "kept-init"},
                                  KeptFile{"schedule.file", "kept-schedule"},
                                  KeptFile{"tuning.vectors", "kept-vectors"}};

/// Empty if there is no such file.
std::string digestOfFile(const Path& file) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(file, ignored)) {
        return {};
    }
    Sha256 hash;
    readInPieces(file, [&hash](std::string_view piece) { hash.addAll(piece); });
    return hash.hex();
}

} // namespace

void keepInputFiles(const History& history, RunId id, const Experiment& settings) {
    for (const KeptFile& kept : keptFiles) {
        const Path original = kept.originalIn(settings);
        const Path copy = history.runFolder(id) / kept.name;
        if (!std::filesystem::is_regular_file(original) || std::filesystem::exists(copy)) {
            continue;
        }
        std::filesystem::create_directories(copy.parent_path());
        AtomicFile output(copy);
        Sha256 hash;
        readInPieces(original, [&](std::string_view piece) {
            hash.addAll(piece);
            output.write(piece);
        });
        replaceFile(copy.string() + ".sha256", hash.hex());
        output.commit();
    }
}

Experiment settingsWithKeptFiles(const History& history, const RunRecord& run) {
    refuseIfDamaged(run);
    Experiment settings = run.experiment();
    for (const KeptFile& kept : keptFiles) {
        const Path original = kept.originalIn(settings);
        const Path copy = history.runFolder(run.id) / kept.name;
        if (original.empty() || !std::filesystem::exists(copy)) {
            continue;
        }
        const std::string present = digestOfFile(copy);
        std::string expected = present; // The first format had no digest beside a model.
        std::ifstream(copy.string() + ".sha256") >> expected;
        if (digestOfFile(original) == expected) {
            continue;
        }
        if (present != expected) {
            throw InputError(Text::tr("%1: “%2” has changed or gone, and the run's copy “%3” is damaged.")
                                 .arg(kept.key)
                                 .arg(original.string())
                                 .arg(copy.string()));
        }
        settings.set(kept.key, copy.string());
    }
    return settings;
}

} // namespace paceline
