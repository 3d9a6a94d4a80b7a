#include "data/prepare/dataset.h"
#include "data/prepare/source.h"
#include "tests/support/checks.h"
#include "tests/support/idx_files.h"

#include <QImage>
#include <archive.h>
#include <archive_entry.h>

#include <QImageReader>
#include <map>

using namespace paceline;
using namespace std::string_literals;
using test::refusal;
using test::Scratch;

namespace {

using Names = std::vector<std::string>;
using Floats = std::vector<float>;

Floats cellsOf(const Table& table) {
    Floats cells(table.rows() * table.shape.size());
    for (RowIndex row = 0; row < table.rows(); ++row) {
        table.copyRow(row, &cells[row * table.shape.size()]);
    }
    return cells;
}

std::string npy(const std::string& type, const std::string& shape, const std::string& data,
                bool isColumnMajor = false) {
    const std::string header = "{'descr': '" + type + "', 'fortran_order': " + (isColumnMajor ? "True" : "False") +
                               ", 'shape': (" + shape + "), }\n";
    return "\x93NUMPY\1\0"s + static_cast<char>(header.size()) + '\0' + header + data;
}

template <typename Stored>
std::string stored(const Floats& values, bool isBigEndian = false) {
    std::string bytes;
    for (const float value : values) {
        auto item = std::bit_cast<std::array<char, sizeof(Stored)>>(static_cast<Stored>(value));
        isBigEndian ? bytes.append(item.rbegin(), item.rend()) : bytes.append(item.begin(), item.end());
    }
    return bytes;
}

/// A zip archive, or a tar archive compressed with gzip. The content "-> NAME" makes a hard link.
std::string archived(const std::map<std::string, std::string>& files, bool isZip) {
    std::string bytes(1 << 20, '\0');
    std::size_t size = 0;
    archive* writer = archive_write_new();
    isZip ? archive_write_set_format_zip(writer) : archive_write_set_format_ustar(writer);
    archive_write_add_filter(writer, isZip ? ARCHIVE_FILTER_NONE : ARCHIVE_FILTER_GZIP);
    archive_write_set_bytes_in_last_block(writer, 1);
    archive_write_open_memory(writer, bytes.data(), bytes.size(), &size);
    for (const auto& [name, content] : files) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, name.c_str());
        archive_entry_set_mode(entry, AE_IFREG | 0644);
        const bool isLink = content.starts_with("-> ");
        archive_entry_set_hardlink(entry, isLink ? &content[3] : nullptr);
        archive_entry_set_size(entry, isLink ? 0 : std::ssize(content));
        archive_write_header(writer, entry);
        archive_write_data(writer, content.data(), content.size());
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return bytes.substr(0, size);
}

std::string noise(Random& random, std::size_t size) {
    std::string bytes(size, '\0');
    std::ranges::generate(bytes, [&random] { return static_cast<char>(random.below(256)); });
    return bytes;
}

Path saveImage(const Path& file, const QImage& image) {
    std::filesystem::create_directories(file.parent_path());
    image.save(QString::fromStdString(file.string()), nullptr, 100);
    return file;
}

