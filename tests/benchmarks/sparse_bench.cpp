// Times the steps of sparse-sgd on generated rows, for suites/sparse.py, which runs scikit-learn between its requests.
// Usage: sparse_bench ROWS FEATURES NON_ZEROS FOLDER. It saves the rows in FOLDER, then answers each line of input,
// "STEPS LOCK_FREE KEY=VALUE...", with the microseconds a step and the objective reached.
#include "base/stopwatch.h"
#include "data/table/generated.h"
#include "methods/sparse_sgd/objective.h"
#include "methods/sparse_sgd/trainer.h"

#include <iostream>
#include <numeric>
#include <sstream>

using namespace paceline;

namespace {

void saveRows(const Table& table, const Path& folder) {
    auto parts = table.rawCells();
    parts.insert(parts.begin(), std::as_bytes(std::span(table.labels)));
    for (std::size_t i = 0; i < parts.size(); ++i) {
        AtomicFile file(folder / std::to_string(i));
        file.write(parts[i]);
        file.commit();
    }
}

void answer(const std::string& request, const sparse::Examples& examples) {
    std::istringstream words(request);
    std::int64_t steps = 0;
    bool lockFree = false;
    words >> steps >> lockFree;
    Experiment experiment;
    experiment.assign("method=sparse-sgd");
    for (std::string assignment; words >> assignment;) {
        experiment.assign(assignment);
    }
    auto settings = sparse::Settings::of(experiment, examples.size());
    settings.lockFree = settings.lockFree || lockFree;

    const Stopwatch clock;
    sparse::Trainer trainer(settings, examples);
    while (trainer.steps() < steps) {
        trainer.advance(steps);
    }
    const double microseconds = 1e6 * clock.seconds() / static_cast<double>(steps);
    std::cout << microseconds << ' ' << sparse::measureFit(examples, trainer.estimate(), settings.l2).objective << '\n';
}

} // namespace

int main(int count, char** arguments) try {
    if (count != 5) {
        std::cerr << "Usage: sparse_bench ROWS FEATURES NON_ZEROS FOLDER\n";
        return 2;
    }
    const auto table = std::make_shared<const Table>(
        generateTable(std::stoul(arguments[1]), std::stoul(arguments[2]), std::stoul(arguments[3])));
    saveRows(*table, arguments[4]);
    Split split{table, std::vector<RowIndex>(table->rows())};
    std::iota(split.rows.begin(), split.rows.end(), 0);
    const sparse::Examples examples(split);
    std::cout << "ready\n";
    // Reading from std::cin flushes the answers.
    for (std::string request; std::getline(std::cin, request);) {
        answer(request, examples);
    }
    return 0;
} catch (const std::exception& exception) {
    std::cerr << exception.what() << '\n';
    return 1;
}
