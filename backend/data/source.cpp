#include "data/source.h"

#include "core/platform.h"
#include "data/generated.h"
#include "data/idx.h"
#include "data/libsvm.h"

namespace paceline {
namespace {

Source generatedSource(std::size_t rows, std::size_t features, std::size_t nonZeros) {
    return {.format = "generated",
            .train = generateTable(rows, features, nonZeros),
            .notes = {Text::tr("These rows are generated, not real: random features, labelled by a hidden linear "
                               "model with noise.")}};
}

Source readFiles(const Path& train, const std::optional<Path>& test, const ReadProgress& progress) {
    const std::string head = InputFile::head(train, 4);
    if (head.empty()) {
        throw InputError(Text::tr("“%1” is empty.").arg(train.string()));
    }
    if (looksLikeIdx(head)) {
        Source source{.format = "idx", .train = readIdx(train, progress)};
        if (test) {
            source.test = readIdx(*test, progress);
        }
        return source;
    }
    if (!looksLikeLibsvm(train)) {
        throw InputError(
            Text::tr("“%1” is in no format that Paceline reads. It reads LIBSVM and IDX files, plain or compressed.")
                .arg(train.string()));
    }
    if (test && looksLikeIdx(InputFile::head(*test, 4))) {
        throw InputError(Text::tr("“%1” is an IDX file, but the training rows are LIBSVM.").arg(test->string()));
    }
    return readLibsvm(train, test, progress);
}

void matchTestTable(Source& source, const Path& file) {
    Table& test = *source.test;
    if (test.shape != source.train.shape) {
        throw InputError(Text::tr("The rows of “%1” have the shape %2, but the training rows have %3.")
                             .arg(file.string())
                             .arg(test.shape.str())
                             .arg(source.train.shape.str()));
    }
    const std::size_t trainedClasses = source.train.classNames.size();
    shareClasses(source.train, test);
    if (test.classNames.size() > trainedClasses) {
        source.notes.push_back(
            Text::tr("The test rows have the class “%1”, which no training row has.").arg(test.classNames.back()));
    }
}

} // namespace

Source readSource(const std::string& source, const std::string& test, const ReadProgress& progress) {
    if (source == "generated-sparse" || source == "generated-dense") {
        if (!test.empty()) {
            throw InputError(Text::tr("No file can test a model of generated rows. Leave data.test out."));
        }
        return source == "generated-sparse" ? generatedSource(50'000, 5000, 30) : generatedSource(20'000, 500, 500);
    }
    Path trainFile = source == "fashion-sample" ? resourceFolder() / "data" / source : Path(source);
    std::optional<Path> testFile;
    if (std::filesystem::is_directory(trainFile)) {
        const IdxFolder found = findIdxImages(trainFile);
        trainFile = found.train;
        testFile = found.test;
    }
    if (std::filesystem::is_directory(test)) {
        const IdxFolder found = findIdxImages(test);
        testFile = found.test.value_or(found.train);
    } else if (!test.empty()) {
        testFile = test;
    }
    Source result = readFiles(trainFile, testFile, progress);
    if (testFile) {
        result.notes.push_back(Text::tr("Training rows are from “%1”, and test rows from “%2”.")
                                   .arg(trainFile.filename().string())
                                   .arg(testFile->filename().string()));
        matchTestTable(result, *testFile);
    }
    return result;
}

} // namespace paceline
