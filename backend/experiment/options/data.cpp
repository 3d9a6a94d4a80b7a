#include "experiment/options/sections.h"
#include "methods/federated/description/keys.h"

#include <cmath>

namespace paceline {
namespace {

Text checkValidation(const Experiment& experiment) {
    const double rows = experiment[keys::data::validation];
    if (rows > 1 && rows != std::floor(rows)) {
        return Text::tr("data.validation must be a whole number of rows, or a fraction below 1.");
    }
    if (rows == 0 && searchesRate(experiment) && experiment[keys::schedule::kind] == ScheduleKind::AutoLrs) {
        return Text::tr("data.validation is 0, but AutoLRS needs validation rows. "
                        "Set it to 0.1, or choose another schedule.kind.");
    }
    return {};
}

bool readsData(const Experiment& experiment) {
    return !experiment.has(keys::data::script) && !methodOf(experiment).runsCommand;
}

bool readsOwnFiles(const Experiment& experiment) {
    return readsData(experiment) &&
           !experiment.isOneOf(keys::data::source, {"fashion-sample", "generated-sparse", "generated-dense"});
}

Value defaultValidation(const Experiment& experiment) {
    // The rows of a client's own file stay with that client.
    const bool keepsRowsApart = hasClients(experiment) &&
                                experiment[keys::federated::partition] == PartitionKind::Files &&
                                !searchesRate(experiment);
    return keepsRowsApart ? 0 : 0.1;
}

std::vector<Option> sourceOptions() {
    return {
        {.handle = keys::data::source,
         .label = Text::tr("Data"),
         .help = Text::tr("A built-in name, or a file, folder or archive: CSV, Excel, Parquet, JSON, ARFF, LIBSVM, "
                          "IDX, CIFAR, NumPy, images or text."),
         .choices = {{"fashion-sample", Text::tr("Fashion-MNIST sample (built in)")},
                     {"generated-sparse", Text::tr("Generated sparse rows (built in)")},
                     {"generated-dense", Text::tr("Generated dense rows (built in)")}},
         .fallback = "fashion-sample",
         .applies = readsData,
         .common = true},
        {.handle = keys::data::origin,
         .label = Text::tr("Where to get the data"),
         .help = Text::tr("An address or a hint, shown when data.source is missing."),
         .applies = [](const Experiment& e) { return e.has(keys::data::origin); },
         .common = true},
        {.handle = keys::data::script,
         .label = Text::tr("Training script"),
         .help = Text::tr("Set by serve-autolrs: where the script runs that holds the data and the model."),
         .applies = [](const Experiment& e) { return e.has(keys::data::script); },
         .common = true},
        {.handle = keys::data::label,
         .label = Text::tr("Label column"),
         .help = Text::tr("A table's column to predict, by name or by number from 1. By default, the one called label, "
                          "target or class, or else the last."),
         .applies = readsOwnFiles,
         .common = true},
        {.handle = keys::data::ignore,
         .label = Text::tr("Ignored columns"),
         .help = Text::tr("Columns that the model must not see, with commas between them."),
         .applies = readsOwnFiles,
         .common = true},
        {.handle = keys::data::client,
         .label = Text::tr("Client column"),
         .help = Text::tr("The column that says whose each row is. The model never sees it."),
         .applies =
             [](const Experiment& e) { return readsOwnFiles(e) && (hasClients(e) || e.has(keys::data::client)); },
         .common = true},
        {.handle = keys::data::group,
         .label = Text::tr("Group column"),
         .help = Text::tr("Rows with the same value here, such as a patient's, stay on one side of each split. The "
                          "model never sees it."),
         .applies = readsOwnFiles},
        {.handle = keys::data::test,
         .label = Text::tr("Test data"),
         .help = Text::tr("Rows for the final report only. With no test set, a tenth of the rows is split off, "
                          "except by sparse-sgd."),
         .applies = readsData},
        {.handle = keys::data::validation,
         .label = Text::tr("Validation rows"),
         .help = Text::tr("Taken from the training rows: a count, or a fraction below 1."),
         .range = Range::between(0, 1e9),
         .fallback = defaultValidation,
         .applies = readsData,
         .check = checkValidation},
    };
}

/// What is detected unless it is given.
std::vector<Option> readingOptions() {
    const Text detect = Text::tr("Detect");
    return {
        {.handle = keys::data::task,
         .label = Text::tr("Task"),
         .help = Text::tr("Whether the labels are classes, or numbers to predict."),
         .choices = {{"auto", detect, Task::Detect},
                     {"classification", Text::tr("Classification"), Task::Classification},
                     {"regression", Text::tr("Regression"), Task::Regression}},
         .fallback = "auto"},
        {.handle = keys::data::format,
         .label = Text::tr("Format"),
         .help = Text::tr("How to read a text file whose content leaves a doubt."),
         .choices = {{"auto", detect},
                     {"csv", Text::tr("Table")},
                     {"libsvm", Text::tr("LIBSVM")},
                     {"text", Text::tr("Plain text")}},
         .fallback = "auto"},
        {.handle = keys::data::sheet,
         .label = Text::tr("Sheet"),
         .help = Text::tr("A workbook's sheet, by name or by number from 1. By default, the first.")},
        {.handle = keys::data::encoding,
         .label = Text::tr("Encoding"),
         .help =
             Text::tr("That of a text file, if it is detected wrongly: a name such as utf-8, cp850, gbk or shift_jis."),
         .fallback = "auto"},
        {.handle = keys::data::separator,
         .label = Text::tr("Separator"),
         .help = Text::tr("What stands between a table's cells."),
         .choices = {{"auto", detect, Separator::Detect},
                     {"comma", Text::tr("Comma"), Separator::Comma},
                     {"semicolon", Text::tr("Semicolon"), Separator::Semicolon},
                     {"tab", Text::tr("Tab"), Separator::Tab},
                     {"bar", Text::tr("Vertical bar"), Separator::Bar},
                     {"space", Text::tr("Spaces"), Separator::Space}},
         .fallback = "auto"},
        {.handle = keys::data::decimal,
         .label = Text::tr("Decimal mark"),
         .help = Text::tr("Whether a table writes one and a half as 1.5 or as 1,5."),
         .choices = {{"auto", detect, DecimalMark::Detect},
                     {"point", Text::tr("Point"), DecimalMark::Point},
                     {"comma", Text::tr("Comma"), DecimalMark::Comma}},
         .fallback = "auto"},
        {.handle = keys::data::dates,
         .label = Text::tr("Dates"),
         .help = Text::tr("Whether 01/02/2030 is in February or in January."),
         .choices = {{"auto", detect, DateOrder::Detect},
                     {"day-first", Text::tr("Day first"), DateOrder::DayFirst},
                     {"month-first", Text::tr("Month first"), DateOrder::MonthFirst}},
         .fallback = "auto"},
        {.handle = keys::data::header,
         .label = Text::tr("Header"),
         .help = Text::tr("Whether a table's first row names its columns."),
         .choices = {{"auto", detect, HeaderRow::Detect},
                     {"present", Text::tr("Present"), HeaderRow::Present},
                     {"absent", Text::tr("Absent"), HeaderRow::Absent}},
         .fallback = "auto"},
        {.handle = keys::data::missing,
         .label = Text::tr("Marks of missing cells"),
         .help = Text::tr("Besides empty cells, NA, null, ? and their like. For example: -999, unknown.")},
        {.handle = keys::data::notMissing,
         .label = Text::tr("Not missing"),
         .help = Text::tr("Words such as NA or null that are a class or a category here.")},
        {.handle = keys::data::categorical,
         .label = Text::tr("Category columns"),
         .help = Text::tr("Columns to encode as categories even if they hold numbers, such as postal codes.")},
        {.handle = keys::data::keep,
         .label = Text::tr("Kept columns"),
         .help = Text::tr("Columns to use even if they look like identifiers.")},
        {.handle = keys::data::imageSize,
         .label = Text::tr("Image size"),
         .help = Text::tr("Scales and crops a folder's images to squares of this side. By default, images of one size "
                          "up to 256 stay as they are, and others become 64."),
         .range = Range::between(2, 2048)},
        {.handle = keys::data::context,
         .label = Text::tr("Characters in a row"),
         .help = Text::tr("Plain text is cut into rows of this length: the most that a model can look back."),
         .range = Range::between(1, 4096),
         .fallback = 64},
        {.handle = keys::data::rules,
         .label = Text::tr("Edition of the rules"),
         .help = Text::tr("By which the data is read and split. Runs that were started by version 0.1.0 keep 1."),
         .range = Range::between(1, 2),
         .fallback = 2},
    };
}

std::vector<Option> changeOptions() {
    return {
        {.handle = keys::data::positiveClasses,
         .label = Text::tr("Positive classes"),
         .help = Text::tr("Makes the data binary: these classes, with commas between them, against the rest.")},
        {.handle = keys::data::negativeClasses,
         .label = Text::tr("Negative classes"),
         .help = Text::tr("The other side, if it is not all the rest. Rows of neither side are left out.")},
        {.handle = keys::data::crop,
         .label = Text::tr("Random crop"),
         .help = Text::tr("Pads each training image by this many pixels and crops it back at a random place."),
         .range = Range::between(0, 64),
         .fallback = 0,
         .applies = trainsNetwork},
        {.handle = keys::data::flip,
         .label = Text::tr("Random flip"),
         .help = Text::tr("Mirrors half of the training images from left to right."),
         .fallback = false,
         .applies = trainsNetwork},
    };
}

} // namespace

Section dataSection() {
    Section section{"data", Text::tr("Data"), sourceOptions()};
    for (const auto& [group, condition] :
         {std::pair(readingOptions(), &readsOwnFiles), std::pair(changeOptions(), &readsData)}) {
        for (Option option : group) {
            option.applies = option.applies ? option.applies : condition;
            section.options.push_back(std::move(option));
        }
    }
    for (Option& option : section.options) {
        option.shapesState = option.key != keys::data::crop.name && option.key != keys::data::flip.name;
    }
    return section;
}

} // namespace paceline
