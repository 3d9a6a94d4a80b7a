#include "core/options/sections.h"

#include <cmath>

namespace paceline {
namespace {

Text checkValidation(const Experiment& experiment) {
    const double rows = experiment.real("data.validation");
    if (rows > 1 && rows != std::floor(rows)) {
        return Text::tr("data.validation must be a whole number of rows, or a fraction below 1.");
    }
    if (rows == 0 && searchesRate(experiment)) {
        return Text::tr("data.validation is 0, but the rate search needs validation rows. "
                        "Set it to 0.1, or choose a fixed schedule.kind.");
    }
    return {};
}

Value defaultPositiveClasses(const Experiment& experiment) {
    const bool needsTwo = experiment.text("method") == "sparse-sgd" &&
                          experiment.text("data.source") == "fashion-sample" &&
                          !experiment.has("data.negative_classes");
    // T-shirts, pullovers, coats and shirts.
    return needsTwo ? Value(std::string("0, 2, 4, 6")) : Value();
}

} // namespace

Section dataSection() {
    return {"data",
            Text::tr("Data"),
            {
                {.key = "data.source",
                 .label = Text::tr("Data"),
                 .help = Text::tr(
                     "A built-in name, a LIBSVM or IDX file, or a folder of IDX files, which brings its own test set."),
                 .type = OptionType::File,
                 .choices = {{"fashion-sample", Text::tr("Fashion-MNIST sample (built in)")},
                             {"generated-sparse", Text::tr("Generated sparse rows (built in)")},
                             {"generated-dense", Text::tr("Generated dense rows (built in)")}},
                 .fallback = "fashion-sample",
                 .common = true},
                {.key = "data.origin",
                 .label = Text::tr("Where to get the data"),
                 .help = Text::tr("An address or a hint, shown when data.source is missing."),
                 .type = OptionType::String,
                 .applies = [](const Experiment& e) { return e.has("data.origin"); },
                 .common = true},
                {.key = "data.test",
                 .label = Text::tr("Test data"),
                 .help = Text::tr("Rows for the final report only. With no test set, a tenth of the rows is split off, "
                                  "except by sparse-sgd."),
                 .type = OptionType::File},
                {.key = "data.label",
                 .label = Text::tr("Label column"),
                 .help = Text::tr(
                     "The label column of a table. IDX and LIBSVM files have no named columns, so it is ignored."),
                 .type = OptionType::String,
                 .applies = [](const Experiment&) { return false; }},
                {.key = "data.validation",
                 .label = Text::tr("Validation rows"),
                 .help = Text::tr("Taken from the training rows: a count, or a fraction below 1."),
                 .range = Range::between(0, 1e9),
                 .fallback = [](const Experiment& e) { return e.text("method") == "sparse-sgd" ? 0 : 0.1; },
                 .check = checkValidation},
                {.key = "data.positive_classes",
                 .label = Text::tr("Positive classes"),
                 .help = Text::tr("Makes the data binary: these classes, with commas between them, against the rest."),
                 .type = OptionType::String,
                 .fallback = defaultPositiveClasses},
                {.key = "data.negative_classes",
                 .label = Text::tr("Negative classes"),
                 .help = Text::tr("The other side, if it is not all the rest. Rows of neither side are left out."),
                 .type = OptionType::String},
                {.key = "data.crop",
                 .label = Text::tr("Random crop"),
                 .help = Text::tr("Pads each training image by this many pixels and crops it back at a random place."),
                 .type = OptionType::Integer,
                 .range = Range::between(0, 64),
                 .fallback = 0,
                 .applies = trainsNetwork},
                {.key = "data.flip",
                 .label = Text::tr("Random flip"),
                 .help = Text::tr("Mirrors half of the training images from left to right."),
                 .type = OptionType::Flag,
                 .fallback = false,
                 .applies = trainsNetwork},
            }};
}

} // namespace paceline
