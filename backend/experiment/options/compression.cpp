#include "experiment/options/sections.h"

#include <cmath>

namespace paceline {
namespace {

Text checkChosenCount(const Experiment& experiment) {
    const double k = experiment[keys::compression::k];
    return k > 1 && k != std::floor(k) ? Text::tr("compression.k must be a whole number, or a fraction below 1.")
                                       : Text();
}

} // namespace

Section compressionSection() {
    const Condition sparsifies = when(keys::compression::kind, {CompressionKind::TopK, CompressionKind::RandomK});
    return {"compression",
            Text::tr("Compression"),
            {
                {.handle = keys::compression::kind,
                 .label = Text::tr("Compression"),
                 .help = Text::tr("How each update is shortened before it is sent."),
                 .choices = {{"none", Text::tr("None"), CompressionKind::None},
                             {"top-k", Text::tr("Top-k: the largest coordinates"), CompressionKind::TopK},
                             {"random-k", Text::tr("Random-k: random coordinates"), CompressionKind::RandomK},
                             {"qsgd", Text::tr("QSGD: random rounding"), CompressionKind::Qsgd}},
                 .fallback = "none",
                 // A method that sends updates says so.
                 .applies = always(false),
                 .common = true,
                 .shapesState = true},
                {.handle = keys::compression::k,
                 .label = Text::tr("Coordinates sent"),
                 .help = Text::tr("A count, or a fraction below 1. By default 10 for sparse-sgd, and otherwise 0.01."),
                 .range = {.low = 0, .high = 1e9, .excludesLow = true},
                 .fallback = 0.01,
                 .applies = sparsifies,
                 .check = checkChosenCount,
                 .common = true},
                {.handle = keys::compression::memory,
                 .label = Text::tr("Error memory"),
                 .help = Text::tr("Each sender keeps what it did not send, and adds it to its next update."),
                 .fallback = true,
                 .applies = sparsifies,
                 .shapesState = true},
                {.handle = keys::compression::levels,
                 .label = Text::tr("Levels"),
                 .help = Text::tr("Each coordinate is rounded to one of this many steps up to the update's length."),
                 .range = Range::between(1, 65536),
                 .fallback = 16,
                 .applies = when(keys::compression::kind, {CompressionKind::Qsgd}),
                 .common = true},
            }};
}

} // namespace paceline
