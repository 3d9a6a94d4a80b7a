#include "data/prepare/source.h"

#include "base/platform.h"
#include "data/formats/json/json_table.h"
#include "data/io/file_names.h"
#include "data/prepare/holding_out.h"
#include "data/prepare/leaks.h"
#include "data/prepare/task.h"
#include "data/table/generated.h"
#include "experiment/method.h"

#include <algorithm>

namespace paceline {
namespace {

Source generatedSource(std::size_t rows, std::size_t features, std::size_t nonZeros) {
    return {.format = "generated",
            .train = generateTable(rows, features, nonZeros),
            .notes = {Text::tr("These rows are generated, not real: random features, labelled by a hidden linear "
                               "model with noise.")}};
}

InputError failureAt(const Path& path, const std::filesystem::filesystem_error& error) {
    return InputError(fileFailure(error.path1().empty() ? path : error.path1(), error.code()));
}

void noteIgnoredColumns(Source& source, const ReadOptions& options) {
    const Format& format = formatNamed(source.format);
    if (format.hasColumns) {
        return;
    }
    for (const auto& [key, value] : {std::pair("data.label", format.takesLabel ? "" : options.label),
                                     {"data.ignore", options.ignored},
                                     {"data.client", options.client},
                                     {"data.group", options.group},
                                     {"data.categorical", options.categorical}}) {
        if (!value.empty()) {
            source.notes.push_back(Text::tr("%1 is ignored: this format has no named columns.").arg(key));
        }
    }
}

/// Settles which rows must stay together, and looks for what would make the scores mislead.
void examineRows(Source& source, const ReadOptions& options) {
    findTellingColumns(source);
    findOutliers(source);
    const bool areNatural = areCopiesNatural(source.train);
    findOverlap(source, areNatural);
    const bool isSplit = !source.test || !source.validation;
    if (isSplit && !areNatural && !options.firstRules && source.train.groups.empty()) {
        if (const std::size_t copies = groupCopies(source.train); copies > 0) {
            source.notes.push_back(
                Text::tr("Rows with the same features as an earlier one stay on its side of each split: %1.")
                    .arg(copies));
        }
    }
}

} // namespace

Source readSource(const std::string& source, const std::string& test, const ReadOptions& options) {
    if (source == "generated-sparse" || source == "generated-dense") {
        if (!test.empty()) {
            throw InputError(Text::tr("No file can test a model of generated rows. Leave data.test out."));
        }
        return source == "generated-sparse" ? generatedSource(50'000, 5000, 30) : generatedSource(20'000, 500, 500);
    }
    const Path path = source == "fashion-sample" ? resourceFolder() / "data" / source : Path(source);
    const Path testPath = test;
    Source result;
    try {
        result = readPath(path, test.empty() ? nullptr : &testPath, options);
    } catch (const std::filesystem::filesystem_error& error) {
        throw failureAt(path, error);
    }
    const bool isBuiltIn = source == "fashion-sample";
    if (isBuiltIn) {
        std::erase(result.notes, Text::tr("These files or folders are not read: %1.").arg("README.md"));
    }
    if (!test.empty() && result.test) {
        result.notes.push_back(Text::tr("The test rows are from “%1”.").arg(testPath.filename().string()));
    }
    noteIgnoredColumns(result, options);
    if (!options.withoutLabels && !options.onlySample) {
        settleTask(result, path, options);
        // On several ranks no row is split off, and none may be spoken of.
        if (!isBuiltIn && !result.train.isText && options.peers.size == 1) {
            examineRows(result, options);
        }
    }
    return result;
}

bool isPlainText(const Path& path, const ReadOptions& options) {
    try {
        const std::vector<Path> files = std::filesystem::is_directory(path) ? dataEntries(path) : std::vector{path};
        const auto isLikeFirst = [&files](const Path& file) {
            return std::filesystem::is_regular_file(file) && file.extension() == files.front().extension();
        };
        ReadOptions ofOne = options;
        ofOne.byClient = false;
        return !files.empty() && std::ranges::all_of(files, isLikeFirst) &&
               formatOf({files.front(), nullptr, ofOne}).name == "text";
    } catch (const std::runtime_error&) {
        return false; // Reading it will say what is wrong.
    }
}

bool leavesClientsOpen(const Experiment& experiment) {
    return methodOf(experiment).hasClients && !experiment.has(keys::data::client) &&
           !experiment.given().contains("federated.partition") && !experiment.given().contains("federated.clients");
}

std::string clientColumnOf(const Path& path, const ReadOptions& options) {
    const std::vector<Path> files = filesOfSource(path, options);
    try {
        return !files.empty() && std::filesystem::is_regular_file(files.front()) &&
                       looksLikeLeaf(InputFile::head(files.front(), 64))
                   ? leafClientColumn
                   : "";
    } catch (const InputError&) {
        return ""; // Reading it will say what is wrong.
    }
}

std::vector<Path> filesOfSource(const Path& source, const ReadOptions& options) {
    FileSet files;
    try {
        addFilesOf(std::filesystem::absolute(source), nullptr, options, files);
    } catch (const std::runtime_error&) {
        return {files.begin(), files.end()}; // Reading it will say what is wrong.
    }
    return {files.begin(), files.end()};
}

std::vector<Path> filesOfOption(const Experiment& experiment, const std::string& key) {
    const Path path = std::filesystem::absolute(experiment.text(key));
    if (key != "data.source" && key != "data.test") {
        return {key == "tuning.vectors" && std::filesystem::is_directory(path) ? path / savedVectorsName : path};
    }
    const ReadOptions options = ReadOptions::of(experiment);
    const Path test = experiment[keys::data::test];
    FileSet files;
    try {
        key == "data.test" ? addFilesOf(path, nullptr, Source().optionsForMore(options), files)
                           : addFilesOf(path, test.empty() ? nullptr : &test, options, files);
    } catch (const std::filesystem::filesystem_error& error) {
        throw failureAt(path, error);
    }
    return {files.begin(), files.end()};
}

} // namespace paceline