QImage plainImage(int width, int height, QColor colour) {
    QImage image(width, height, QImage::Format_ARGB32);
    image.fill(colour);
    return image;
}

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void numpyArraysReadBackInAnyTypeAndOrder() {
        const Scratch scratch;
        Random random(0, "numpy");
        for (int round = 0; round < 60; ++round) {
            const std::size_t rows = 2 + random.below(9);
            const std::size_t width = 1 + random.below(5);
            const bool isColumnMajor = random.below(2) == 1;
            const bool isBig = random.below(2) == 1;
            Floats cells(rows * width);
            Floats saved(cells.size());
            Floats labels(rows);
            for (std::size_t i = 0; i < cells.size(); ++i) {
                saved[isColumnMajor ? i % width * rows + i / width : i] = cells[i] =
                    static_cast<float>(random.below(100));
                labels[i / width] = static_cast<float>(i / width % 2);
            }
            const std::vector<std::pair<std::string, std::string>> types = {
                {"u1", stored<std::uint8_t>(saved)},        {"i2", stored<std::int16_t>(saved, isBig)},
                {"i8", stored<std::int64_t>(saved, isBig)}, {"f2", stored<_Float16>(saved, isBig)},
                {"f4", stored<float>(saved, isBig)},        {"f8", stored<double>(saved, isBig)}};
            const auto& [type, bytes] = types[random.below(types.size())];
            const std::string x = npy((isBig ? ">" : "<") + type, std::to_string(rows) + ", " + std::to_string(width),
                                      bytes, isColumnMajor);
            const std::string y = npy("<i4", std::to_string(rows) + ",", stored<std::int32_t>(labels));
            scratch.write("y_train.npy", y);
            for (const Path& file : {scratch.write("X_train.npy", x),
                                     scratch.write("a.npz", archived({{"arr_0.npy", x}, {"arr_1.npy", y}}, true))}) {
                const Source source = readSource(file, "");
                QCOMPARE(cellsOf(source.train), cells);
                QCOMPARE(source.train.labels, std::vector<std::int32_t>(labels.begin(), labels.end()));
            }
        }
    }

    void numpyLabelsComeInSeveralForms() {
        const Scratch scratch;
        const std::string planes = npy("|u1", "2, 2, 1, 5", "aaaaabbbbbcccccddddd");
        const Source source = readSource(
            scratch.write("a.npz", archived({{"x_train.npy", planes},
                                             {"y_train.npy", npy("<U2", "2,", "\xE9\0\0\0\0\0\0\0a\0\0\0b\0\0\0"s)},
                                             {"x_test.npy", planes},
                                             {"y_test.npy", npy("|S2", "2,", "abab")}},
                                            true)),
            "");
        QCOMPARE(source.train.shape, (Shape{1, 5, 2}));
        QCOMPARE(cellsOf(source.train)[1], 'b');
        QCOMPARE(source.train.classNames, (Names{"ab", "é"}));
        QCOMPARE(source.test->labels, (std::vector{0, 0}));

        const Path table = scratch.write("rows.npy", npy("<f4", "2, 3", stored<float>({1, 2, 7, 3, 4, 9})));
        QCOMPARE(cellsOf(readSource(table, "").train), (Floats{1, 2, 3, 4}));
        QCOMPARE(readSource(table, "", {.label = "1"}).train.classNames, (Names{"1", "3"}));
        scratch.write("rows_labels.npy", npy("|b1", "2, 2", "\0\1\1\0"s));
        QCOMPARE(readSource(table, "").train.labels, (std::vector{1, 0}));
    }

    void numpyKeepsLongNumbersApart() {
        const Scratch scratch;
        const auto longs = [](const std::vector<std::int64_t>& values) {
            return std::string(reinterpret_cast<const char*>(values.data()), 8 * values.size());
        };
        for (const std::string& array :
             {npy("<i8", "2, 2", longs({1'800'000'001, 40'100'101, 1'800'000'004, 40'100'102})),
              npy("<i8", "2, 2", longs({1'800'000'001, 1'800'000'004, 40'100'101, 40'100'102}), true)}) {
            const Source source = readSource(scratch.write("rows.npy", array), "");
            QCOMPARE(cellsOf(source.train), (Floats{1, 4}));
            QCOMPARE(source.train.classNames, (Names{"40100101", "40100102"}));
            const Path unlabelled = scratch.write("new.npy", npy("<i8", "1, 1", longs({1'800'000'003})));
            QCOMPARE(cellsOf(readSource(unlabelled, "", source.optionsForMore({.withoutLabels = true})).train),
                     Floats{3});
        }
    }

    void cifarRecordsBecomePixels() {
        Random random(0, "cifar");
        for (int round = 0; round < 8; ++round) {
            const Scratch scratch;
            const bool isHundred = round % 2 == 1;
            std::string bytes;
            Floats pixels;
            Names labels;
            for (std::size_t row = 0, rows = 1 + random.below(40); row < rows; ++row) {
                const auto label = static_cast<char>(random.below(isHundred ? 100 : 10));
                const std::string planes = noise(random, 3072);
                bytes += (isHundred ? std::string(1, static_cast<char>(label / 5)) : "") + label + planes;
                labels.push_back(std::to_string(label));
                for (std::size_t i = 0; i < 1024; ++i) {
                    for (const std::size_t plane : {0, 1024, 2048}) {
                        pixels.push_back(static_cast<unsigned char>(planes[plane + i]));
                    }
                }
            }
            const Table table = readSource(scratch.write(round < 4 ? "data.bin" : "data", bytes), "").train;
            QVERIFY(cellsOf(table) == pixels);
            for (std::size_t row = 0; row < labels.size(); ++row) {
                QCOMPARE(table.classNames[table.labels[row]], labels[row]);
            }
        }
    }

    void cifarOpensAsItIsDownloaded() {
        const Scratch scratch;
        const auto record = [](char label) { return label + std::string(3072, 'x'); };
        const std::string bytes = archived({{"cifar/data_batch_1.bin", record(1) + record(0)},
                                            {"cifar/data_batch_2.bin", record(2)},
                                            {"cifar/test_batch.bin", record(1)},
                                            {"cifar/readme.html", "<p>"},
                                            {"cifar/batches.meta.txt", "a\nb\nc\nd\ne\nf\ng\nh\ni\nj\n\n"}},
                                           false);
        const Source source = readSource(scratch.write("cifar.tar.gz", bytes), "");
        QCOMPARE(source.train.classNames, (Names{"a", "b", "c"}));
        QCOMPARE(source.train.labels, (std::vector{1, 0, 2}));
        QCOMPARE(source.test->labels, std::vector{1});
    }

    void imagesReadBackPixelForPixel() {
        Random random(0, "images");
        for (int round = 0; round < 10; ++round) {
            const Scratch scratch;
            const int width = 2 + static_cast<int>(random.below(20));
            const int channels = round % 2 == 0 ? 1 : 3;
            Floats pixels;
            for (const char* name : {"train/cat/a.png", "train/dog/more/b.PNG"}) {
                const std::string bytes = noise(random, std::size_t{5} * width * channels);
                const auto* data = reinterpret_cast<const uchar*>(bytes.data());
                pixels.insert(pixels.end(), data, data + bytes.size());
                saveImage(scratch / name, QImage(data, width, 5, width * channels,
                                                 channels == 1 ? QImage::Format_Grayscale8 : QImage::Format_RGB888));
            }
            saveImage(scratch / "test/dog/c.jpg", plainImage(40, 30, Qt::gray));
            scratch.write("train/cat/.DS_Store", "x");
            const Source source = readSource(scratch.path(), "");
            QCOMPARE(source.train.shape, (Shape{5, width, channels}));
            QCOMPARE(cellsOf(source.train), pixels);
            QCOMPARE(source.train.classNames, (Names{"cat", "dog"}));
            QCOMPARE(source.test->labels, std::vector{1});
        }
    }

    void imagesOfSeveralSizesAreScaledAndCropped() {
        const Scratch scratch;
        QImage wide = plainImage(8, 4, Qt::red);
        for (int y = 0; y < 4; ++y) {
            for (int x = 2; x < 6; ++x) {
                wide.setPixelColor(x, y, x == 2 ? QColor(0, 100, 0) : QColor(0, 200, 0));
            }
        }
        saveImage(scratch / "a/wide.png", wide);
        saveImage(scratch / "b/clear.png", plainImage(3, 3, Qt::transparent));
        saveImage(scratch / "c/photo.jpeg", plainImage(300, 200, QColor(10, 120, 240)));
        QCOMPARE(readSource(scratch.path(), "").train.shape, (Shape{64, 64, 3}));
        const Floats cells = cellsOf(readSource(scratch.path(), "", {.imageSize = 2}).train);
        QCOMPARE(Floats(cells.begin(), cells.begin() + 6), (Floats{0, 150, 0, 0, 200, 0}));
        QCOMPARE(cells[12], 255);
        CHECK_NEAR(cells[25], 120, 2);
    }

    void imagesAreTurnedAsTheirExifSays() {
        QImage image(6, 4, QImage::Format_Grayscale8);
        for (int pixel = 0; pixel < 24; ++pixel) {
            image.scanLine(pixel / 6)[pixel % 6] = static_cast<uchar>(10 * pixel);
        }
        for (char orientation = 1; orientation <= 8; ++orientation) {
            const Scratch scratch;
            const std::string exif = "\xFF\xE1\0\x22"s + "Exif\0\0MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0"s +
                                     orientation + std::string(6, '\0');
            const Path file = saveImage(scratch / "a/1.jpg", image);
            replaceFile(file, test::readFile(file).insert(2, exif));
            QImageReader reader(QString::fromStdString(file.string()));
            reader.setAutoTransform(true);
            const QImage upright = reader.read();
            const Table table = readSource(scratch.path(), "").train;
            QCOMPARE(table.shape.width, orientation < 5 ? 6 : 4);
            for (int pixel = 0; const float cell : cellsOf(table)) {
                CHECK_NEAR(cell, qGray(upright.pixel(pixel % upright.width(), pixel / upright.width())), 2);
                ++pixel;
            }
        }
    }

    void sixteenBitsAndInksAreRead() {
        const Scratch deep;
        QImage image(2, 2, QImage::Format_Grayscale16);
        image.fill(QColor::fromRgba64(1003, 1003, 1003));
        saveImage(deep / "a/1.png", image);
        saveImage(deep / "b/1.png", plainImage(2, 2, QColor(7, 7, 7)).convertToFormat(QImage::Format_Grayscale8));
        const Floats cells = cellsOf(readSource(deep.path(), "").train);
        QCOMPARE(cells.front(), *reinterpret_cast<const std::uint16_t*>(image.constBits()) / 257.0F);
        QCOMPARE(cells.back(), 7.0F);

        const Scratch inks;
        saveImage(inks / "a/1.jpg", plainImage(8, 8, QColor(200, 100, 20)).convertToFormat(QImage::Format_CMYK8888));
        const Floats pixel = cellsOf(readSource(inks.path(), "").train);
        QVERIFY(std::abs(pixel[0] - 200) + std::abs(pixel[1] - 100) + std::abs(pixel[2] - 20) < 8);
    }

    void splitsAreNoClassesButAClassMayBeCalledTrain() {
        const auto folderOf = [](const Scratch& scratch, const Names& files) {
            for (const std::string& file : files) {
                saveImage(scratch / (file + ".png"), plainImage(2, 2, Qt::red));
            }
            return scratch.path();
        };
        QCOMPARE(
            readSource(folderOf({}, {"bus/day/1", "car/day/1", "train/day/1", "train/night/1"}), "").train.classNames,
            (Names{"bus", "car", "train"}));
        CHECK_CONTAINS(refusal([&] { readSource(folderOf({}, {"train/cat.1", "test/dog.1"}), ""); }),
                       "are splits and not classes");
        const Scratch unlabelled;
        const Source source = readSource(folderOf(unlabelled, {"train/cat/1", "train/dog/1", "test/1"}), "");
        QVERIFY(!source.test);
        QCOMPARE(
            filesOfOption(test::experimentWith({"data.source=" + unlabelled.path().string()}), "data.source").size(),
            2U);
    }

    void archivesAreReadWholeOrRefusedWithTheCause() {
        const Scratch scratch;
        const auto reading = [&](const std::string& bytes) {
            return refusal([&] { readSource(scratch.write("a", bytes), ""); });
        };
        const std::string rows = "x,label\n1,p\n5,q\n";
        std::string tar = archived({{"a.csv", rows}, {"b.csv", "-> a.csv"}, {"c.csv", "-> ../gone"}}, false);
        const Source source = readSource(scratch.write("a", tar), "");
        QCOMPARE(source.train.rows(), 4U);
        CHECK_CONTAINS(source.notes.back().str(), "left out: c.csv");

        Random random(0, "padding");
        tar = archived({{"a.csv", rows}, {"readme", noise(random, 900'000)}}, false);
        tar[tar.size() / 2] ^= 1;
        CHECK_CONTAINS(reading(tar), "damaged");

        // The local header and the directory each have the flags, and then the method.
        const auto zipWith = [&](std::size_t place, char value) {
            std::string zip = archived({{"a.csv", rows}}, true);
            zip[6 + place] = zip[zip.rfind("PK\1\2") + 8 + place] = value;
            return zip;
        };
        CHECK_CONTAINS(reading(zipWith(0, 9)), "encrypted");
        CHECK_CONTAINS(reading(zipWith(2, 9)), "Deflate64");
    }

    void classFoldersMayBeNamedInACodePage() {
        const Scratch scratch;
        saveImage(scratch / "images/a/1.png", QImage(4, 4, QImage::Format_Grayscale8));
        std::filesystem::copy(scratch / "images/a", scratch / "images/N\x81sse");
        CHECK_CONTAINS(readSource(scratch / "images", "").notes.front().str(), "set data.encoding");
        QCOMPARE(readSource(scratch / "images", "", {.encoding = "cp850"}).train.classNames, (Names{"Nüsse", "a"}));
        std::filesystem::remove_all(scratch / "images"); // Qt cannot, with such a name in it.
    }

    void textIsCutIntoRowsOfCharacters() {
        const Scratch scratch;
        const Names alphabet = {"a", "B", "b", " ", "é", "語", "😀", "\n", "1"};
        Random random(0, "text");
        for (int round = 0; round < 30; ++round) {
            Names characters(30 + random.below(50));
            std::string text;
            for (std::string& character : characters) {
                character = &character == &characters.back() ? "\n" : alphabet[random.below(alphabet.size())];
                text += character == "\n" && round % 2 == 1 ? "\r\n" : character;
            }
            const std::size_t length = 1 + random.below(9);
            const Table table = readSource(scratch.write("a.txt", text), "",
                                           {.format = "text", .context = static_cast<std::int64_t>(length)})
                                    .train;
            QCOMPARE(table.rows(), (characters.size() - 1) / length);
            for (std::size_t i = 0; const float cell : cellsOf(table)) {
                QCOMPARE(table.classNames[static_cast<std::size_t>(cell)], characters[i]);
                QCOMPARE(table.classNames[table.labels[i / length]], characters[(i / length + 1) * length]);
                ++i;
            }
        }
    }

    void textFilesAreToldApartByContent() {
        const Scratch scratch;
        const auto formatOf = [&](const std::string& line) {
            std::string text;
            for (int i = 0; i < 20; ++i) {
                text += QString::fromStdString(line + "\n").replace("#", QString::number(i % 3)).toStdString();
            }
            return readSource(scratch.write("a.txt", text), "").format;
        };
        QCOMPARE(formatOf("When the night is over, we shall walk to town."), "text");
        QCOMPARE(formatOf("#.5 2 #"), "csv");
        QCOMPARE(formatOf("#\t12:30\t#"), "csv");
        QCOMPARE(formatOf("low,high,c#"), "csv");
        QCOMPARE(formatOf("# 1:0.5"), "libsvm");
    }

    void damageIsRefusedByName() {
        const Scratch scratch;
        Random random(0, "damage");
        const auto reading = [&](const std::string& name, const std::string& bytes) {
            return refusal([&] { readSource(scratch.write(name, bytes), ""); });
        };
        CHECK_CONTAINS(reading("a.npy", npy("<f4", "2147483648, 10", "abcd")),
                       "a.npy: The header claims 2147483648 rows");
        CHECK_CONTAINS(reading("a.npy", npy("<f8", "900000000, 9999", "abcd")), "cut short");
        CHECK_CONTAINS(reading("a.npy", npy("|O", "2, 2", "abcd")), "astype");
        CHECK_CONTAINS(reading("a.npz", archived({{"x.npy", npy("<f4", "9, 9", "abcd")}}, true)),
                       "a.npz/x.npy: The file is cut short");
        CHECK_CONTAINS(reading("a.bin", "\1" + noise(random, 3000)), "a.bin: The file is cut short");
        CHECK_CONTAINS(reading("a.xlsx", archived({{"[Content_Types].xml", "x"}}, true)), "again as .xlsx or CSV");
        const std::string rows = "x,kind\n1,a\n2,b\n";
        QCOMPARE(reading("a.zip", archived({{"../../rows.csv", rows}}, true)), "accepted");
        for (const bool isZip : {true, false}) {
            const std::string whole = archived({{"a.bin", "\1" + noise(random, 3072)}}, isZip);
            for (std::size_t size = 20; size < 3000; size += 371) {
                CHECK_CONTAINS(reading("cut", whole.substr(0, size)), "cut: The file is damaged or cut short");
            }
        }
        for (const char* name : {"images/a/1.png", "images/a/1.jpg"}) {
            const std::string pixels = noise(random, 4096);
            const Path file = saveImage(scratch / name, QImage(reinterpret_cast<const uchar*>(pixels.data()), 64, 64,
                                                               QImage::Format_Grayscale8));
            std::filesystem::resize_file(file, 2000);
            CHECK_CONTAINS(refusal([&] { readSource(scratch / "images", ""); }), name + ": The image cannot be read"s);
            std::filesystem::remove(file);
        }
    }

    /// Anything but an InputError fails the test.
    void changedBytesAreReadOrRefused() {
        const Scratch scratch;
        scratch.write("a-labels", test::idxBytes({2}, "\0\1"s));
        const std::string table = "id;x;\"c\";kind\n1;1,5;\"a;b\";p\n2;NA;c;q\n3;2;c;p\n4;7;c;q\n";
        const std::map<std::string, std::string> samples = {
            {"a.csv", table},
            {"a.npy", npy("<i2", "4, 2", stored<std::int16_t>({1, 0, 3, 1, 5, 0, 7, 1}))},
            {"a-images", test::idxBytes({2, 2, 2}, "abcdefgh")},
            {"a.zip", archived({{"a.csv", table}}, true)}};
        Random random(0, "mutations");
        for (const auto& [name, sample] : samples) {
            int accepted = 0;
            for (int round = 0; round < 200; ++round) {
                std::string bytes = sample;
                bytes.replace(random.below(bytes.size()), random.below(3), noise(random, random.below(3)));
                const Experiment experiment =
                    test::experimentWith({"data.validation=0", "data.source=" + scratch.write(name, bytes).string()});
                accepted += refusal([&] { loadDataset(experiment); }) == "accepted" ? 1 : 0;
            }
            QVERIFY2(accepted > 0 && accepted < 200, name.c_str());
        }
    }
};

QTEST_GUILESS_MAIN(FormatsTest)
#include "formats_test.moc"
