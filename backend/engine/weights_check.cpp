#include "engine/weights_check.h"

#include "base/error.h"
#include "base/sha256.h"
#include "experiment/method.h"
#include "learning/models/weight_files.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace paceline {
namespace {

/// Of the first tensor, or of all.
std::string hashOfTensors(const Path& file, std::size_t most = std::numeric_limits<std::size_t>::max()) {
    Sha256 hash;
    const std::vector<NamedTensor> tensors = readSafetensors(file);
    for (const NamedTensor& tensor : std::span(tensors).first(std::min(most, tensors.size()))) {
        hash.addAll(tensor.values);
    }
    return hash.hex();
}

/// As the jobs of an ensemble and of federated tuning compute it.
std::string hashOfClients(const Path& folder, const Layout& layout) {
    std::map<std::pair<std::size_t, std::string>, Path> byNumber;
    for (const auto& entry : std::filesystem::directory_iterator(folder / "clients")) {
        if (const std::string name = entry.path().filename(); name.ends_with(".final.safetensors")) {
            byNumber[{name.size(), name}] = entry.path();
        }
    }
    Sha256 hash;
    for (const auto& [number, file] : byNumber) {
        hash.addAll(hashParameters(layout, loadWeights(file, layout)));
    }
    for (const char* rule : {"neural.final", "fens.final", "neural.best", "fens.best"}) {
        if (const Path file = folder / (std::string(rule) + ".safetensors"); std::filesystem::exists(file)) {
            hash.addAll(hashOfTensors(file));
        }
    }
    return hash.hex();
}

bool holdsOnlyZeros(const std::vector<NamedTensor>& tensors) {
    return std::ranges::all_of(tensors, [](const NamedTensor& tensor) {
        return std::ranges::count(tensor.values, 0.0F) == std::ssize(tensor.values);
    });
}

} // namespace

void requireIntactWeights(const RunRecord& run, const Path& folder, const Path& file,
                          const std::function<const Layout&()>& layout) {
    const auto damage = [&](const Path& path) {
        return InputError(Text::tr("“%1” is damaged: it does not hold the weights that run %2 saved.")
                              .arg(path.string())
                              .arg(run.id));
    };
    std::vector<NamedTensor> tensors;
    try {
        tensors = readSafetensors(file);
        if (readSafetensorsMetadata(file).contains(sealKey)) {
            return;
        }
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::exception&) {
        throw damage(file);
    }
    const std::string stated = run.status == Status::Finished ? run.results().value("weights_sha256", "") : "";
    const bool isCovered = !stated.empty() && (file.stem().string().ends_with("final") || file.stem() == "fens.best");
    if (isCovered && file != folder / "final.safetensors") {
        // One hash covers all the clients' models, so it cannot say which has changed.
        if (hashOfClients(folder, layout()) != stated) {
            throw InputError(
                Text::tr("“%1” or another model of run %2 is damaged: they do not match its weights_sha256.")
                    .arg(file.string())
                    .arg(run.id));
        }
        return;
    }
    const auto hash = [&] {
        return !methodNamed(run.method).trainsNetwork ? hashOfTensors(file, 1)
                                                      : hashParameters(layout(), loadWeights(file, layout()));
    };
    // Zeros are a model only in an ensemble, for a client that was left out, whose final one is zeros too.
    const Path final = file.parent_path() / (file.stem().stem().string() + ".final.safetensors");
    if (isCovered ? hash() != stated
                  : holdsOnlyZeros(tensors) && (methodNamed(run.method).models != Models::SharedAndClients ||
                                                !holdsOnlyZeros(readSafetensors(final)))) {
        throw damage(file);
    }
}

} // namespace paceline
