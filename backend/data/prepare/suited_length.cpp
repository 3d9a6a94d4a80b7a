#include "data/prepare/suited_length.h"

#include "base/error.h"
#include "data/prepare/inspection.h"
#include "experiment/training_length.h"

#include <nlohmann/json.hpp>

namespace paceline {

void suitLengthToData(Experiment& experiment) {
    // A larger file has rows enough for the default, and would take a while to read twice.
    constexpr std::uintmax_t mostBytes = 16 << 20;
    std::error_code isNoFile;
    const Path file = experiment[keys::data::source];
    if (!leavesLengthOpen(experiment) || !file.is_absolute() ||
        std::filesystem::file_size(file, isNoFile) > mostBytes) {
        return;
    }
    Json report;
    try {
        inspectSource(readSource(file, "", ReadOptions::of(experiment)), experiment, report);
    } catch (const InputError&) {
        return;
    }
    const bool isTable = report.contains("sample") && report["format"] != "text";
    if (const auto steps = isTable ? stepsForTable(experiment, report["rows"]) : std::nullopt) {
        experiment.set(keys::train::steps, *steps);
    }
}

} // namespace paceline
