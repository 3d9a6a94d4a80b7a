#include "data/source.h"

#include "core/platform.h"
#include "data/idx.h"

namespace paceline {
namespace {

Table readTableFile(const Path& file, const ReadProgress& progress) {
    if (!looksLikeIdx(InputFile::head(file, 4))) {
        throw InputError(Text::tr("“%1” is in no format that Paceline reads. It reads IDX files, plain or compressed.")
                             .arg(file.string()));
    }
    return readIdx(file, progress);
}

void addTestTable(Source& source, const Path& file, const ReadProgress& progress) {
    Table& test = source.test.emplace(readTableFile(file, progress));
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
    Path trainFile = source == "fashion-sample" ? resourceFolder() / "data" / source : Path(source);
    std::optional<Path> testFile;
    Source result{.format = "idx"};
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
    result.train = readTableFile(trainFile, progress);
    if (testFile) {
        result.notes.push_back(Text::tr("Training rows are from “%1”, and test rows from “%2”.")
                                   .arg(trainFile.filename().string())
                                   .arg(testFile->filename().string()));
        addTestTable(result, *testFile, progress);
    }
    return result;
}

} // namespace paceline
