#include "experiment/presets.h"

#include "base/error.h"
#include "base/platform.h"
#include "base/spelling.h"
#include "experiment/experiment_file.h"

namespace paceline {

Path Preset::file() const {
    return resourceFolder() / "presets" / (name + ".toml");
}

Experiment Preset::load() const {
    return readExperimentFile(file());
}

const std::vector<Preset>& presets() {
    static const Text search = Text::tr("Rate search");
    static const Text own = Text::tr("Your own code");
    static const Text distributed = Text::tr("Federated and distributed");
    static const Text sparse = Text::tr("Sparsified SGD");
    static const Text published = Text::tr("Published studies, on your copy of the data");
    static const std::vector<Preset> all = {
        {"quickstart", Text::tr("Quickstart"),
         Text::tr("Train a network on real images and watch its learning rate being found."), search},
        {"autolrs", Text::tr("AutoLRS as published"),
         Text::tr("Ten trials a stage, each forecast with an exponential curve, as in the paper."), search},
        {"lenet", Text::tr("LeNet"), Text::tr("A convolutional network with flipped images and a searched rate."),
         search},
        {"cosine", Text::tr("Cosine baseline"),
         Text::tr("The quickstart network on a fixed schedule, to compare the search with."), search},
        {"search-or-sweep", Text::tr("Search or sweep"),
         Text::tr("A study: one searched run beside a sweep of four cosine schedules."), search},

        {"tune", Text::tr("Tune three options"),
         Text::tr("A study: the best rate, momentum and weight decay in 15 short runs."), search},

        {"script", Text::tr("A script"),
         Text::tr("A short Python program, run as it is. The numbers that it prints become charts."), own},

        {"federated", Text::tr("Federated training"),
         Text::tr("Ten clients with skewed labels train one LeNet by FedAvg."), distributed},
        {"federated-search", Text::tr("Federated rate search"),
         Text::tr("The rate search finds the clients' rate in the first rounds."), distributed},
        {"federated-devices", Text::tr("Many devices"),
         Text::tr("A hundred clients, ten a round, with drop-outs and top-k compression."), distributed},
        {"federated-algorithms", Text::tr("Six algorithms"),
         Text::tr("A study: every federated algorithm on the same skewed clients."), distributed},
        {"federated-privacy", Text::tr("The price of privacy"),
         Text::tr("A study: 1,500 clients train privately, within four budgets of ε."), distributed},
        {"federated-attacks", Text::tr("Attacks and defences"),
         Text::tr("A study: four attacks by a fifth of the clients, against the mean and four robust rules."),
         distributed},
        {"federated-personal", Text::tr("A model for each client"),
         Text::tr("A study: the shared model beside fine-tuning, FedPer and Ditto, on skewed clients."), distributed},
        {"federated-stragglers", Text::tr("Slow clients"),
         Text::tr("A study: waiting for all, a deadline and FedBuff, by a simulated clock."), distributed},
        {"ensemble", Text::tr("One-shot ensemble"),
         Text::tr("Clients train alone once; six rules compete to combine their models."), distributed},

        {"parameter-server", Text::tr("Parameter server"),
         Text::tr("Four workers push to two shards with no barrier, while a tester evaluates."), distributed},
        {"stragglers", Text::tr("Stragglers"),
         Text::tr("One worker of four is slow, and a bound on staleness holds the others back."), distributed},
        {"elastic-averaging", Text::tr("Elastic averaging"),
         Text::tr("Workers explore on their own, and every few steps pull on a shared centre."), distributed},

        {"federated-tuning", Text::tr("Federated tuning"),
         Text::tr("Clients tune three settings together, sharing one vector each and no data."), distributed},
        {"federated-tuning-published", Text::tr("Federated tuning as published"),
         Text::tr("The same, with the sampler's settings from the paper's code."), distributed},

        {"sparse-sgd", Text::tr("Sparsified SGD"),
         Text::tr("Logistic regression that sends 10 of 784 coordinates a step, and remembers the rest."), sparse},
        {"fashion-th", Text::tr("Sparsity, on images"),
         Text::tr("A study: top-k and random-k beside full SGD, with and without the shift."), sparse},
        {"fashion-quant", Text::tr("Quantisation, on images"),
         Text::tr("A study: top-k and random-k beside QSGD, byte for byte."), sparse},
        {"fashion-parallel", Text::tr("Threads, on images"),
         Text::tr("A study: the time to a target on one and two lock-free threads."), sparse},
        {"generated-th", Text::tr("Sparsity, on generated rows"),
         Text::tr("The sparsity study on generated sparse data."), sparse},
        {"generated-quant", Text::tr("Quantisation, on generated rows"),
         Text::tr("The quantisation study on generated sparse data."), sparse},
        {"generated-parallel", Text::tr("Threads, on generated rows"),
         Text::tr("The threads study on generated sparse data."), sparse},

        {"epsilon-th", Text::tr("epsilon: sparsity"), Text::tr("Ten variants on 400,000 dense rows."), published, true},
        {"epsilon-quant", Text::tr("epsilon: quantisation"), Text::tr("Seven variants on 400,000 dense rows."),
         published, true},
        {"epsilon-parallel", Text::tr("epsilon: threads"),
         Text::tr("Three variants on 1 to 24 threads, three times each."), published, true},
        {"rcv1-th", Text::tr("RCV1: sparsity"), Text::tr("Nine variants on 677,399 sparse rows."), published, true},
        {"rcv1-quant", Text::tr("RCV1: quantisation"), Text::tr("Nine variants on 677,399 sparse rows."), published,
         true},
        {"rcv1-parallel", Text::tr("RCV1: threads"), Text::tr("Three variants on 1 to 24 threads, three times each."),
         published, true},

        {"defaults",
         Text::tr("Defaults"),
         Text::tr("Every option at its default: a base for --set."),
         {},
         false,
         false},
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
