#include "base/platform.h"
#include "data/prepare/augmentation.h"
#include "data/prepare/batches.h"
#include "data/prepare/dataset.h"
#include "data/prepare/scaling.h"
#include "data/prepare/source.h"
#include "tests/support/checks.h"
#include "tests/support/idx_files.h"

#include <QProcess>

#include <numeric>
#include <set>

using namespace paceline;
using namespace paceline::test;
using namespace std::string_literals;

namespace {

std::vector<float> cellsOf(const Table& table, RowIndex row) {
    std::vector<float> cells(table.shape.size());
    table.copyRow(row, cells.data());
    return cells;
}

Dataset load(const Path& source, std::vector<std::string> settings = {}) {
    settings.push_back("data.source=" + source.string());
    return loadDataset(experimentWith(settings));
}

} // namespace

class ImagesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sampleHasItsRowsAndTheKnownFirstLabels() {
        const Dataset data = load("fashion-sample", {"data.validation=0"});
        QCOMPARE(data.train.size(), 10000U);
        QCOMPARE(data.test.size(), 2000U);
        QVERIFY(data.shape() == (Shape{28, 28, 1}));
        const auto labels = data.train.labels();
        QCOMPARE(std::vector(labels.begin(), labels.begin() + 5), (std::vector{9, 0, 0, 3, 0}));
        // Fashion-MNIST's published mean and deviation are 0.286 and 0.353 of full scale.
        const Scaling scaling = Scaling::fit(data.train);
        CHECK_NEAR(scaling.mean[0] / 255, 0.286, 0.003);
        CHECK_NEAR(1 / scaling.factor[0] / 255, 0.353, 0.003);
    }

    void gzippedAndRenamedFilesReadAlike() {
        const Scratch scratch;
        const Path folder = writeBandImages(scratch, 30);
        const std::string plain = load(folder).fingerprint;
        std::filesystem::rename(folder / "train-images-idx3-ubyte", folder / "Train-Images.idx3-ubyte");
        (void)scratch.write("bands/._train-images-idx3-ubyte", "left by macOS");
        QCOMPARE(QProcess::execute("gzip", {"-k", QString::fromStdString(folder / "train-labels-idx1-ubyte")}), 0);
        QCOMPARE(QProcess::execute("gzip", {QString::fromStdString(folder / "t10k-images-idx3-ubyte")}), 0);
        QCOMPARE(load(folder).fingerprint, plain);
    }

    void readsWideNumbersAndSparseLabels() {
        const Scratch scratch;
        std::string shorts = idxBytes({2, 2}, "\x01\x00\xFF\xFE\x00\x03\x00\x04"s);
        shorts[2] = 0x0B;
        (void)scratch.write("a-labels", idxBytes({2}, "\x1A\x02"));
        const Source source = readSource(scratch.write("a-images", shorts), "");
        QCOMPARE(cellsOf(source.train, 0), (std::vector<float>{256, -2}));
        QCOMPARE(source.train.classNames, (std::vector<std::string>{"2", "26"}));
        QCOMPARE(source.train.labels, (std::vector{1, 0}));
    }

    void damagedFilesAreRefusedByName() {
        const Scratch scratch;
        const auto reading = [&](const std::string& images) {
            return refusal([&] { readSource(scratch.write("a-images", images), ""); });
        };
        const std::string whole = idxBytes({2, 2, 2}, "abcdefgh");
        CHECK_CONTAINS(reading(whole), "no label file");
        (void)scratch.write("a-labels", idxBytes({2}, "\1\2"));
        QCOMPARE(reading(whole), "accepted");
        for (std::size_t size = 0; size < whole.size(); ++size) {
            CHECK_CONTAINS(reading(whole.substr(0, size)), "a-images");
        }
        CHECK_CONTAINS(reading(whole + "x"), "longer than");
        CHECK_CONTAINS(reading(idxBytes({1U << 31U, 28, 28}, "abc")), "claims 2147483648 rows");
        CHECK_CONTAINS(reading(idxBytes({900'000'000, 999, 999}, "abc")), "cut short");
        CHECK_CONTAINS(reading(idxBytes({1, 2, 2}, "abcd")), "It has 2 labels");
    }

    void damagedGzipIsRefused() {
        const Scratch scratch;
        const Path sample = resourceFolder() / "data/fashion-sample";
        std::filesystem::copy(sample / "t10k-labels-idx1-ubyte.gz", scratch.path());
        std::string bytes = readFile(sample / "t10k-images-idx3-ubyte.gz");
        const auto reading = [&] { readSource(scratch.write("t10k-images-idx3-ubyte.gz", bytes), ""); };
        bytes[bytes.size() - 6] ^= 1; // In the checksum.
        CHECK_CONTAINS(refusal(reading), "damaged or cut short");
        bytes.resize(bytes.size() / 2);
        CHECK_CONTAINS(refusal(reading), "damaged or cut short");
    }

    void splitsShareNoRowAndLoseNone() {
        const Scratch scratch;
        const Path images = writeBandImages(scratch, 100) / "train-images-idx3-ubyte";
        for (int seed = 0; seed < 10; ++seed) {
            const Dataset data = load(images, {"seed=" + std::to_string(seed), "data.validation=25"});
            std::set<RowIndex> rows;
            for (const Split* split : {&data.train, &data.validation, &data.test}) {
                rows.insert(split->rows.begin(), split->rows.end());
            }
            QCOMPARE((std::vector{data.train.size(), data.validation.size(), data.test.size(), rows.size()}),
                     (std::vector<std::size_t>{65, 25, 10, 100}));
            CHECK_CONTAINS(data.notes.at(0).str(), "split off");
        }
        CHECK_CONTAINS(refusal([&] { load(images, {"data.validation=90"}); }), "leaves none to train on");
    }

    void scalingComesFromTheGivenRowsAlone() {
        const Table table{{1, 1, 2}, Table::Numbers{1, 5, 3, 5, 1000, -1000}, {0, 0, 0}};
        std::vector<float> cells = {4, 7};
        Scaling::fit({std::make_shared<Table>(table), {0, 1}}).apply(cells);
        QCOMPARE(cells, (std::vector<float>{2, 2}));
    }

    void cropAndFlipGiveEveryShiftAndNothingElse() {
        std::set<std::vector<float>> seen;
        Random random(0, "augmentation");
        for (int i = 0; i < 500; ++i) {
            std::vector<float> image = {1, 2, 3};
            Augmentation{1, true}.apply(image, {1, 3, 1}, random);
            seen.insert(image);
        }
        const std::set<std::vector<float>> expected = {{0, 0, 0}, {1, 2, 3}, {0, 1, 2}, {2, 3, 0},
                                                       {3, 2, 1}, {2, 1, 0}, {0, 3, 2}};
        QVERIFY(seen == expected);
    }

    void anEpochDealsEachRowOnceWhateverTheOrderOfAsking() {
        std::vector<RowIndex> rows(10);
        std::iota(rows.begin(), rows.end(), 100);
        Batches batches(rows, 4, Batches::Remainder::Keep, 1);
        std::vector<RowIndex> dealt;
        for (const int step : {5, 3, 4}) {
            dealt.insert(dealt.end(), batches.at(step).begin(), batches.at(step).end());
            batches.at(0);
        }
        QVERIFY(dealt != rows && std::ranges::is_permutation(dealt, rows));
        QCOMPARE(Batches(rows, 4, Batches::Remainder::Skip, 1).perEpoch(), 2);
        QCOMPARE(Batches(rows, 64, Batches::Remainder::Skip, 1).at(3).size(), 10U);
    }
};

QTEST_GUILESS_MAIN(ImagesTest)
#include "images_test.moc"
