// Trains on several threads with every kind of step. It is built with ThreadSanitizer where that works, and so
// leaves out Qt, whose own threads the sanitizer cannot follow.
#include "data/table/generated.h"
#include "methods/sparse_sgd/objective.h"
#include "methods/sparse_sgd/trainer.h"

#include <iostream>
#include <numeric>

using namespace paceline;
using namespace paceline::sparse;

namespace {

double objectiveOn(int threads, Settings settings, const Examples& examples) {
    settings.threads = threads;
    settings.lockFree = threads > 1;
    Trainer trainer(settings, examples);
    while (trainer.steps() < settings.steps()) {
        trainer.advance(settings.steps());
    }
    return measureFit(examples, trainer.estimate(), settings.l2).objective;
}

/// Threads race, so their result varies; but they must gain most of what one thread gains on the starting log 2.
bool learnsAsOnOneThread(const Settings& settings, const Examples& examples) {
    const double alone = objectiveOn(1, settings, examples);
    const double together = objectiveOn(3, settings, examples);
    std::cout << "objective " << alone << " on one thread, " << together << " on three\n";
    return alone < 0.68 && together - alone < 0.2 * (0.693 - alone);
}

} // namespace

int main() {
    using Kind = Compression::Kind;
    constexpr int rows = 3000;
    int failures = 0;
    for (const std::size_t nonZeros : {8, 40}) {
        Split split{std::make_shared<const Table>(generateTable(rows, 40, nonZeros)), std::vector<RowIndex>(rows)};
        std::iota(split.rows.begin(), split.rows.end(), 0);
        const Examples examples(split);
        for (const Compression& compression : std::vector<Compression>{{Kind::None},
                                                                       {Kind::TopK, 3},
                                                                       {Kind::TopK, 3, false},
                                                                       {Kind::RandomK, 8},
                                                                       {Kind::RandomK, 8, false},
                                                                       {Kind::Qsgd}}) {
            for (const auto estimate : {Settings::Estimate::Final, Settings::Estimate::Mean}) {
                const Settings settings{.rows = rows,
                                        .epochs = 3,
                                        .lr = 0.1,
                                        .l2 = 1.0 / rows,
                                        .estimate = estimate,
                                        .shuffle = true,
                                        .compression = compression};
                failures += learnsAsOnOneThread(settings, examples) ? 0 : 1;
            }
        }
    }
    return failures;
}
