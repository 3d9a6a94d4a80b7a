// Best-so-far curves of a newcomer under several samplers, for suites/tuning.py.
// Usage: tuning_bench related|unrelated|images FIRST_SEED SEEDS [published] [KEY=VALUE...], or: tuning_bench time

#include "base/platform.h"
#include "base/stopwatch.h"
#include "experiment/presets.h"
#include "experiment/search_space.h"
#include "learning/search/thompson_sampler.h"
#include "methods/federated_tuning/description/keys.h"
#include "methods/federated_tuning/trial_run.h"

#include <nlohmann/json.hpp>

#include <iostream>

using namespace paceline;

namespace {

constexpr int newcomer = 0;
constexpr int clientCount = 6;
constexpr int evaluations = 20;

/// A client's loss at a point of the unit cube.
using Loss = std::function<double(int client, const std::vector<double>& point)>;

/// Gaussian wells in three dimensions. The suite evaluates the same formula for Optuna.
struct Wells {
    struct Well {
        std::array<double, 3> centre;
        double width;
        double depth;
    };
    std::vector<Well> wells;

    static Wells draw(Random random) {
        Wells result;
        for (int i = 0; i < 6; ++i) {
            result.wells.push_back({{random.uniform(0.1, 0.9), random.uniform(0.1, 0.9), random.uniform(0.1, 0.9)},
                                    random.uniform(0.12, 0.25),
                                    random.uniform(0.4, 1)});
        }
        return result;
    }

    /// Each well moves by about a sixth of its width and changes its depth by a tenth.
    [[nodiscard]] Wells relative(Random random) const {
        Wells result = *this;
        for (Well& well : result.wells) {
            std::ranges::for_each(well.centre, [&](double& x) { x += 0.03 * random.normal(); });
            well.depth *= 1 + 0.1 * random.normal();
        }
        return result;
    }

    double operator()(const std::vector<double>& x) const {
        double loss = 0;
        for (const auto& [centre, width, depth] : wells) {
            loss -=
                depth *
                std::exp(-std::pow(std::hypot(x[0] - centre[0], x[1] - centre[1], x[2] - centre[2]) / width, 2) / 2);
        }
        return loss;
    }
};

Loss syntheticFamily(std::uint64_t seed, bool related, Json& report) {
    std::vector<Wells> family;
    for (int client = 0; client < clientCount; ++client) {
        family.push_back(
            Wells::draw(Random(seed, "wells", related ? 0 : client)).relative(Random(seed, "relative", client)));
    }
    for (const auto& [centre, width, depth] : family[newcomer].wells) {
        report["wells"].push_back({centre, width, depth});
    }
    return [family](int client, const std::vector<double>& point) { return family[client](point); };
}

Loss imageClients(const Experiment& experiment) {
    const auto federation = Federation::of(experiment, loadDataset(experiment));
    return [=](int client, const std::vector<double>& point) {
        return TrialRun(experiment, valuesAt(experiment[keys::tuning::space], point), federation, client, [] {})
            .result()
            .validationLoss;
    };
}

std::vector<Observation> search(const ThompsonSampler& sampler, const Loss& loss, int client, std::int64_t count) {
    std::vector<Observation> trials;
    while (std::ssize(trials) < count) {
        trials.push_back(sampler.propose(trials, std::ssize(trials)));
        trials.back().score = -loss(client, trials.back().point);
    }
    return trials;
}

Json curveOf(const SamplerSettings& settings, const SharedVectors& others, const Loss& loss) {
    Json curve;
    double best = std::nan("");
    for (const Observation& trial : search(ThompsonSampler(settings, newcomer, others), loss, newcomer, evaluations)) {
        curve.push_back(best = std::fmin(best, -trial.score));
    }
    return curve;
}

Json compare(const std::string& family, const Experiment& experiment) {
    Json report;
    const Loss loss = family == "images" ? imageClients(experiment)
                                         : syntheticFamily(experiment[keys::seed], family == "related", report);
    SamplerSettings settings(experiment);
    SharedVectors vectors;
    for (int client = 1; client < clientCount; ++client) {
        const ThompsonSampler alone(settings, client);
        vectors[client] = alone.summarise(
            search(alone, loss, client, settings.initialPoints + experiment[keys::tuning::localIterations]));
    }
    report["federated"] = curveOf(settings, vectors, loss);
    report["alone"] = curveOf(settings, {}, loss);
    if (settings.sharing == Sharing::InverseSquare) {
        settings.sharing = Sharing::InverseRoot;
        report["inverse_root"] = curveOf(settings, vectors, loss);
    } else {
        settings.initialPoints = evaluations;
        report["random"] = curveOf(settings, {}, loss);
    }
    return report;
}

/// The median of proposals with 50 observations in 5 dimensions and the vectors of 5 others.
double proposalMilliseconds(const std::string& preset) {
    SamplerSettings settings(std::ranges::find(presets(), preset, &Preset::name)->load());
    settings.dimensions = 5;
    const Loss bowl = [](int, const std::vector<double>& x) {
        return std::hypot(x[0] - 0.3, x[1] - x[2], x[3] * x[4]);
    };
    const std::vector<Observation> trials = search(ThompsonSampler(settings, 0), bowl, 0, 50);
    SharedVectors vectors;
    for (int client = 1; client < clientCount; ++client) {
        vectors[client] = ThompsonSampler(settings, client).summarise(trials);
    }
    const ThompsonSampler sampler(settings, newcomer, vectors);
    std::vector<double> times;
    for (int number = 50; number < 71; ++number) {
        const Stopwatch clock;
        const Observation proposal = sampler.propose(trials, number);
        times.push_back(1000 * clock.seconds());
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

} // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    Json output;
    if (arguments.at(0) == "time") {
        output = {{"default", proposalMilliseconds("federated-tuning")},
                  {"published", proposalMilliseconds("federated-tuning-published")}};
    } else {
        keepFreedMemory();
        const bool published = arguments.size() > 3 && arguments[3] == "published";
        Experiment experiment =
            std::ranges::find(presets(), published ? "federated-tuning-published" : "federated-tuning", &Preset::name)
                ->load();
        for (const std::string& assignment : std::span(arguments).subspan(published ? 4 : 3)) {
            experiment.assign(assignment);
        }
        for (std::int64_t i = 0; i < std::stoi(arguments.at(2)); ++i) {
            experiment.set("seed", std::stoi(arguments.at(1)) + i);
            output["seeds"].push_back(compare(arguments[0], experiment));
        }
    }
    std::cout << toString(output) << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
