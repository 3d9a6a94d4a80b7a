#include "core/presets.h"

#include "core/error.h"
#include "core/experiment_file.h"
#include "core/platform.h"
#include "core/spelling.h"

namespace paceline {

Path Preset::file() const {
    return resourceFolder() / "presets" / (name + ".toml");
}

Experiment Preset::load() const {
    return readExperimentFile(file());
}

const std::vector<Preset>& presets() {
    static const std::vector<Preset> all = {
        {"quickstart", Text::tr("Quickstart"),
         Text::tr("Train a network on real images and watch its learning rate being found.")},
        {"autolrs", Text::tr("AutoLRS as published"),
         Text::tr("Ten trials a stage, each forecast with an exponential curve, as in the paper.")},
        {"lenet", Text::tr("LeNet"), Text::tr("A convolutional network with flipped images and a searched rate.")},
        {"cosine", Text::tr("Cosine baseline"),
         Text::tr("The quickstart network on a hand-picked schedule, to compare the search with.")},
        {"federated", Text::tr("Federated training"),
         Text::tr("Ten clients with skewed labels train one LeNet by FedAvg.")},
        {"federated-search", Text::tr("Federated rate search"),
         Text::tr("The rate search steers the clients' rate, a few rounds a trial.")},
        {"federated-devices", Text::tr("Many devices"),
         Text::tr("A hundred clients, ten a round, with drop-outs and top-k compression.")},
        {"ensemble", Text::tr("One-shot ensemble"),
         Text::tr("Clients train alone once; six rules compete to combine their models.")},
        {"sparse-sgd", Text::tr("Sparsified SGD"),
         Text::tr("Logistic regression that sends 10 of 784 coordinates a step, and remembers the rest.")},
        {"defaults", Text::tr("Defaults"), Text::tr("Every option at its default: a base for --set."), false},
    };
    return all;
}

Path findExperimentFile(const std::string& fileOrPreset) {
    std::error_code ignored;
    const bool isFolder = std::filesystem::is_directory(fileOrPreset, ignored);
    if (std::filesystem::exists(fileOrPreset, ignored) && !isFolder) {
        return fileOrPreset;
    }
    std::vector<std::string> names;
    for (const Preset& preset : presets()) {
        if (preset.name == fileOrPreset) {
            return preset.file();
        }
        names.push_back(preset.name);
    }
    if (isFolder) {
        throw InputError(Text::tr("“%1” is a folder, not an experiment file.").arg(fileOrPreset));
    }
    if (fileOrPreset.find_first_of("./") != std::string::npos) {
        throw InputError(missingFile(fileOrPreset));
    }
    const Text suggestion = didYouMean(fileOrPreset, names);
    throw InputError(Text::tr("“%1” is neither a file nor a preset.")
                         .arg(abbreviated(fileOrPreset))
                         .then(suggestion.empty() ? Text::tr("“paceline presets” lists the presets.") : suggestion));
}

} // namespace paceline
